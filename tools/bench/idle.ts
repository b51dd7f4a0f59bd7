// The processor time that the game takes while it waits for a player.
// Puppeteer drives this one, because Playwright makes every page believe that it is visible.

import { setTimeout as sleep } from "node:timers/promises";
import puppeteer, { type Page } from "puppeteer-core";
import { CROWDED, saving } from "../games";
import { type Figure, PHONE, type Rig, percent } from "./rig";

const SECONDS = 20;
/** Long enough for the pointing paw to have appeared. */
const SETTLE = 10_000;

/** Drawing may cost more than scripts do, so this counts the GPU process as well as the pages. */
async function secondsOfProcessor(page: Page) {
  const devtools = await page.browser().target().createCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await devtools.detach();
  const ours = processInfo.filter(({ type }) => type === "renderer" || type === "GPU");
  return new Map(ours.map(({ id, cpuTime }) => [id, cpuTime]));
}

async function secondsOfPageWork(page: Page) {
  const { ScriptDuration = 0, RecalcStyleDuration = 0, LayoutDuration = 0 } = await page.metrics();
  return ScriptDuration + RecalcStyleDuration + LayoutDuration;
}

async function watch(page: Page) {
  const [workBefore, before] = [await secondsOfPageWork(page), await secondsOfProcessor(page)];
  await sleep(SECONDS * 1000);
  const [workAfter, after] = [await secondsOfPageWork(page), await secondsOfProcessor(page)];
  const spent = [...after].reduce((sum, [id, time]) => sum + time - (before.get(id) ?? 0), 0);
  return { share: spent / SECONDS, work: (workAfter - workBefore) * 1000 };
}

async function wait(port: number, url: string, ready: string) {
  const browser = await puppeteer.connect({
    browserURL: `http://127.0.0.1:${port}`,
    defaultViewport: PHONE.viewport,
  });
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.evaluateOnNewDocument(saving(CROWDED));
  await page.goto(url);
  await page.waitForSelector(ready);
  // A key press lets the page start its audio, as a real player's first touch would have.
  await page.keyboard.press("a");
  await sleep(SETTLE);
  const visible = await watch(page);

  await (await context.newPage()).bringToFront();
  await sleep(2000);
  if (!(await page.evaluate("document.hidden"))) throw new Error("could not hide the page");
  const hidden = await watch(page);

  await context.close();
  await browser.disconnect();
  return { visible, hidden };
}

export async function idle({ port, game, baseline }: Rig): Promise<Figure[]> {
  const ours = await wait(port, game.url, "[data-phase=roll]");
  const theirs = await wait(port, baseline.url, "button");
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
