// How long the strongest computer player takes over a turn, on a slow processor.

import { GAME_OVER } from "../../tests/support/autoplay";
import { type Figure, type Rig, median, milliseconds, onPhone } from "./rig";

/** Runs in the page. With motion off, each computer's turn is the callback of one timer. */
function timeTurns() {
  const turns: number[] = [];
  const stored = () => localStorage.getItem("carrot-valley:game");
  const untimed = setTimeout;
  const timed = (act: () => void, delay?: number) =>
    untimed(() => {
      const [before, start] = [stored(), performance.now()];
      act();
      const time = performance.now() - start;
      if (stored() !== before) turns.push(time);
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
    return page.evaluate<number[]>("turns");
  });
  if (turns.length < 10) throw new Error(`only ${turns.length} turns were timed`);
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
