// The manual's frame and the example page on the narrowest phone.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/server";
import { WEB_PAGE } from "./connection";
import { anotherSite, expect, gameFrame, test } from "./fixtures";

test.use({ viewport: { width: 320, height: 568 } });

test("the frame fits a 320 px page that has margins", async ({ page, host }) => {
  const site = await host();
  const manual = readFileSync(join(ROOT, "docs", "hosting.md"), "utf8");
  const frame = manual.split("```html")[1].split("```")[0].replace("carrot-valley/", site.url);
  const body = `<!doctype html><body style="margin: 16px">${frame}`;
  const article = await host({ csp: null, tamper: () => ({ ...WEB_PAGE, body }) });

  for (const address of [anotherSite(article), `${site.url}example/`]) {
    await page.goto(address);
    const game = await gameFrame(page);
    await game.getByTestId("play").waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.locator("iframe").evaluate((frame) => frame.scrollIntoView());
    await expect(game.getByTestId("play")).toBeInViewport({ ratio: 1 });
  }
});
