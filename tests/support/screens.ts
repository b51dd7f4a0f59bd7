// Every screen of the game, and how to get there.

import type { Page } from "@playwright/test";
import { before, open, openAdults, press, record, sample } from "./game";

const WHOLE = sample("whole-game-4-players");
const CROWDED = { ...before(WHOLE, 45), rolled: 4 as const };

type Visit = (page: Page, query: string) => Promise<void>;

/** Opens a game, or the first screen, and presses these controls. */
function after(game: Parameters<typeof open>[2], ids: string[], more = ""): Visit {
  return async (page, query) => {
    await open(page, `${query}&motion=off${more}`, game ?? JSON.stringify(WHOLE));
    for (const id of ids) await press(page, id);
  };
}

/** The screens that must fit without scrolling. */
export const CHILDS_SCREENS: Record<string, Visit> = {
  home: after(undefined, [], "&seats=human,easy,wise"),
  "who plays": after(undefined, ["chair"], "&seats=human,easy,wise"),
  roll: after(record(), [], "&captions=on"),
  hint: after(CROWDED, ["hint"]),
  team: after({ ...CROWDED, rules: { goal: "team", target: 14 } }, ["bunny"]),
  pause: after(CROWDED, ["menu"]),
  "how to play": after(CROWDED, ["how-to-play", "next"]),
  feast: after(before(WHOLE, 1), ["target"]),
  "real die": after(record(), [], "&realdie=on"),
};

export const SCREENS: Record<string, Visit> = {
  ...CHILDS_SCREENS,
  classroom: after(CROWDED, ["bar-bunny"], "&classroom=on"),
  notice: after("{oops", []),
  gate: after(undefined, ["adults"]),
  adults: async (page, query) => {
    await after(CROWDED, [])(page, query);
    await openAdults(page);
  },
  replay: async (page, query) => {
    await after(undefined, [])(page, query);
    await openAdults(page);
    await press(page, "replay");
  },
};
