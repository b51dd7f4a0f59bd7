// The processor time that the game takes while it waits for a player.

import { type Browser, type Page, chromium } from "@playwright/test";
import { CROWDED, openSaved } from "../games";
import { type Figure, PHONE, type Rig, percent } from "./rig";

const SECONDS = 20;
/** Long enough for the pointing paw to have appeared. */
const SETTLE = 10_000;

/** Drawing may cost more than scripts do, so this counts the GPU process as well as the pages. */
async function secondsOfProcessor(browser: Browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await devtools.detach();
  const ours = processInfo.filter(({ type }) => type === "renderer" || type === "GPU");
  return new Map(ours.map(({ id, cpuTime }) => [id, cpuTime]));
}

async function watch(browser: Browser, page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const pageWork = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const work = metrics.filter(({ name }) => /^(Script|Layout|RecalcStyle)Duration$/.test(name));
    return work.reduce((sum, { value }) => sum + value, 0);
  };

  const [workBefore, before] = [await pageWork(), await secondsOfProcessor(browser)];
  await page.waitForTimeout(SECONDS * 1000);
  const after = await secondsOfProcessor(browser);
  const spent = [...after].reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0);
  return { share: spent / SECONDS, work: ((await pageWork()) - workBefore) * 1000 };
}

async function wait(port: number, open: (page: Page) => Promise<unknown>) {
  // Playwright's defaults make every page believe that it is visible.
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true });
  const [context] = browser.contexts();
  const page = await context.newPage();
  await page.setViewportSize(PHONE.viewport);
  await open(page);
  await page.waitForTimeout(SETTLE);
  const visible = await watch(browser, page);

  const cover = await context.newPage();
  await cover.bringToFront();
  await page.waitForTimeout(2000);
  if (!(await page.evaluate(() => document.hidden))) throw new Error("could not hide the page");
  const hidden = await watch(browser, page);

  await Promise.all([cover.close(), page.close()]);
  await browser.close();
  return { visible, hidden };
}

export async function idle({ port, game, baseline }: Rig): Promise<Figure[]> {
  const ours = await wait(port, async (page) => {
    await openSaved(page, `${game.url}?music=off`, CROWDED);
    // A key press lets the page start its audio, as a real player's first touch would have.
    await page.keyboard.press("a");
  });
  const theirs = await wait(port, (page) => page.goto(baseline.url));
  return [
    {
      name: "Waiting: share of a core",
      game: percent(ours.visible.share),
      baseline: percent(theirs.visible.share),
      target: "under 2%",
      met: ours.visible.share < 0.02,
    },
    {
      name: "Hidden: script, style and layout",
      game: `${ours.hidden.work.toFixed(1)} ms`,
      baseline: `${theirs.hidden.work.toFixed(1)} ms`,
      target: "0",
      met: ours.hidden.work === 0,
    },
  ];
}
