// Nothing is ever lost.

import { expect, type Page } from "@playwright/test";
import { AUTOPLAY } from "../support/autoplay";
import { hideInQuietBurrow, resume, runUntil, stopClock } from "../support/clock";
import {
  BEHIND_THE_FOX,
  GAME_KEY,
  bunny,
  lastMove,
  move,
  open,
  openAdults,
  phase,
  press,
  QUICK,
  record,
  saved,
  step,
  test,
} from "../support/game";
import { replay } from "../support/lab";

const everything = (page: Page) => page.evaluate(() => Object.values(localStorage));

/** A frozen tab hears nothing of what another writes. */
const freeze = (page: Page) =>
  page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );

/** Leaves storage without room for one more character. */
const fill = (page: Page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; size >>= 1) {
      try {
        for (;;) localStorage.setItem(String.fromCharCode(++key), "x".repeat(size));
      } catch {
        // Try a smaller piece.
      }
    }
  });

test("a reload in mid-hop resumes after the move", QUICK, async ({ page }) => {
  await open(page, "speed=slow", record([], { rolled: 5 }));
  await move(page, 0);
  await page.reload();
  expect(await phase(page)).toBe("roll");
  await expect(page.getByTestId("board")).toHaveAttribute("data-turn", "1");
  expect((await saved(page)).turns).toEqual([{ roll: 5, from: 0 }]);
});

test("a reload during the last move still shows the ending", async ({ page }) => {
  await stopClock(page);
  await resume(page, "", lastMove());
  await hideInQuietBurrow(page);
  expect(replay(await saved(page)).winners).not.toBeNull();
  await page.reload();
  await runUntil(page, page.getByTestId("again"));
  await expect(page.getByTestId("praise")).toHaveCount(4);
});

test("Play resumes a game that was left, and a new game asks first", async ({ page }) => {
  const game = record(BEHIND_THE_FOX, { rolled: 2 });
  await open(page, "motion=off", game);
  for (const id of ["menu", "leave", "play"]) await press(page, id);
  await expect(bunny(page, 9)).toBeVisible();
  for (const id of ["menu", "leave", "new-game", "close"]) await press(page, id);
  expect(await saved(page)).toEqual(game);

  await press(page, "new-game");
  for (const id of ["keep", "replace"])
    await expect(page.getByTestId(id).locator("svg").first()).toBeVisible();
  await press(page, "replace");
  await phase(page);
  expect((await saved(page)).seats).toEqual(["human", "easy"]);
});

test("the browser is asked to keep the storage", async ({ page }) => {
  await page.addInitScript("navigator.storage.persist = async () => (window.wasAsked = true)");
  await open(page, "motion=off");
  await press(page, "play");
  await expect.poll(() => page.evaluate("window.wasAsked")).toBe(true);
});

test("neither undo nor a reload rolls the die anew", async ({ page }) => {
  const rolls = async () => {
    const game = await saved(page);
    return [...game.turns.map((turn) => turn.roll), game.rolled].filter(Boolean);
  };
  await open(page, "motion=off", {
    version: 1,
    players: 2,
    seats: ["human", "easy"],
    turns: [],
    rolled: 4,
  });
  await move(page, 0);
  while ((await rolls()).length < 12) await step(page);
  const thrown = await rolls();
  await phase(page);
  while (await page.getByTestId("undo").isEnabled()) await press(page, "undo");
  expect(await rolls()).toEqual([4]);
  await move(page, 0, true);
  while ((await rolls()).length < thrown.length) {
    await page.reload();
    for (let presses = 0; presses < 3; presses++) await step(page);
  }
  expect((await rolls()).slice(0, thrown.length)).toEqual(thrown);
});

test("a second tab follows the first", async ({ page, context }) => {
  await open(page, "motion=off", record([], { rolled: 4 }));
  const other = await context.newPage();
  await open(other, "motion=off");
  await move(page, 0, true);
  await expect(other.getByTestId("score").first()).toHaveAttribute("data-carrots", "1");
  await expect(other.getByTestId("board")).toHaveAttribute("data-turn", "1");
});

test("a tab that has missed a move does not overwrite it", async ({ page, context }) => {
  await open(page, "motion=off", record([], { rolled: 4 }));
  const frozen = await context.newPage();
  await freeze(frozen);
  await open(frozen, "motion=off");
  await move(page, 0, true);
  await expect.poll(async () => (await saved(frozen)).turns.length).toBe(1);
  await move(frozen, 0, false);
  await expect(frozen.getByTestId("score").first()).toHaveAttribute("data-carrots", "1");
  expect((await saved(page)).turns).toEqual([{ roll: 4, from: 0, hide: true }]);
});

