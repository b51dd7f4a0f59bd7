// Whether a carried thing keeps up with the finger, on a slow processor.

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { middle } from "../../tests/support/finger";
import { MIDGAME, openSaved } from "../games";
import { openJourney } from "../journey";
import { type Figure, type Rig, REFRESH, onPhone, percent, shareOnTime } from "./rig";

const SECONDS = 10;
/** The finger goes to and fro once in this many milliseconds. */
const SWING = 2500;

/** Runs in the page. */
function recordFrames() {
  const frames: number[] = [];
  requestAnimationFrame(function onFrame(now) {
    frames.push(now);
    requestAnimationFrame(onFrame);
  });
  Object.assign(window, { frameTimes: frames });
}

/** Carries the first of these controls to and fro, as far as the second. */
const carry = (browser: Browser, open: (page: Page) => Promise<unknown>, [thing, far]: string[]) =>
  onPhone(browser, async (page, devtools) => {
    await open(page);
    await page.keyboard.press("a");
    await page.waitForTimeout(2000);
    const [from, to] = [await middle(page.locator(thing)), await middle(page.locator(far).last())];
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await page.evaluate(recordFrames);
    for (const start = Date.now(); Date.now() < start + SECONDS * 1000; await sleep(REFRESH)) {
      const part = Math.abs(Math.sin((Math.PI * (Date.now() - start)) / SWING));
      const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
      void devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
    const times = await page.evaluate<number[]>("frameTimes");
    if (!(await page.locator(".hand > div").count())) throw new Error("nothing was carried");
    return shareOnTime(times.slice(1).map((time, frame) => time - times[frame]));
  });

export async function carrying({ browser, game }: Rig): Promise<Figure[]> {
  const openChoice = async (page: Page) => {
    await openSaved(page, game.url, MIDGAME);
    await page.locator("[data-phase=choose]").waitFor();
    await page.locator("[data-from='11']").dispatchEvent("click");
  };
  const scenes: [string, (page: Page) => Promise<unknown>, string[]][] = [
    ["a bunny", openChoice, ["[data-from='11']", "[data-hide=false]"]],
    [
      "in the garden",
      (page) => openJourney(page, game.url, "garden"),
      ["[data-thing=kitten]", "[data-thing=tortoise]"],
    ],
  ];
  const shares = [];
  for (const [name, open, controls] of scenes) {
    shares.push({ name, share: await carry(browser, open, controls) });
  }
  return [
    {
      name: "Frames on time while carrying",
      game: shares.map(({ name, share }) => `${name} ${percent(share)}`).join(", "),
      baseline: "",
      target: "at least 95%",
      met: shares.every(({ share }) => share >= 0.95),
    },
  ];
}
