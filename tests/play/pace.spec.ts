// Few taps and short waits, and counting by hand for the child who wants more of both.

import { expect, type Page } from "@playwright/test";
import {
  hideInQuietBurrow,
  pause,
  pressSlowly,
  resume,
  runUntil,
  stopClock,
} from "../support/clock";
import { finger, middle } from "../support/finger";
import {
  BEHIND_THE_FOX,
  type Turn,
  bunny,
  lastMove,
  open,
  record,
  saved,
  target,
  test,
} from "../support/game";

test.use({
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: "reduce",
});
test.beforeEach(({ page }) => stopClock(page));

const rollOf = (seat: number) => `[data-testid=board][data-phase=roll][data-turn="${seat}"]`;

test("a bunny with one safe way takes one tap, but two with motion off", async ({ page }) => {
  const game = record(BEHIND_THE_FOX, { rolled: 2 });
  await resume(page, "", game);
  await bunny(page, 0).tap();
  expect((await saved(page)).turns.slice(4)).toEqual([{ roll: 2, from: 0 }]);

  await open(page, "motion=off", game);
  await bunny(page, 0).tap();
  await expect(target(page, false)).toBeVisible();
  expect((await saved(page)).turns).toHaveLength(4);
});

test("a player with no bunny left rolls only with motion off or a real die", async ({ page }) => {
  const turns: Turn[] = [
    { roll: 4, from: 0, hide: true },
    { roll: 2, from: 0 },
  ];
  const game = record(turns, { rules: { bunnies: [1, 1] } });
  await open(page, "", game);
  await runUntil(page, rollOf(1));
  for (const [query, control] of [
    ["motion=off", "die"],
    ["realdie=on", "face"],
  ]) {
    await open(page, query, game);
    await page.clock.runFor(5000);
    await expect(page.locator(rollOf(0))).toBeVisible();
    await page.getByTestId(control).first().tap();
    await runUntil(page, rollOf(1));
  }
});

for (const [computers, limit] of [
  [["easy"], 2500],
  [["easy", "clever", "wise"], 6000],
] as const) {
  test(`she waits at most ${limit} ms for ${computers}`, async ({ page }) => {
    const seats = ["human", ...computers];
    const dice = { seed: "1", kept: [5, 5, 5] };
    await open(page, "", record([], { players: seats.length, first: 1, seats, dice }));
    expect(await runUntil(page, rollOf(0))).toBeLessThanOrEqual(limit);
  });
}

test.describe("counting by hand", () => {
  test.beforeEach(async ({ page }) => {
    await resume(page, "count=on", record([], { rolled: 4 }));
    await target(page, false).tap();
    await pause(page);
  });

  async function expectCounted(page: Page) {
    await expect(page.getByTestId("step")).toHaveCount(0);
    await runUntil(page, rollOf(1));
    expect(await saved(page)).toMatchObject({ turns: [{ roll: 4, from: 0 }] });
  }

  test("she taps each stone, and a tap elsewhere or a wait moves nothing", async ({ page }) => {
    const step = page.getByTestId("step");
    const stones = new Set<string>();
    for (let hop = 0; hop < 4; hop++) {
      const stone = await middle(step);
      stones.add(JSON.stringify(stone));
      const elsewhere = await middle(page.getByTestId("board"));
      await page.touchscreen.tap(elsewhere.x, elsewhere.y);
      await page.clock.runFor(3000);
      expect(await middle(step)).toEqual(stone);
      await step.tap();
      await pause(page);
    }
    expect(stones.size).toBe(4);
    await expectCounted(page);
  });

  test("she traces the way without lifting her finger", async ({ page }) => {
    const touch = await finger(page);
    await touch("touchStart", await middle(page.locator("div.handle")));
    const step = page.getByTestId("step");
    const ring = () =>
      step.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    for (let hop = 0; hop < 4; hop++) {
      const [stone, before] = [await middle(step), await ring()];
      await touch("touchMove", { x: stone.x + 2, y: stone.y });
      await touch("touchMove", stone);
      // The browser holds a move back until its next frame.
      await expect.poll(ring).not.toEqual(before);
      await page.clock.runFor(100);
    }
    await touch("touchEnd");
    await expectCounted(page);
  });
});

test("the screen stays awake in a game, but not in a pause or once put down", async ({ page }) => {
  await page.addInitScript(`
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });`);
  const expectLocks = (count: number) => expect.poll(() => page.evaluate("locks")).toBe(count);
  await open(page, "story=off&seats=human,human&music=off");
  await expectLocks(0);
  for (const [id, count] of [
    ["play", 1],
    ["menu", 0],
    ["resume", 1],
  ] as const) {
    await pressSlowly(page, id);
    await expectLocks(count);
  }
  await page.clock.fastForward("05:00");
  await expectLocks(0);
  await pressSlowly(page, "die");
  await expectLocks(1);
});

test("the feast praises everyone, and has a way home", async ({ page }) => {
  await resume(page, "", lastMove());
  await hideInQuietBurrow(page);
  await runUntil(page, "[data-phase=over]");
  await expect(page.getByTestId("praise")).toHaveText(Array(4).fill(/\w/));
  await pressSlowly(page, "home");
  await expect(page.getByTestId("play")).toBeVisible();
  await expect(page.getByTestId("left-game")).toHaveCount(0);
});
