// The game under the real host side of SpringRoll, the npm package springroll-container.

import { join } from "node:path";
import type { Frame, Page } from "@playwright/test";
import { press } from "../support/game";
import { ROOT, read } from "../support/server";
import {
  SHORT_GAME,
  anotherSite,
  expect,
  gameFrame,
  test as base,
  playWholeGame,
} from "./fixtures";

const PAGES = join(import.meta.dirname, "pages");
const CONTAINER = join(ROOT, "node_modules", "springroll-container", "dist");

/** Keeps what reaches the speakers. */
function listen() {
  const outputs: GainNode[] = [];
  const connect = AudioNode.prototype.connect;
  Object.assign(AudioNode.prototype, {
    connect(this: GainNode, target: AudioNode) {
      if (target instanceof AudioDestinationNode) outputs.push(this);
      return Reflect.apply(connect, this, [target]);
    },
  });
  Object.assign(window, { outputs });
}

/** The gains of the effects, the music and the narrator. A game that is silent may have none. */
const gains = (game: Frame) =>
  game.evaluate<number[]>("[0, 1, 2].map((channel) => outputs[channel]?.gain.value ?? 0)");

const heard = async (game: Frame) => (await gains(game)).map(Math.sign);

const slide = (page: Page, slider: string, value: number) => page.fill(slider, String(value));

/** The touch blurs the container, which pauses the game unless it hears where the focus went. */
async function play(page: Page, game: Frame) {
  await press(game, "play");
  // The container decides a tenth of a second after the focus moves.
  await page.waitForTimeout(500);
  await expect(page.locator("#pause")).toHaveClass("unpaused");
  await expect(game.getByTestId("paused")).toBeHidden();
}

async function reopen(page: Page) {
  // After a reload under Playwright, a frame from another site sometimes never loads.
  const address = page.url();
  await page.goto("about:blank");
  await page.goto(address, { waitUntil: "commit" });
  await page.waitForFunction("typeof container === 'object' && container.loaded");
  return gameFrame(page);
}

const test = base.extend<{ game: Frame }>({
  viewport: { width: 700, height: 500 },
  game: async ({ page, host }, use) => {
    const site = await host();
    const portal = await host({
      csp: null,
      tamper: (file) =>
        file === "container.js"
          ? read(CONTAINER, "SpringRoll-Container-umd.js")
          : read(PAGES, "springroll.html"),
    });
    await page.addInitScript(listen);
    await page.goto(`${anotherSite(portal)}#${site.url}?${SHORT_GAME}&seats=human,human`);
    await page.waitForFunction("container.loaded");
    await use(await gameFrame(page));
  },
});

test("the container pauses and resumes the game", async ({ page, game }) => {
  await play(page, game);
  await page.click("#pause");
  await expect(game.getByTestId("paused")).toBeVisible();
  await expect.poll(() => gains(game)).toEqual([0, 0, 0]);
  await page.click("#pause");
  await expect(game.getByTestId("paused")).toBeHidden();
});

test("the container sets each volume, and mutes", async ({ page, game }) => {
  await play(page, game);
  await expect.poll(() => heard(game)).toEqual([1, 1, 1]);
  const full = await gains(game);
  const expectShares = (...shares: number[]) =>
    expect
      .poll(() => gains(game))
      .toEqual(shares.map((share, channel) => expect.closeTo(full[channel] * share, 3)));

  await slide(page, "#effects", 0.4);
  await expectShares(0.4, 1, 1);
  await slide(page, "#music", 0.8);
  await expectShares(0.4, 0.8, 1);
  await slide(page, "#voice", 0.6);
  await slide(page, "#volume", 0.5);
  await expectShares(0.2, 0.4, 0.3);
  await page.click("#mute-music");
  await expectShares(0.2, 0, 0.3);
  await page.click("#mute");
  await expectShares(0, 0, 0);
});

for (const [button, muted] of [
  ["#mute", [0, 0, 0]],
  ["#mute-music", [1, 0, 1]],
] as const) {
  test(`the container's ${button} can be undone, also on the next visit`, async ({
    page,
    game,
  }) => {
    await play(page, game);
    await page.click(button);
    await expect.poll(() => heard(game)).toEqual(muted);
    await page.click(button);
    await expect.poll(() => heard(game)).toEqual([1, 1, 1]);

    await page.click(button);
    const reopened = await reopen(page);
    await press(reopened, "die");
    await expect.poll(() => heard(reopened)).toEqual(muted);
    await page.click(button);
    await expect.poll(() => heard(reopened)).toEqual([1, 1, 1]);
  });
}

test("a volume that the container remembers applies from the start", async ({ page, game }) => {
  await game.getByTestId("play").waitFor();
  await slide(page, "#music", 0.3);
  const reopened = await reopen(page);
  await play(page, reopened);
  await expect.poll(() => gains(reopened)).toEqual([1, expect.closeTo(0.3), 1]);
});

test("the container turns captions on and off", async ({ page, game }) => {
  await play(page, game);
  await expect(game.getByTestId("caption")).toHaveText(/\w/);
  await page.click("#captions");
  await expect(game.getByTestId("caption")).toBeHidden();
  await page.click("#captions");
  await expect(game.getByTestId("caption")).toBeVisible();
});

test("the container's help button shows how to play", async ({ page, game }) => {
  await page.click("#help");
  await expect(game.getByRole("dialog")).toBeVisible();
});

test("only `close` ends the session, never the end of a match", async ({ page, game }) => {
  await playWholeGame(game);
  expect(await page.evaluate("container.loaded")).toBe(true);
  await page.evaluate("container.close()");
  await expect(page.locator("#game")).toHaveAttribute("src", "");
});
