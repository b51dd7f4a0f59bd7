// One real build replaces another. `cargo xtask test` makes the second.

import { join } from "node:path";
import type { Page } from "@playwright/test";
import { press, saved } from "../support/game";
import { DIST, type HostOptions, NOT_FOUND, ROOT, cutShort, read } from "../support/server";
import { TWO_PEOPLE, makeFirstMove } from "./connection";
import { expect, expectReleaseOtherThan, releaseOf, test } from "./fixtures";

const NEXT = join(ROOT, "target", "next-release");

test.use({ viewport: { width: 640, height: 360 } });

async function visit(page: Page, url: string) {
  await page.goto(`${url}?${TWO_PEOPLE}`);
  await expect(page.getByTestId("offline-ready")).toBeVisible();
  return (await releaseOf(page)) ?? "";
}

/** Has the browser look for a new worker now, and tells how that worker's install ended. */
const tryUpdate = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((tick) => setTimeout(tick, 20));
    return worker?.state ?? "redundant";
  });

async function startAndRoll(page: Page) {
  await press(page, "play");
  await press(page, "die");
  await expect.poll(() => saved(page).then((game) => game.rolled ?? game.turns[0])).toBeTruthy();
}

test("a returning visitor gets the new release, whole", async ({ page, host }) => {
  const site = await host();
  const old = await visit(page, site.url);

  site.options.root = NEXT;
  await page.reload();
  await expectReleaseOtherThan(page, old);
  expect(await page.evaluate(() => caches.keys())).toEqual([
    expect.stringContaining((await releaseOf(page)) ?? ""),
  ]);

  await site.close();
  await page.reload();
  await makeFirstMove(page);
});

test("it waits for the game to be left, and keeps the save", async ({ page, host }) => {
  const site = await host();
  const old = await visit(page, site.url);
  await startAndRoll(page);
  const save = await saved(page);

  site.options.root = NEXT;
  expect(await tryUpdate(page)).toBe("installed");
  await page.reload();
  await press(page, "menu");
  await page.getByTestId("leave").waitFor();
  expect(await releaseOf(page)).toBe(old);
  expect(await tryUpdate(page)).toBe("installed");

  await press(page, "leave");
  await expect(page.locator("meta[name=release]")).not.toHaveAttribute("content", old);
  await expect(page.getByTestId("play")).toBeVisible();
  expect(await saved(page)).toEqual(save);

  // Only the reload for the update stays on the first screen.
  await page.reload();
  await expect(page.getByTestId("board")).toBeVisible();
});

test("an update keeps the packs that have not changed", async ({ page, host }) => {
  const site = await host();
  const old = await visit(page, site.url);
  site.options.root = NEXT;
  site.options.tamper = (file, reply) => (file.startsWith("packs/") ? "drop" : reply);
  await page.reload();
  await expectReleaseOtherThan(page, old);
  await site.close();
  await page.evaluate("carrotShell.loadPack('print')");
  await expect(page.locator("#art #die-net")).toBeAttached();
});

test("another tab's update does not interrupt a game", async ({ page, context, host }) => {
  const site = await host();
  const idle = await context.newPage();
  const old = await visit(idle, site.url);
  await visit(page, site.url);
  await startAndRoll(page);
  // The other tab follows the saved game until it is told to leave.
  await press(idle, "menu");
  await press(idle, "leave");

  site.options.root = NEXT;
  await idle.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect(idle.locator("meta[name=release]")).not.toHaveAttribute("content", old);
  await idle.close();

  await press(page, "menu");
  await page.getByTestId("leave").waitFor();
  expect(await releaseOf(page)).toBe(old);
  await press(page, "leave");
  await expect(page.locator("meta[name=release]")).not.toHaveAttribute("content", old);
});

const MISHAPS: Record<string, HostOptions["tamper"]> = {
  "the connection drops": (file, reply) => (file.endsWith(".wasm") ? "drop" : reply),
  "a file is not uploaded yet": (file, reply) => (file.endsWith(".css") ? NOT_FOUND : reply),
  "a page stands in for a missing file": (file, reply) =>
    file.endsWith(".wasm") ? read(NEXT, "index.html") : reply,
  "the wasm is cut short": (file, reply) => (file.endsWith(".wasm") ? cutShort(reply) : reply),
  "the wasm has its size but not its content": (file, reply) =>
    file.endsWith(".wasm") ? { ...reply, body: Buffer.from(reply.body).fill(0, 200_000) } : reply,
  "the page is cut short": (file, reply) => (file === "index.html" ? cutShort(reply) : reply),
  "a script is cut short": (file, reply) => (file.startsWith("shell") ? cutShort(reply) : reply),
  "the styles are cut short": (file, reply) => (file.endsWith(".css") ? cutShort(reply) : reply),
  "an icon is cut short": (file, reply) => (file.endsWith(".png") ? cutShort(reply) : reply),
  "a manifest is cut short": (file, reply) => (/^manifest/.test(file) ? cutShort(reply) : reply),
  "a cache still has the old page": (file, reply) =>
    file === "index.html" ? read(DIST, file) : reply,
};

test("the old release plays on until the new one can be had whole", async ({ page, host }) => {
  const site = await host();
  const old = await visit(page, site.url);
  const caches = await page.evaluate(() => self.caches.keys());

  site.options.root = NEXT;
  for (const [mishap, tamper] of Object.entries(MISHAPS)) {
    let wasMet = false;
    site.options.tamper = (file, reply, path) => {
      const answer = tamper(file, reply, path);
      wasMet ||= answer !== reply;
      return answer;
    };
    expect(await tryUpdate(page), mishap).toBe("redundant");
    expect(wasMet, mishap).toBe(true);
    expect(await page.evaluate(() => self.caches.keys()), mishap).toEqual(caches);
  }

  site.options.tamper = () => "drop";
  expect(await visit(page, site.url)).toBe(old);
  await makeFirstMove(page);
  await press(page, "menu");
  await press(page, "leave");

  site.options.tamper = (_file, reply) => reply;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expectReleaseOtherThan(page, old);
});

test("an update spares other apps' caches, and another copy's", async ({ page, host }) => {
  let outer = DIST;
  const site = await host({
    tamper: (file) => (file.startsWith("copy/") ? read(DIST, file.slice(5)) : read(outer, file)),
  });
  await visit(page, `${site.url}copy/`);
  await page.evaluate(() => caches.open("another-app"));
  const others = await page.evaluate(() => caches.keys());
  expect(others).toHaveLength(2);

  const old = await visit(page, site.url);
  outer = NEXT;
  await page.reload();
  await expectReleaseOtherThan(page, old);
  expect(await page.evaluate(() => caches.keys())).toEqual([...others, expect.any(String)]);
});
