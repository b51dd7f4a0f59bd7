// Effects, music and the choice of a voice. The game never waits for any of them.

import { expect, type Page } from "@playwright/test";
import { clips, type DeviceVoice, type Ears, expectClip, listen } from "../support/ears";
import { move, open, openAdults, press, record, test } from "../support/game";

declare const ears: Ears;

const local = (name: string, lang: string, voiceURI = name): DeviceVoice => ({
  name,
  lang,
  voiceURI,
  localService: true,
});
const MILENA = local("Milena", "ru-RU");
const DANIEL = local("Daniel", "en-GB");

const audioState = (page: Page) =>
  expect.poll(() => page.evaluate(() => ears.contexts.at(-1)?.state));
const said = (page: Page) => page.evaluate(() => ears.said);

/** Asks for a hint, and says who gave it: the recording, or the device's voice of this name. */
async function hinter(page: Page, language: string, voices: DeviceVoice[]) {
  await page.addInitScript(listen, voices);
  await open(page, `lang=${language}&motion=off`, record([], { rolled: 4 }));
  await press(page, "hint");
  const speaker = await page.waitForFunction(() =>
    ears.clips.length ? "the recording" : ears.said.at(-1)?.split(":")[0],
  );
  return speaker.jsonValue();
}

for (const [device, language, voices, speaker] of [
  ["a good English voice", "en", [DANIEL], "the recording"],
  ["a good Russian voice", "ru", [local("Pyotr", "ru_RU"), MILENA, DANIEL], "Milena"],
  ["an unknown Russian voice", "ru", [local("Pyotr", "ru_RU")], "the recording"],
  ["a Russian network voice", "ru", [{ ...MILENA, localService: false }], "the recording"],
] as const) {
  test(`on a device with ${device}, ${speaker} speaks`, async ({ page }) => {
    expect(await hinter(page, language, [...voices])).toBe(speaker);
  });
}

for (const fault of ["silence", "error"] as const) {
  test(`the clip stands in when the device's voice answers with ${fault}`, async ({ page }) => {
    await page.addInitScript(listen, [{ ...MILENA, fault }]);
    await open(page, "lang=ru&motion=off", record([], { rolled: 4 }));
    await press(page, "hint");
    await expectClip(page, /^Выбегай из домика/);
    expect(await said(page)).not.toEqual([]);
  });
}

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("the first touch of a visit starts the story's first line", async ({ page }) => {
    await page.addInitScript(listen, []);
    await open(page);
    await page.getByTestId("play").tap();
    await expectClip(page, /^The little bunnies dream/);
  });
});

test.describe("on Android, where any voice may use the network", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Safari/537.36" });

  test("no words go to the device until an adult chooses it", async ({ page }) => {
    expect(await hinter(page, "ru", [MILENA])).toBe("the recording");
    await page.getByTestId("describe").dispatchEvent("click");
    await page.waitForFunction(() => ears.missing.length);
    await openAdults(page, "access");
    expect(await said(page)).toEqual([]);
    await press(page, "device");
    await expect.poll(() => said(page)).toEqual(["Milena: Привет! Давай поиграем вместе."]);
  });
});

test("an adult hears each voice, even one that arrives late, and chooses", async ({ page }) => {
  await page.addInitScript(listen, [
    local("Zarvox", "en-US"),
    local("eSpeak English", "en"),
    local("Grandma (English (UK))", "en-GB"),
    local("Пузырьки", "en-US", "com.apple.speech.synthesis.voice.Bubbles"),
  ]);
  await open(page, "motion=off");
  await openAdults(page, "access");
  await press(page, "hear-voice");
  await expectClip(page, /^Hello!/);

  await page.evaluate((voice) => {
    ears.voices.push(voice);
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  }, DANIEL);
  await press(page, "device");
  await expect.poll(() => said(page)).toEqual(["Daniel: Hello! Shall we play together?"]);
  await press(page, "recorded");
  await expect.poll(() => clips(page)).toHaveLength(2);
});

test("a device's voice that never finishes holds up neither the game nor the narrator", async ({
  page,
}) => {
  await page.addInitScript(listen, [DANIEL]);
  await open(page, "voice=device&lessons=off&speed=fast", record([], { rolled: 4 }));
  await move(page, 0, true);
  await expect(page.getByTestId("board")).toHaveAttribute("data-turn", "1");
  await expect.poll(async () => (await said(page)).at(-1)).toContain("Blue Bunny");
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
  await expect(page.getByTestId("caption")).toContainText("Blue Bunny");
});

test.describe("with no voice on the device", () => {
  test.beforeEach(({ page }) => page.addInitScript(listen, []));

  test("the narrator's switch is the first control, and stops it at once", async ({ page }) => {
    await open(page, "motion=off", record([], { rolled: 4 }));
    const first = page.getByRole("button").first();
    await expect(first).toHaveAccessibleName("Narrator");
    await press(page, "hint");
    await expectClip(page, /./);
    await first.press("Enter");
    await expect(first).toHaveAttribute("aria-pressed", "false");
    const now = await page.evaluate(() => ears.contexts[0]?.currentTime ?? 0);
    await press(page, "hint");
    expect((await clips(page)).map(({ end }) => end <= now)).toEqual([true]);
  });

  test("the music ducks under the narrator, and comes back", async ({ page }) => {
    await open(page, "motion=off", record([], { rolled: 4 }));
    await press(page, "hint");
    await expectClip(page, /./);
    await expect
      .poll(() => page.evaluate(() => ears.ducking.slice(-2)))
      .toEqual([expect.closeTo(0.35), 1]);
  });

  test("sound comes back at the next touch after an interruption", async ({ page }) => {
    await open(page, "motion=off");
    expect(await page.evaluate(() => ears.contexts.length)).toBe(0);
    await press(page, "table");
    await audioState(page).toBe("running");
    for (const interruption of ["suspend", "close"] as const) {
      await page.evaluate((how) => ears.contexts.at(-1)?.[how](), interruption);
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
    await press(page, "play");
    await audioState(page).toBe("running");
    await hide(true);
    await audioState(page).toBe("suspended");
    await hide(false);
    await audioState(page).toBe("running");
    await press(page, "sound");
    await audioState(page).toBe("suspended");
  });

  test("effects and music have separate switches", async ({ page }) => {
    const sounds = () => page.evaluate(() => ears.sounds);
    await open(page, "motion=off&music=off&effects=off");
    await openAdults(page, "access");
    expect(await sounds()).toBe(0);
    await press(page, "effects");
    await press(page, "normal");
    await expect.poll(sounds).toBeGreaterThan(0);
    await audioState(page).toBe("suspended");

    await open(page, "motion=off&effects=off");
    await press(page, "table");
    await expect.poll(sounds).toBeGreaterThan(0);
  });
});
