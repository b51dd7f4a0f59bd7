// Playing the game as a person does, through the page's hooks.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, type Frame, type Locator, type Page } from "@playwright/test";
import { ROOT } from "./server";

export const GAME_KEY = "carrot-valley:game";
export const SETTINGS_KEY = "carrot-valley:settings";

export type Roll = 2 | 3 | 4 | 5 | "fox";

export interface Turn {
  roll: Roll;
  from?: number;
  hide?: boolean;
}

export interface GameRecord {
  version: number;
  players: number;
  first?: number;
  rules?: Record<string, unknown>;
  seats?: string[];
  turns: Turn[];
  rolled?: Roll;
  dice?: { seed: string; kept?: number[] };
  looks?: { colour?: string; name?: string; help?: boolean }[];
}

/** Every test also fails on an uncaught error, a console error or a broken policy. */
export const test = base.extend<{ errors: string[] }>({
  // The worker has tests of its own. Here it would only take time, and get past `page.route`.
  serviceWorkers: "block",
  errors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("console", (message) => {
        // Only the bare page through which `open` reaches the storage lacks an icon.
        const isIcon = message.location().url.endsWith("/favicon.ico");
        if (message.type() === "error" && !isIcon) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Marks a test that `cargo xtask test --quick` runs too. */
export const QUICK = { tag: "@quick" };

/** A game between people with fixed dice. */
export function record(turns: Turn[] = [], rest: Partial<GameRecord> = {}): GameRecord {
  return { version: 1, players: 2, turns, dice: { seed: "1" }, ...rest };
}

/** Each player has a bunny on stone 9, just behind the fox. */
export const BEHIND_THE_FOX: Turn[] = [
  { roll: 5, from: 0 },
  { roll: 5, from: 0 },
  { roll: 4, from: 5 },
  { roll: 4, from: 5 },
];

/** A link to an unfinished game. */
export const LINK = "#cv1-P04WZOJqoO7RpeozpKq5dcGVClS5vlA";

/** A record from the rules crate's cases, by its name. */
export function sample(name: string): GameRecord {
  const lines = readFileSync(join(ROOT, "crates/rules/tests/cases/accepted.jsonl"), "utf8");
  const cases = lines.trim().split("\n");
  return cases.map((line) => JSON.parse(line)).find((found) => found.name === name).record;
}

/** That record, stopped this many turns before its end with the next roll cast. */
export function before(game: GameRecord, turns: number): GameRecord {
  return { ...game, turns: game.turns.slice(0, -turns), rolled: game.turns.at(-turns)?.roll };
}

/** Four players, one hide from the end of their game. */
export const lastMove = () => before(sample("whole-game-4-players"), 1);

/** Opens the page, first putting a game, or any text, in its storage. */
export async function open(page: Page, query = "", game?: GameRecord | string): Promise<void> {
  if (game !== undefined) {
    await page.goto("./licences/nunito.txt");
    const text = typeof game === "string" ? game : JSON.stringify(game);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [
      GAME_KEY,
      text,
    ] as const);
  }
  await page.goto(`./?${query}`);
  await expect(page.locator(".page")).toBeVisible();
}

export async function saved(page: Page | Frame): Promise<GameRecord> {
  return JSON.parse((await page.evaluate((key) => localStorage.getItem(key), GAME_KEY)) ?? "null");
}

/** After a long task Yew leaves the rest of its work to a later one. This comes after that. */
const afterRender = (page: Page | Frame) =>
  page.evaluate(
    () =>
      new Promise((settled) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => settled(null);
        port2.postMessage(null);
      }),
  );

/** Waits out the moment after each change in which taps are ignored. */
export async function calm(page: Page | Frame): Promise<void> {
  await afterRender(page);
  await page.waitForFunction(() => !document.querySelector("[data-guarded]"));
}

/** Presses the first control with this test id, once the game will heed it. */
export async function press(page: Page | Frame, id: string): Promise<void> {
  const control = page.getByTestId(id).first();
  await control.waitFor();
  await calm(page);
  await control.click();
}

/** Waits until the game waits for a person, and says for what. */
export async function phase(page: Page | Frame): Promise<string> {
  await afterRender(page);
  const phase = await page.waitForFunction(() => {
    const phase = document.querySelector("[data-testid=board]")?.getAttribute("data-phase");
    return phase !== "busy" && phase;
  });
  return String(await phase.jsonValue());
}

/** The control that the screen waits for, which has the focus and the paw. */
export const awaited = (page: Page) => page.locator(".live [data-first]");

export function bunny(page: Page, from: number): Locator {
  return page.locator(`[data-testid=bunny][data-from="${from}"]`);
}

export function target(page: Page, hide: boolean): Locator {
  return page.locator(`[data-testid=target][data-hide="${hide}"]`);
}

export async function move(page: Page, from: number, hide = false): Promise<void> {
  await phase(page);
  await bunny(page, from).click();
  await phase(page);
  await target(page, hide).click();
}

/** Numbers from 0 to 1 that are the same in every run. */
export function seeded(seed: number): () => number {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Makes one press that takes the game on; `false` once it is over. */
export async function step(
  page: Page | Frame,
  touch: (control: Locator) => Promise<void> = (control) => control.click(),
  random: () => number = () => 0,
): Promise<boolean> {
  const waiting = await phase(page);
  if (waiting === "over") return false;
  const targets = page.getByTestId("target");
  const choices = (await targets.count()) ? targets : page.getByTestId("bunny");
  const controls = waiting === "roll" ? page.getByTestId("die") : choices;
  await touch(controls.nth(Math.floor(random() * (await controls.count()))));
  return true;
}

export async function playToEnd(
  page: Page,
  touch?: (control: Locator) => Promise<void>,
  random = seeded(1),
): Promise<void> {
  while (await step(page, touch, random));
}

export async function scores(page: Page): Promise<number[]> {
  const seats = page.getByTestId("score");
  return seats.evaluateAll((all) => all.map((seat) => Number(seat.getAttribute("data-carrots"))));
}

export type Topic = "players" | "children" | "bedtime" | "access" | "sharing" | "teachers";

/** Goes through the gate, from the first screen or from a game, and on to a part of the page. */
export async function openAdults(page: Page | Frame, topic?: Topic): Promise<void> {
  await page.locator(".page").waitFor();
  await calm(page);
  if (await page.getByTestId("menu").count()) await press(page, "menu");
  await press(page, "adults");
  await answerGate(page);
  await expect(page.getByTestId("topic-players")).toBeAttached();
  if (topic) await press(page, `topic-${topic}`);
  await calm(page);
}

export async function answerGate(page: Page | Frame): Promise<void> {
  const question = await page.getByTestId("gate-question").innerText();
  const [percent = 0, whole = 0] = question.match(/\d+/g)?.map(Number) ?? [];
  await page.getByTestId("gate-answer").fill(String((percent * whole) / 100));
  await press(page, "gate-enter");
}
