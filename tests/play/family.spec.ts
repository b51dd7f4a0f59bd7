// Two children and a grown-up at one tablet.

import { expect, type Page } from "@playwright/test";
import { AUTOPLAY } from "../support/autoplay";
import { QUICK, answerGate, open, openAdults, press, saved, scores, test } from "../support/game";

test.use({ viewport: { width: 360, height: 640 } });

async function pressAll(page: Page, ...ids: string[]) {
  for (const id of ids) await press(page, id);
}

/** Adds a second child from the table, on the second chair. */
async function seatSecondChild(page: Page) {
  await press(page, "table");
  await page.getByTestId("chair").nth(1).click();
  await press(page, "add-child");
}

const pick = (page: Page, child: number) => page.getByTestId("child").nth(child).click();

test("each child finds her own carrots in her own garden", QUICK, async ({ page }) => {
  await open(page, "motion=off");
  await seatSecondChild(page);
  await page.getByTestId("chair").nth(2).click();
  await pressAll(page, "human", "little", "gentle", "done", "play");
  expect(await saved(page)).toMatchObject({
    rules: { bunnies: [4, 3, 3] },
    looks: [{ child: "0.0" }, { child: "1.0" }, { colour: "yellow" }],
  });
  await page.evaluate(AUTOPLAY);
  const baskets = await scores(page);

  await page.reload();
  for (const [child, name] of ["Star", "Heart"].entries()) {
    await pick(page, child);
    await press(page, "garden");
    await expect(page.getByTestId("owner")).toHaveAccessibleName(name);
    await expect(page.getByTestId("harvest")).toContainText(String(baskets[child]));
    await press(page, "home");
  }
});

test("two tabs keep their own children and their own games", async ({ page, context }) => {
  await open(page, "motion=off&first=0");
  await openAdults(page, "children");
  await pressAll(page, "add-child", "close");
  const other = await context.newPage();
  await open(other, "motion=off&first=0");
  await pick(other, 1);
  await page.reload();
  await expect(page.getByTestId("child").first()).toHaveAttribute("aria-pressed", "true");

  const seeds: unknown[] = [];
  for (const tab of [page, other]) {
    await pressAll(tab, "play", "die");
    seeds.push((await saved(tab)).dice?.seed);
  }
  expect(seeds[0]).not.toBe(seeds[1]);
  await other.close();
  await page.reload();
  await pressAll(page, "menu", "leave");
  for (const child of [0, 1]) {
    await pick(page, child);
    await press(page, "play");
    expect((await saved(page)).dice?.seed).toBe(seeds[child]);
    await pressAll(page, "menu", "leave");
  }
});

test("after the last one the bunnies sleep until the next day", async ({ page }) => {
  await page.clock.setFixedTime("2030-03-04T19:00");
  await open(page, "motion=off&bunnies=1");
  await pressAll(page, "play", "menu", "to-bedtime");
  await answerGate(page);
  await pressAll(page, "last-one", "close");
  await page.evaluate(AUTOPLAY);
  await press(page, "again");
  await page.reload();
  await expect(page.getByTestId("bed")).toBeVisible();
  await page.clock.setFixedTime("2030-03-05T07:00");
  await page.reload();
  await expect(page.getByTestId("play")).toBeVisible();
});

test("the adults' page keeps its place under a dialog, and says what waits", async ({ page }) => {
  await open(page, "motion=off");
  await press(page, "play");
  await openAdults(page, "players");
  await expect(page.getByTestId("waits")).toBeEmpty();
  await press(page, "fox-sleepy");
  await expect(page.getByTestId("waits")).toContainText("next game");

  await pressAll(page, "topics", "topic-teachers");
  const lastChapter = page.getByTestId("sheets").last();
  // In one task, so that the click comes before the browser has reported the scroll.
  await lastChapter.evaluate((button: HTMLElement) => {
    button.scrollIntoView();
    button.click();
  });
  await press(page, "close");
  await expect(lastChapter).toBeInViewport();
});
