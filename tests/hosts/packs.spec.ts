// What the first move does not need arrives later, on every host, and never stops play.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Frame, Page } from "@playwright/test";
import { openAdults, phase, press, saved, step } from "../support/game";
import { DIST, NOT_FOUND, ROOT, type Reply, cutShort, stall } from "../support/server";
import { WEB_PAGE, expectAfterRetries } from "./connection";
import { SANDBOX, SHORT_GAME, expect, expectFont, playWholeGame, test } from "./fixtures";

const load = (game: Page | Frame, name: string) =>
  game.evaluate(`carrotShell.loadPack("${name}").then(() => "loaded", () => "rejected")`);

test.use({ viewport: { width: 640, height: 360 } });

async function expectPackLoadsOnce(game: Page | Frame) {
  await game.getByTestId("play").waitFor();
  await expect(game.locator("#die-net")).toHaveCount(0);
  expect(await Promise.all([load(game, "print"), load(game, "print")])).toEqual([
    "loaded",
    "loaded",
  ]);
  expect(await load(game, "print")).toBe("loaded");
  await expect(game.locator("#art svg #die-net")).toHaveCount(1);
}

test("a pack is fetched once, under the strict policy", async ({ host, embed, complaints }) => {
  const site = await host({ base: "/games/carrot/" });
  await expectPackLoadsOnce(await embed(site.url));
  expect(site.log.filter(({ path }) => path.includes("print"))).toHaveLength(1);
  expect(complaints).toEqual([]);
});

test("the game asks for each pack only when it will need it", async ({ host, embed }) => {
  const site = await host();
  const requested = () => site.log.flatMap(({ path }) => /packs\/(\w+)/.exec(path)?.[1] ?? []);
  const game = await embed(`${site.url}?motion=off&seats=human,human`);
  await expectFont(game);
  expect(requested()).toEqual([]);

  await press(game, "play");
  await phase(game);
  while (!(await saved(game)).turns.length) await step(game);
  await expect(game.locator("#art #feast-table")).toBeAttached();
  expect(requested()).toEqual(["feast"]);
  await openAdults(game, "sharing");
  await expect(game.getByTestId("print")).toBeVisible();
  expect(requested()).toEqual(["feast", "print"]);
});

test("a pack loads in a sandbox without CORS", async ({ host, embed }) => {
  await expectPackLoadsOnce(await embed((await host()).url, SANDBOX));
});

test("a pack loads where the host refuses its type", async ({ page, host }) => {
  const site = await host({ tamper: (file, reply) => (file.endsWith(".bin") ? NOT_FOUND : reply) });
  await page.goto(site.url);
  await expectPackLoadsOnce(page);
});

for (const [place, file] of [
  ["a folder on disk", join(DIST, "index.html")],
  ["the single file", join(ROOT, "packages", "carrot-valley.html")],
]) {
  test(`a pack loads from ${place}`, async ({ page }) => {
    await page.goto(String(pathToFileURL(file)));
    await expectPackLoadsOnce(page);
  });
}

test("a pack that was never used loads offline", async ({ page, host }) => {
  const site = await host();
  await page.goto(site.url);
  await expect(page.getByTestId("offline-ready")).toBeVisible();
  await site.close();
  await page.reload();
  await expectPackLoadsOnce(page);
});

test("an unknown pack is rejected", async ({ page }) => {
  await page.goto("./");
  expect(await load(page, "nothing")).toBe("rejected");
});

/** Each pack fails in its own way, in both its forms. */
const MISHAPS: Record<string, (reply: Reply) => Reply | "drop"> = {
  feast: () => NOT_FOUND,
  map: () => "drop",
  garden: cutShort,
  print: () => WEB_PAGE,
  winter: stall,
};

/** Asks for these packs. The page's `outcomes` then gets a word for each promise that settles. */
const request = (game: Page | Frame, names: string[]) =>
  game.evaluate(`self.outcomes = {};
    ${JSON.stringify(names)}.forEach((name) => carrotShell.loadPack(name)
      .then(() => "loaded", () => "rejected")
      .then((outcome) => (outcomes[name] = outcome)))`);

