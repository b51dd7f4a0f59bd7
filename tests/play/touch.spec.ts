// A small child's hand.

import { expect } from "@playwright/test";
import { AUTOPLAY } from "../support/autoplay";
import {
  hideInQuietBurrow,
  pause,
  pressSlowly,
  resume,
  runUntil,
  stopClock,
} from "../support/clock";
import { drum, finger, middle } from "../support/finger";
import {
  BEHIND_THE_FOX,
  awaited,
  bunny,
  calm,
  lastMove,
  open,
  phase,
  press,
  record,
  saved,
  target,
  test,
} from "../support/game";

const A_FOUR_TO_COME = record([], { dice: { seed: "1", kept: [4, 2] } });

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

test("a double tap rolls once, and its second tap moves nothing", async ({ page }) => {
  await stopClock(page);
  await open(page, "", A_FOUR_TO_COME);
  await page.getByTestId("die").tap();
  await page.clock.runFor(120);
  await page.getByTestId("die").tap();
  await runUntil(page, target(page, true));
  await target(page, true).tap();
  expect(await saved(page)).toMatchObject({ turns: [], rolled: 4, dice: { kept: [2] } });
});

test("a tap hurries the hops, and is not also the next roll", async ({ page }) => {
  await stopClock(page);
  await resume(page, "", record([], { rolled: 5 }));
  await target(page, false).tap();
  await page.clock.runFor(320);
  await page.getByTestId("die").tap();
  await expect(page.getByTestId("board")).toHaveAttribute("data-turn", "1");
  await page.getByTestId("die").dispatchEvent("click");
  expect((await saved(page)).rolled).toBeUndefined();
});

test("taps that hurry the die play no move until she pauses", async ({ page }) => {
  await stopClock(page);
  await resume(page, "", record([], { rolled: 4 }));
  const burrow = await middle(target(page, true));
  await open(page, "", A_FOUR_TO_COME);
  await page.getByTestId("die").tap();
  await drum(page, burrow, 6);
  expect(await saved(page)).toMatchObject({ turns: [], rolled: 4 });
  await expect(page.locator(".paw")).toBeVisible();

  await pause(page);
  await drum(page, burrow, 1);
  expect((await saved(page)).turns).toEqual([{ roll: 4, from: 0, hide: true }]);
});

test("a double tap on a dialog's cross plays no move under it", async ({ page }) => {
  await stopClock(page);
  await resume(page, "", record([], { rolled: 4 }));
  await pressSlowly(page, "menu");
  const cross = await middle(page.getByTestId("close"));
  await drum(page, cross, 1);
  // The second tap, as if the move's end lay just under the cross.
  await target(page, true).dispatchEvent("click", {
    detail: 1,
    clientX: cross.x,
    clientY: cross.y,
  });
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await saved(page)).turns).toEqual([]);
});

test("a bunny that stands where the picked one would land keeps a control of its own", async ({
  page,
}) => {
  await open(page, "", record(BEHIND_THE_FOX.slice(0, 2), { rolled: 5 }));
  for (const from of [0, 5]) {
    await phase(page);
    await bunny(page, from).tap();
    await expect(bunny(page, from)).toHaveAttribute("aria-pressed", "true");
  }
  expect((await saved(page)).turns).toHaveLength(2);
});

test("tapping on through the ending starts no new game", async ({ page }) => {
  await stopClock(page);
  await open(page, "motion=off", lastMove());
  await target(page, true).tap();
  const again = await middle(page.getByTestId("again"));

  await resume(page, "", lastMove());
  await hideInQuietBurrow(page);
  await drum(page, again, 16);
  await expect(page.getByTestId("again")).toBeVisible();
  await pause(page);
  await drum(page, again, 1);
  expect((await saved(page)).turns).toEqual([]);
});

test("in a classroom, a hop tap too many enters no roll for the next child", async ({ page }) => {
  await stopClock(page);
  await open(page, "classroom=on&realdie=on", record([], { rolled: 3 }));
  await runUntil(page, page.getByTestId("bar-hop"));
  await drum(page, await middle(page.getByTestId("bar-hop")), 16);
  await expect(page.getByTestId("face")).toHaveCount(6);
  const { turns, rolled } = await saved(page);
  expect([turns.length, rolled]).toEqual([1, undefined]);
});

test("a wrong face of a real die is taken back, even with undo off", async ({ page }) => {
  await open(page, "realdie=on&undo=off&speed=fast", record());
  await expect(page.getByTestId("die")).toBeHidden();
  for (const [face, roll] of [
    [1, 2],
    [2, 3],
  ]) {
    await phase(page);
    await page.getByTestId("face").nth(face).tap();
    await expect(page.getByTestId("board")).toHaveAttribute("data-turn", "1");
    expect((await saved(page)).turns).toEqual([{ roll, from: 0 }]);
    await phase(page);
    await press(page, "undo");
    await expect(page.getByTestId("board")).toHaveAttribute("data-turn", "0");
  }
});

test("a tap that slides within the die rolls", async ({ page }) => {
  await open(page, "motion=off", A_FOUR_TO_COME);
  const { x, y } = await middle(page.getByTestId("die"));
  const touch = await finger(page);
  await touch("touchStart", { x, y: y - 12 });
  for (const slid of [-4, 4, 12]) await touch("touchMove", { x, y: y + slid });
  await touch("touchEnd");
  await expect(target(page, true)).toBeVisible();
});

