// Thousands of random taps and keys, as fast as the page takes them, with animation on.

import { expect } from "@playwright/test";
import { GAME_KEY, open, record, test } from "../support/game";
import { replay } from "../support/lab";

const TABLES = [
  { seed: 1, query: "speed=fast", seats: ["human", "easy"] },
  { seed: 2, query: "speed=fast&lang=ru&captions=on", seats: ["human", "human", "wise", "human"] },
  { seed: 3, query: "classroom=on&realdie=on&scan=on", seats: ["human", "clever", "human"] },
];

for (const { seed, query, seats } of TABLES) {
  test(`a monkey causes no error, stall or illegal record: ${query}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 360, height: 640 });
    // The game's clock runs fast, so that the taps land in every phase of many turns.
    await page.addInitScript(() => {
      const slow = setTimeout;
      Object.assign(window, { setTimeout: (act: () => void, ms = 0) => slow(act, ms / 40) });
    });
    await open(page, `${query}&seats=${seats}`, record([], { players: seats.length, seats }));
    const records = await page.evaluate(monkey, { seed, key: GAME_KEY });
    expect(records.length).toBeGreaterThan(20);
    replay(...records.map((text) => JSON.parse(text)));

    // From wherever the monkey has left the page, the marked controls still lead to an ending.
    await page.waitForFunction(
      () => {
        if (document.querySelector("[data-phase=over]")) return true;
        const next =
          document.querySelector("[data-testid=close]") ??
          document.querySelector(".live [data-first]");
        next?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      },
      undefined,
      { polling: 1 },
    );
  });
}

/** Runs in the page, and returns every record that was stored meanwhile. */
async function monkey({ seed, key }: { seed: number; key: string }): Promise<string[]> {
  const pick = <T>(items: ArrayLike<T>) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((seed / 2 ** 32) * items.length)];
  };
  const pixel = (size: number) => pick(Array.from({ length: size }, (_, at) => at)) ?? 0;
  const click = (selector?: string) => {
    const [clientX, clientY] = [pixel(innerWidth), pixel(innerHeight)];
    const spot = selector
      ? pick(document.querySelectorAll(selector))
      : document.elementFromPoint(clientX, clientY);
    spot?.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY }));
  };
  const type = (key = pick(["Enter", " ", "Escape", "ArrowLeft", "ArrowRight", "KeyP"])) =>
    document.dispatchEvent(new KeyboardEvent("keydown", { key, code: key }));
  const onward = () => click(".live [data-first]");
  const acts = [
    type,
    click,
    () => click("button"),
    () => click("[data-play]"),
    onward,
    onward,
    onward,
  ];

  const records = new Set<string>();
  for (let count = 0; count < 2000; count++) {
    pick(acts)?.();
    await (count % 2 ? new Promise((resolve) => setTimeout(resolve)) : Promise.resolve());
    records.add(localStorage.getItem(key) ?? "");
  }
  return [...records];
}
