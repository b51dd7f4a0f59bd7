// Never a blank page.

import { join } from "node:path";
import type { Frame, Page } from "@playwright/test";
import { LINK, press } from "../support/game";
import { ROOT, type Reply, cacheForever, cutShort, stall } from "../support/server";
import { WEB_PAGE } from "./connection";
import { SANDBOX, expect, signal, test } from "./fixtures";

const WASM = /\.wasm$|^embedded/;

/** Only the message for this cause shows, in both languages, with a way to try again. */
async function expectMessage(game: Page | Frame, english: RegExp, russian: RegExp) {
  const lines = game.getByTestId("failure").locator("p:visible");
  await expect(lines).toHaveText([english, russian]);
  await expect(game.getByTestId("retry")).toBeInViewport();
}

/** The wait before the message about a missing loader is a CSS animation, which no clock moves. */
const waitOutLoader = (page: Page) =>
  expect(async () => {
    await page.evaluate(() => document.getAnimations().forEach((it) => (it.currentTime = 13_000)));
    await expect(page.getByTestId("failure")).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [100], timeout: 10_000 });

test.use({ viewport: { width: 640, height: 360 } });

test("shows a picture until the game starts", async ({ page, host }) => {
  const [released, release] = signal();
  const site = await host({
    tamper: (file, reply) => (file.endsWith(".wasm") ? released.then(() => reply) : reply),
  });
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  const drawing = await page.getByTestId("loading").locator("use").first().boundingBox();
  expect(drawing?.width).toBeGreaterThan(250);
  await expect(page.getByTestId("failure")).toBeHidden();

  release();
  await expect(page.getByTestId("play")).toBeVisible();
  await expect(page.getByTestId("loading")).toBeHidden();
});

for (const [lack, script] of [
  ["WebAssembly", "delete self.WebAssembly"],
  ["reference types", "WebAssembly.validate = () => false"],
  ["ranges in media queries", "matchMedia = (query) => ({ matches: false })"],
]) {
  test(`says that a browser without ${lack} is too old`, async ({ page, host }) => {
    await page.addInitScript(script);
    await page.goto((await host()).url);
    await expectMessage(page, /too old/, /слишком старый/);
  });
}

for (const [part, files] of [
  ["the wasm", WASM],
  ["the bindings", /^carrot-valley.*\.js$/],
  ["the stylesheet", /\.css$/],
] as const) {
  test(`offers a retry when ${part} cannot be downloaded`, async ({ page, host }) => {
    const site = await host({ tamper: (file, reply) => (files.test(file) ? "drop" : reply) });
    await page.goto(`${site.url}?lang=ru`);
    await expectMessage(page, /could not be downloaded/, /Не получилось загрузить/);

    site.options.tamper = (_file, reply) => reply;
    await page.getByTestId("retry").click();
    await expect(page.getByTestId("play")).toBeVisible();
    await expect(page).toHaveURL(/lang=ru/);
  });
}

test("blames the download, not the browser, for a wasm cut short", async ({ page, host }) => {
  const site = await host({
    tamper: (file, reply) => (WASM.test(file) ? cutShort(reply) : reply),
  });
  await page.goto(site.url);
  await expectMessage(page, /could not be downloaded/, /Не получилось загрузить/);
});

test("offers a retry even when the loader itself never arrives", async ({ page, host }) => {
  const site = await host({ tamper: (file, reply) => (/^shell/.test(file) ? "drop" : reply) });
  await page.goto(site.url);
  await waitOutLoader(page);
  await expectMessage(page, /has not started/, /не запустилась/);

  site.options.tamper = (_file, reply) => reply;
  await page.getByTestId("retry").click();
  await expect(page.getByTestId("play")).toBeVisible();
});

test("with no script at all, asks for a reload and shows no dead button", async ({
  page,
  host,
}) => {
  const site = await host({ tamper: (file, reply) => (file.endsWith(".js") ? "drop" : reply) });
  await page.goto(site.url);
  await waitOutLoader(page);
  await expect(page.getByText(/reload the page/)).toBeVisible();
  await expect(page.getByTestId("retry")).toBeHidden();
});

