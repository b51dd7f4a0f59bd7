// Whole games, by each way of playing.

import { expect, type Locator, type Page } from "@playwright/test";
import { AUTOPLAY } from "../support/autoplay";
import { WAITING, pause, resume, runUntil, stopClock } from "../support/clock";
import {
  bunny,
  calm,
  open,
  openAdults,
  phase,
  playToEnd,
  press,
  QUICK,
  record,
  saved,
  scores,
  seeded,
  step,
  target,
  test,
  type Turn,
} from "../support/game";
import { replay } from "../support/lab";

/** Game time passes in steps of this many milliseconds where no test looks at it. */
const STRIDE = 1000;

/** The page's ending agrees with what the rules make of its save. */
async function expectTrueEnding(page: Page): Promise<void> {
  const position = replay(await saved(page));
  expect(position.winners).not.toBeNull();
  expect(await scores(page)).toEqual(position.players.map((player) => player.carrots));
  await expect(page.getByTestId("again")).toBeVisible();
}

for (const players of [2, 3, 4]) {
  test(`${players} people play from the first screen to the winner, and again`, async ({
    page,
  }) => {
    test.slow();
    await open(page, "motion=off&bunnies=2");
    await press(page, "table");
    for (let chair = 1; chair < players; chair++) {
      await page.getByTestId("chair").nth(chair).click();
      await press(page, "human");
    }
    await press(page, "done");
    await openAdults(page, "players");
    await page.getByTestId("first").nth(1).click();
    await press(page, "close");
    await press(page, "play");
    await expect(page.getByTestId("board")).toHaveAttribute("data-turn", "1");
    // The mouse plays one whole game, and the first presses of the longer ones.
    if (players === 2) await playToEnd(page);
    else for (let presses = 0; presses < 3 * players; presses++) await step(page);
    await page.evaluate(AUTOPLAY);
    await expectTrueEnding(page);

    await press(page, "again");
    expect(await saved(page)).toMatchObject({ players, first: 2 % players, turns: [] });
  });
}

test("a person plays against all three computer levels", QUICK, async ({ page }) => {
  await open(page, "motion=off&seats=human,easy,clever,wise&bunnies=2");
  await press(page, "play");
  await page.evaluate(AUTOPLAY);
  await expectTrueEnding(page);
  expect((await saved(page)).seats).toEqual(["human", "easy", "clever", "wise"]);
});

test("a team fills its basket", QUICK, async ({ page }) => {
  await open(page, "motion=off&seats=human,wise&bunnies=2");
  for (const id of ["table", "together", "done", "play"]) await press(page, id);
  const target = (await saved(page)).rules?.target;
  await expect(page.getByTestId("team")).toHaveAccessibleName(`The team’s basket: 0 of ${target}`);
  await page.evaluate(AUTOPLAY);
  const carrots = (await scores(page)).reduce((sum, score) => sum + score);
  await expect(page.getByTestId("team")).toHaveAccessibleName(
    `The team’s basket: ${carrots} of ${target}`,
  );
  await expect(page.getByTestId("team").locator("[href='#carrot-wanted']")).toHaveCount(
    Math.max(0, Number(target) - carrots),
  );
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a game is played by touch, with animation", QUICK, async ({ page }) => {
    test.slow();
    await open(page, "speed=fast&bunnies=1&story=off");
    await page.getByTestId("play").tap();
    await playToEnd(page, (control) => control.tap());
    await expectTrueEnding(page);
  });
});

/** Moves the focus on until this control has it. */
async function reach(control: Locator, moveOn: () => Promise<void>): Promise<void> {
  const isFocused = () => control.evaluate((button) => button === document.activeElement);
  for (let moves = 0; moves < 30 && !(await isFocused()); moves++) await moveOn();
  await expect(control).toBeFocused();
}

/** Waits for the scan to come to the control, never by way of the adults' door, and presses it. */
async function pressBySwitch(page: Page, control: Locator): Promise<void> {
  await reach(control, async () => {
    await page.clock.runFor(800);
    await expect(page.getByTestId("adults").and(page.locator(":focus"))).toHaveCount(0);
  });
  await page.keyboard.press("Space");
  await pause(page);
}

/** From the first screen, through the table and the story, to the end of a game. */
async function firstVisit(page: Page, use: (control: Locator) => Promise<void>): Promise<void> {
  for (const id of ["table", "gentle", "done", "play"]) await use(page.getByTestId(id));
  await runUntil(page, page.getByTestId("yellow"), STRIDE);
  await pause(page);
  await use(page.getByTestId("yellow"));
  const random = seeded(1);
  do await runUntil(page, WAITING, STRIDE);
  while (await step(page, use, random));
  await expectTrueEnding(page);
  expect((await saved(page)).looks?.[0].colour).toBe("yellow");
}

