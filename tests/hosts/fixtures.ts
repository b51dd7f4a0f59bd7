import { type Frame, type Page, test as base, expect } from "@playwright/test";
import { AUTOPLAY, GAME_OVER, MOVED_BUNNY, autoplayUntil } from "../support/autoplay";
import { press } from "../support/game";
import { type Host, type HostOptions, NOT_FOUND, serve } from "../support/server";

export { expect };

interface Fixtures {
  /** Starts a server of the test's own. */
  host: (options?: Partial<HostOptions>) => Promise<Host>;
  /** The page's console errors and warnings, and its uncaught errors, so far. */
  complaints: string[];
  /** Opens a page of another site, which holds the game at `src` in a frame. */
  embed: (src: string, attributes?: string) => Promise<Frame>;
}

/** A whole game in a second, for tests that are about the host and not the game. */
export const SHORT_GAME = "motion=off&bunnies=2";

export const SANDBOX = 'sandbox="allow-scripts"';

/** The game lies below the fold, and the page's focus is in a field of its own. */
const embeddingPage = (src: string, attributes: string) => `<!doctype html>
  <link rel="icon" href="data:,">
  <script>heard = []; onmessage = (event) => heard.push(event.data)</script>
  <input autofocus><div style="height: 500px"></div>
  <iframe name="game" src="${src}" width="640" height="360" ${attributes}></iframe>
  <div style="height: 2000px"></div>`;

export const test = base.extend<Fixtures>({
  host: async ({ context }, use) => {
    const hosts: Host[] = [];
    const requested: string[] = [];
    context.on("request", (request) => requested.push(request.url()));

    await use(async (options) => {
      hosts.push(await serve(options));
      return hosts[hosts.length - 1];
    });

    await Promise.all(hosts.map((host) => host.close()));
    const ports = hosts.map(({ url }) => new URL(url).port);
    const foreign = requested.filter(
      (url) => url.startsWith("http") && !ports.includes(new URL(url).port),
    );
    expect(foreign, "requests to other origins").toEqual([]);
  },

  complaints: async ({ page }, use) => {
    const complaints: string[] = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) complaints.push(message.text());
    });
    await use(complaints);
  },

  embed: async ({ page, host }, use) => {
    await use(async (src, attributes = "") => {
      const body = embeddingPage(src, attributes);
      const site = await host({
        csp: null,
        tamper: (file) =>
          file === "index.html"
            ? { status: 200, headers: { "content-type": "text/html" }, body }
            : NOT_FOUND,
      });
      await page.setViewportSize({ width: 700, height: 720 });
      await page.goto(anotherSite(site));
      return gameFrame(page);
    });
  },
});

/** Another name makes the same machine another site, not merely another origin. */
export const anotherSite = (host: Host) => host.url.replace("127.0.0.1", "localhost");

export async function gameFrame(page: Page) {
  const frame = await (await page.locator("iframe").first().elementHandle())?.contentFrame();
  if (!frame) throw new Error("the page has no frame");
  return frame;
}

/** A frame of another site is not drawn while it is out of sight, and a click then misses it. */
export async function pressPlay(game: Page | Frame) {
  await game.getByTestId("play").evaluate(async (play) => {
    play.scrollIntoView({ block: "nearest" });
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  await press(game, "play");
}

/** From the first screen to a person's second turn, on a page opened with `motion=off`. */
export async function playOneMove(game: Page | Frame) {
  await pressPlay(game);
  await game.evaluate(autoplayUntil(`${MOVED_BUNNY}, ${GAME_OVER}`));
  await expect(game.locator(MOVED_BUNNY)).toBeVisible();
}

/** From the first screen to the winner, on a page opened with `motion=off`. */
export async function playWholeGame(game: Page | Frame) {
  await pressPlay(game);
  await game.evaluate(AUTOPLAY);
  await expect(game.getByTestId("again")).toBeVisible();
}

/** A promise, and the function that resolves it. */
export function signal(): [Promise<void>, () => void] {
  let resolve = () => {};
  const promise = new Promise<void>((resolved) => (resolve = resolved));
  return [promise, resolve];
}

export const expectFont = (game: Page | Frame) =>
  expect
    .poll(() => game.evaluate(() => [...document.fonts].map((font) => font.status)))
    .toEqual(["loaded"]);

export const releaseOf = (page: Page) => page.locator("meta[name=release]").getAttribute("content");

/** Waits until a new release has taken over and reloaded the page. */
export async function expectReleaseOtherThan(page: Page, old: string) {
  await expect(page.locator("meta[name=release]")).not.toHaveAttribute("content", old);
  await expect(page.getByTestId("offline-ready")).toBeVisible();
}