test("the retry works when only its own script is lost", async ({ page, host }) => {
  const site = await host({
    tamper: (file, reply) => (/^retry/.test(file) || WASM.test(file) ? "drop" : reply),
  });
  await page.goto(site.url);
  await expectMessage(page, /could not be downloaded/, /Не получилось загрузить/);
  site.options.tamper = (_file, reply) => reply;
  await page.getByTestId("retry").click();
  await expect(page.getByTestId("play")).toBeVisible();
});

/** How far the page gets while each part is stalled. */
const STALLED_AT = {
  "the wasm": "#progress:is([value^='0.5'], [value^='0.499'])",
  "the bindings": "#progress[value='1']",
  "the stylesheet": "#retry:not([hidden])",
};

for (const [part, files] of [
  ["the wasm", WASM],
  ["the bindings", /^carrot-valley.*\.js$/],
  ["the stylesheet", /\.css$/],
  ["the shell", /^shell/],
] as const) {
  for (const [mishap, spoil] of [
    ["cut short and cached for ever", (reply: Reply) => cacheForever(cutShort(reply))],
    ["stalled", stall],
  ] as const) {
    test(`the retry gets past ${part} ${mishap}, and keeps a link`, async ({ page, host }) => {
      const site = await host({
        tamper: (file, reply) => (files.test(file) ? spoil(reply) : reply),
      });
      await page.clock.install();
      await page.goto(`${site.url}?lang=ru${LINK}`, { waitUntil: "commit" });
      if (part === "the shell") {
        await waitOutLoader(page);
      } else if (mishap === "stalled") {
        await page.locator(STALLED_AT[part]).waitFor({ state: "attached" });
        await page.clock.fastForward(20_000);
      }
      await expect(page.getByTestId("failure")).toBeVisible();
      await expect(page.getByTestId("retry")).toBeInViewport();

      site.options.tamper = (_file, reply) => reply;
      await page.getByTestId("retry").click();
      await expect(page.getByTestId("board")).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", "ru");
    });
  }
}

test("shows progress, and starts if a stalled download goes on", async ({ page, host }) => {
  const [resumed, resume] = signal();
  const site = await host({
    tamper: (file, reply) => (file.endsWith(".wasm") ? stall(reply, resumed) : reply),
  });
  await page.clock.install();
  await page.goto(site.url);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0\.(5|499)/);
  await expect(page.getByTestId("failure")).toBeHidden();

  await page.clock.fastForward(20_000);
  await expectMessage(page, /taking a long time/, /слишком долго/);
  resume();
  await expect(page.getByTestId("play")).toBeVisible();
  await expect(page.getByTestId("failure")).toBeHidden();
});

for (const [frame, attributes] of [
  ["a frame", ""],
  ["a sandbox", SANDBOX],
]) {
  test(`in ${frame}, the retry waits for the link to return`, async ({ page, host, embed }) => {
    const site = await host({ tamper: (file, reply) => (WASM.test(file) ? "drop" : reply) });
    const game = await embed(site.url, attributes);
    await expect(game.getByTestId("failure")).toHaveAttribute("data-cause", "download");

    for (const answer of ["drop", WEB_PAGE, { ...WEB_PAGE, status: 503 }] as const) {
      site.options.tamper = () => answer;
      await game.getByTestId("retry").dispatchEvent("click");
      await expect(game.getByTestId("no-connection")).toBeVisible();
    }
    await page.context().setOffline(true);
    await game.waitForFunction(() => !navigator.onLine, null, { polling: 50 });
    site.options.tamper = (_file, reply) => reply;
    await page.context().setOffline(false);
    await expect(game.getByTestId("play")).toBeVisible();
  });
}

