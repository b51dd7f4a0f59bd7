// The package for Yandex Games, in a frame, with a stand-in for the portal's SDK.

import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import type { Frame, Locator } from "@playwright/test";
import { unzipSync } from "fflate";
import { finger, middle } from "../support/finger";
import { listen } from "../support/ears";
import { openAdults, press } from "../support/game";
import { DIST, NOT_FOUND, ROOT, TYPES } from "../support/server";
import { SHORT_GAME, anotherSite, expect, playWholeGame, test as base } from "./fixtures";
import { type Behaviour, sdkScript } from "./yandex-sdk";

const zipped = async () =>
  unzipSync(await readFile(join(ROOT, "packages/yandex/carrot-valley-yandex.zip")));

/** `null` is a portal whose script does not load. */
const test = base.extend<{ portal: (sdk: Partial<Behaviour> | null) => Promise<Frame> }>({
  portal: async ({ page, host, embed }, use) => {
    await use(async (sdk) => {
      const files: Record<string, Uint8Array | string | null> = await zipped();
      files["sdk.js"] = sdk && sdkScript({ lang: "en", init: "works", ...sdk });
      const site = await host({
        csp: null,
        tamper: (file) => {
          const headers = { "content-type": TYPES[extname(file)] ?? "text/plain" };
          return files[file] ? { status: 200, headers, body: Buffer.from(files[file]) } : NOT_FOUND;
        },
      });
      // The same site as the page round it, or the test browser would allow it no storage.
      const game = await embed(`${anotherSite(site)}index.html?${SHORT_GAME}`);
      await page.locator("iframe").scrollIntoViewIfNeeded();
      return game;
    });
  },
});

const expectCalls = (game: Frame, ...calls: string[]) =>
  expect.poll(() => game.evaluate(() => mock.calls)).toEqual(calls);

test("only the portal's zip loads the SDK, and its names meet the portal's rules", async () => {
  const names = Object.keys(await zipped());
  expect(names).toContain("index.html");
  expect(names.filter((name) => !/^[a-z0-9][a-z0-9_./-]*$/.test(name))).toEqual([]);
  expect(names.filter((name) => name.startsWith("portal-"))).toHaveLength(1);
  expect(await readFile(join(DIST, "index.html"), "utf8")).not.toContain("portal-");
});

test("starts and stops are paired with play, pauses included", async ({ portal, complaints }) => {
  const game = await portal({});
  await expectCalls(game, "ready");
  await press(game, "play");
  await expectCalls(game, "ready", "start");

  await game.evaluate(() => mock.emit("game_api_pause"));
  await expect(game.getByTestId("paused")).toBeVisible();
  await game.evaluate(() => mock.emit("game_api_resume"));
  await expectCalls(game, "ready", "start", "stop", "start");

  await press(game, "menu");
  await press(game, "leave");
  await playWholeGame(game);
  await expectCalls(game, "ready", "start", "stop", "start", "stop", "start", "stop");
  expect(complaints).toEqual([]);
});

test("sound does not call up the system's media player", async ({ page, portal }) => {
  await page.addInitScript(listen, []);
  await page.addInitScript("navigator.audioSession = { type: 'auto' }");
  const game = await portal({});
  await press(game, "play");
  await game.waitForFunction("ears.contexts.length > 0");
  expect(await game.evaluate("navigator.audioSession.type")).toBe("auto");
});

test("the language is the portal's, and the privacy note names it", async ({ portal }) => {
  const game = await portal({ lang: "kk" });
  await expect(game.locator("html")).toHaveAttribute("lang", "ru");
  await openAdults(game);
  await expect(game.getByRole("dialog")).toContainText("Яндекс Играх");
  const showsMenu = () =>
    document.body.dispatchEvent(new Event("contextmenu", { bubbles: true, cancelable: true }));
  expect(await game.evaluate(showsMenu)).toBe(false);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a swipe scrolls a dialog, and never the portal's page", async ({ page, portal }) => {
    const game = await portal({});
    await game.getByTestId("play").waitFor();
    // As in Safari, where the style does nothing unless there is something to scroll.
    await game.addStyleTag({ content: "* { overscroll-behavior: auto !important }" });
    await page.locator("iframe").evaluate((frame) => frame.scrollIntoView({ block: "center" }));
    const pageTop = await page.evaluate(() => scrollY);
    expect(pageTop).toBeGreaterThan(100);

    const touch = await finger(page);
    const swipe = async (over: Locator, right: number, down: number) => {
      const { x, y } = await middle(over);
      await touch("touchStart", { x: x + right, y });
      for (let step = 1; step <= 5; step++) {
        await touch("touchMove", { x: x + right, y: y + (down * step) / 5 });
      }
      await touch("touchEnd");
      await page.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      });
      expect(await page.evaluate(() => scrollY)).toBe(pageTop);
    };
    for (const down of [100, -100]) await swipe(page.locator("iframe"), -300, down);

    await openAdults(game, "players");
    const list = game.locator(".scrolls");
    await swipe(list, 0, 100);
    await swipe(list, 0, -100);
    await expect.poll(() => list.evaluate((it) => it.scrollTop)).toBeGreaterThan(50);
  });
});

test("the garden survives a reload in which the browser clears the frame's storage", async ({
  portal,
}) => {
  const game = await portal({});
  await playWholeGame(game);
  await game.evaluate(() => localStorage.clear());
  await game.goto(game.url());
  await press(game, "garden");
  await expect(game.getByRole("button", { name: "A present! Open it!" })).toBeAttached();
});

test("a slow SDK does not hold the game up, and then hears where it stands", async ({ portal }) => {
  const game = await portal({ init: "held" });
  await press(game, "play");
  await expect(game.getByTestId("board")).toBeVisible();
  await game.evaluate(() => mock.finishInit());
  await expectCalls(game, "ready", "start");
});

for (const [name, sdk] of [
  ["fails", { init: "fails" }],
  ["does not load", null],
] as const) {
  test(`the game plays and saves when the SDK ${name}`, async ({ portal }) => {
    const game = await portal(sdk);
    await press(game, "play");
    await game.goto(game.url());
    await expect(game.getByTestId("board")).toBeVisible();
  });
}