test("the story and a game are played by keyboard alone", QUICK, async ({ page }) => {
  test.slow();
  await stopClock(page);
  await open(page, "motion=reduced&speed=fast&bunnies=2,1");
  await pause(page);
  await expect(page.getByTestId("play")).toBeFocused();
  await firstVisit(page, async (control) => {
    await reach(control, () => page.keyboard.press("ArrowRight"));
    await page.keyboard.press("Enter");
    await pause(page);
  });
  await expect(page.getByTestId("again")).toBeFocused();
});

test("the story and a game are played by one switch", async ({ page }) => {
  test.slow();
  await stopClock(page);
  await open(page, "motion=reduced&speed=fast&bunnies=2,1&scan=on");
  await firstVisit(page, (control) => pressBySwitch(page, control));
});

/** The first player has bunnies in the warren, on stone 4, and on 7, three short of the fox. */
const SPREAD_OUT: Turn[] = [
  { roll: 4, from: 0 },
  { roll: 2, from: 0 },
  { roll: 3, from: 4 },
  { roll: 3, from: 2 },
  { roll: 4, from: 0 },
  { roll: 2, from: 0 },
];

// Between them these rolls run, hide, join another of her bunnies, and run into the fox.
for (const [rolled, count] of [
  [3, 4],
  [4, 5],
] as const) {
  test(`one switch can reach every move that the rules allow a ${rolled}`, async ({ page }) => {
    const game = record(SPREAD_OUT, { rolled });
    const { moves = [] } = replay(game);
    expect(moves).toHaveLength(count);
    const played = async () => (await saved(page)).turns.slice(SPREAD_OUT.length);
    await stopClock(page);
    for (const move of moves) {
      const { from = 0, hide = false } = move;
      await resume(page, "motion=reduced&speed=fast&scan=on", game);
      await pause(page);
      // A bunny with one way to go may go when it is picked, and a losing move is asked for twice.
      for (const control of [bunny(page, from), target(page, hide), target(page, hide)]) {
        if (!(await played()).length) await pressBySwitch(page, control);
      }
      expect(await played()).toEqual([move]);
    }
  });
}

test("one switch leads along the map, through a puzzle and round the garden", async ({ page }) => {
  await stopClock(page);
  await open(page, "motion=reduced&speed=fast&scan=on");
  await pause(page);
  const use = async (id: string) => {
    const control = page.getByTestId(id).first();
    await runUntil(page, control);
    await pause(page);
    await pressBySwitch(page, control);
  };
  for (const id of ["trail", "next-chapter", "previous-chapter", "stop"]) await use(id);
  for (;;) {
    await runUntil(page, WAITING);
    if ((await phase(page)) === "over") break;
    await use("target");
  }
  for (const id of ["present", "bed", "home"]) await use(id);
  await expect(page.getByTestId("play")).toBeVisible();
});

test("a game is played by names and announcements alone, as with a screen reader", async ({
  page,
}) => {
  await open(page, "motion=off&seats=human,easy&first=0&bunnies=2,5");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  const log = page.getByRole("log");
  await expect(log).toContainText("Red Bunny");
  await page.getByRole("button", { name: "Where is everyone?" }).dispatchEvent("click");
  await expect(log).toContainText("The fox is on stone 10 and takes 1 step.");
  await expect(log).toContainText("Blue Duckling has 0 carrots, with 5 bunnies in the warren");

  const names = [/^(Land|Hide in|Run into)/, /^Bunny /, "Roll the die"];
  while ((await phase(page)) !== "over") {
    for (const name of names) {
      const control = page.getByRole("button", { name }).first();
      if (!(await control.count())) continue;
      await control.dispatchEvent("click");
      break;
    }
  }
  await expect(log).toContainText(/wins with \d+ carrots?!|share the win!/);
});

test("a class plays a game from the bottom bar with a real die", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "motion=off&classroom=on&realdie=on&seats=human,easy&bunnies=2,1&first=0");
  await press(page, "play");
  const order = ["bar-target", "bar-bunny", "bar-hop", "bar-die"];
  const faces = [];
  while (!(await page.getByTestId("bar-again").count())) {
    await calm(page);
    const ids = await page
      .locator(".bar button")
      .evaluateAll((all) => all.map((button) => button.dataset.testid));
    const id = order.find((id) => ids.includes(id));
    const control = id
      ? page.getByTestId(id).first()
      : page.getByTestId("face").nth(faces.push(faces.length % 6) % 6);
    expect((await control.boundingBox())?.y).toBeGreaterThan(600);
    await control.click();
  }
  await expectTrueEnding(page);
  const mine = (await saved(page)).turns.filter((_, turn) => turn % 2 === 0);
  expect(mine.map((turn) => turn.roll)).toEqual(
    faces.map((face) => [2, 3, 4, 5, "fox", "fox"][face]),
  );
});
