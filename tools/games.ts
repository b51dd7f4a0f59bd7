// Fixed games, so that pictures and measurements are of the same positions every time.

import type { Page } from "@playwright/test";
import { GAME_KEY, type Roll, record } from "../tests/support/game";

const turns = (list: [roll: Roll, from: number, hide?: "hide"][]) =>
  list.map(([roll, from, hide]) => ({ roll, from, hide: Boolean(hide) }));

/** All sixteen bunnies in play: four on the cell behind the fox, and crowds behind them. */
// prettier-ignore
export const CROWDED = record(turns([
  [5, 0], [5, 0], [5, 0], [5, 0],
  [4, 0], [4, 0], [4, 0], [3, 0],
  [3, 0], [2, 0], [2, 0], [2, 0],
]), { players: 4 });

/** Bunnies all round the ring, and the first player choosing between running and hiding. */
// prettier-ignore
export const MIDGAME = record(turns([
  [5, 0], [4, 0, "hide"], [3, 0], [5, 0],
  [5, 5], [3, 0], [4, 3], [4, 5],
  [2, 0], [5, 3], [4, 7], [5, 9],
  ["fox", 10], [3, 8, "hide"], [5, 11], [5, 14],
  ["fox", 0], [4, 0], [2, 0], [3, 19],
  [2, 2], ["fox", 4], ["fox", 16], [3, 0],
]), { players: 4, rolled: 4 });

/** A script, to run before the page's own, that makes this game the save. */
export const saving = (game: object) =>
  `localStorage.setItem("${GAME_KEY}", ${JSON.stringify(JSON.stringify(game))})`;

export async function openSaved(page: Page, url: string, game: object) {
  await page.addInitScript(saving(game));
  await page.goto(url);
  await page.getByTestId("board").waitFor();
}