test("a slow link in a sandbox shows progress, and no stall", async ({ page, host, embed }) => {
  const held: { file: string; send: () => void }[] = [];
  const site = await host({
    tamper: (file, reply) =>
      file.startsWith("embedded/")
        ? new Promise((answer) => held.push({ file, send: () => answer(reply) }))
        : reply,
  });
  await page.clock.install();
  const opening = embed(site.url, SANDBOX);
  const game = page.frameLocator("iframe");
  const progress = async () => Number(await game.locator("#progress").getAttribute("value"));

  // One script in ten seconds is 50 kbit/s.
  for (let script = 0; script < 4; script++) {
    await expect.poll(() => held.length).toBe(2);
    const before = await progress();
    await page.clock.fastForward(10_000);
    await expect(game.getByTestId("failure")).toBeHidden();
    held.sort((a, b) => a.file.localeCompare(b.file));
    held.shift()?.send();
    await expect.poll(progress).toBeGreaterThan(before);
  }
  await expect.poll(() => held.length).toBe(2);
  site.options.tamper = (_file, reply) => reply;
  held.forEach(({ send }) => send());
  await expect(game.getByTestId("play")).toBeVisible();
  await opening;
});

test("starts by itself when only the cache has a short wasm", async ({ page, host }) => {
  const site = await host({
    tamper: (file, reply) => (WASM.test(file) ? cacheForever(cutShort(reply)) : reply),
  });
  await page.goto(site.url);
  await expectMessage(page, /could not be downloaded/, /Не получилось загрузить/);
  site.options.tamper = (_file, reply) => reply;
  await page.reload();
  await expect(page.getByTestId("play")).toBeVisible();
});

/** From now on, drawing anything runs a wasm function whose only instruction is `unreachable`. */
function layTrap() {
  // prettier-ignore
  const bytes = new Uint8Array([
    0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0,
    7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0, 0, 11,
  ]);
  const trap = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports.f;
  Object.assign(Element.prototype, { setAttribute: trap });
}

test("explains a trap in mid-game, and the retry resumes the game", async ({ page, host }) => {
  await page.goto(`${(await host()).url}?motion=off&seats=human,human`);
  await press(page, "play");
  await page.getByTestId("die").waitFor();
  await page.evaluate(layTrap);
  await press(page, "die");
  await expectMessage(page, /tripped/, /споткнулась/);

  await page.getByTestId("retry").click();
  await expect(page.getByTestId("board")).toBeVisible();
});

test("explains a trap in a sandbox, where errors are masked", async ({ host, embed }) => {
  const game = await embed(`${(await host()).url}?motion=off`, SANDBOX);
  await game.getByTestId("play").waitFor();
  await game.evaluate(layTrap);
  await press(game, "play");
  await expectMessage(game, /tripped/, /споткнулась/);
});

test("the single file's retry waits for the link too", async ({ host, embed }) => {
  const site = await host({ root: join(ROOT, "packages"), csp: null });
  const game = await embed(`${site.url}carrot-valley.html?motion=off`, SANDBOX);
  await game.getByTestId("play").waitFor();
  await game.evaluate(layTrap);
  await game.getByTestId("play").dispatchEvent("click");
  await game.getByTestId("failure").waitFor();

  site.options.tamper = () => "drop";
  await game.getByTestId("retry").dispatchEvent("click");
  await expect(game.getByTestId("no-connection")).toBeVisible();
  site.options.tamper = (_file, reply) => reply;
  await game.getByTestId("retry").dispatchEvent("click");
  await expect(game.getByTestId("play")).toBeVisible();
});

test("explains a trap during the start", async ({ page, host }) => {
  await page.addInitScript(layTrap);
  await page.goto((await host()).url);
  await expectMessage(page, /tripped/, /споткнулась/);
});

test("plays on after an error that is not the game's", async ({ page, host, complaints }) => {
  await page.goto(`${(await host()).url}?motion=off`);
  await page.getByTestId("play").waitFor();
  await page.evaluate("setTimeout(() => { throw new Error('from an extension') })");
  await expect.poll(() => complaints).toEqual(["from an extension"]);
  await press(page, "play");
  await expect(page.getByTestId("board")).toBeVisible();
});
