// Game time, which passes only when a test says so. Nothing then depends on the machine's speed.

import type { Locator, Page } from "@playwright/test";
import { type GameRecord, open, target } from "./game";

const TICK = 100;
export const WAITING = "[data-testid=board]:not([data-phase=busy])";

/** Stops the clock of every page that is opened from now on. */
export async function stopClock(page: Page): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** Lets game time pass until this is on the page, and returns how many milliseconds that took. */
export async function runUntil(
  page: Page,
  awaited: Locator | string,
  tick = TICK,
): Promise<number> {
  const locator = typeof awaited === "string" ? page.locator(awaited) : awaited;
  for (let time = 0; time < 60_000; time += tick) {
    if (await locator.count()) return time;
    await page.clock.runFor(tick);
  }
  throw new Error(`${locator} has not appeared in a minute of game time`);
}

/** Opens a game, and lets time pass until it waits for a person. */
export async function resume(page: Page, query: string, game: GameRecord): Promise<void> {
  await open(page, query, game);
  await runUntil(page, WAITING);
}

/** Long enough for the next tap to be heeded, wherever it falls. */
export const pause = (page: Page) => page.clock.runFor(600);

/** Presses these controls, with a pause after each. */
export async function pressSlowly(page: Page, ...ids: string[]): Promise<void> {
  for (const id of ids) {
    await page.getByTestId(id).first().click();
    await pause(page);
  }
}

/** Hides the picked bunny in a burrow that is not lit, which takes two presses. */
export async function hideInQuietBurrow(page: Page): Promise<void> {
  await target(page, true).click();
  await pause(page);
  await target(page, true).click();
}
