// The game as a guest on another site's page.

import type { Page } from "@playwright/test";
import { AUTOPLAY } from "../support/autoplay";
import { LINK, openAdults, press } from "../support/game";
import { firstPuzzle } from "../support/lab";
import { SANDBOX, SHORT_GAME, expect, gameFrame, playWholeGame, test } from "./fixtures";

const send = (page: Page, message: unknown) =>
  page.evaluate((data) => frames[0].postMessage(data, "*"), message);

const tell = (page: Page, message: object) => send(page, { carrotValley: 1, ...message });

/** Our messages; the strings among them are SpringRoll's. */
const heard = (page: Page) =>
  page.evaluate<object[]>("heard.filter((message) => typeof message === 'object')");

for (const [frame, attributes] of [
  ["a plain frame", ""],
  ["a sandbox", SANDBOX],
]) {
  test(`the host hears a game begin and end in ${frame}`, async ({ page, host, embed }) => {
    const site = await host({ base: "/games/carrot/" });
    const game = await embed(`${site.url}?${SHORT_GAME}&seats=human,easy,human`, attributes);
    await expect
      .poll(() => heard(page))
      .toEqual([{ carrotValley: 1, type: "ready", resumed: false }]);

    await tell(page, { type: "start" });
    await game.evaluate(AUTOPLAY);
    const scores = await game
      .getByTestId("score")
      .evaluateAll((seats) => seats.map((seat) => Number(seat.getAttribute("data-carrots"))));
    const winners = [0, 1, 2].filter((seat) => scores[seat] === Math.max(...scores));
    await expect
      .poll(() => heard(page))
      .toEqual([
        { carrotValley: 1, type: "ready", resumed: false },
        { carrotValley: 1, type: "started", players: 3 },
        { carrotValley: 1, type: "finished", scores, winners },
      ]);
  });
}

const READY = { carrotValley: 1, type: "ready", resumed: false };
const started = (players: number) => ({ carrotValley: 1, type: "started", players });

test("a linked unfinished game is reported as resumed", async ({ page, host, embed }) => {
  const game = await embed(`${(await host()).url}?motion=off${LINK}`);
  await game.getByTestId("board").waitFor();
  const players = await game.getByTestId("score").count();
  await expect.poll(() => heard(page)).toEqual([{ ...READY, resumed: true }, started(players)]);
});

test("each return to a saved game is reported as started", async ({ page, host, embed }) => {
  const game = await embed(`${(await host()).url}?motion=off&seats=human,human`);
  for (const id of ["play", "die", "menu", "leave", "play"]) await press(game, id);
  await expect.poll(() => heard(page)).toEqual([READY, started(2), started(2)]);

  await page.evaluate("heard = []");
  await game.goto(game.url());
  await expect.poll(() => heard(page)).toEqual([{ ...READY, resumed: true }, started(2)]);
});

test("a puzzle is neither started nor finished", async ({ page, host, embed }) => {
  const game = await embed(`${(await host()).url}?motion=off&puzzle=${firstPuzzle()}`);
  await game.evaluate(AUTOPLAY);
  // Messages arrive in order, so any about the puzzle would come before this one's answer.
  await tell(page, { type: "start" });
  await expect.poll(() => heard(page)).toEqual([{ ...READY, resumed: true }, started(2)]);
});

test("`start` passes the story by, and the story is no game", async ({ page, host, embed }) => {
  const game = await embed((await host()).url);
  await press(game, "play");
  await expect(game.getByTestId("skip")).toBeVisible();
  await tell(page, { type: "start" });
  await expect(game.getByTestId("how-to-play")).toBeVisible();
  await expect.poll(() => heard(page)).toEqual([READY, started(2)]);
});

