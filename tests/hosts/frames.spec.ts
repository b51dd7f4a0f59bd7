// The game inside an article: scrolling, the controls that a frame may forbid, and two frames.

import type { Frame, Page } from "@playwright/test";
import { carry } from "../support/finger";
import { GAME_KEY, openAdults, press } from "../support/game";
import { DIST, read } from "../support/server";
import { SANDBOX, expect, test } from "./fixtures";

const TWO_PEOPLE = "motion=off&seats=human,human&first=0";

/** Brings the frame to the top of the window, and returns a point on the game that is no control. */
async function showGame(page: Page, game: Frame) {
  await page.locator("iframe").evaluate((frame) => frame.scrollIntoView());
  await press(game, "play");
  const board = await game.getByTestId("board").boundingBox();
  if (!board) throw new Error("the board is not shown");
  return { x: board.x + board.width / 2, y: board.y + board.height / 2 };
}

const scrolled = (page: Page) => page.evaluate(() => scrollY);

test.describe("the article scrolls", () => {
  test.use({ hasTouch: true });

  const WAYS: Record<string, (page: Page, at: { x: number; y: number }) => Promise<unknown>> = {
    "by a wheel": async (page, { x, y }) => {
      await page.mouse.move(x, y);
      await page.mouse.wheel(0, 150);
    },
    "by a swipe": async (page, { x, y }) => {
      const devtools = await page.context().newCDPSession(page);
      const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...ys: number[]) =>
        devtools.send("Input.dispatchTouchEvent", { type, touchPoints: ys.map((y) => ({ x, y })) });
      await touch("touchStart", y);
      for (let moved = 20; moved <= 140; moved += 20) await touch("touchMove", y - moved);
      await touch("touchEnd");
    },
    "by PageDown": (page) => page.keyboard.press("PageDown"),
  };

  test("by a wheel, once the adults' page is at its end", async ({ page, host, embed }) => {
    const game = await embed(`${(await host()).url}?${TWO_PEOPLE}`);
    const point = await showGame(page, game);
    await openAdults(game);
    await game.locator(".scrolls").evaluate((it) => it.scrollTo(0, it.scrollHeight));
    const before = await scrolled(page);
    await expect(async () => {
      await WAYS["by a wheel"](page, point);
      expect(await scrolled(page)).toBeGreaterThan(before + 50);
    }).toPass();
  });

  test("but not under a bunny that is being carried", async ({ page, host, embed }) => {
    const game = await embed(`${(await host()).url}?${TWO_PEOPLE}&realdie=on`);
    await showGame(page, game);
    await game.getByTestId("face").nth(3).click();
    const before = await scrolled(page);
    await carry(page, game.getByTestId("bunny"), game.locator("[data-hide=true]"));
    await expect(game.getByTestId("board")).toHaveAttribute("data-turn", "1");
    expect(await scrolled(page)).toBe(before);
  });

  for (const [way, scroll] of Object.entries(WAYS)) {
    test(`${way} over the game, which plays no move`, async ({ page, host, embed }) => {
      const game = await embed(`${(await host()).url}?${TWO_PEOPLE}`);
      const point = await showGame(page, game);
      const before = await scrolled(page);
      await scroll(page, point);
      await expect.poll(() => scrolled(page)).toBeGreaterThan(before + 50);
      await expect(game.getByTestId("board")).toHaveAttribute("data-phase", "roll");
      await expect(game.getByTestId("board")).toHaveAttribute("data-turn", "0");
    });
  }
});

test("in a sandbox, a closed dialog costs the article's Back nothing", async ({
  page,
  host,
  embed,
}) => {
  const game = await embed(`${(await host()).url}?${TWO_PEOPLE}`, SANDBOX);
  await showGame(page, game);
  for (const id of ["menu", "resume"]) await press(game, id);
  await game.waitForFunction(() => history.state === "carrot-valley:page");
  await page.evaluate(() => void setTimeout(() => history.back(), 100));
  await expect(page).toHaveURL("about:blank");
});

