// The trail, as a child and a program meet it.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { violations } from "../support/axe";
import {
  awaited,
  calm,
  GAME_KEY,
  move,
  open,
  openAdults,
  phase,
  press,
  QUICK,
  record,
  test,
} from "../support/game";
import { openPresents } from "../support/garden";
import {
  mainPath,
  playLine,
  PROGRESS_KEY,
  solveAll,
  type Solved,
  storeChildren,
  trail,
} from "../support/trail";

const TRAIL = trail();
const MAIN = mainPath();
const line = (id: string) => TRAIL.find((puzzle) => puzzle.id === id)?.line ?? [];
const board = (page: Page) => page.getByTestId("board");

/** The names of all the controls with this test id. */
function names(page: Page, id: string): Promise<(string | null)[]> {
  return page.getByTestId(id).evaluateAll((all) => all.map((one) => one.ariaLabel));
}

async function medals(page: Page): Promise<Record<string, string>> {
  const stored = await page.evaluate((key) => localStorage.getItem(key), PROGRESS_KEY);
  return JSON.parse(stored ?? "").children[0].medals;
}

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a new child walks the first chapter, and after a reload all is as she left it", async ({
    page,
  }) => {
    test.slow();
    const look = async () => {
      await press(page, "trail");
      await calm(page);
      const stops = await names(page, "stop");
      await press(page, "garden");
      await calm(page);
      await openPresents(page);
      return { stops, gifts: await names(page, "thing") };
    };
    const solve = async (puzzle: Solved) => {
      await playLine(page, puzzle.line, (control) => control.tap());
      await expect(board(page)).toHaveAttribute("data-result", "golden");
      await press(page, "next-puzzle");
    };
    const [first, ...others] = MAIN.filter(({ chapter }) => chapter === 1);
    await open(page, "speed=fast");
    await press(page, "trail");
    await press(page, "stop");
    await solve(first);
    await expect(board(page)).toHaveAttribute("data-used", "0");

    // One puzzle has shown the animation.
    await open(page, "motion=off");
    await press(page, "trail");
    await awaited(page).tap();
    for (const puzzle of others) await solve(puzzle);
    const before = await look();
    expect(before.stops).toContain("Hide on the way, puzzle 1: not solved yet");
    expect(before.gifts).toEqual(expect.arrayContaining(["Tulips", "Snail", "Hen"]));

    await page.reload();
    expect(await look()).toEqual(before);
    expect(Object.values(await medals(page))).toEqual(Array(5).fill("golden"));
  });

  test("after a slip, time runs back by itself", async ({ page }) => {
    await open(page, "puzzle=hide-1&speed=fast");
    await playLine(page, [{ roll: 3, from: 16 }], (control) => control.tap());
    await expect(page.getByTestId("log")).toContainText("No more dice!");
    await expect(board(page)).toHaveAttribute("data-phase", "choose");
    await expect(board(page)).toHaveAttribute("data-used", "0");
  });
});

// The native tests play every puzzle.
test("the solver's line wins the last chapter, and an endless puzzle follows", async ({ page }) => {
  const last = TRAIL.filter(({ chapter }) => chapter === TRAIL.at(-1)?.chapter);
  const earlier = TRAIL.slice(0, -last.length).map(({ id }) => [id, "golden"]);
  await storeChildren(page, { medals: Object.fromEntries(earlier) });
  await open(page, `puzzle=${last[0].id}&motion=off`);
  const endings = await solveAll(page, last);
  expect(endings).toEqual(last.map(({ id, line, best }) => [id, "golden", line.length, best]));
  expect(await phase(page)).toBe("choose");
});

test("a program's clicks count even when drawing is interrupted", async ({ page }) => {
  // Yew pauses when 16 ms have passed on this clock, so now it pauses wherever it can.
  await page.addInitScript(() => {
    let now = Date.now();
    Date.now = () => (now += 20);
  });
  const chapter = MAIN.filter(({ chapter }) => chapter === 11);
  await open(page, `puzzle=${chapter[0].id}&motion=off`);
  const endings = await solveAll(page, chapter);
  expect(endings.map(([, result]) => result)).toEqual(chapter.map(() => "golden"));
});

