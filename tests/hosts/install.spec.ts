// Putting the game on the home screen.

import { type Page, chromium } from "@playwright/test";
import sharp from "sharp";
import { launchOptions } from "../support/chromium";
import { openAdults, press } from "../support/game";
import { expect, test } from "./fixtures";

/** A headless browser never makes the offer by itself. */
function offerInstalling() {
  const prompt = async () => Object.assign(window, { prompted: true });
  return dispatchEvent(
    Object.assign(new Event("beforeinstallprompt", { cancelable: true }), { prompt }),
  );
}

const pretendToBeIos = (page: Page, standalone: boolean) =>
  page.addInitScript((value) => {
    Object.defineProperties(navigator, { standalone: { value }, maxTouchPoints: { value: 5 } });
  }, standalone);

test("Chromium finds nothing against installing", async ({ host }, testInfo) => {
  const site = await host({ base: "/games/carrot/" });
  const browser = await chromium.launchPersistentContext(
    testInfo.outputPath("profile"),
    launchOptions,
  );
  const [page] = browser.pages();
  await page.goto(site.url);
  const devtools = await browser.newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  await browser.close();
  expect(manifest).toMatchObject({ startUrl: site.url, scope: site.url });
  expect([...errors, ...installabilityErrors]).toEqual([]);
});

test("the manifest's pictures exist, at the sizes that it states", async ({ request }) => {
  const { icons, screenshots } = await (await request.get("manifest.webmanifest")).json();
  expect(icons).toContainEqual(expect.objectContaining({ purpose: "maskable", sizes: "512x512" }));
  expect(screenshots).toMatchObject([{ form_factor: "wide" }, { form_factor: "narrow" }]);
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const { width, height } = await sharp(await (await request.get(src)).body()).metadata();
    expect(`${width}x${height}`, src).toBe(sizes);
  }
});

test("the install button comes with the browser's offer, and goes once used", async ({ page }) => {
  await page.goto("./");
  await openAdults(page);
  await expect(page.getByTestId("install")).toBeHidden();

  expect(await page.evaluate(offerInstalling), "the browser's own banner shows").toBe(false);
  await press(page, "install");
  await expect.poll(() => page.evaluate("window.prompted")).toBe(true);
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await expect(page.getByTestId("install")).toBeHidden();
});

for (const installed of [false, true]) {
  test(`iOS gets ${installed ? "no hint once installed" : "a hint"}`, async ({ page }) => {
    await pretendToBeIos(page, installed);
    await page.goto("./");
    await openAdults(page);
    await expect(page.getByTestId("install-hint")).toBeVisible({ visible: !installed });
  });
}

test("an embedded game offers no installing and no link out", async ({ page, host, embed }) => {
  await pretendToBeIos(page, false);
  const site = await host();
  const game = await embed(site.url);
  await openAdults(game);
  await game.evaluate(offerInstalling);
  await expect(game.getByTestId("topic-players")).toBeVisible();
  await expect(game.getByTestId(/^install/)).toHaveCount(0);
  await expect(game.locator("#app a[href]")).toHaveCount(0);
  expect(site.log.map(({ path }) => path)).not.toContain("/sw.js");
});

test("the app is installed under its name in the game's language", async ({ page, context }) => {
  const devtools = await context.newCDPSession(page);
  const ids = new Set<string | undefined>();
  for (const [language, name] of [
    ["ru", "Морковная долина"],
    ["en", "Carrot Valley"],
  ]) {
    await page.goto(`./?lang=${language}`);
    await page.getByTestId("play").waitFor();
    await expect(page.locator("[name=apple-mobile-web-app-title]")).toHaveAttribute(
      "content",
      name,
    );
    const { data, errors, manifest } = await devtools.send("Page.getAppManifest");
    expect(JSON.parse(data ?? "")).toMatchObject({ name, short_name: name, lang: language });
    expect(errors).toEqual([]);
    ids.add(manifest.id);
  }
  expect(ids.size, "both are one app").toBe(1);
});
