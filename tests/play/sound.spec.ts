// Sound and speech: a bonus that the game never waits for.

import { expect, type Page } from "@playwright/test";
import { move, open, openAdults, phase, press, record, test } from "../support/game";

interface Spy {
  voices: { lang: string; localService: boolean; name: string }[];
  said: string[];
  contexts: AudioContext[];
  notes: number;
}

declare const spy: Spy;

/** A speech engine that never finishes an utterance, and a count of the notes played. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const spy: Spy = { voices: [], said: [], contexts: [], notes: 0 };
    const synthesis = {
      getVoices: () => spy.voices,
      cancel: () => undefined,
      speak: (said: { text: string; voice: { name: string } }) =>
        spy.said.push(`${said.voice.name}: ${said.text}`),
    };
    Object.defineProperty(window, "speechSynthesis", { value: synthesis, configurable: true });
    Object.assign(window, {
      spy,
      SpeechSynthesisUtterance: class {
        constructor(public text: string) {}
      },
      AudioContext: class extends AudioContext {
        constructor() {
          super();
          spy.contexts.push(this);
        }
        override createOscillator() {
          spy.notes++;
          return super.createOscillator();
        }
      },
    });
  }),
);

const audioState = (page: Page) =>
  expect.poll(() => page.evaluate(() => spy.contexts.at(-1)?.state));

test("speech uses a local voice, even one that arrives late, and is never waited for", async ({
  page,
}) => {
  await open(page, "lang=ru&lessons=off&speed=fast", record([], { rolled: 4 }));
  await phase(page);
  await page.evaluate(() => {
    spy.voices.push({ name: "cloud", lang: "ru-RU", localService: false });
    spy.voices.push({ name: "english", lang: "en-GB", localService: true });
  });
  await press(page, "hint");
  expect(await page.evaluate(() => spy.said)).toEqual([]);

  await page.evaluate(() => spy.voices.push({ name: "local", lang: "ru_RU", localService: true }));
  await move(page, 0, true);
  await expect(page.getByTestId("board")).toHaveAttribute("data-turn", "1");
  const words = ["1", "2", "3", "одна морковка", "Ходит Синий зайчик."];
  expect(await page.evaluate(() => spy.said)).toEqual(words.map((text) => `local: ${text}`));
});

test("the game plays with no speech and no audio at all, and captions tell it", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "speechSynthesis", { value: undefined });
    Object.assign(window, { AudioContext: undefined });
  });
  await open(page, "speed=fast&captions=on&lessons=off", record([], { rolled: 4 }));
  await move(page, 0, true);
  await expect(page.getByTestId("caption")).toHaveText("Blue Bunny to play.");
});

test("how to play can be listened to", async ({ page }) => {
  await open(page, "motion=off", record());
  await page.evaluate(() => spy.voices.push({ name: "local", lang: "en-US", localService: true }));
  for (const id of ["how-to-play", "next", "listen"]) await press(page, id);
  const second = `local: ${await page.getByTestId("page").innerText()}`;
  expect(await page.evaluate(() => spy.said)).toEqual([
    expect.stringContaining("Hop to the Valley"),
    second,
    second,
  ]);
});

test("sound comes back at the next touch after an interruption", async ({ page }) => {
  await open(page, "motion=off");
  expect(await page.evaluate(() => spy.contexts.length)).toBe(0);
  await press(page, "gentle");
  await audioState(page).toBe("running");
  for (const interruption of ["suspend", "close"] as const) {
    await page.evaluate((how) => spy.contexts.at(-1)?.[how](), interruption);
    await press(page, "classic");
    await audioState(page).toBe("running");
  }
});

test("a hidden page falls silent, and so does a muted one", async ({ page }) => {
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await open(page, "motion=off");
  await press(page, "gentle");
  await hide(true);
  await audioState(page).toBe("suspended");
  await hide(false);
  await audioState(page).toBe("running");
  await press(page, "sound");
  await audioState(page).toBe("suspended");
});

test("effects and music have separate switches", async ({ page }) => {
  const notes = () => page.evaluate(() => spy.notes);
  await open(page, "motion=off&music=off&effects=off");
  await openAdults(page);
  expect(await notes()).toBe(0);
  await press(page, "effects");
  await press(page, "normal");
  await audioState(page).toBe("running");
  await press(page, "close");
  expect(await notes()).toBeGreaterThan(0);

  await open(page, "motion=off&effects=off");
  await press(page, "gentle");
  await expect.poll(notes).toBeGreaterThan(0);
});
