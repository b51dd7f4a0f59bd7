// Animation, and the page's nodes under it.

import { expect } from "@playwright/test";
import { pressSlowly, runUntil, stopClock } from "../support/clock";
import {
  BEHIND_THE_FOX,
  calm,
  move,
  open,
  phase,
  playToEnd,
  press,
  record,
  saved,
  test,
} from "../support/game";

test("a timer from the last game does not act on the new one", async ({ page }) => {
  await stopClock(page);
  await open(page, "seats=human,human", record([], { seats: ["easy", "easy"] }));
  await pressSlowly(page, "menu", "leave", "new-game", "replace");
  await page.clock.runFor(30_000);
  expect(await saved(page)).toMatchObject({ seats: ["human", "human"], turns: [] });
  expect(await phase(page)).toBe("roll");
});

test("a piece keeps its node and slides from cell to cell", async ({ page }) => {
  await open(page, "speed=slow", record([], { rolled: 4 }));
  await phase(page);
  const watch = await page.locator(".pieces").evaluateHandle((pieces) => {
    const seen = { slides: 0, reordered: 0 };
    pieces.addEventListener("transitionrun", (event) => {
      if ((event.target as Element).matches(".sprite:has(.hop, .hop-again)")) seen.slides++;
    });
    new MutationObserver(() => seen.reordered++).observe(pieces, { childList: true });
    return seen;
  });
  await move(page, 0);
  await expect(page.getByTestId("board")).toHaveAttribute("data-turn", "1");
  expect(await watch.jsonValue()).toEqual({ slides: 4, reordered: 0 });
});

test("on a slow device, no piece is painted before it has its place", async ({ page }) => {
  await open(page, "story=off");
  const unplaced = await page.getByTestId("play").evaluate(async (play: HTMLElement) => {
    // Yew takes a break once its work has lasted a frame. This clock says so from the first piece.
    const start = Date.now();
    Date.now = () => start + (document.querySelector(".pieces") ? 1000 : 0);
    play.click();
    for (let microtask = 0; microtask < 20; microtask++) await null;
    const pieces = [...document.querySelectorAll(".pieces > .sprite")];
    return pieces.map((piece) => !piece.hasAttribute("style"));
  });
  expect(unplaced).toEqual(Array(10).fill(false));
});

test("a lesson's picture is drawn whole, in the colour of its child", async ({ page }) => {
  await open(page, "", record([], { rolled: 4, first: 1 }));
  const picture = page.getByTestId("bubble").locator(".picture > g");
  await expect(picture).toHaveClass("blue");
  await expect(picture.locator("> g")).toHaveCount(5);
});

test("bunnies wave for a tap only once it would be heeded", async ({ page }) => {
  await stopClock(page);
  await open(page, "", record(BEHIND_THE_FOX));
  await page.getByTestId("die").click();
  await runUntil(page, page.getByTestId("bunny"));
  await expect(page.locator(".pieces .wave")).toHaveCount(0);
  await page.clock.runFor(400);
  await expect(page.locator(".pieces .wave")).toHaveCount(2);
});

test("nothing animates where less motion is asked for", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "speed=fast", record([], { rolled: 4 }));
  const started = await page.evaluateHandle(() => {
    const names: string[] = [];
    for (const type of ["animationstart", "transitionrun"])
      addEventListener(type, () => names.push(type));
    return names;
  });
  await move(page, 0, true);
  await expect(page.getByTestId("board")).toHaveAttribute("data-turn", "1");
  expect(await started.jsonValue()).toEqual([]);
});

test("every animation comes to an end", async ({ page }) => {
  await open(page, "", record([], { rolled: 4 }));
  await calm(page);
  const endless = await page.evaluate(() =>
    [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .filter((rule) => /infinite/.test(rule.cssText) && !/#loading/.test(rule.cssText))
      .map((rule) => rule.cssText),
  );
  expect(endless).toEqual([]);
});

test("page translation is declined, and survived if it comes anyway", async ({ page }) => {
  await open(page, "motion=off&captions=on&bunnies=2");
  await expect(page.locator("html")).toHaveAttribute("translate", "no");
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(
        document.getElementById("app")!,
        NodeFilter.SHOW_TEXT,
      );
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts.filter((text) => text.parentElement?.localName !== "font")) {
        text.replaceWith(
          Object.assign(document.createElement("font"), { textContent: `[${text.data}]` }),
        );
      }
    });
  for (const id of [
    "language",
    "table",
    "chair",
    "close",
    "done",
    "play",
    "how-to-play",
    "next",
    "close",
  ]) {
    await translate();
    await press(page, id);
  }
  await playToEnd(page, async (control) => {
    await translate();
    await control.click();
  });
  await translate();
  await press(page, "again");
  expect(await phase(page)).toBe("roll");
});
