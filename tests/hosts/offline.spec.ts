// After one visit the game needs no server.

import { cp, readdir, truncate } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Frame, type Page, chromium } from "@playwright/test";
import { weigh } from "../../tools/weights";
import { launchOptions } from "../support/chromium";
import { openAdults, press } from "../support/game";
import { DIST, cutShort, stall } from "../support/server";
import { TWO_PEOPLE, WEB_PAGE, expectAfterRetries, makeFirstMove } from "./connection";
import { SHORT_GAME, expect, expectFont, playWholeGame, test } from "./fixtures";

test.use({ viewport: { width: 640, height: 360 } });

/** From now on, the page's `states` lists what the shell has said of the offline copy. */
async function watchOffline(game: Page | Frame) {
  await game.getByTestId("play").waitFor();
  await game.evaluate("self.states = []; carrotShell.watchOffline((state) => states.push(state))");
}

const expectState = (game: Page | Frame, state: string, timeout?: number) =>
  expect.poll(() => game.evaluate("states.at(-1)"), { timeout }).toBe(state);

test("everything works from a cold start with the server gone", async ({ host }, testInfo) => {
  const site = await host({ base: "/games/carrot/" });
  const launch = () =>
    chromium.launchPersistentContext(testInfo.outputPath("profile"), {
      ...launchOptions,
      viewport: { width: 640, height: 360 },
    });

  const firstVisit = await launch();
  await firstVisit.pages()[0].goto(site.url);
  await expect(firstVisit.pages()[0].getByTestId("offline-ready")).toBeVisible();
  await firstVisit.close();
  await site.close();

  const browser = await launch();
  const [page] = browser.pages();
  const failed: string[] = [];
  page.on("requestfailed", (request) => failed.push(request.url()));
  await page.goto(`${site.url}?lang=en&${SHORT_GAME}`);
  await expect(page.getByTestId("offline-ready")).toBeVisible();
  await expectFont(page);
  await openAdults(page);
  await press(page, "close");
  await playWholeGame(page);
  expect(failed).toEqual([]);

  // The other language plays too, but its voice has never been stored.
  await page.goto(`${site.url}index.html?lang=ru&${TWO_PEOPLE}`);
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await watchOffline(page);
  await expect(page.getByTestId("offline-ready")).toBeHidden();
  await makeFirstMove(page);
  expect(await page.evaluate("states")).toEqual(["storing"]);
  await browser.close();
  expect(failed.filter((url) => !url.includes("voices/ru-"))).toEqual([]);
});

test("plays offline as soon as the core is stored", async ({ page, host }) => {
  const site = await host({
    tamper: (file, reply) => (/(packs|voices)\//.test(file) ? stall(reply) : reply),
  });
  await page.goto(`${site.url}?${TWO_PEOPLE}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await site.close();
  await page.reload();
  await makeFirstMove(page);
});

test("a first visit mends its offline copy, and is not ready until then", async ({
  page,
  host,
}) => {
  // In the order in which they are needed. Each is mended once it has been met.
  const spoiled = [/^sw\.js/, /^icons\//, /^packs\/garden/, /^voices\/en-trail/];
  const failures = spoiled.map(() => 0);
  let mended = 0;
  const site = await host({
    tamper: (file, reply) => {
      const index = spoiled.findIndex((pattern) => pattern.test(file));
      if (index < mended) return reply;
      failures[index]++;
      return ["drop" as const, WEB_PAGE, cutShort(reply), cutShort(reply)][index];
    },
  });
  await page.clock.install();
  await page.goto(`${site.url}?${TWO_PEOPLE}`);
  await watchOffline(page);
  for (; mended < spoiled.length; mended++) {
    failures[mended] = 0;
    await expectAfterRetries(page, () =>
      expect.poll(() => failures[mended], { timeout: 500 }).toBeGreaterThan(0),
    );
    expect(await page.evaluate("states")).toEqual(["storing"]);
    await expect(page.getByTestId("offline-ready")).toBeHidden();
  }
  await expectAfterRetries(page, () => expectState(page, "ready", 1000));
  await expect(page.getByTestId("offline-ready")).toBeVisible();

  await site.close();
  await page.reload();
  await expect(page.getByTestId("offline-ready")).toBeVisible();
  await makeFirstMove(page);
});

test("is not ready while the wanted voice is not stored", async ({ page, host }) => {
  const site = await host({ tamper: (file, reply) => (/voices\/ru/.test(file) ? "drop" : reply) });
  await page.clock.install();
  await page.goto(site.url);
  await watchOffline(page);
  await expectState(page, "ready");

  for (const stored of ["", "en"]) {
    await page.evaluate("carrotShell.setVoice('ru')");
    await expectState(page, "storing");
    await page.evaluate(`carrotShell.setVoice("${stored}")`);
    await expectState(page, "ready");
  }
  await page.evaluate("carrotShell.setVoice('ru')");
  site.options.tamper = (_file, reply) => reply;
  await expectAfterRetries(page, () => expectState(page, "ready", 1000));
  const stored = await page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.filter(({ url }) => url.includes("voices/ru-")).length;
  });
  expect(stored).toBe(3);
});

test("says where no offline copy can be kept, and where none is needed", async ({
  page,
  host,
  embed,
}) => {
  const site = await host();
  const framed = await embed(site.url);
  await watchOffline(framed);
  await expectState(framed, "impossible");

  await page.goto(String(pathToFileURL(join(DIST, "index.html"))));
  await watchOffline(page);
  await expectState(page, "ready");

  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(site.url).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 300_000 });
  await page.goto(site.url);
  await watchOffline(page);
  await expectState(page, "impossible");
});

test("stores itself again after a neighbour empties the caches", async ({ page, host }) => {
  const site = await host();
  await page.goto(site.url);
  await expect(page.getByTestId("offline-ready")).toBeVisible();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((c) => caches.delete(c))));

  await page.reload();
  await expect(page.getByTestId("offline-ready")).toBeVisible();
  await site.close();
  await page.reload();
  await expect(page.getByTestId("play")).toBeVisible();
});

test("works offline on a host that redirects index.html to the folder", async ({ page, host }) => {
  const site = await host();
  site.options.tamper = (_file, reply, path) =>
    path === "/index.html" ? { status: 308, headers: { location: "/" }, body: "" } : reply;
  await page.goto(site.url);
  await expect(page.getByTestId("offline-ready")).toBeVisible();
  await site.close();
  await page.reload();
  await expect(page.getByTestId("play")).toBeVisible();
});

test("leaves the other pages of its folder to the server", async ({ page, host }) => {
  const site = await host();
  await page.goto(site.url);
  await expect(page.getByTestId("offline-ready")).toBeVisible();
  await page.goto(`${site.url}example/`);
  await expect(page).toHaveTitle("Carrot Valley on your site");
});

test("downloads no file that the budget leaves out", async ({ page, host }, testInfo) => {
  const site = await host();
  await page.goto(`${site.url}index.html?${SHORT_GAME}`);
  await expect(page.getByTestId("offline-ready")).toBeVisible();
  await playWholeGame(page);

  // Only the names matter here, and compressing the real files takes many seconds.
  const hollow = testInfo.outputPath("hollow");
  await cp(DIST, hollow, { recursive: true });
  const entries = await readdir(hollow, { recursive: true, withFileTypes: true });
  for (const entry of entries.filter((it) => it.isFile())) {
    await truncate(join(entry.parentPath, entry.name));
  }
  const weighed = weigh(hollow).map(({ file }) => `/${file.replace("\\", "/")}`);
  expect(weighed).toEqual(expect.arrayContaining(site.log.map(({ path }) => path)));
});
