// The paper game and the sheets of puzzles.

import { expect, type Page } from "@playwright/test";
import { open, openAdults, press, test } from "../support/game";
import { lab } from "../support/lab";

/** The roomiest and the tightest pages that a print dialog offers: size and margins. */
const PAGES = [
  ["A4", "0"],
  ["letter", "10mm"],
  ["A4", "30mm"],
  ["A4 landscape", "10mm"],
  ["letter landscape", "30mm"],
] as const;

const count = (pdf: Buffer) => pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length;

/** The dialog's choices override the page's own `@page`, as this rule does. */
async function expectPages(page: Page, pages: number) {
  expect(count(await page.pdf({ landscape: true, displayHeaderFooter: true }))).toBe(pages);
  for (const [size, margin] of PAGES) {
    await page.evaluate((rule) => {
      const dialog = new CSSStyleSheet();
      dialog.replaceSync(rule);
      document.adoptedStyleSheets = [dialog];
    }, `@page { size: ${size}; margin: ${margin} }`);
    const pdf = await page.pdf({ preferCSSPageSize: true });
    expect(count(pdf), `${size}, ${margin}`).toBe(pages);
  }
}

/** The sheets that are larger than the page, here the window, or that something sticks out of. */
async function misfits(page: Page): Promise<string[]> {
  await page.emulateMedia({ media: "print" });
  const found = await page
    .locator(".sheet, .sheet figcaption")
    .evaluateAll((boxes) =>
      boxes
        .filter(
          ({ scrollWidth, clientWidth, scrollHeight }) =>
            !clientWidth ||
            scrollWidth > Math.min(clientWidth, innerWidth) ||
            scrollHeight > innerHeight,
        )
        .map((box) => box.textContent.slice(0, 40)),
    );
  await page.emulateMedia({ media: null });
  return found;
}

// What Letter on its side leaves within margins of an inch.
test.use({ viewport: { width: 864, height: 624 } });

for (const language of ["en", "ru"]) {
  test(`the paper game's sheets are whole, and number the board's parts: ${language}`, async ({
    page,
  }) => {
    await open(page, `motion=off&lang=${language}`);
    await openAdults(page, "sharing");
    await expect(page.locator(".quarter h2")).toHaveText([/ 1$/, / 2$/, / 3$/, / 4$/]);
    await expect(page.locator(".plan .this")).toHaveText(["1", "2", "3", "4"]);
    expect(await misfits(page)).toEqual([]);
    // Otherwise the fox's marks from one part are printed on another.
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".part > svg").first()).toHaveCSS("overflow", "hidden");
  });

  test(`every chapter's sheets are whole: ${language}`, async ({ page }) => {
    await open(page, `motion=off&lang=${language}`);
    await openAdults(page, "teachers");
    await forEachChapter(page, async () => expect.soft(await misfits(page)).toEqual([]));
  });
}

/** The chapters' numbers, in the order of the map. */
const CHAPTERS = [1, 2, 3, 11, 4, 12, 5, 6, 7, 8, 13, 9, 10, 14];

async function forEachChapter(page: Page, look: (chapter: number) => Promise<void>) {
  await expect(page.getByTestId("sheets")).toHaveCount(CHAPTERS.length);
  for (const [index, chapter] of CHAPTERS.entries()) {
    await page.getByTestId("sheets").nth(index).dispatchEvent("click");
    await page.locator(".answers").waitFor({ state: "attached" });
    await look(chapter);
    await page.keyboard.press("Escape");
    await page.locator(".answers").waitFor({ state: "detached" });
  }
}

test("the paper game prints on eight pages, whatever the dialog is set to", async ({ page }) => {
  await open(page, "motion=off&lang=ru");
  await openAdults(page, "sharing");
  await page.evaluate(() => (window.print = () => void (document.title = "printed")));
  await press(page, "print");
  await expect(page).toHaveTitle("printed");
  await expectPages(page, 8);
});

test("a chapter prints four puzzles to a page and then the answers, whatever the dialog is set to", async ({
  page,
}) => {
  await open(page, "motion=off&lang=ru");
  await openAdults(page, "teachers");
  await page.getByTestId("sheets").nth(2).click();
  await expect(page.locator(".answers li")).toHaveCount(12);
  await expectPages(page, 4);
});

test("the printed rules say how to hide, and how the fox goes round", async ({ page }) => {
  await open(page, "motion=off");
  await openAdults(page, "sharing");
  const rules = page.locator(".sheet.rules").first();
  await expect(rules).toContainText(/may hide .* never has to/);
  await expect(rules).toContainText("A hidden bunny is safe");
  await expect(rules).toContainText(/From the last stone .* to the first, in one step/);
});

interface Puzzle {
  chapter: number;
  fox: number;
  bunnies: number[];
  friends?: number[];
  burrows?: number[];
  dice: (number | "fox")[];
  treats?: number[];
  springs?: [number, number][];
}

/** How an entry of the key begins, and whether a puzzle calls for it. */
const KEY: Record<string, (puzzle: Puzzle) => boolean> = {
  "Your bunny": () => true,
  "The number by the golden carrot": () => true,
  "A burrow": () => true,
  "The Valley": () => true,
  "An empty burrow": ({ burrows = [] }) => burrows.includes(0),
  "A bunny in the warren": ({ bunnies }) => bunnies.includes(0),
  "Blue bunnies are resting": ({ friends = [] }) => friends.length > 0,
  "The fox tags": ({ fox }) => fox <= 20,
  "A fox on a die": ({ dice }) => dice.includes("fox"),
  "The fast fox": ({ fox }) => fox > 20,
  "From stone 20 the fox": ({ fox, dice }) =>
    fox <= 20 && fox + dice.filter((die) => die === "fox").length > 20,
  "Stop on a carrot": ({ treats = [] }) => treats.length > 0,
  "Land on a mushroom": ({ springs = [] }) => springs.some(([from, to]) => to > from),
  "Land on a slide": ({ springs = [] }) => springs.some(([from, to]) => to < from),
};

test("a sheet of puzzles explains each thing on it, and nothing else", async ({ page }) => {
  const trail = lab(["trail"]).map((line): Puzzle => JSON.parse(line));
  await open(page, "motion=off");
  await openAdults(page, "teachers");
  await forEachChapter(page, async (chapter) => {
    const puzzles = trail.filter((puzzle) => puzzle.chapter === chapter);
    for (let sheet = 0; sheet * 4 < puzzles.length; sheet++) {
      const shown = puzzles.slice(sheet * 4, sheet * 4 + 4);
      const due = Object.entries(KEY).filter(([, isIn]) => shown.some(isIn));
      const entries = page.locator(".key").nth(sheet).locator("div:has(use)");
      await expect(entries).toHaveText(due.map(([start]) => new RegExp(`^${start}`)));
    }
  });
});