test("a puzzle opens ahead of the saved game, and stays lost until undo", async ({ page }) => {
  const game = record([{ roll: 3, from: 0 }]);
  await open(page, "puzzle=hide-1&motion=off", game);
  await move(page, 16);
  await expect(board(page)).toHaveAttribute("data-phase", "over");
  await expect(board(page)).toHaveAttribute("data-result", "lost");
  await press(page, "undo");
  await expect(board(page)).toHaveAttribute("data-used", "0");
  await move(page, 16, true);
  await expect(board(page)).toHaveAttribute("data-result", "golden");
  expect(await page.evaluate((key) => localStorage.getItem(key), GAME_KEY)).toBe(
    JSON.stringify(game),
  );
});

test("hints and the Enter key are enough for the hardest puzzle", QUICK, async ({ page }) => {
  await open(page, "puzzle=riddle-12&motion=off");
  const focused = page.locator(":focus");
  for (const { hide = false } of line("riddle-12")) {
    await page.getByTestId("hint").press("Enter");
    await page.getByTestId("hint").press("Enter");
    await expect(focused).toHaveAttribute("data-hide", String(hide));
    await page.keyboard.press("Enter");
  }
  await expect(board(page)).toHaveAttribute("data-result", "golden");
  await expect(focused).toHaveAttribute("data-testid", "next-puzzle");
  expect(await violations(page)).toEqual([]);
});

test("two tabs keep each other's puzzles", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, "puzzle=valley-1&motion=off");
  await open(other, "puzzle=hide-1&motion=off");
  await Promise.all([playLine(page, line("valley-1")), playLine(other, line("hide-1"))]);
  await expect.poll(() => medals(page)).toEqual({ "valley-1": "golden", "hide-1": "golden" });
});

test("without storage she plays on for the visit", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await open(page, "puzzle=valley-1&motion=off");
  await playLine(page, line("valley-1"));
  await press(page, "present");
  await openPresents(page);
  expect(await names(page, "thing")).toContain("Tulips");
});

test(
  "an adult sees the progress, saves it, clears it and brings it back",
  QUICK,
  async ({ page }) => {
    await open(page, "puzzle=valley-1&motion=off");
    await playLine(page, line("valley-1"));
    await open(page, "motion=off");
    await openAdults(page, "children");
    const first = page.getByTestId("child-progress");
    await expect(first).toContainText("Carrots: 5");

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "export-progress"),
    ]);
    const buffer = readFileSync(await download.path());
    await press(page, "clear-child");
    await press(page, "clear");
    await expect(first).toContainText("Carrots: 0");
    const file = { name: download.suggestedFilename(), mimeType: "application/json", buffer };
    await page.getByTestId("import-progress").setInputFiles(file);
    await expect(first).toContainText("Carrots: 5");
  },
);

test("eight stones fill a phone, and the goal fills up", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "puzzle=mushroom-1&motion=off");
  const unit = await page
    .locator(".canvas")
    .evaluate((canvas) => parseFloat(getComputedStyle(canvas).getPropertyValue("--unit")));
  expect(unit * 106).toBeGreaterThanOrEqual(80);
  const wanted = page.getByTestId("goal").locator("[href='#carrot-wanted']");
  await expect(wanted).toHaveCount(5);
  await playLine(page, line("mushroom-1"));
  await expect(wanted).toHaveCount(0);
});

test("no mark covers a carrot, a spring or an empty burrow", async ({ page }) => {
  const marks = ["[href^='#outline']", "[href='#step-dot']", "[href='#barrier']"];
  for (const [id, counts] of Object.entries({
    "treat-1": [0, 1, 0],
    "mushroom-1": [0, 1, 0],
    "meal-1": [1, 3, 0],
    "full-1": [1, 1, 1],
  })) {
    await open(page, `puzzle=${id}&motion=off`);
    await phase(page);
    // Two ways over one stone put their dots on the same spot.
    const count = (mark: string) =>
      page
        .locator(`.canvas ${mark}`)
        .evaluateAll((all) => new Set(all.map((one) => one.outerHTML)).size);
    await expect.poll(() => Promise.all(marks.map(count)), id).toEqual(counts);
  }
});

test("Owl's sign leads to a chapter's long puzzles, and back", async ({ page }) => {
  await open(page, "puzzle=hop-1&motion=off&wholetrail=on");
  await press(page, "trail");
  await expect(page.getByTestId("stop")).toHaveCount(4);
  await press(page, "side-path");
  await expect(page.getByTestId("stop")).toHaveCount(8);
  await press(page, "main-path");
  await expect(page.getByTestId("creature")).toBeVisible();
  expect(await violations(page)).toEqual([]);
});
