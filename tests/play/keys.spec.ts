// Only a fresh, deliberate press of a key is a command.

import { expect, type Page } from "@playwright/test";
import { pause, resume, stopClock } from "../support/clock";
import { BEHIND_THE_FOX, bunny, open, record, saved, test } from "../support/game";

/** Holds a key down for five seconds, and checks this after each repeat. */
async function hold(page: Page, key: string, check: () => Promise<void>) {
  for (let repeats = 0; repeats < 9; repeats++) {
    await page.keyboard.down(key);
    await pause(page);
    await check();
  }
  await page.keyboard.up(key);
}

test.beforeEach(async ({ page }) => {
  await stopClock(page);
  await open(page, "", record([], { dice: { seed: "1", kept: [4] } }));
  await pause(page);
});

test("a held Escape opens the pause once", async ({ page }) => {
  await hold(page, "Escape", () => expect(page.getByTestId("resume")).toBeVisible());
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a held Enter rolls, and does not go on to move", async ({ page }) => {
  await hold(page, "Enter", async () =>
    expect(await saved(page)).toMatchObject({ turns: [], rolled: 4 }),
  );
  await expect(page.getByTestId("target").first()).toBeFocused();
});

test("the browser's shortcuts are left to it", async ({ page }) => {
  for (const keys of ["Control+Escape", "Control+ArrowRight", "Meta+ArrowDown"])
    await page.keyboard.press(keys);
  await expect(page.getByTestId("die")).toBeFocused();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("Enter again neither confirms a losing move nor makes another", async ({ page }) => {
  await resume(page, "", record(BEHIND_THE_FOX, { rolled: "fox" }));
  await bunny(page, 9).press("Enter");
  await pause(page);
  await page.getByTestId("target").focus();
  for (let presses = 0; presses < 4; presses++) {
    await page.keyboard.press("Enter");
    await page.clock.runFor(2500);
  }
  expect((await saved(page)).turns).toHaveLength(4);
  await page.getByRole("button", { name: "Go there anyway" }).press("Enter");
  expect((await saved(page)).turns[4]).toEqual({ roll: "fox", from: 9 });
});
