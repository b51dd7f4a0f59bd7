// Every phrase fits wherever it can appear. Each is measured in a copy of the real sky.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { before, open, press, record, test, type Turn } from "../support/game";
import { firstPuzzle } from "../support/lab";
import { CHILDS_SCREENS } from "../support/screens";
import { ROOT } from "../support/server";

/** Phones, tablets, frames in an article, and desktops. */
const SIZES = [
  [320, 568],
  [568, 320],
  [360, 640],
  [640, 360],
  [768, 1024],
  [800, 1280],
  [1024, 768],
  [600, 600],
  [720, 600],
  [1920, 1080],
] as const;

/** A Rust test keeps these lists the same as the narrator's script. */
const SCRIPT = ["en", "ru"].flatMap((language): { text: string; part: string }[] =>
  JSON.parse(readFileSync(join(ROOT, "static/voices", language, "clips.json"), "utf8")),
);
const said = (part: string) => SCRIPT.filter((line) => line.part === part).map(({ text }) => text);

// Only the layout is looked at, so few pixels need be drawn.
test.use({ deviceScaleFactor: 0.25 });

/** What is wrong when every paragraph of the sky holds a phrase. With none, they stay as they are. */
function faults(phrases: string[]): string[] {
  const sky = document.querySelector(".speech") as HTMLElement;
  const others = [...document.querySelectorAll(".tool-row button, .board, .bar")];
  const taken = others.map((other) => other.getBoundingClientRect());
  const copies = phrases.map((phrase) => {
    const copy = sky.cloneNode(true) as HTMLElement;
    for (const picture of copy.querySelectorAll("svg")) picture.replaceChildren();
    for (const paragraph of copy.querySelectorAll("p")) paragraph.textContent = phrase;
    return copy;
  });
  sky.after(...copies);

  const found: string[] = [];
  const range = document.createRange();
  for (const copy of copies.length ? copies : [sky]) {
    for (const part of copy.querySelectorAll(":scope > :not(.unseen)")) {
      const fault = (what: string) => found.push(`${part.className} ${what}: ${part.textContent}`);
      const { left, top, right, bottom, height } = part.getBoundingClientRect();
      if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0) fault("is outside");
      const covers = (it: DOMRect) =>
        Math.min(right - it.left, it.right - left, bottom - it.top, it.bottom - top) > 0.5;
      if (taken.some(covers)) fault("covers a tool or the board");
      const picture = part.querySelector(".picture")?.getBoundingClientRect();
      if (picture && picture.width < 64) fault("has a tiny picture");

      const paragraph = part.querySelector("p") ?? part;
      const text = paragraph.firstChild;
      if (!(text instanceof Text)) continue;
      if (paragraph.getBoundingClientRect().height > height + 0.5) fault("overflows");
      for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) fault(`breaks "${word}"`);
      }
    }
  }
  for (const copy of copies) copy.remove();
  return found;
}

/** Tries the phrases at every size, and there also runs `more`. */
async function expectFit(page: Page, phrases: string[], more?: () => Promise<void>) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(async (size) => {
      do await new Promise(requestAnimationFrame);
      while (`${innerWidth}×${innerHeight}` !== size);
      await new Promise(requestAnimationFrame);
    }, `${width}×${height}`);
    const found = await page.evaluate(faults, phrases);
    expect.soft(found.slice(0, 3), `${width} × ${height}`).toEqual([]);
    await more?.();
  }
}

for (const bar of ["", "realdie=on", "classroom=on"]) {
  for (const captions of ["off", "on"]) {
    test(`a bubble holds every phrase of a game: captions=${captions} ${bar}`, async ({ page }) => {
      await CHILDS_SCREENS.hint?.(page, `captions=${captions}&${bar}`);
      await expect(page.getByTestId("bubble")).toBeVisible();
      // A hint's caption would only repeat it, and so is not shown.
      if (captions === "on") {
        await page.getByTestId("bubble").evaluate((bubble) => {
          bubble.insertAdjacentHTML("afterend", `<div class="caption"><p></p></div>`);
        });
      }
      await expectFit(page, said("game"));
    });
  }
}

test("a caption alone holds every phrase of a game", async ({ page }) => {
  await open(page, "motion=off&captions=on&lessons=off&guides=off", record());
  await press(page, "die");
  await expect(page.locator(".speech > *")).toHaveClass(["caption"]);
  await expectFit(page, [...said("game"), ...said("story")]);
});

test("a puzzle's caption holds every phrase, under the dice", async ({ page }) => {
  await open(page, `motion=off&captions=on&puzzle=${firstPuzzle()}`);
  await expect(page.getByTestId("caption")).toBeVisible();
  await expectFit(
    page,
    SCRIPT.map(({ text }) => text),
  );
});

for (const screen of ["story", "story's roll"]) {
  test(`${screen} holds every line of the story`, async ({ page }) => {
    await CHILDS_SCREENS[screen]?.(page, "captions=off");
    await expect(page.getByTestId("caption")).toHaveClass(/opening/);
    await expectFit(page, said("story"));
  });
}

/** Four players run into the fox, and so share the win, which makes the longest result. */
const TIE = record(
  [...Array<Turn>(4).fill({ roll: 4, from: 0 }), ...Array<Turn>(4).fill({ roll: 2, from: 4 })],
  { players: 4, rules: { bunnies: [1, 1, 1, 1] } },
);

for (const name of [undefined, "Александра Константиновна Преображенская"]) {
  test(`the longest result fits, with ${name ? "the longest" : "no"} names`, async ({ page }) => {
    const looks = ["red", "blue", "yellow", "purple"].map((colour) => ({ colour, name }));
    await open(page, "motion=off&lang=ru", { ...before(TIE, 1), looks });
    const result = page.locator(".result");
    await expect(result).toContainText(/^Побеждают .*, .*, .* и /);
    await expectFit(page, [], async () => {
      const hidden = await result.evaluate(
        (it) => (it.scrollHeight - it.clientHeight) / it.clientHeight,
      );
      if (!name) expect.soft(hidden, "no line is left out").toBeLessThan(0.2);
    });
  });
}
