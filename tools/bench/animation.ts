// Frames and taps on a slow processor, screen by screen.

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, CDPSession, Page } from "@playwright/test";
import { NEXT_CONTROLS } from "../../tests/support/autoplay";
import { CROWDED, openSaved } from "../games";
import { openJourney } from "../journey";
import { type Figure, type Rig, milliseconds, onPhone, percent, shareOnTime } from "./rig";

const SECONDS = 15;
/** Longer than the pause that ends a run of taps. */
const PAUSE_BEFORE_TAP = 550;
/** A quick tap. Playwright's own lifts the finger at the very moment that it lands. */
const FINGER_RESTS = 60;

/** Runs in the page: the gaps between frames after a touch, and while an animation with an end runs. */
function recordFrames() {
  const gaps: number[] = [];
  let [last, isMoving] = [0, false];
  const ends = (animation: Animation) => animation.effect?.getTiming().iterations !== Infinity;
  for (const touch of ["pointerdown", "pointerup"]) {
    addEventListener(touch, () => (isMoving = true), { capture: true });
  }
  requestAnimationFrame(function onFrame(now) {
    if (isMoving && last) gaps.push(now - last);
    last = now;
    isMoving = document.getAnimations().some((one) => one.playState === "running" && ends(one));
    requestAnimationFrame(onFrame);
  });
  Object.assign(window, { recorded: gaps });
}

/** Runs in the page: the time from each press, lift and click to the next paint, if over 16 ms. */
function recordTaps() {
  const times: number[] = [];
  new PerformanceObserver((entries) => {
    const taps = entries
      .getEntries()
      .filter(({ name }) => /^(pointer(down|up)|touch(start|end)|click)$/.test(name));
    times.push(...taps.map(({ duration }) => duration));
  }).observe({ type: "event", durationThreshold: 16 } as PerformanceObserverInit);
  Object.assign(window, { recorded: times });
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

interface Screen {
  name: string;
  open: (page: Page) => Promise<unknown>;
  /** Selectors. The controls of the first that matches are tapped in turn. */
  controls: string[];
}

const play = (
  browser: Browser,
  { name, open, controls }: Screen,
  rate: number,
  record: () => void,
) =>
  onPhone(browser, async (page, devtools) => {
    await open(page);
    // The browser opens its audio device at the first touch, which in a real game is on Play.
    await page.keyboard.press("a");
    await page.waitForTimeout(2000);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate });
    await page.evaluate(record);
    let tapped = 0;
    for (const end = Date.now() + SECONDS * 1000; Date.now() < end;) {
      const spot = await page.evaluate(middleOfControl, [controls, tapped] as const);
      await page.waitForTimeout(PAUSE_BEFORE_TAP);
      if (spot) await tap(devtools, spot).then(() => tapped++);
    }
    if (tapped < 5) throw new Error(`${name}: only ${tapped} taps were possible`);
    return page.evaluate<number[]>("recorded");
  });

const screens = (url: string): Screen[] => [
  { name: "game", open: (page) => openSaved(page, url, CROWDED), controls: NEXT_CONTROLS },
  {
    name: "puzzle",
    open: (page) => page.goto(`${url}?puzzle=hide-1`),
    controls: ["[data-testid=next-puzzle]", ...NEXT_CONTROLS],
  },
  {
    name: "first screen",
    open: (page) => page.goto(url),
    controls: ["[data-testid=done]", "[data-testid=table]"],
  },
  {
    name: "map",
    open: (page) => openJourney(page, url, "trail"),
    controls: ["[data-testid$=-chapter]"],
  },
  {
    name: "garden",
    open: (page) => openJourney(page, url, "garden"),
    controls: ["[class*=gift-] > button"],
  },
];

export async function animation({ browser, game, baseline }: Rig): Promise<Figure[]> {
  const measure = async (screen: Screen) => ({
    name: screen.name,
    onTime: shareOnTime(await play(browser, screen, 4, recordFrames)),
    tap: Math.max(16, ...(await play(browser, screen, 6, recordTaps))),
  });
  const open = (page: Page) => page.goto(baseline.url);
  const theirs = await measure({ name: "counter", open, controls: ["button"] });
  const ours = [];
  for (const screen of screens(game.url)) ours.push(await measure(screen));
  return [
    {
      name: "Frames on time while something moves",
      game: ours.map(({ name, onTime }) => `${name} ${percent(onTime)}`).join(", "),
      baseline: percent(theirs.onTime),
      target: "at least 97%",
      met: ours.every(({ onTime }) => onTime >= 0.97),
    },
    {
      name: "The slowest answer to a tap",
      game: ours.map(({ name, tap }) => `${name} ${milliseconds(tap)}`).join(", "),
      baseline: milliseconds(theirs.tap),
      target: "at most 100 ms",
      met: ours.every(({ tap }) => tap <= 100),
    },
  ];
}
