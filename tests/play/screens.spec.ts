// Every screen is accessible, keeps still when asked to, and fits with controls that a small finger
// can hit. Getting to a screen costs more than checking it, so one visit serves all the checks.

import { expect, type Page } from "@playwright/test";
import { violations } from "../support/axe";
import { calm, test } from "../support/game";
import { CHILDS_SCREENS, SCREENS } from "../support/screens";

const UPRIGHT = [
  [320, 568],
  [360, 640],
  [412, 915],
  [768, 1024],
  [2160, 3840],
];
const SIZES = UPRIGHT.flatMap(([short, long]) => [
  [short, long],
  [long, short],
]);
/** The second is the first with a toolbar slid in. */
const NOTCHED_SIZES = [
  [390, 844],
  [390, 700],
  [844, 390],
];
const NOTCH = 30;
/** The screens that are also tried at 300% zoom on a laptop. */
const ZOOMED = ["home", "table", "story", "roll", "pause", "how to play", "feast", "gate"];

// Only the layout is looked at, so few pixels need be drawn.
test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 0.25 });

/** The game lays itself out in the frame after the window has changed. */
async function resize(page: Page, width: number, height: number) {
  await page.setViewportSize({ width, height });
  await page.evaluate(async (size) => {
    do await new Promise(requestAnimationFrame);
    while (`${innerWidth}×${innerHeight}` !== size);
    await new Promise(requestAnimationFrame);
  }, `${width}×${height}`);
  await calm(page);
}

/** What is wrong with the controls on top: outside these margins, too small, or covered. */
const faults = (page: Page, margin = 0) =>
  page.evaluate((margin) => {
    const faults = [];
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
    for (const control of document.querySelectorAll<HTMLElement>(".live button:not(.describe)")) {
      if (!control.checkVisibility({ visibilityProperty: true })) continue;
      const id = control.dataset.testid ?? "";
      const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
      const least =
        ["die", "play", "again"].includes(id) && !document.querySelector(".bar") ? 75 : 44;
      const hit = document.elementFromPoint(left + width / 2, top + height / 2);
      if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < margin - 0.5)
        faults.push(`${id} is outside`);
      if (Math.min(width, height) < least - 0.5) faults.push(`${id} is ${width} × ${height}`);
      if (!control.contains(hit) && id !== "bunny") faults.push(`${id} is covered`);
    }
    return faults;
  }, margin);

/** The controls on top that scrolling does not bring into view. */
const outOfReach = (page: Page) =>
  page.locator(".live button:not(.describe)").evaluateAll((controls) =>
    controls.flatMap((control) => {
      // A person can scroll only what has a scroll bar.
      for (let box = control.parentElement; box; box = box.parentElement) {
        if (!/auto|scroll/.test(getComputedStyle(box).overflowY)) continue;
        box.scrollTop += control.getBoundingClientRect().top - box.getBoundingClientRect().top;
      }
      const { left, top, right, bottom } = control.getBoundingClientRect();
      const isInside = Math.min(left, top, innerWidth - right, innerHeight - bottom) > -1;
      const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      return isInside && control.contains(hit) ? [] : control.dataset.testid;
    }),
  );

/** Runs in the page. Every screen is opened with less motion, or none. */
function forbidAnimation() {
  for (const type of ["animationstart", "transitionrun"] as const)
    addEventListener(type, ({ target }) => {
      if (target instanceof Element && target.closest(".page"))
        throw new Error(`this is animated: ${target.outerHTML}`);
    });
}

async function expectToFitEverySize(page: Page, name: string) {
  for (const [width, height] of SIZES) {
    await resize(page, width, height);
    expect.soft(await faults(page), `${width} × ${height}`).toEqual([]);
    if (name !== "hint") continue;
    const board = await page.getByTestId("board").boundingBox();
    expect
      .soft(board?.width, `${width} × ${height}`)
      .toBeGreaterThan(Math.min(width, height) * 0.9);
  }
}

async function expectToAvoidNotches(page: Page) {
  const device = await page.context().newCDPSession(page);
  const insets = { top: NOTCH, right: NOTCH, bottom: NOTCH, left: NOTCH };
  await device.send("Emulation.setSafeAreaInsetsOverride", { insets });
  for (const [width, height] of NOTCHED_SIZES) {
    await resize(page, width, height);
    expect.soft(await faults(page, NOTCH), `${width} × ${height}, with a notch`).toEqual([]);
  }
  await device.send("Emulation.setSafeAreaInsetsOverride", { insets: {} });
}

for (const [name, visit] of Object.entries(SCREENS)) {
  const isChilds = name in CHILDS_SCREENS;
  test(`${name} passes axe, keeps still${isChilds ? ", and fits every size" : ""}`, async ({
    page,
  }) => {
    await page.addInitScript(forbidAnimation);
    // Russian has the longer words.
    await visit(page, "lang=ru");
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
    expect.soft(await violations(page)).toEqual([]);
    if (isChilds) {
      await expectToFitEverySize(page, name);
      await expectToAvoidNotches(page);
    }
    if (ZOOMED.includes(name)) {
      await resize(page, 455, 215);
      expect(await outOfReach(page), "at 300% zoom").toEqual([]);
    }
  });
}
