// How long a puzzle's hint takes, on a slow processor.

import { trail } from "../../tests/support/trail";
import { type Figure, type Rig, median, milliseconds, onPhone } from "./rig";

/** Runs in the page: how long it takes from a click on the hint until the page has changed. */
function timeHint(): Promise<number> {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(document.body, { childList: true, subtree: true });
    document.querySelector<HTMLElement>("[data-testid=hint]")?.click();
  });
}

export async function hints({ browser, game }: Rig): Promise<Figure[]> {
  const puzzles = trail();
  const times = await onPhone(browser, async (page, devtools) => {
    const times = [];
    for (const { id } of puzzles) {
      await page.goto(`${game.url}?motion=off&puzzle=${id}`, { waitUntil: "networkidle" });
      await page.locator("[data-phase=choose]").waitFor();
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      times.push(await page.evaluate(timeHint));
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    }
    return times;
  });
  const slowest = Math.max(...times);
  return [
    {
      name: "A hint on the trail: median, slowest",
      game: `${milliseconds(median(times))}, ${milliseconds(slowest)}`,
      baseline: "",
      target: "under 100 ms",
      met: slowest < 100,
    },
  ];
}
