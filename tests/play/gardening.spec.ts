// Playing in the garden: by finger, by keys and by one switch.

import { expect, type Locator, type Page } from "@playwright/test";
import { violations } from "../support/axe";
import { stopClock } from "../support/clock";
import { carry, finger, middle, type Point, slide } from "../support/finger";
import { calm, open, press, test } from "../support/game";
import { EVERY_GIFT, thing, touch } from "../support/garden";
import { storeChildren } from "../support/trail";

test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

async function enter(page: Page, child: object, query = "motion=off"): Promise<void> {
  await storeChildren(page, child);
  await open(page, `story=off&${query}`);
  await press(page, "garden");
  await thing(page, "seeds").waitFor();
}

async function drag(page: Page, from: Point, to: Point): Promise<void> {
  const touch = await finger(page);
  await slide(touch, from, to);
  await touch("touchEnd");
}

const bring = (page: Page, name: string, target: string) =>
  carry(page, thing(page, name), thing(page, target));

const log = (page: Page) => page.getByTestId("log");

async function distance(control: Locator, to: Point): Promise<number> {
  const { x, y } = await middle(control);
  return Math.hypot(x - to.x, y - to.y);
}

test("on the first day a finger sows a row, waters it, pulls a carrot and feeds", async ({
  page,
}) => {
  await enter(page, {}, "motion=on");
  await bring(page, "seeds", "bed-3");
  await expect(page.getByRole("button", { name: "A seed that needs water" })).toHaveCount(3);
  await bring(page, "watering-can", "bed-3");
  await expect(thing(page, "bed-3")).toHaveAccessibleName("A carrot to pull");
  const bed = await middle(thing(page, "bed-3"));
  await drag(page, bed, { x: bed.x, y: bed.y - 30 });
  await expect(log(page)).toContainText("Pull again");
  await bring(page, "bed-3", "bunny");
  await expect(log(page)).toHaveText("Bunny nibbles the Carrot.");
  await expect(thing(page, "carrot-1")).toHaveCount(0);
  // Then the garden comes to rest.
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("a thing stays where she leaves it, through a reload and a turn", async ({ page }) => {
  await enter(page, { carrots: { "game-1": 40 }, seen: 4 });
  const [sunflower, place] = [thing(page, "sunflower"), { x: 270, y: 220 }];
  await expect(sunflower).toHaveAttribute("data-testid", "thing");
  await drag(page, await middle(sunflower), place);
  await expect.poll(() => distance(sunflower, place)).toBeLessThan(3);
  await page.reload();
  await press(page, "garden");
  await expect.poll(() => distance(sunflower, place)).toBeLessThan(3);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(() => distance(sunflower, { x: 480, y: 124 })).toBeLessThan(20);

  await touch(page, "sunflower");
  await page.touchscreen.tap(330, 60);
  await expect.poll(() => distance(sunflower, { x: 330, y: 60 })).toBeLessThan(3);
});

test("the bunny swings in three things, and the hat can be pulled off", async ({ page }) => {
  await enter(page, EVERY_GIFT);
  for (const name of ["straw-hat", "glasses", "cape"]) await bring(page, name, "bunny");
  await expect(page.locator("[data-on=bunny]")).toHaveCount(3);
  await bring(page, "bunny", "swing");
  await expect(thing(page, "bunny")).toHaveAttribute("data-on", "swing");
  await carry(page, page.locator(".bunny > .on-head"), thing(page, "hen"));
  await expect(thing(page, "straw-hat")).toHaveAttribute("data-on", "hen");
});

test("the shed takes a thing, and a finger takes it from the shelf", async ({ page }) => {
  await enter(page, EVERY_GIFT);
  await bring(page, "windmill", "shed");
  await expect(thing(page, "windmill")).toHaveCount(0);
  await touch(page, "shed");
  expect(await violations(page)).toEqual([]);
  const place = { x: 235, y: 482 };
  await drag(page, await middle(thing(page, "windmill")), place);
  await expect(page.getByTestId("close")).toHaveCount(0);
  await expect.poll(() => distance(thing(page, "windmill"), place)).toBeLessThan(30);
});

test("she unwraps a present and chooses, and the other gift comes round again", async ({
  page,
}) => {
  const offers = page.getByTestId("offer");
  await enter(page, { carrots: { "game-1": 8 } });
  await touch(page, "present", "snail", "present");
  await expect(offers.first()).toHaveAccessibleName("Tulips");
  await expect(offers.last()).toHaveAccessibleName("Straw hat");
  await touch(page, "tulips");
  await press(page, "home");
  await expect(page.getByTestId("garden")).toHaveAccessibleName("Your garden");
});

test("each gift moves in a way of its own", async ({ page }) => {
  await enter(page, EVERY_GIFT, "motion=on");
  await calm(page);
  const movements = await page.locator("[class*=gift-] > button").evaluateAll(async (gifts) => {
    const movements = [];
    for (const gift of gifts as HTMLElement[]) {
      // The second touch puts it down, so that the next gift is not brought to it.
      for (const pressed of ["true", "false"]) {
        gift.click();
        while (gift.ariaPressed !== pressed) await new Promise((drawn) => setTimeout(drawn));
        if (pressed === "true")
          movements.push(getComputedStyle(gift.querySelector(".moving") ?? gift).animation);
      }
    }
    return movements;
  });
  // The eight things to wear share one.
  expect(new Set(movements).size).toBe(27);
});

test("keys carry a thing to a seat, and to a place on the ground", async ({ page }) => {
  await enter(page, EVERY_GIFT);
  const kitten = thing(page, "kitten");
  for (const control of [kitten, thing(page, "pumpkin")]) await control.press("Enter");
  await expect(log(page)).toHaveText("Kitten sits on the Pumpkin.");
  await kitten.press("Space");
  await page.getByRole("button", { name: "Put it at the front, on the left" }).press("Enter");
  await expect.poll(() => distance(kitten, { x: 60, y: 512 })).toBeLessThan(70);
});

test("one switch reaches everything in a full garden in at most 12 steps", async ({ page }) => {
  test.slow();
  await enter(page, EVERY_GIFT, "motion=off&scan=on");
  await stopClock(page);
  await page.reload();
  await page.getByTestId("garden").press("Enter");
  await thing(page, "seeds").waitFor();
  const focused = async (ms: number) => {
    await page.clock.runFor(ms);
    await page.clock.runFor(20);
    const { thing, testid } = await page.locator(":focus").evaluate((it) => ({ ...it.dataset }));
    return thing ?? testid ?? "";
  };
  const steps = new Map<string, number>();
  const groups = await page.getByTestId("group").count();
  for (let group = 0; group < groups; group++) {
    await focused(0);
    for (let step = 0; step < group; step++) await focused(1600);
    await page.keyboard.press("Space");
    let name = await focused(0);
    for (let step = group; step === group || name !== "group"; name = await focused(1600))
      steps.set(name, step++);
    await page.keyboard.press("Space");
  }
  steps.delete("group");
  // The three buttons in the corner are reached too.
  expect(steps.size).toBe((await page.locator("[data-thing]").count()) + 3);
  expect(Math.max(...steps.values())).toBeLessThanOrEqual(12);
});
