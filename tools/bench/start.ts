// A first visit on a slow network and a slow processor.

import type { Browser } from "@playwright/test";
import { type Figure, type Rig, median, milliseconds, onPhone, times } from "./rig";

const RUNS = 7;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/**
 * Runs in the page: presses Play on the loading screen, and times the first frame of the story,
 * which the game itself draws. The counter's time is that of its first frame.
 */
function watchStart() {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  const answered = new Promise<number>((resolve) => {
    requestAnimationFrame(function look() {
      find("[data-testid=early-play]:not([aria-pressed])")?.click();
      if (!find("[data-testid=board], [data-testid=play]")) requestAnimationFrame(look);
      else setTimeout(() => resolve(performance.now()));
    });
  });
  Object.assign(window, { answered });
}

const coldStart = (browser: Browser, url: string) =>
  onPhone(browser, async (page, devtools) => {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(watchStart);
    await page.goto(url);
    return page.evaluate<number>("answered");
  });

export async function start({ browser, game, baseline }: Rig): Promise<Figure[]> {
  // In turns, so that both meet the same noise. The first pair only has the server compress.
  const pairs = [];
  for (let run = 0; run <= RUNS; run++) {
    pairs.push([await coldStart(browser, game.url), await coldStart(browser, baseline.url)]);
  }
  const runs = pairs.slice(1);
  const [ours, theirs] = [0, 1].map((site) => median(runs.map((pair) => pair[site])));
  return [
    {
      name: "A first visit, until the game itself answers",
      game: `${milliseconds(ours)} (${times(ours, theirs)})`,
      baseline: milliseconds(theirs),
      target: "at most 2.5×",
      met: ours <= 2.5 * theirs,
    },
  ];
}
