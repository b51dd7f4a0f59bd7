// The browser's Back closes what is open before it leaves.

import { expect, type Page } from "@playwright/test";
import {
  BEHIND_THE_FOX,
  LINK,
  bunny,
  calm,
  open,
  openAdults,
  press,
  record,
  saved,
  test,
} from "../support/game";
import { firstPuzzle } from "../support/lab";

const GAME = record(BEHIND_THE_FOX, { rolled: 2 });
/** Where `open` has been, to put the game in storage. */
const EARLIER_PAGE = /nunito\.txt$/;

/** Presses Back, and waits until the game has caught it and is ready for the next. */
async function back(page: Page) {
  await calm(page);
  await page.evaluate(
    () =>
      new Promise((caught) => {
        const from = history.state;
        addEventListener("popstate", ({ state }) => state === from && caught(null));
        history.back();
      }),
  );
}

async function expectBackToLeave(page: Page) {
  await calm(page);
  await page.evaluate("setTimeout(() => history.back())");
  await expect(page).toHaveURL(EARLIER_PAGE);
}

test("Back closes the pause, then leaves, and Forward returns to the game", async ({ page }) => {
  await open(page, "motion=off", GAME);
  await press(page, "menu");
  await back(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectBackToLeave(page);
  await page.goForward();
  await expect(bunny(page, 9)).toBeVisible();
});

test("after a dialog has been closed, leaving still takes one Back", async ({ page }) => {
  await open(page, "motion=off", GAME);
  for (const id of ["menu", "resume", "how-to-play", "close"]) await press(page, id);
  await expectBackToLeave(page);
});

test("closing how to play, by Back or its cross, leaves the adults' page open", async ({
  page,
}) => {
  await open(page, "motion=off", GAME);
  await openAdults(page);
  for (const close of [() => press(page, "close"), () => back(page)]) {
    await page.getByRole("dialog").getByRole("button", { name: "How to play" }).click();
    await expect(page.getByTestId("page")).toBeVisible();
    await close();
    await expect(page.getByRole("dialog")).toHaveAccessibleName("For adults");
  }
  await back(page);
  await expect(bunny(page, 9)).toBeVisible();
});

test("Back declines a link, which does not come again", async ({ page }) => {
  await open(page, `motion=off${LINK}`, GAME);
  await expect(page.getByTestId("replace")).toBeVisible();
  await back(page);
  await expect(page).not.toHaveURL(/#/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await saved(page)).toEqual(GAME);
});

test("Back goes from a puzzle to the map, to the first screen, and out", async ({ page }) => {
  await open(page, `motion=off&puzzle=${firstPuzzle()}`, GAME);
  // Chrome's own button would skip the game if Back made it add an entry.
  await page.evaluate("history.pushState = () => console.error('an entry was added')");
  await back(page);
  await expect(page.getByTestId("stop").first()).toBeVisible();
  await back(page);
  await expect(page.getByTestId("play")).toBeVisible();
  await expectBackToLeave(page);
});

test("Back during the story returns to the first screen", async ({ page }) => {
  await open(page);
  await press(page, "play");
  await expect(page.getByTestId("skip")).toBeVisible();
  await back(page);
  await expect(page.getByTestId("play")).toBeVisible();
});

test("a reload does not return to a puzzle that she has left", async ({ page }) => {
  await open(page, `motion=off&puzzle=${firstPuzzle()}`);
  for (const id of ["trail", "home", "play"]) await press(page, id);
  await page.reload();
  await expect(page.getByTestId("die")).toBeVisible();
});
