// Carrying a bunny, and burrows that are not lit.

import { expect, type Page } from "@playwright/test";
import { carry, finger, middle, slide } from "../support/finger";
import { QUICK, bunny, open, phase, press, record, saved, target, test } from "../support/game";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const A_FOUR = record([], { rolled: 4 });
/** The first burrow has been emptied, and her bunnies are in the warren and on stone 2. */
const EMPTIED = record(
  [
    { roll: 2, from: 0 },
    { roll: 4, from: 0, hide: true },
  ],
  { rolled: 4 },
);

const lastTurn = (page: Page) => expect.poll(async () => (await saved(page)).turns.at(-1));

async function choosing(page: Page, game = A_FOUR) {
  await open(page, "lessons=off", game);
  await phase(page);
}

test("a bunny counts the stones under it, and snaps to a ring nearby", QUICK, async ({ page }) => {
  await choosing(page);
  const [touch, ring] = [await finger(page), await middle(target(page, false))];
  const numbers = page.locator(".counts > .sign");
  const shown = () => numbers.evaluateAll((all) => all.map((it) => getComputedStyle(it).opacity));
  await slide(touch, await middle(bunny(page, 0)), { x: ring.x + 18, y: ring.y + 12 });
  await expect(page.locator(".hand .sprite")).toHaveCount(1);
  await expect(numbers).toHaveText(["1", "2", "3", "4"]);
  await expect.poll(shown).toEqual(["1", "1", "1", "1"]);
  const second = (await numbers.nth(1).boundingBox())!;
  await touch("touchMove", { x: second.x, y: second.y });
  await expect.poll(shown).toEqual(["1", "1", "0", "0"]);
  await touch("touchMove", ring);
  await touch("touchEnd");
  await lastTurn(page).toEqual({ roll: 4, from: 0 });
});

test("letting go on grass, a second finger and a cancelled touch lose nothing", async ({
  page,
}) => {
  await choosing(page);
  const touch = await finger(page);
  const [start, ring] = [await middle(bunny(page, 0)), await middle(target(page, false))];
  await slide(touch, start, { x: start.x + 60, y: start.y + 150 });
  await touch("touchEnd");
  await expect(page.locator(".hand .sprite")).toHaveCount(0);

  await phase(page);
  await slide(touch, start, ring);
  const second = { ...(await middle(target(page, true))), id: 7 };
  await touch("touchStart", { ...ring, id: 0 }, second);
  await touch("touchEnd", second);
  await expect(page.locator(".hand .sprite")).toHaveCount(1);
  await touch("touchCancel");
  await expect(page.locator(".hand .sprite")).toHaveCount(0);
  expect(await phase(page)).toBe("choose");
  expect(await saved(page)).toMatchObject({ turns: [], rolled: 4 });

  await target(page, true).tap();
  await lastTurn(page).toEqual({ roll: 4, from: 0, hide: true });
});

test("a quiet burrow takes a bunny that is carried in", async ({ page }) => {
  await choosing(page, EMPTIED);
  await carry(page, bunny(page, 2), page.getByTestId("burrow"));
  await lastTurn(page).toEqual({ roll: 4, from: 2, hide: true });
});

test("a quiet burrow lights up at a key, and takes the bunny at the next", async ({ page }) => {
  await choosing(page, EMPTIED);
  await page.getByTestId("burrow").press("Enter");
  await expect(target(page, true)).not.toHaveAttribute("data-quiet");
  await phase(page);
  await target(page, true).press("Enter");
  await lastTurn(page).toEqual({ roll: 4, from: 0, hide: true });
});

test("with motion off, a quiet target is marked and takes one click", async ({ page }) => {
  await open(page, "motion=off", EMPTIED);
  await press(page, "bunny");
  await expect(target(page, true)).toHaveAttribute("data-quiet", "true");
  await target(page, true).click();
  await lastTurn(page).toEqual({ roll: 4, from: 0, hide: true });
});