for (const [tab, isFrozen] of [
  ["a second tab", false],
  ["a tab that was frozen", true],
] as const) {
  test(`${tab} keeps the names and rules that were set in the first`, async ({ page, context }) => {
    const other = await context.newPage();
    if (isFrozen) await freeze(other);
    await open(other, "motion=off");
    await open(page, "motion=off");
    await openAdults(page, "players");
    await page.getByTestId("name").first().fill("Ann");
    await press(page, "fox-sleepy");
    await expect.poll(async () => String(await everything(other))).toContain("sleepy");

    for (const id of ["sound", "play"]) await press(other, id);
    await phase(other);
    expect(await saved(other)).toMatchObject({
      rules: { fox: "sleepy" },
      looks: [{ name: "Ann" }, {}],
    });
    await expect(page.getByTestId("name").first()).toHaveValue("Ann");
  });
}

test("with storage blocked the game plays on, and the adults are told", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await open(page, "motion=off&bunnies=1");
  await press(page, "play");
  await page.evaluate(AUTOPLAY);
  await openAdults(page);
  await expect(page.getByRole("dialog")).toContainText("does not let the game save");
});

test("with storage full the game plays on, and a newer save is not destroyed", async ({ page }) => {
  const newer = JSON.stringify({ version: 3, padding: "x".repeat(9000) });
  await page.goto("./licences/nunito.txt");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [GAME_KEY, newer] as const);
  await fill(page);
  await open(page, "motion=off&bunnies=1");
  await press(page, "play");
  await page.evaluate(AUTOPLAY);
  expect(await everything(page)).toContain(newer);
  await openAdults(page);
  await expect(page.getByRole("dialog")).toContainText("storage is full");
});

test("what found no room is saved once there is some, and the warning stays until then", async ({
  page,
}) => {
  await open(page, "motion=off&puzzle=valley-1");
  await fill(page);
  await page.evaluate(AUTOPLAY);
  for (const id of ["trail", "home"]) await press(page, id);
  await openAdults(page, "children");
  await expect(page.getByRole("dialog")).toContainText("storage is full");
  const buffer = Buffer.from('{"version":1,"children":[{"carrots":{"game-1":3}}]}');
  await page
    .getByTestId("import-progress")
    .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
  for (const id of ["recipient", "import"]) await press(page, id);
  await expect(page.getByTestId("notice")).toContainText("cannot save it");

  await page.evaluate(() => localStorage.clear());
  await press(page, "dismiss");
  await expect(page.getByRole("dialog")).not.toContainText("storage is full");
  await open(page, "motion=off");
  await openAdults(page, "children");
  await expect(page.getByTestId("child-progress")).toContainText("Carrots: 8");
  for (const id of ["topics", "topic-teachers"]) await press(page, id);
  await expect(page.getByTestId("chapter").first()).toContainText("1/6");
});

for (const [text, cause] of [
  ["{oops", "damaged at line 1, column 2"],
  ['{"version":3}', "made by a newer release"],
  [JSON.stringify(record([{ roll: 2, from: 7 }])), "turn 1: the player has no bunny at place 7"],
  [JSON.stringify(record()).padEnd(70_000), "too large"],
] as const) {
  test(`a save is set aside, and a new game starts: ${cause}`, async ({ page }) => {
    await open(page, "motion=off", text);
    await expect(page.getByTestId("notice")).toContainText(cause);
    await page.reload();
    await press(page, "play");
    expect(await phase(page)).toBe("roll");
    expect((await everything(page)).filter((kept) => kept === text)).toHaveLength(1);
    await page.reload();
    await openAdults(page);
    await expect(page.getByRole("dialog")).toContainText("has been set aside");
  });
}

test("each save that was set aside is dated, and can be removed for good", async ({ page }) => {
  for (const [day, text] of [
    ["2030-03-04", "{first"],
    ["2030-11-25", "{second"],
  ]) {
    await page.clock.setFixedTime(`${day}T12:00`);
    await open(page, "motion=off", text);
  }
  await press(page, "dismiss");
  await openAdults(page);
  await expect(page.locator("time")).toHaveText(["2030-03-04", "2030-11-25"]);
  for (const id of ["remove-set-aside", "keep", "remove-set-aside", "remove"])
    await press(page, id);
  await expect(page.locator("time")).toHaveText(["2030-11-25"]);
  for (const id of ["remove-set-aside", "remove"]) await press(page, id);
  await page.reload();
  await openAdults(page);
  await expect(page.getByTestId("remove-set-aside")).toHaveCount(0);
  expect(String(await everything(page))).not.toMatch(/{first|{second/);
});