const expectLoaded = (game: Page | Frame, names: string[], timeout?: number) =>
  expect
    .poll(() => game.evaluate("outcomes"), { timeout })
    .toEqual(Object.fromEntries(names.map((name) => [name, "loaded"])));

for (const [frame, attributes] of [
  ["a frame", ""],
  ["a sandbox", SANDBOX],
]) {
  test(`in ${frame}, packs that fail stop no game, and arrive later`, async ({
    page,
    host,
    embed,
  }) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const site = await host({
      tamper: (file, reply) => MISHAPS[/packs\/(\w+)/.exec(file)?.[1] ?? ""]?.(reply) ?? reply,
    });
    await page.clock.install();
    const game = await embed(`${site.url}?${SHORT_GAME}`, attributes);
    await game.getByTestId("play").waitFor();
    await request(game, Object.keys(MISHAPS));
    await playWholeGame(game);
    await expectLoaded(game, []);

    site.options.tamper = (_file, reply) => reply;
    await expectAfterRetries(page, () => expectLoaded(game, Object.keys(MISHAPS), 2000));
    await expect(game.locator("#art #feast-table")).toHaveCount(1);
    await expect(game.locator("#art #die-net")).toHaveCount(1);
    expect(errors).toEqual([]);
  });

  test(`in ${frame}, a voice and the font that fail arrive later`, async ({
    page,
    host,
    embed,
  }) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const font = readFileSync(join(DIST, "carrot.woff2")).toString("base64");
    const site = await host({
      tamper: (file, reply) => {
        if (file.includes("voices/")) return file.endsWith(".bin") ? WEB_PAGE : cutShort(reply);
        return file.endsWith(".woff2") || reply.body.includes(font) ? WEB_PAGE : reply;
      },
    });
    await page.clock.install();
    const game = await embed(site.url, attributes);
    await game.getByTestId("play").waitFor();
    const hear = () =>
      game.evaluate(`carrotShell.loadClip("en", "Roll the die", new OfflineAudioContext(1, 1, 44100))
        .then(() => "heard", () => "refused")`);
    expect(await hear()).toBe("refused");
    expect(await game.evaluate(() => document.fonts.size)).toBe(0);

    site.options.tamper = (_file, reply) => reply;
    await expectAfterRetries(page, async () => expect(await hear()).toBe("heard"));
    await expectFont(game);
    expect(errors).toEqual([]);
  });
}

test.describe("with the clock stopped", () => {
  test.use({ serviceWorkers: "block" });

  test("a pack is tried again when the link returns, but not while hidden", async ({
    page,
    context,
    host,
  }) => {
    const site = await host();
    await page.clock.install({ time: 0 });
    await page.goto(`${site.url}?speech=off`);
    await expectFont(page);
    await page.clock.pauseAt(3_600_000);
    const failsOnce = async (name: string) => {
      const failure = page.waitForEvent("console", (it) => it.text().includes("cut short"));
      await request(page, [name]);
      await failure;
    };

    await context.setOffline(true);
    await failsOnce("print");
    await context.setOffline(false);
    await expectLoaded(page, ["print"]);

    const setHidden = (value: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await context.setOffline(true);
    await failsOnce("map");
    await setHidden(true);
    await context.setOffline(false);
    await page.clock.runFor(120_000);
    // A try for the map would have reached the server before this.
    await load(page, "feast");
    expect(site.log.filter(({ path }) => path.includes("map"))).toEqual([]);
    await setHidden(false);
    await expectLoaded(page, ["map"]);
  });
});

test("the garden shows that its pictures are on their way, until they come", async ({
  page,
  host,
}) => {
  const site = await host({
    tamper: (file, reply) => (file.includes("packs/garden") ? NOT_FOUND : reply),
  });
  await page.goto(`${site.url}?motion=off`);
  await press(page, "garden");
  await expect(page.getByTestId("on-its-way")).toBeVisible();
  site.options.tamper = (_, reply) => reply;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByTestId("on-its-way")).toHaveCount(0);
});
