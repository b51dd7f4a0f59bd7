// Screenshots for a portal's listing, in both languages, sideways and upright.

import type { Page } from "@playwright/test";
import { MIDGAME, openSaved } from "./games";
import { openJourney } from "./journey";
import { inStudio, save } from "./studio";

const SCREENS = {
  wide: { viewport: { width: 1280, height: 720 } },
  tall: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 },
};

const SCENES: Record<string, (page: Page, url: string) => Promise<unknown>> = {
  game: (page, url) => openSaved(page, url, MIDGAME),
  puzzle: (page, url) => page.goto(`${url}&puzzle=mushroom-4`),
  map: (page, url) => openJourney(page, url, "trail"),
  garden: (page, url) => openJourney(page, url, "garden"),
};

await inStudio(async ({ browser, url }) => {
  for (const language of ["en", "ru"]) {
    for (const [shape, screen] of Object.entries(SCREENS)) {
      for (const [name, scene] of Object.entries(SCENES)) {
        const page = await browser.newPage({ ...screen, serviceWorkers: "block" });
        await scene(page, `${url}?lang=${language}&motion=off&captions=on`);
        await page.waitForLoadState("networkidle");
        const file = `packages/yandex/screenshots/${language}-${shape}-${name}.png`;
        await save(file, await page.screenshot());
        await page.close();
      }
    }
  }
});
