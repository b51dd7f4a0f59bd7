// A cold start on a slow network and a slow processor.

import type { Browser } from "@playwright/test";
import { type Figure, type Rig, median, milliseconds, onPhone, times } from "./rig";

const RUNS = 7;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** Runs in the page: when the first frame with the Play button in it has been drawn. */
function watchForPlay() {
  const playable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[data-testid=play]")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  Object.assign(window, { playable });
}

const coldStart = (browser: Browser, url: string) =>
  onPhone(browser, async (page, devtools) => {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(watchForPlay);
    await page.goto(url);
    const playable = await page.evaluate<number>("playable");
    const paint = await page.waitForFunction(
      () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
    );
    return { playable, picture: await paint.jsonValue() };
  });

export async function start({ browser, game, baseline }: Rig): Promise<Figure[]> {
  // In turns, so that both meet the same noise. The first pair only has the server compress.
  const pairs = [];
  for (let run = 0; run <= RUNS; run++) {
    pairs.push([await coldStart(browser, game.url), await coldStart(browser, baseline.url)]);
  }
  const runs = pairs.slice(1);
  const playable = median(runs.map(([ours]) => ours.playable));
  const picture = median(runs.map(([ours]) => ours.picture));
  const counter = median(runs.map(([, theirs]) => theirs.playable));
  return [
    {
      name: "Cold start: playable",
      game: `${milliseconds(playable)} (${times(playable, counter)})`,
      baseline: milliseconds(counter),
      target: "at most 2×",
      met: playable <= 2 * counter,
    },
    {
      name: "Cold start: first picture",
      game: milliseconds(picture),
      baseline: milliseconds(counter),
      target: "before the counter is ready",
      met: picture < counter,
    },
  ];
}