test("it takes neither the host's focus nor its scroll", async ({ page, host, embed }) => {
  const game = await embed(`${(await host()).url}?motion=off`);
  await game.getByTestId("play").waitFor();
  await tell(page, { type: "start" });
  await expect(game.getByTestId("board")).toHaveAttribute("data-phase", "roll");
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("pause stops the computer players until resume", async ({ page, host, embed }) => {
  const game = await embed(`${(await host()).url}?seats=easy,easy&speed=fast`);
  await press(game, "play");
  await tell(page, { type: "pause" });
  await expect(game.getByTestId("paused")).toBeVisible();
  const picture = () => game.getByTestId("board").innerHTML();
  const frozen = await picture();
  await page.waitForTimeout(3000);
  expect(await picture()).toEqual(frozen);

  await tell(page, { type: "resume" });
  await expect(game.getByTestId("paused")).toBeHidden();
  await expect.poll(picture).not.toEqual(frozen);
});

test("the host can mute and unmute", async ({ page, host, embed }) => {
  const game = await embed((await host()).url);
  await expect(game.getByTestId("sound")).toHaveAttribute("aria-pressed", "true");
  for (const muted of [true, false]) {
    await tell(page, { type: "mute", muted });
    await expect(game.getByTestId("sound")).toHaveAttribute("aria-pressed", String(!muted));
  }
});

test("the child cannot undo the host's mute, nor the host hers", async ({ page, host, embed }) => {
  const game = await embed((await host()).url);
  const sound = game.getByTestId("sound");
  await sound.waitFor();
  await tell(page, { type: "mute", muted: true });
  await expect(sound).toBeDisabled();
  await sound.dispatchEvent("click");
  await expect(sound).toHaveAttribute("aria-pressed", "false");

  await tell(page, { type: "mute", muted: false });
  await expect(sound).toHaveAttribute("aria-pressed", "true");
  await press(game, "sound");
  await tell(page, { type: "mute", muted: true });
  await expect(sound).toBeDisabled();
  await tell(page, { type: "mute", muted: false });
  await expect(sound).toBeEnabled();
  await expect(sound).toHaveAttribute("aria-pressed", "false");
});

test("malformed messages, and other windows', are ignored", async ({
  page,
  host,
  embed,
  complaints,
}) => {
  const game = await embed((await host()).url);
  await game.getByTestId("play").waitFor();
  for (const message of [
    null,
    7,
    "start",
    "{",
    [],
    { type: "start" },
    { carrotValley: 2, type: "start" },
    { carrotValley: "1", type: "start" },
    { carrotValley: 1 },
    { carrotValley: 1, type: ["pause"] },
    { carrotValley: 1, type: "explode" },
    { carrotValley: 1, type: "mute", muted: 1n },
  ]) {
    await send(page, message);
  }
  await page.evaluate(() => {
    const circular = { carrotValley: 1, type: "dance", circle: {} };
    circular.circle = circular;
    frames[0].postMessage(circular, "*");
    document.body.append(document.createElement("iframe"));
  });
  const [sibling] = page.frames().filter((frame) => frame !== game && frame.parentFrame());
  for (const stranger of [sibling, game]) {
    await stranger.evaluate(
      'parent.frames[0].postMessage({ carrotValley: 1, type: "start" }, "*")',
    );
  }

  // Messages arrive in order, so the others have been dealt with once this one has.
  await tell(page, { type: "mute", muted: true });
  await expect(game.getByTestId("sound")).toHaveAttribute("aria-pressed", "false");
  await expect(game.getByTestId("play")).toBeVisible();
  await expect(game.getByTestId("paused")).toBeHidden();
  expect(complaints).toEqual([]);
});

test("a sandbox hides what cannot work in it", async ({ host, embed }) => {
  const site = await host();
  for (const [attributes, count] of [
    ["", 2],
    [SANDBOX, 0],
  ] as const) {
    const game = await embed(`${site.url}?motion=off`, attributes);
    await press(game, "play");
    await openAdults(game, "sharing");
    await expect(game.getByTestId(/^(export-file|print)$/)).toHaveCount(count);
  }
});

test("the example page shows every message", async ({ page, host }) => {
  await page.setViewportSize({ width: 700, height: 720 });
  await page.goto(`${(await host()).url}example/`);
  const game = await gameFrame(page);
  const log = page.getByRole("log");
  // By key, because a click straight after a scroll can go to where the frame has just been.
  const pressButton = (name: string) =>
    page.getByRole("button", { name, exact: true }).press("Enter");
  await expect(log).toContainText('"ready"');

  await pressButton("Mute");
  await expect(game.getByTestId("sound")).toHaveAttribute("aria-pressed", "false");
  await pressButton("Unmute");
  await expect(game.getByTestId("sound")).toHaveAttribute("aria-pressed", "true");
  await pressButton("New game");
  await expect(log).toContainText('"started"');
  await pressButton("Pause");
  await expect(game.getByTestId("paused")).toBeVisible();
  await pressButton("Resume");
  await expect(game.getByTestId("paused")).toBeHidden();

  await game.goto(`${game.url()}&${SHORT_GAME}`);
  await playWholeGame(game);
  await expect(log).toContainText('"finished"');
});
