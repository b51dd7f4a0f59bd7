// How long the strongest computer player takes over a turn, on a slow processor.

import { GAME_OVER } from "../../tests/support/autoplay";
import { saved } from "../../tests/support/game";
import { type Figure, type Rig, median, milliseconds, onPhone } from "./rig";

/** Runs in the page. With motion off, each computer's turn is the task of one timer. */
function timeTurns() {
  const turns: number[] = [];
  const played = (): number =>
    JSON.parse(localStorage.getItem("carrot-valley:game") ?? "{}").turns?.length ?? 0;
  const untimed = setTimeout;
  const timed = (act: () => void, delay?: number) =>
    untimed(() => {
      const [before, start] = [played(), performance.now()];
      act();
      // Yew does its work in a microtask, which is already queued.
      queueMicrotask(() => {
        const time = performance.now() - start;
        if (played() > before) turns.push(time);
      });
    }, delay);
  Object.assign(window, { turns, setTimeout: timed });
}

export async function thinking({ browser, game }: Rig): Promise<Figure[]> {
  const turns = await onPhone(browser, async (page, devtools) => {
    await page.addInitScript(timeTurns);
    await page.goto(`${game.url}?motion=off&seats=wise,wise`);
    await page.waitForTimeout(2000);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.getByTestId("play").click();
    await page.waitForSelector(GAME_OVER);
    const timed = await page.evaluate<number[]>("turns");
    const played = (await saved(page)).turns.length;
    if (timed.length !== played) throw new Error(`${timed.length} of ${played} turns were timed`);
    return timed;
  });
  const [middle, slowest] = [median(turns), Math.max(...turns)];
  return [
    {
      name: "A turn of `wise`: median, slowest",
      game: `${milliseconds(middle)}, ${milliseconds(slowest)}`,
      baseline: "",
      target: "at most 100 ms",
      met: slowest <= 100,
    },
  ];
}