test("a stray pinch does not zoom, and one finger moves a zoomed view", async ({
  page,
  context,
}) => {
  await open(page, "motion=off", record());
  const { x, y } = await middle(page.getByTestId("board"));
  const touch = await finger(page);
  const fingers = (gap: number) => [-gap, gap].map((offset, id) => ({ x, y: y + offset, id }));
  await touch("touchStart", ...fingers(20));
  for (let gap = 40; gap <= 140; gap += 20) await touch("touchMove", ...fingers(gap));
  await touch("touchEnd");
  await calm(page);
  expect(await page.evaluate("visualViewport.scale")).toBe(1);

  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await expect(async () => {
    await touch("touchStart", { x: 150, y: 280 });
    for (let moved = 20; moved <= 100; moved += 20)
      await touch("touchMove", { x: 150 - moved, y: 280 });
    await touch("touchEnd");
    expect(await page.evaluate("visualViewport.offsetLeft")).toBeGreaterThan(20);
  }).toPass({ timeout: 30_000 });
});

test("a tap beside a bunny picks it", async ({ page }) => {
  await open(page, "motion=off", record(BEHIND_THE_FOX, { rolled: 2 }));
  const box = (await bunny(page, 9).boundingBox())!;
  await page.touchscreen.tap(box.x + 10, box.y - 20);
  await expect(bunny(page, 9)).toHaveAttribute("aria-pressed", "true");
});

test("a tap on a burrow's carrot hides the bunny in that burrow", async ({ page }) => {
  await open(page, "motion=off", record([], { rolled: 4 }));
  // The board's own handler must get the tap, so the button is taken out of the way.
  await target(page, true).evaluate((button) => button.closest(".spot")!.setAttribute("inert", ""));
  const box = (await page.locator(".marks [href='#carrot-planted']").first().boundingBox())!;
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await expect
    .poll(async () => (await saved(page)).turns)
    .toEqual([{ roll: 4, from: 0, hide: true }]);
});

test("a resting palm blocks nothing, and lifting it does nothing", async ({ page }) => {
  await open(page, "motion=off", A_FOUR_TO_COME);
  const palm = { ...(await middle(page.getByTestId("menu"))), id: 1 };
  const tip = { ...(await middle(page.getByTestId("die"))), id: 2 };
  const touch = await finger(page, 1);
  await touch("touchStart", palm);
  await touch("touchStart", palm, tip);
  await touch("touchEnd", tip);
  await expect(target(page, true)).toBeVisible();
  await touch("touchEnd");
  await calm(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("running into the fox is marked, and is confirmed at another place", async ({ page }) => {
  await stopClock(page);
  await resume(page, "", record(BEHIND_THE_FOX, { rolled: "fox" }));
  await bunny(page, 9).tap();
  await pause(page);
  await expect(page.locator(".sign use[href='#warning']")).toBeVisible();
  await drum(page, await middle(target(page, false)), 12);
  await expect(page.getByTestId("bubble")).toContainText("The fox will tag it");
  await expect(bunny(page, 0).locator(".paw")).toBeVisible();
  await expect(awaited(page)).toHaveAttribute("data-from", "0");
  await expect(awaited(page)).toBeFocused();
  expect((await saved(page)).turns).toHaveLength(4);

  await pause(page);
  await page.getByTestId("warned").tap();
  expect((await saved(page)).turns).toHaveLength(4);
  await pause(page);
  await target(page, false).tap();
  expect((await saved(page)).turns).toHaveLength(5);
});

test("the paw shows an idle child what to touch", async ({ page }) => {
  await stopClock(page);
  await open(page, "", record());
  await expect(page.locator(".paw")).toHaveCount(0);
  await page.clock.runFor(7000);
  await expect(page.getByTestId("die").locator(".paw")).toBeVisible();
});

test("a hint picks a move and says why, and each end shows how safe it is", async ({ page }) => {
  await open(page, "motion=off", record(BEHIND_THE_FOX, { rolled: 5 }));
  await press(page, "hint");
  await expect(page.getByTestId("bubble").locator("use").first()).toBeVisible();
  await expect(page.getByTestId("bubble")).toHaveText(/\w+.*[.!]$/);
  await expect(page.locator(".sign use[href='#icon-hint']")).toHaveCount(1);
  await expect(target(page, true)).toHaveAccessibleName(/Safe for now/);
});

test("leaving asks first, and turning the tablet loses nothing", async ({ page }) => {
  await open(page, "", record(BEHIND_THE_FOX, { rolled: 5 }));
  await press(page, "menu");
  await press(page, "resume");
  await phase(page);
  await bunny(page, 9).tap();
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(bunny(page, 9)).toHaveAttribute("aria-pressed", "true");
  await press(page, "menu");
  await press(page, "leave");
  await expect(page.getByTestId("play")).toBeVisible();
});

test("a drawing that sticks out of its control takes a touch", async ({ page }) => {
  const tapTop = async (selector: string) => {
    const { x, y, width, height } = (await page.locator(selector).last().boundingBox())!;
    await calm(page);
    await page.touchscreen.tap(x + width / 2, y + height / 4);
  };
  await open(page, "motion=off", lastMove());
  await page.getByTestId("board").waitFor();
  await page.evaluate(AUTOPLAY);
  await tapTop(".diners .right-ear");
  await expect(page.locator(".diners > .bounce")).toHaveCount(1);

  await press(page, "trail");
  await tapTop(".thing .left-ear");
  await expect(page.getByTestId("dice")).toBeVisible();
});
