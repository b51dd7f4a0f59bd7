// Frames, tasks and taps on a slow processor: in a crowded game, on the map and in a full garden.

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, CDPSession, Page } from "@playwright/test";
import { NEXT_CONTROLS } from "../../tests/support/autoplay";
import { CROWDED, openSaved } from "../games";
import { openJourney } from "../journey";
import { type Figure, type Rig, milliseconds, onPhone, percent } from "./rig";

const SECONDS = 20;
/** A frame is late once it has missed a refresh of a 60 Hz screen. */
const LATE = 1.5 * (1000 / 60);
/** Longer than the pause that ends a run of taps. */
const PAUSE_BEFORE_TAP = 550;
/** A quick tap. Playwright's own lifts the finger at the very moment that it lands. */
const FINGER_RESTS = 60;

interface Timings {
  frames: number[];
  tasks: number[];
  taps: number[];
}

/** Runs in the page. Tasks under 50 ms and taps under 16 ms are never reported. */
function recordTimings() {
  const timings: Timings = { frames: [], tasks: [], taps: [] };
  let last: number | undefined;
  requestAnimationFrame(function onFrame(now) {
    if (last) timings.frames.push(now - last);
    last = now;
    requestAnimationFrame(onFrame);
  });
  new PerformanceObserver((entries) => {
    timings.tasks.push(...entries.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  new PerformanceObserver((entries) => {
    // Both the press and the lift count. The counter answers the click that follows them.
    const taps = entries
      .getEntries()
      .filter(({ name }) => /^(pointer(down|up)|touch(start|end)|click)$/.test(name));
    timings.taps.push(...taps.map(({ duration }) => duration));
  }).observe({ type: "event", durationThreshold: 16 } as PerformanceObserverInit);
  Object.assign(window, { timings });
}

/** Runs in the page. Playwright's locators would add tasks of their own to the measurement. */
function middleOfControl([selectors, tapped]: readonly [string[], number]) {
  const matches = selectors.map((selector) => document.querySelectorAll(selector));
  const controls = matches.find(({ length }) => length > 0);
  const box = controls?.[tapped % controls.length].getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function tap(devtools: CDPSession, spot: { x: number; y: number }) {
  const touched = devtools.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [spot],
  });
  await sleep(FINGER_RESTS);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await touched;
}

const play = (browser: Browser, open: (page: Page) => Promise<unknown>, controls: string[]) =>
  onPhone(browser, async (page, devtools) => {
    await open(page);
    // The browser opens its audio device at the first touch, which in a real game is on Play.
    await page.keyboard.press("a");
    await page.waitForTimeout(2000);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 6 });
    await page.evaluate(recordTimings);
    let tapped = 0;
    for (const end = Date.now() + SECONDS * 1000; Date.now() < end;) {
      const spot = await page.evaluate(middleOfControl, [controls, tapped] as const);
      await page.waitForTimeout(PAUSE_BEFORE_TAP);
      if (spot) await tap(devtools, spot).then(() => tapped++);
    }
    if (tapped < 10) throw new Error(`only ${tapped} taps were possible: the game has stalled`);
    const { frames, tasks, taps } = await page.evaluate<Timings>("timings");
    return {
      onTime: frames.filter((gap) => gap < LATE).length / frames.length,
      tasks,
      tap: Math.max(16, ...taps),
    };
  });

const longTasks = (tasks: number[]) =>
  tasks.length > 0 ? `${tasks.length}, up to ${milliseconds(Math.max(...tasks))}` : "0";

export async function animation({ browser, game, baseline }: Rig): Promise<Figure[]> {
  const theirs = await play(browser, (page) => page.goto(baseline.url), ["button"]);
  const scenes: [string, (page: Page) => Promise<unknown>, string[]][] = [
    ["A crowded game", (page) => openSaved(page, game.url, CROWDED), NEXT_CONTROLS],
    ["The map", (page) => openJourney(page, game.url, "trail"), ["[data-testid$=-chapter]"]],
    ["A full garden", (page) => openJourney(page, game.url, "garden"), ["[class*=gift-] > button"]],
  ];
  const figures = [];
  for (const [name, open, controls] of scenes) {
    const ours = await play(browser, open, controls);
    figures.push(
      {
        name: `${name}: frames on time`,
        game: percent(ours.onTime),
        baseline: percent(theirs.onTime),
        target: "at least 97%",
        met: ours.onTime >= 0.97,
      },
      {
        name: `${name}: tasks over 50 ms`,
        game: longTasks(ours.tasks),
        baseline: longTasks(theirs.tasks),
        target: "0",
        met: ours.tasks.length === 0,
      },
      {
        name: `${name}: slowest answer to a tap`,
        game: milliseconds(ours.tap),
        baseline: milliseconds(theirs.tap),
        target: "at most 100 ms",
        met: ours.tap <= 100,
      },
    );
  }
  return figures;
}
