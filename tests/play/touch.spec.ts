// A small child's hand.

import { expect } from "@playwright/test";
import {
  bunny,
  calm,
  move,
  open,
  phase,
  press,
  record,
  saved,
  target,
  test,
  type Turn,
} from "../support/game";

const BEHIND_THE_FOX: Turn[] = [
  { roll: 5, from: 0 },
  { roll: 5, from: 0 },
  { roll: 4, from: 5 },
  { roll: 4, from: 5 },
];

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

test("a double tap rolls once, and its second tap moves nothing", async ({ page }) => {
  await page.clock.install();
  await open(page, "", record([], { dice: { seed: "1", kept: [4, 2] } }));
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByTestId("die").tap();
  await page.clock.runFor(120);
  await page.getByTestId("die").tap();
  await page.clock.runFor(700);
  await target(page, true).tap();
  expect(await saved(page)).toMatchObject({ turns: [], rolled: 4, dice: { kept: [2] } });
});

test("a tap hurries the hops, and is not also the next roll", async ({ page }) => {
  await page.clock.install();
  await open(page, "", record([], { rolled: 5 }));
  await phase(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await target(page, false).tap();
  await page.clock.runFor(320);
  await page.getByTestId("die").tap();
  await expect(page.getByTestId("board")).toHaveAttribute("data-turn", "1");
  await page.getByTestId("die").dispatchEvent("click");
  expect((await saved(page)).rolled).toBeUndefined();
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

test("a resting palm blocks nothing, and lifting it does nothing", async ({ page, context }) => {
  await open(page, "motion=off", record([], { dice: { seed: "1", kept: [4] } }));
  const centre = async (id: string) => {
    const box = (await page.getByTestId(id).boundingBox())!;
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const palm = { ...(await centre("menu")), id: 1 };
  const finger = { ...(await centre("die")), id: 2 };
  const screen = await context.newCDPSession(page);
  const timestamp = Date.now() / 1000;
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [palm],
    timestamp,
  });
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [palm, finger],
    timestamp: timestamp + 3,
  });
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchEnd",
    touchPoints: [finger],
    timestamp: timestamp + 3.1,
  });
  await expect(target(page, true)).toBeVisible();
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchEnd",
    touchPoints: [],
    timestamp: timestamp + 4,
  });
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("running into the fox is marked, and takes a second tap", async ({ page }) => {
  await open(page, "", record(BEHIND_THE_FOX, { rolled: "fox" }));
  await move(page, 9);
  await expect(target(page, false).locator("use[href='#warning']")).toBeVisible();
  await expect(page.getByTestId("bubble")).toContainText("The fox will tag it");
  expect((await saved(page)).turns).toHaveLength(4);
  await press(page, "target");
  expect((await saved(page)).turns).toHaveLength(5);
});

test("a player with no bunny to move is never stuck", async ({ page }) => {
  const turns: Turn[] = [
    { roll: 4, from: 0, hide: true },
    { roll: 2, from: 0 },
  ];
  await open(page, "speed=fast", record(turns, { rules: { bunnies: [1, 1] } }));
  await page.getByTestId("die").tap();
  await expect(page.getByTestId("board")).toHaveAttribute("data-turn", "1");
  expect(await phase(page)).toBe("roll");
});

test("the paw shows an idle child what to touch", async ({ page }) => {
  await page.clock.install();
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
  await expect(page.locator("[data-testid=target] use[href='#icon-hint']")).toHaveCount(1);
  await expect(target(page, true)).toHaveAccessibleName(/Safe for now/);
});

test("leaving asks first, and turning the tablet or going back loses nothing", async ({ page }) => {
  await open(page, "", record(BEHIND_THE_FOX, { rolled: 2 }));
  await press(page, "menu");
  await press(page, "resume");
  await calm(page);
  await bunny(page, 9).tap();
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(bunny(page, 9)).toHaveAttribute("aria-pressed", "true");
  await page.goBack();
  await page.goForward();
  await expect(bunny(page, 9)).toBeVisible();
  await press(page, "menu");
  await press(page, "leave");
  await expect(page.getByTestId("play")).toBeVisible();
});
