// The manual's pictures and the install dialog's, taken from the real game.

import type { Page } from "@playwright/test";
import { MIDGAME, openSaved } from "./games";
import { openJourney } from "./journey";
import { drawn, inStudio, save } from "./studio";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true };

type Scene = (page: Page, url: string) => Promise<unknown>;

const table: Scene = async (page, url) => {
  await page.goto(url);
  await page.getByTestId("table").click();
};

const choosing: Scene = async (page, url) => {
  await openSaved(page, url, { ...MIDGAME, seats: ["human", "easy", "clever", "wise"] });
  await page.locator("[data-testid=bunny][data-from='11']").first().dispatchEvent("click");
  await page.getByTestId("target").first().waitFor();
};

const puzzle: Scene = (page, url) => page.goto(`${url}&puzzle=mushroom-4`);

const journey =
  (door: "trail" | "garden", drawing: string): Scene =>
  async (page, url) => {
    await openJourney(page, url, door);
    await page.locator(drawing).waitFor({ state: "attached" });
    // A season's pack may come later still.
    await page.waitForTimeout(1500);
  };

const SHOTS = [
  ["docs/pictures/table.png", table, DESKTOP, "en"],
  ["docs/pictures/game.png", choosing, DESKTOP, "en"],
  ["docs/pictures/puzzle.png", puzzle, DESKTOP, "en"],
  ["docs/pictures/trail.png", journey("trail", "#map-sign"), DESKTOP, "en"],
  ["docs/pictures/garden.png", journey("garden", "#garden-cottage"), DESKTOP, "en"],
  ["docs/pictures/phone.png", choosing, PHONE, "en"],
  ["docs/pictures/table-ru.png", table, DESKTOP, "ru"],
  ["static/screenshots/wide.png", choosing, DESKTOP, "en"],
  ["static/screenshots/narrow.png", choosing, PHONE, "en"],
] as const;

await inStudio(async ({ browser, url }) => {
  for (const [file, scene, screen, language] of SHOTS) {
    const page = await browser.newPage({ ...screen, serviceWorkers: "block" });
    await scene(page, `${url}?lang=${language}&motion=off&lessons=off`);
    await drawn(page);
    await save(file, await page.screenshot());
    await page.close();
  }
});
