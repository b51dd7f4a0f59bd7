// The ready boards, and the board that a child lays out herself.

import { expect, type Page } from "@playwright/test";
import { violations } from "../support/axe";
import { carry, finger, middle, slide } from "../support/finger";
import {
  QUICK,
  bunny,
  calm,
  open,
  phase,
  playToEnd,
  press,
  record,
  saved,
  test,
} from "../support/game";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const card = (page: Page, board: string) => page.locator(`[data-board=${board}]`);
const tray = (page: Page, thing: string) => page.locator(`[data-thing=${thing}]`);
const stone = (page: Page, cell: number) => page.locator(`[data-cell="${cell}"]`);
const laid = (page: Page) => page.getByTestId("laid").locator("p");

async function choose(page: Page, board: string) {
  await open(page, "motion=off&lang=en");
  await press(page, "table");
  await card(page, board).click();
}

test("a board chosen by its picture is played to the end", QUICK, async ({ page }) => {
  await choose(page, "pond");
  await press(page, "done");
  await press(page, "play");
  await expect(page.locator(".marks .icy").first()).toBeVisible();
  await playToEnd(page);
  expect(await saved(page)).toMatchObject({ version: 2, rules: { springs: expect.any(Array) } });
});

test("a bunny that is let go on a mushroom makes its move", async ({ page }) => {
  const rules = { springs: [[4, 12]] };
  await open(page, "lessons=off", record([], { version: 2, rules, rolled: 4 }));
  await phase(page);
  await carry(page, bunny(page, 0), page.locator('.marks use[href="#mushroom"]'));
  await expect(page.getByTestId("log")).toContainText("12");
  expect((await saved(page)).turns).toEqual([{ roll: 4, from: 0 }]);
});

test("she drags things onto her board, and it is kept and played on", QUICK, async ({ page }) => {
  await choose(page, "own");
  await carry(page, tray(page, "treat"), stone(page, 6));
  await carry(page, tray(page, "mushroom"), stone(page, 2));
  await carry(page, page.getByTestId("end"), stone(page, 9));
  await carry(page, tray(page, "slide"), stone(page, 15));
  await carry(page, stone(page, 15), tray(page, "treat"));
  const board = ["A carrot lies on stone 6.", "A mushroom on stone 2 leads to stone 9."];
  await expect(laid(page)).toHaveText(board);

  const touch = await finger(page);
  await slide(touch, await middle(tray(page, "slide")), await middle(stone(page, 6)));
  await touch("touchEnd");
  await expect(page.locator(".hand .sprite")).toHaveCount(0);
  await expect(laid(page)).toHaveText(board);
  expect(await violations(page)).toEqual([]);

  await page.reload();
  await press(page, "play");
  await phase(page);
  expect((await saved(page)).rules).toMatchObject({ treats: [6], springs: [[2, 9]] });
});

test("two taps, or the keyboard, do what a drag does", async ({ page }) => {
  await choose(page, "own");
  for (const control of [tray(page, "slide"), stone(page, 12), page.getByTestId("end")]) {
    await calm(page);
    await control.tap();
  }
  await stone(page, 7).tap();
  await expect(laid(page)).toHaveText(["A slide on stone 12 leads to stone 7."]);

  await stone(page, 12).focus();
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(laid(page)).toHaveText(["A slide on stone 13 leads to stone 8."]);
  await page.keyboard.press("Enter");
  await tray(page, "treat").press("Enter");
  await expect(laid(page)).toHaveCount(0);
});
