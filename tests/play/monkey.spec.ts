// Random taps and keys, on every screen, with animation on. The native tests have a monkey too.

import { expect } from "@playwright/test";
import { GAME_KEY, open, record, test } from "../support/game";
import { firstPuzzle, replay } from "../support/lab";

test.use({ viewport: { width: 360, height: 640 } });

const TAPS = 500;

/** Lets this much game time pass. */
declare function advance(milliseconds: number): Promise<void>;

/** Runs in the page. Unlike Playwright's clock this one paints nothing, so it is far quicker. */
function installClock() {
  const timers = new Map<number, { due: number; act: () => void }>();
  let [now, count] = [0, 0];
  const render = async () => {
    for (let microtask = 0; microtask < 10; microtask++) await null;
  };
  Date.now = () => now;
  Object.assign(window, {
    setTimeout(act: () => void, delay = 0) {
      timers.set(++count, { due: now + delay, act });
      return count;
    },
    clearTimeout: (id: number) => timers.delete(id),
    async advance(milliseconds: number) {
      const end = now + milliseconds;
      for (;;) {
        await render();
        const [next] = [...timers].sort(([, one], [, other]) => one.due - other.due);
        if (!next || next[1].due > end) break;
        timers.delete(next[0]);
        now = next[1].due;
        next[1].act();
      }
      now = end;
    },
  });
}

/** Runs in the page, and returns every record that was stored. */
async function monkey({ seed, taps, key }: { seed: number; taps: number; key: string }) {
  const below = (limit: number) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
  const pick = <T>(items: ArrayLike<T>) => items[below(items.length)];
  const click = (selector?: string) => {
    const [clientX, clientY] = [below(innerWidth), below(innerHeight)];
    const spot = selector
      ? pick(document.querySelectorAll(selector))
      : document.elementFromPoint(clientX, clientY);
    spot?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
  };
  const type = (key = pick(["Enter", " ", "Escape", "ArrowLeft", "ArrowRight", "KeyP"])) =>
    document.dispatchEvent(new KeyboardEvent("keydown", { key, code: key }));
  const onward = () => click(".live [data-first]");
  const acts = [
    type,
    click,
    () => click("#app button"),
    () => click("[data-play]"),
    onward,
    onward,
  ];

  const records = new Set<string>();
  for (let tap = 1; tap <= taps; tap++) {
    pick(acts)();
    await advance(pick([0, 50, 350, 350, 600, 1500]));
    records.add(localStorage.getItem(key) ?? "");
    // Packs arrive only between tasks.
    if (tap % 100 === 0) await new Promise(requestAnimationFrame);
  }
  return [...records].filter(Boolean);
}

/** Runs in the page: whether the marked controls lead from here to the end of a game. */
async function findsAnEnding() {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  for (let tap = 0; tap < 2000 && !find("[data-testid=again]"); tap++) {
    const way = ["close", "home", "trail"].map((id) => `[data-testid=${id}]`);
    const out = find("[data-testid=play]") ? way.slice(0, 1) : way;
    [...out, ".live [data-first]"].map(find).find(Boolean)?.click();
    await advance(1500);
  }
  return Boolean(find("[data-testid=again]"));
}

test.beforeEach(async ({ page }) => {
  test.slow();
  await page.addInitScript(installClock);
});

for (const [seed, [query, seats]] of [
  ["speed=fast&count=on", "human,easy"],
  ["lang=ru&captions=on", "human,human,wise,human"],
  ["classroom=on&realdie=on&scan=on", "human,clever,human"],
].entries()) {
  test(`a monkey causes no error, stall or illegal record: ${query}`, async ({ page }) => {
    const players = seats.split(",").length;
    const rules = { bunnies: Array(players).fill(2) };
    const game = record([], { players, seats: seats.split(","), rules });
    await open(page, `${query}&seats=${seats}&bunnies=2&journey=off`, game);
    const records = await page.evaluate(monkey, { seed, taps: TAPS, key: GAME_KEY });
    expect(records.length).toBeGreaterThan(20);
    replay(...records.map((text) => JSON.parse(text)));
    expect(await page.evaluate(findsAnEnding)).toBe(true);
  });
}

test("nor in the story, on the map, in a puzzle or in the garden", async ({ page }) => {
  for (const [way, query] of [
    ["play", ""],
    ["trail", "wholetrail=on"],
    ["hint", `puzzle=${firstPuzzle()}&count=on`],
    ["garden", ""],
  ]) {
    // Each visit is short, because a monkey soon finds the way out.
    for (let seed = 0; seed < 2; seed++) {
      await open(page, `${query}&story=on&bunnies=1&slot=${way}-${seed}`);
      await page.getByTestId(way).dispatchEvent("click");
      await page.evaluate(monkey, { seed, taps: TAPS / 4, key: GAME_KEY });
      expect(await page.evaluate(findsAnEnding), `${way}, seed ${seed}`).toBe(true);
    }
  }
});
