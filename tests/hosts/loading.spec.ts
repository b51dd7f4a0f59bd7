// One build starts on every kind of host.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { precedesFirstMove } from "../../tools/weights";
import { QUICK } from "../support/game";
import { DIST, NOT_FOUND, stall } from "../support/server";
import {
  SANDBOX,
  SHORT_GAME,
  expect,
  expectFont,
  playOneMove,
  playWholeGame,
  test,
} from "./fixtures";

test("plays at /games/carrot/index.html", async ({ page, host }) => {
  const site = await host({ base: "/games/carrot/" });
  await page.goto(`${site.url}index.html?${SHORT_GAME}`);
  await expect(page.getByTestId("offline-ready")).toBeVisible();
  await playOneMove(page);
  expect(site.log.filter(({ status }) => status !== 200)).toEqual([]);
});

test("plays a whole game while every later request hangs", async ({ page, host }) => {
  const site = await host({
    tamper: (file, reply) => (precedesFirstMove(file) ? reply : new Promise(() => {})),
  });
  await page.goto(`${site.url}?${SHORT_GAME}&seats=human,wise`, { waitUntil: "commit" });
  await playWholeGame(page);
});

test("starts when the wasm is sent as application/octet-stream", async ({ page, host }) => {
  const site = await host({
    tamper: (file, reply) =>
      file.endsWith(".wasm")
        ? { ...reply, headers: { "content-type": "application/octet-stream" } }
        : reply,
  });
  await page.goto(site.url);
  await expect(page.getByTestId("play")).toBeVisible();
  expect(site.log.filter(({ path }) => path.includes("embedded"))).toEqual([]);
});

test("starts when the host refuses to serve wasm at all", async ({ page, host }) => {
  const site = await host({ tamper: (file, reply) => (/\.wasm$/.test(file) ? NOT_FOUND : reply) });
  await page.goto(site.url);
  await expect(page.getByTestId("play")).toBeVisible();
});

test(
  "plays under the strict policy without a complaint",
  QUICK,
  async ({ page, host, complaints }) => {
    const response = await page.goto(`${(await host()).url}?motion=off`);
    expect(response?.headers()["content-security-policy"]).toContain("default-src 'self'");
    await playWholeGame(page);
    await expectFont(page);
    expect(complaints).toEqual([]);
  },
);

test("plays at /games/carrot/, and asks nothing of another origin though it may", async ({
  page,
  host,
}) => {
  const site = await host({ base: "/games/carrot/", csp: null });
  const origins = new Set<string>();
  page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto(`${site.url}?${SHORT_GAME}`);
  await expect(page.getByTestId("offline-ready")).toBeVisible();
  await playWholeGame(page);
  expect(site.log.filter(({ status }) => status !== 200)).toEqual([]);
  expect([...origins]).toEqual([new URL(site.url).origin]);
});

for (const [policy, csp, play] of [
  ["no policy", { csp: null }, playOneMove],
  ["the strict policy", {}, playWholeGame],
] as const) {
  test(`plays in a sandbox, without CORS, under ${policy}`, async ({ page, host, embed }) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    const site = await host({ base: "/games/carrot/", ...csp });
    const game = await embed(`${site.url}?${SHORT_GAME}`, SANDBOX);
    expect(await game.evaluate(() => self.origin)).toBe("null");
    await play(game);
    await expectFont(game);
    expect(errors).toEqual([]);
  });
}

test("plays when index.html is opened from the disk", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(DIST, "index.html"))}?${SHORT_GAME}`);
  await playOneMove(page);
  await expectFont(page);
});

test(
  "starts, and works offline, when the host rewrites its files",
  QUICK,
  async ({ page, host }) => {
    const site = await host({
      tamper: (file, reply) => {
        const stamp = file.endsWith(".html") ? "<!-- cached -->" : "/* cached */";
        return /\.(html|js|css)$/.test(file)
          ? { ...reply, body: `${reply.body}\n${stamp}` }
          : reply;
      },
    });
    await page.goto(site.url);
    await expect(page.getByTestId("offline-ready")).toBeVisible();
    await site.close();
    await page.reload();
    await expect(page.getByTestId("play")).toBeVisible();
  },
);

test("automatic dark mode leaves the loading picture as it is", async ({ page, host }) => {
  const site = await host({
    tamper: (file, reply) => (file.endsWith(".wasm") ? stall(reply) : reply),
  });
  await page.emulateMedia({ reducedMotion: "reduce", colorScheme: "dark" });
  await page.goto(site.url);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0\.(5|499)/);
  const before = await page.screenshot();

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await page.screenshot()).equals(before)).toBe(true);
  // Without the opt-out, the picture does change.
  await page.evaluate("document.documentElement.style.colorScheme = 'light'");
  expect((await page.screenshot()).equals(before)).toBe(false);
});