test("the keys that play do not scroll the article", async ({ page, host, embed }) => {
  const game = await embed(`${(await host()).url}?${TWO_PEOPLE}`);
  await showGame(page, game);
  const before = await scrolled(page);
  for (const key of ["Space", "ArrowDown", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
  await page.waitForTimeout(500);
  expect(await scrolled(page)).toBe(before);
});

for (const [frame, attributes] of [
  ["a frame that allows nothing", ""],
  ["a sandbox", SANDBOX],
]) {
  test(`the link is copied from ${frame}`, async ({ page, host, embed }) => {
    const game = await embed(`${(await host()).url}?${TWO_PEOPLE}`, attributes);
    await press(game, "play");
    await openAdults(game, "sharing");
    await press(game, "copy-link");
    await expect(game.getByTestId("copied")).toHaveText("Copied.");

    await page.locator("input").click();
    await page.keyboard.press("ControlOrMeta+V");
    await expect(page.locator("input")).toHaveValue(/#cv1-/);
    await expect(page.locator("input")).toHaveValue(await game.getByTestId("link").inputValue());
  });
}

/** Serves the game and, at `article.html`, these frames: all on one origin. */
const withArticle = (frames: string) => ({
  csp: null,
  tamper: (file: string) =>
    file === "article.html"
      ? { status: 200, headers: { "content-type": "text/html" }, body: frames }
      : read(DIST, file),
});

const frameTag = (name: string, query: string, attributes = "") =>
  `<iframe name="${name}" src="./?${query}" width="640" height="360" ${attributes}></iframe>`;

function frameNamed(page: Page, name: string) {
  const frame = page.frame(name);
  if (!frame) throw new Error(`no frame is named ${name}`);
  return frame;
}

/** Which of Export and Print the adults' page offers during a game. */
async function offered(game: Frame) {
  await press(game, "play");
  await openAdults(game, "sharing");
  await expect(game.locator("#art #die-net")).toBeAttached();
  return () =>
    game
      .getByTestId(/^(export-file|print)$/)
      .evaluateAll((buttons) => buttons.map((button) => button.getAttribute("data-testid")));
}

for (const [tokens, buttons] of [
  ["", []],
  ["allow-downloads", ["export-file"]],
  ["allow-modals", ["print"]],
] as const) {
  const sandbox = `sandbox="allow-scripts allow-same-origin ${tokens}"`;
  test(`under ${sandbox} the site's own frame shows what works`, async ({ page, host }) => {
    const site = await host(withArticle(frameTag("game", TWO_PEOPLE, sandbox)));
    await page.goto(`${site.url}article.html`);
    await expect.poll(await offered(frameNamed(page, "game"))).toEqual(buttons);
  });
}

test("another site's sandbox with an origin hides Export and Print", async ({ host, embed }) => {
  const sandbox = 'sandbox="allow-scripts allow-same-origin"';
  const game = await embed(`${(await host()).url}?${TWO_PEOPLE}`, sandbox);
  await expect.poll(await offered(game)).toEqual([]);
});

test("full screen can be left after the game is", async ({ host, embed }) => {
  const game = await embed(`${(await host()).url}?${TWO_PEOPLE}`, 'allow="fullscreen"');
  const isFullScreen = () => game.evaluate(() => Boolean(document.fullscreenElement));
  await press(game, "play");
  await press(game, "fullscreen");
  await expect.poll(isFullScreen).toBe(true);

  await press(game, "menu");
  await press(game, "leave");
  await expect(game.getByTestId("play")).toBeVisible();
  await press(game, "fullscreen");
  await expect.poll(isFullScreen).toBe(false);
});

test("a frame that forbids full screen has no button for it", async ({ host, embed }) => {
  const game = await embed(`${(await host()).url}?${TWO_PEOPLE}`);
  await press(game, "play");
  await expect(game.getByTestId("menu")).toBeVisible();
  await expect(game.getByTestId("fullscreen")).toHaveCount(0);
});

test("frames with different slots keep their games apart", async ({ page, host }) => {
  const frames =
    frameTag("two", `${TWO_PEOPLE}&slot=two`) +
    frameTag("three", "motion=off&seats=human,human,human&slot=three");
  await page.setViewportSize({ width: 700, height: 760 });
  await page.goto(`${(await host(withArticle(frames))).url}article.html`);
  const expectSeats = async () => {
    await expect(frameNamed(page, "two").getByTestId("score")).toHaveCount(2);
    await expect(frameNamed(page, "three").getByTestId("score")).toHaveCount(3);
  };

  for (const name of ["two", "three"]) {
    await press(frameNamed(page, name), "play");
    await press(frameNamed(page, name), "die");
  }
  await expectSeats();
  await page.reload();
  await expectSeats();
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.startsWith(GAME_KEY)).sort()).toEqual([
    `${GAME_KEY}:three`,
    `${GAME_KEY}:two`,
  ]);
});
