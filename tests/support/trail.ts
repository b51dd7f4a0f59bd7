// The trail's puzzles and their solutions, from carrot-lab, and playing them on the page.

import { expect, type Locator, type Page } from "@playwright/test";
import { bunny, phase, target, type Turn } from "./game";
import { lab } from "./lab";

export const PROGRESS_KEY = "carrot-valley:progress";

export interface Solved {
  id: string;
  chapter: number;
  side?: boolean;
  best: number;
  line: Turn[];
}

export function trail(): Solved[] {
  const puzzles = lab(["trail"]);
  const solutions = lab(["solve", "-"], puzzles.join("\n"));
  return puzzles.map((puzzle, index) => ({
    ...JSON.parse(puzzle),
    ...JSON.parse(solutions[index] ?? ""),
  }));
}

/** The puzzles through which the way on leads. */
export function mainPath(): Solved[] {
  return trail().filter(({ side }) => !side);
}

/** Puts these children's progress in the storage. */
export async function storeChildren(page: Page, ...children: object[]): Promise<void> {
  await page.goto("./licences/nunito.txt");
  const progress = JSON.stringify({ version: 1, children });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [PROGRESS_KEY, progress]);
}

/** Plays these turns from the start of the puzzle on the board. */
export async function playLine(
  page: Page,
  line: Turn[],
  touch: (control: Locator) => Promise<void> = (control) => control.click(),
): Promise<void> {
  const board = page.getByTestId("board");
  for (const [used, { from = 0, hide = false }] of line.entries()) {
    await phase(page);
    await expect(board).toHaveAttribute("data-used", String(used));
    if ((await bunny(page, from).getAttribute("aria-pressed")) !== "true") {
      await touch(bunny(page, from));
      await phase(page);
    }
    // With motion on, a bunny with one way to go has gone already.
    if ((await board.getAttribute("data-used")) === String(used)) await touch(target(page, hide));
  }
  await phase(page);
}

/**
 * Plays those of these puzzles that are on the main path, one after another with `motion=off`. It
 * does so from inside the page, which is far quicker than tapping.
 * Returns the id, result, turns and carrots of each.
 */
export function solveAll(page: Page, puzzles: Solved[]): Promise<unknown[][]> {
  return page.evaluate(async (puzzles) => {
    const find = (id: string, more = "") =>
      document.querySelector<HTMLElement>(`[data-testid=${id}]${more}`);
    const until = async (id: string, more = "") => {
      while (!find(id, more)) await new Promise((resolve) => setTimeout(resolve));
      return find(id, more) as HTMLElement;
    };
    const endings = [];
    for (const { id, line } of puzzles.filter(({ side }) => !side)) {
      for (const [used, { from, hide = false }] of line.entries()) {
        await until("board", `[data-phase=choose][data-used="${used}"]`);
        (await until("bunny", `[data-from="${from}"]`)).click();
        await until("bunny", `[data-from="${from}"][aria-pressed=true]`);
        (await until("target", `[data-hide="${hide}"]`)).click();
      }
      const { result, used } = (await until("board", "[data-phase=over]")).dataset;
      const next = result === "lost" ? null : await until("next-puzzle");
      endings.push([id, result, Number(used), Number(find("score")?.dataset.carrots)]);
      next?.click();
    }
    return endings;
  }, puzzles);
}
