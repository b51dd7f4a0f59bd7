// The game in the two engines besides Chromium. Screenshots are left in test-results/.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { AUTOPLAY, GAME_OVER, NEXT_CONTROLS } from "../support/autoplay";
import { type Driver, ENGINES } from "../support/engines";
import { firstPuzzle } from "../support/lab";
import { ROOT, cutShort } from "../support/server";
import { SANDBOX, SHORT_GAME, anotherSite, expect, test } from "./fixtures";

const AFTER_NEXT_PAINT =
  "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))";

/** A test machine may have no sound card, so the narrator is only decoded. */
const DECODE_A_CLIP = `carrotShell.loadClip("en", "Roll the die", new OfflineAudioContext(1, 1, 44100))
  .then((clip) => clip.duration)`;

const PAW_OR_GAME = ".paw, [data-testid=how-to-play]";

/** Under the strict policy, a request to another origin is a fault too. */
const WATCH_FOR_FAULTS = `void (window.faults = [],
  ["error", "unhandledrejection", "securitypolicyviolation"].forEach((type) =>
    addEventListener(type, (event) => faults.push(event.message ?? event.blockedURI ?? type))))`;

async function photograph(driver: Driver, name: string) {
  await driver.evaluate(AFTER_NEXT_PAINT);
  await writeFile(test.info().outputPath(`${name}.png`), await driver.screenshot());
}

const has = (driver: Driver, selector: string) =>
  driver.evaluate<boolean>(`!!document.querySelector(${JSON.stringify(selector)})`);

const waitFor = (driver: Driver, testId: string) =>
  expect.poll(() => has(driver, `[data-testid=${testId}]`), { timeout: 30_000 }).toBe(true);

/** Clicks the middle of the first of these that is on the page, if any is. */
async function clickFirst(driver: Driver, selectors: string[]) {
  const box = await driver.evaluate<DOMRect | null>(`${JSON.stringify(selectors)}
    .map((selector) => document.querySelector(selector))
    .find(Boolean)?.getBoundingClientRect().toJSON()`);
  if (box)
    await driver.click(Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2));
}

async function autoplay(driver: Driver) {
  await waitFor(driver, "play");
  await driver.evaluate("document.querySelector('[data-testid=play]').click()");
  await driver.evaluate(AUTOPLAY);
  await waitFor(driver, "again");
  await expect.poll(() => has(driver, "#art #feast-table")).toBe(true);
}

for (const engine of ENGINES) {
  test.describe(engine.name, () => {
    test.skip(!engine.installed && !process.env.CI, `${engine.name} is not installed`);
    test.slow();

    // Starting the browser takes longer than most tests, so they share one. Each has an origin,
    // and so a storage, of its own.
    test.describe.configure({ mode: "default" });
    let driver: Driver;
    test.beforeAll(async () => {
      driver = await engine.launch();
    });
    test.afterAll(() => driver?.close());

    test("plays a whole game by clicking", async ({ host }) => {
      const site = await host({ base: "/games/carrot/" });
      await driver.goto(`${site.url}?${SHORT_GAME}&lang=ru&seats=human,easy,human,wise`);
      await waitFor(driver, "play");
      await expect.poll(() => driver.evaluate("document.fonts.size")).toBe(1);
      await driver.evaluate(WATCH_FOR_FAULTS);
      await photograph(driver, "home");

      await clickFirst(driver, ["[data-testid=play]"]);
      await waitFor(driver, "board");
      // The pieces are placed by a style, which the policy must let through.
      const places = `new Set([...document.querySelectorAll(".pieces > .sprite")]
        .map((piece) => getComputedStyle(piece).transform)).size`;
      expect(await driver.evaluate(places)).toBe(8);
      for (let clicks = 1; !(await has(driver, GAME_OVER)); clicks++) {
        await clickFirst(driver, NEXT_CONTROLS);
        if (clicks === 10) await photograph(driver, "game");
      }
      await waitFor(driver, "again");
      await photograph(driver, "ending");
      expect(await driver.evaluate("faults")).toEqual([]);
    });

    test("plays the story, decodes the narrator and solves a puzzle", async ({ host }) => {
      const site = await host();
      await driver.goto(`${site.url}?speed=fast`);
      await waitFor(driver, "play");
      await driver.evaluate(WATCH_FOR_FAULTS);
      await clickFirst(driver, ["[data-testid=play]"]);
      await waitFor(driver, "purple");
      for (let clicks = 1; await has(driver, "[data-testid=skip]"); clicks++) {
        await expect.poll(() => has(driver, PAW_OR_GAME), { timeout: 60_000 }).toBe(true);
        await photograph(driver, `story-${clicks}`);
        await clickFirst(driver, [".page:not([data-guarded]) .live [data-first]"]);
      }
      await waitFor(driver, "how-to-play");
      expect(await driver.evaluate(DECODE_A_CLIP), "seconds of speech").toBeGreaterThan(0.2);
      expect(await driver.evaluate("faults")).toEqual([]);

      await driver.goto(`${site.url}?motion=off&puzzle=${firstPuzzle()}`);
      await waitFor(driver, "hint");
      await driver.evaluate(WATCH_FOR_FAULTS);
      await driver.evaluate(AUTOPLAY);
      await waitFor(driver, "next-puzzle");
      await photograph(driver, "puzzle");
      await clickFirst(driver, ["[data-testid=trail]"]);
      await waitFor(driver, "stop");
      await photograph(driver, "map");
      expect(await driver.evaluate("faults")).toEqual([]);
    });

    test("plays in another site's sandbox, though a pack is cut short", async ({ host }) => {
      const site = await host({
        tamper: (file, reply) => (file.includes("packs/print") ? cutShort(reply) : reply),
      });
      // WebKit lets 'self' match nothing in a sandbox, so the policy names the origin.
      site.options.csp = site.options.csp?.replaceAll("'self'", new URL(site.url).origin) ?? null;
      const body = `<iframe src="${site.url}?${SHORT_GAME}" ${SANDBOX} width="640" height="360"></iframe>`;
      const portal = await host({
        csp: null,
        tamper: () => ({ status: 200, headers: { "content-type": "text/html" }, body }),
      });
      await driver.goto(anotherSite(portal));
      await driver.enterFrame();
      await waitFor(driver, "play");
      await driver.evaluate("void carrotShell.loadPack('print')");
      await autoplay(driver);
      expect(await driver.evaluate("document.querySelector('#die-net')")).toBeNull();
    });

    test("plays the single file", async () => {
      const file = pathToFileURL(join(ROOT, "packages", "carrot-valley.html"));
      await driver.goto(`${file}?${SHORT_GAME}`);
      await autoplay(driver);
    });

    test("plays with the server gone", async ({ host }) => {
      const site = await host();
      await driver.goto(site.url);
      await waitFor(driver, "offline-ready");
      await site.close();
      await driver.goto(`${site.url}?${SHORT_GAME}`);
      await autoplay(driver);
    });
  });
}
