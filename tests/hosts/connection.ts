// What the tests of a bad connection share.

import type { Frame, Page } from "@playwright/test";
import { phase, step } from "../support/game";
import type { Reply } from "../support/server";
import { expect, pressPlay } from "./fixtures";

/** What a hotel's sign-in page, or a host with one page for every address, answers. */
export const WEB_PAGE: Reply = {
  status: 200,
  headers: { "content-type": "text/html" },
  body: "<!doctype html><title>Sign in</title>",
};

/** From the first screen, until the turn passes. For a page opened with `TWO_PEOPLE`. */
export async function makeFirstMove(game: Page | Frame) {
  await pressPlay(game);
  await phase(game);
  const board = game.getByTestId("board");
  const first = String(await board.getAttribute("data-turn"));
  while ((await board.getAttribute("data-turn")) === first) {
    await step(game);
    await phase(game);
  }
}

/** Two people, so that the turn passes and then waits. */
export const TWO_PEOPLE = "motion=off&seats=human,human";

/** Runs an installed clock past the longest pause between tries, until `check` passes. */
export const expectAfterRetries = (page: Page, check: () => Promise<unknown>) =>
  expect(async () => {
    await page.clock.fastForward(61_000);
    await check();
  }).toPass({ timeout: 30_000 });
