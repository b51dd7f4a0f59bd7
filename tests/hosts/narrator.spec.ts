// The recorded narrator speaks on every host, in a browser that has no voices of its own.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Frame, Page } from "@playwright/test";
import { AUTOPLAY } from "../support/autoplay";
import { clips, type Ears, expectClip, listen } from "../support/ears";
import { press, step } from "../support/game";
import { DIST, type Host, NOT_FOUND, ROOT, stall } from "../support/server";
import {
  SANDBOX,
  expect,
  expectReleaseOtherThan,
  playWholeGame,
  pressPlay,
  releaseOf,
  test,
} from "./fixtures";

declare const ears: Ears;

const SINGLE_FILE = join(ROOT, "packages", "carrot-valley.html");

const PHRASES = {
  en: {
    story: [/dream of/, /is yours/, /fox is far away/, /right behind you/, /Look at your/],
    game: [/Red Bunny/, /^Hooray! .*(wins|shared)/, /Valley!$|safe!$|hiding!$|snug|brave/],
    puzzle: [/Count the dots/, /golden carrot/],
  },
  ru: {
    story: [/мечтают/, /твой\?/, /Лиса далеко/, /совсем близко/, /Вот твои/],
    game: [/Красный зайчонок/, /^Ура! Побе/, /долин.!$|спрятались!$|прячешься|уютно|смелость/],
    puzzle: [/Посчитай точки/, /Золотая морковка/],
  },
};

test.beforeEach(({ context }) => context.addInitScript(listen, []));

/** The parts of voices that a host has been asked for, such as "en-story". */
const requestedParts = (site: Host) =>
  site.log.flatMap(({ path }) => /^\/voices\/(\w+-\w+)/.exec(path)?.[1] ?? []);

async function expectGoodManners(page: Page) {
  const played = await clips(page);
  expect(await page.evaluate(() => ears.missing)).toEqual([]);
  expect(played.filter(({ peak }) => peak < 0.1)).toEqual([]);
  expect(played.filter(({ start }, index) => start < (played[index - 1]?.end ?? 0))).toEqual([]);
  expect(Math.max(...played.map(({ decodedBytes }) => decodedBytes))).toBeLessThan(2e6);
}

/** As a new child, plays the story, a whole game and a puzzle, and hears each of them told. */
async function hearEverything(page: Page, address: string, phrases: typeof PHRASES.en) {
  await page.goto(`${address}&story=on&speed=fast&motion=reduced`);
  await press(page, "play");
  await press(page, "red");
  while (await page.getByTestId("skip").count()) {
    await page.evaluate(() => document.querySelector<HTMLElement>("[data-first]")?.click());
    await page.waitForTimeout(300);
  }
  for (const phrase of phrases.story) await expectClip(page, phrase);
  await expectGoodManners(page);

  await page.evaluate(() => localStorage.clear());
  await page.goto(`${address}&motion=off&bunnies=2`);
  await press(page, "play");
  await expectClip(page, phrases.game[0]);
  while (await step(page));
  for (const phrase of phrases.game) await expectClip(page, phrase);

  for (const id of ["home", "trail", "stop"]) await press(page, id);
  await expectClip(page, phrases.puzzle[0]);
  await page.evaluate(AUTOPLAY);
  await expectClip(page, phrases.puzzle[1]);
  await expectGoodManners(page);
}

const partsOf = (language: string) =>
  ["story", "game", "trail"].map((part) => `${language}-${part}`);

test("the story, a game and a puzzle are told in English", async ({ page, host, complaints }) => {
  test.slow();
  const site = await host();
  await hearEverything(page, `${site.url}?lang=en`, PHRASES.en);
  expect([...new Set(requestedParts(site))]).toEqual(partsOf("en"));
  expect(complaints).toEqual([]);
});

test("they are told in Russian, with the server gone", async ({ page, host, complaints }) => {
  test.slow();
  const site = await host();
  const address = `${site.url}?lang=ru`;
  await page.goto(address);
  await expect(page.getByTestId("offline-ready")).toBeVisible();
  expect([...new Set(requestedParts(site))]).toEqual(partsOf("ru"));

  await site.close();
  await hearEverything(page, address, PHRASES.ru);
  expect(complaints).toEqual([]);
});

async function expectStoryIsTold(game: Page | Frame) {
  await pressPlay(game);
  await expectClip(game, /dream of/);
}

test("it speaks in a sandbox", async ({ host, embed }) => {
  await expectStoryIsTold(await embed((await host()).url, SANDBOX));
});

test("it speaks from a folder on disk", async ({ page }) => {
  await page.goto(String(pathToFileURL(join(DIST, "index.html"))));
  await expectStoryIsTold(page);
});

test("it speaks from the single file, which names its voices", async ({ page }) => {
  expect(readFileSync(SINGLE_FILE, "utf8")).toContain("The narrator's voices in this file: en, ru");
  await page.goto(String(pathToFileURL(SINGLE_FILE)));
  await expectStoryIsTold(page);
});

test("the story is told while the rest of the voice is on its way", async ({ host, embed }) => {
  const site = await host({
    tamper: (file, reply) => (file.startsWith("voices/en-game") ? stall(reply) : reply),
  });
  await expectStoryIsTold(await embed(site.url));
  expect(requestedParts(site)).toEqual(["en-story", "en-game"]);
});

test("no voice is downloaded until the narrator is on", async ({ page, host }) => {
  const site = await host();
  await page.goto(`${site.url}?speech=off`);
  await expect(page.getByTestId("offline-ready")).toBeVisible();
  expect(requestedParts(site)).toEqual([]);
  await page.getByTestId("narrator").press("Enter");
  await expectStoryIsTold(page);
});

test("an update keeps the voice that was in use, and adds no other", async ({ page, host }) => {
  const site = await host();
  await page.goto(`${site.url}?lang=ru`);
  await expect(page.getByTestId("offline-ready")).toBeVisible();
  const [old] = await page.evaluate(() => caches.keys());
  const oldRelease = (await releaseOf(page)) ?? "";

  // With the narrator off, only the update itself can store the voice.
  site.options.root = join(ROOT, "target", "next-release");
  await page.goto(`${site.url}?speech=off`);
  await expectReleaseOtherThan(page, oldRelease);
  await expect(async () => {
    expect(await page.evaluate(() => caches.keys())).not.toContain(old);
  }).toPass();
  await site.close();
  await page.goto(`${site.url}?lang=ru`);
  await press(page, "play");
  await expectClip(page, /мечтают/);
  expect(requestedParts(site).filter((part) => part.startsWith("en"))).toEqual([]);
});

test("play goes on when the voice is missing", async ({ host, embed }) => {
  const site = await host({
    tamper: (file, reply) => (file.includes("voices/") ? NOT_FOUND : reply),
  });
  const game = await embed(`${site.url}?motion=off&bunnies=2`);
  await playWholeGame(game);
  await game.waitForFunction(() => ears.missing.length);
  expect(await clips(game)).toEqual([]);
});
