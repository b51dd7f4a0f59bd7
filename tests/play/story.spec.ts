// The story that opens a first visit.

import { expect, type Page } from "@playwright/test";
import { pause, runUntil, stopClock } from "../support/clock";
import {
  BEHIND_THE_FOX,
  GAME_KEY,
  LINK,
  awaited,
  bunny,
  open,
  openAdults,
  phase,
  press,
  record,
  saved,
  scores,
  test,
} from "../support/game";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

async function expectGame(page: Page) {
  await expect(page.getByTestId("how-to-play")).toBeVisible();
  await expect(page.getByTestId("skip")).toHaveCount(0);
}

test("a child who follows the paw plays it in about a minute, and then starts", async ({
  page,
}) => {
  await stopClock(page);
  await open(page, "seats=easy,human");
  const now = () => page.evaluate(() => Date.now());
  const start = await now();
  await page.getByTestId("play").tap();

  const carrots = new Set<number | undefined>();
  const pawOrGame = page.locator(".paw, [data-phase=choose], [data-testid=how-to-play]").first();
  await runUntil(page, pawOrGame);
  while (await page.getByTestId("skip").count()) {
    expect(await saved(page), "the story is never stored").toBeNull();
    carrots.add((await scores(page))[0]);
    // She takes two seconds over each tap.
    await page.clock.runFor(2000);
    const purple = page.getByTestId("purple");
    await ((await purple.count()) ? purple : awaited(page)).tap();
    await runUntil(page, pawOrGame);
  }
  expect((await now()) - start).toBeLessThan(80_000);
  expect(carrots, "a bunny has reached the Valley").toContain(5);

  await pause(page);
  expect(await phase(page)).toBe("roll");
  expect(await saved(page)).toMatchObject({
    first: 1,
    turns: [],
    looks: [{}, { colour: "purple" }],
  });
});

test("once skipped, it does not come back", async ({ page }) => {
  await open(page, "first=0");
  for (const id of ["play", "skip"]) await press(page, id);
  await expectGame(page);
  await page.evaluate((key) => localStorage.removeItem(key), GAME_KEY);
  await page.reload();
  await press(page, "play");
  await expectGame(page);
});

test("an adult can show it again, and the game waits under it", async ({ page }) => {
  await open(page, "speed=fast", record(BEHIND_THE_FOX, { rolled: 2 }));
  await openAdults(page);
  await press(page, "watch-story");
  await expect(page.getByTestId("purple")).toBeVisible();
  await press(page, "skip");
  await expect(bunny(page, 9)).toBeVisible();
});

test("`story`, `lessons` or `motion` set to off passes it by", async ({ page }) => {
  for (const preset of ["story", "lessons", "motion"]) {
    await open(page, `${preset}=off&slot=${preset}`);
    await press(page, "play");
    await expectGame(page);
  }
});

test("a link and a waiting game pass it by", async ({ page }) => {
  await open(page, LINK);
  await expectGame(page);
  await open(page, "", record());
  for (const id of ["menu", "leave", "play"]) await press(page, id);
  await expectGame(page);
});
