// A finger on the glass, for what Playwright's `tap` cannot do.

import type { Locator, Page } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

export async function middle(control: Locator): Promise<Point> {
  const box = await control.boundingBox();
  if (!box) throw new Error(`${control} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export type Touch = (
  type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel",
  ...touchPoints: (Point & { id?: number })[]
) => Promise<unknown>;

/** Its events are stamped this many seconds apart, however long they take to arrive. */
export async function finger(page: Page, seconds = 0.02): Promise<Touch> {
  const screen = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: (timestamp += seconds),
    });
}

/** Puts a finger on one point and slides it to another, where it stays. */
export async function slide(touch: Touch, from: Point, to: Point): Promise<void> {
  await touch("touchStart", from);
  for (let part = 1; part <= 6; part++) {
    const along = (axis: "x" | "y") => from[axis] + ((to[axis] - from[axis]) * part) / 6;
    await touch("touchMove", { x: along("x"), y: along("y") });
  }
}

/** Drags one control onto another, and lets go. */
export async function carry(page: Page, thing: Locator, place: Locator): Promise<void> {
  const touch = await finger(page);
  await slide(touch, await middle(thing), await middle(place));
  await touch("touchEnd");
}

/** Taps one spot every 350 ms of a stopped clock, as an eager child does. */
export async function drum(page: Page, { x, y }: Point, taps: number): Promise<void> {
  for (let tap = 0; tap < taps; tap++) {
    await page.touchscreen.tap(x, y);
    await page.clock.runFor(350);
  }
}
