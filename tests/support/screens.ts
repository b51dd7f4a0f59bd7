// Every screen of the game, and how to get there.

import type { Page } from "@playwright/test";
import { before, lastMove, open, openAdults, phase, press, record, sample, target } from "./game";

const WHOLE = sample("whole-game-4-players");
const CROWDED = { ...before(WHOLE, 45), rolled: 4 as const };

type Visit = (page: Page, query: string) => Promise<void>;

/** Opens a game, or the first screen, and presses these controls. `more` overrides the query. */
function after(game: Parameters<typeof open>[2], ids: string[], more = ""): Visit {
  return async (page, query) => {
    await open(page, `${more}&${query}&motion=off`, game ?? JSON.stringify(WHOLE));
    for (const id of ids) await press(page, id);
  };
}

/** A first visit, with the story at the point where she picks her bunny. */
const story: Visit = async (page, query) => {
  await open(page, `${query}&motion=reduced&speed=fast`, JSON.stringify(WHOLE));
  await press(page, "play");
  await page.getByTestId("red").waitFor();
};

/** The screens that must fit without scrolling. */
export const CHILDS_SCREENS: Record<string, Visit> = {
  home: after(undefined, [], "seats=human,easy,wise"),
  "home with a game left": after(CROWDED, ["menu", "leave"]),
  "new game": after(CROWDED, ["menu", "leave", "new-game"]),
  table: after(undefined, ["table"], "seats=human,easy,wise"),
  chair: after(undefined, ["table", "chair"], "seats=human,easy,wise"),
  "chair with two children": after(undefined, ["table", "chair", "add-child", "chair"]),
  bed: async (page, query) => {
    await after(undefined, [])(page, query);
    await openAdults(page, "bedtime");
    for (const id of ["last-one", "close"]) await press(page, id);
  },
  story,
  "story's roll": async (page, query) => {
    await story(page, query);
    await press(page, "red");
    await phase(page);
  },
  counting: after(record([], { rolled: 4 }), ["target"], "motion=reduced&count=on"),
  roll: after(record(), [], "captions=on"),
  hint: after(CROWDED, ["hint"]),
  team: after({ ...CROWDED, rules: { goal: "team", target: 14 } }, ["bunny"]),
  pause: after(CROWDED, ["menu"]),
  "how to play": after(CROWDED, ["how-to-play", "next"]),
  feast: async (page, query) => {
    await after(lastMove(), [])(page, query);
    await target(page, true).click();
    await page.locator("#feast-table").waitFor({ state: "attached" });
  },
  map: after(undefined, ["trail"], "wholetrail=on"),
  puzzle: after(undefined, ["trail", "stop"]),
  garden: after(undefined, ["garden"]),
  "real die": after(record(), [], "realdie=on"),
};

export const SCREENS: Record<string, Visit> = {
  ...CHILDS_SCREENS,
  classroom: after(CROWDED, ["bar-bunny"], "classroom=on"),
  notice: after("{oops", []),
  gate: after(undefined, ["adults"]),
  adults: async (page, query) => {
    await after(CROWDED, [])(page, query);
    await openAdults(page);
  },
  ...Object.fromEntries(
    (["players", "children", "bedtime", "access", "sharing", "teachers"] as const).map((topic) => [
      `adults' ${topic}`,
      async (page: Page, query: string) => {
        await after(CROWDED, [])(page, query);
        await openAdults(page, topic);
      },
    ]),
  ),
  replay: async (page, query) => {
    await after(undefined, [])(page, query);
    await openAdults(page, "sharing");
    await press(page, "replay");
  },
};
