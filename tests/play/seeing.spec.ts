// The game can be seen, however the browser is set.

import { expect, type Locator, type Page } from "@playwright/test";
import sharp from "sharp";
import { pause, resume, stopClock } from "../support/clock";
import { BEHIND_THE_FOX, calm, open, openAdults, press, record, test } from "../support/game";
import { SCREENS } from "../support/screens";

const fontSize = (text: Locator) =>
  text.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

/** The share of the ring round the focused control that is painted in its outline's colour. */
async function shareOfFrame(page: Page): Promise<number> {
  const { x, y, radius, colour } = await page.locator(":focus").evaluate((control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    const { outlineColor, outlineOffset, outlineWidth } = getComputedStyle(control);
    return {
      x: left + width / 2,
      y: top + height / 2,
      radius: width / 2 + parseFloat(outlineOffset) + parseFloat(outlineWidth) / 2,
      colour: outlineColor.match(/\d+/g)?.slice(0, 3).map(Number) ?? [],
    };
  });
  const picture = sharp(await page.screenshot()).raw();
  const { data, info } = await picture.toBuffer({ resolveWithObject: true });
  const degrees = Array.from({ length: 360 }, (_, degree) => (degree * Math.PI) / 180);
  const painted = degrees.filter((angle) => {
    const column = Math.floor(x + radius * Math.cos(angle));
    const row = Math.floor(y + radius * Math.sin(angle));
    const pixel = (row * info.width + column) * info.channels;
    return colour.every((level, channel) => Math.abs(data[pixel + channel] - level) < 40);
  });
  return painted.length / degrees.length;
}

for (const [who, query] of [
  ["a keyboard", ""],
  ["one switch", "scan=on"],
]) {
  test(`for ${who}, the frame round a move's ends is painted from the start`, async ({ page }) => {
    await stopClock(page);
    await resume(page, query, record([], { rolled: 4 }));
    await pause(page);
    await page.keyboard.press("Shift");
    for (let end = 0; end < 2; end++) {
      await expect(page.locator(":focus")).toHaveAttribute("data-testid", "target");
      // However slow the machine, the picture is of the first half second.
      await page.evaluate(() =>
        document.getAnimations().forEach((animation) => {
          animation.pause();
          animation.currentTime = 450;
        }),
      );
      expect(await shareOfFrame(page)).toBeGreaterThan(0.9);
      await page.keyboard.press("ArrowRight");
    }
  });
}

/** The share of the pixels that differ plainly between two pictures of one size. */
async function difference(...pictures: [Buffer, Buffer]): Promise<number> {
  const [one, other] = await Promise.all(
    pictures.map((png) => sharp(png).greyscale().raw().toBuffer()),
  );
  return one.filter((level, pixel) => Math.abs(level - other[pixel]) > 24).length / one.length;
}

for (const name of ["table", "hint"]) {
  test(`automatic dark mode and forced colours leave the ${name} as it is`, async ({
    page,
    context,
  }) => {
    await stopClock(page);
    await SCREENS[name](page, "");
    await page.waitForFunction(() => document.fonts.size > 0);
    const usual = await page.screenshot();

    const devtools = await context.newCDPSession(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    expect(await difference(usual, await page.screenshot())).toBeLessThan(0.002);
    await page.emulateMedia({ forcedColors: "active" });
    expect(await difference(usual, await page.screenshot())).toBeLessThan(0.002);
  });
}

test("with forced colours, a switch and an option still show their state", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, "motion=off");
  await openAdults(page, "access");
  for (const id of ["captions", "slow"]) {
    const control = page.getByTestId(id);
    const off = await control.screenshot();
    await control.dispatchEvent("click");
    await calm(page);
    expect(await difference(off, await control.screenshot()), id).toBeGreaterThan(0.01);
  }
});

test("the adults' page follows the default font size, in the game's font", async ({
  page,
  context,
}) => {
  await open(page, "motion=off");
  await openAdults(page, "access");
  const note = page.getByRole("dialog").locator(".note").first();
  await expect(note).toHaveCSS("font-family", /^Carrot/);
  const usual = await fontSize(note);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await expect.poll(() => fontSize(note)).toBeCloseTo(usual * 1.5, 0);
});

for (const [width, height] of [
  [320, 568],
  [640, 360],
]) {
  test(`on a ${width}×${height} phone, captions can be read and faces and tiles hit`, async ({
    page,
  }) => {
    const smallest = (ids: RegExp) =>
      page
        .getByTestId(ids)
        .evaluateAll((all: HTMLElement[]) =>
          all
            .map((one) => Math.min(one.offsetWidth, one.offsetHeight))
            .reduce((a, b) => Math.min(a, b)),
        );
    await page.setViewportSize({ width, height });
    await open(page, "motion=off&captions=on&classroom=on&realdie=on", record(BEHIND_THE_FOX));
    expect(await fontSize(page.getByTestId("caption"))).toBeGreaterThanOrEqual(14);
    expect(await smallest(/^face$/)).toBeGreaterThanOrEqual(44);
    await page.getByTestId("face").nth(4).click();
    await press(page, "bar-bunny");
    expect(await smallest(/^bar-(bunny|target)$/)).toBeGreaterThanOrEqual(44);
  });
}

test("the full-screen button goes there and back, and is absent where it cannot", async ({
  page,
}) => {
  await open(page, "motion=off", record());
  for (const full of [true, false]) {
    await press(page, "fullscreen");
    await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(full);
  }
  await page.addInitScript(() =>
    Object.defineProperty(document, "fullscreenEnabled", { value: undefined }),
  );
  await open(page, "motion=off");
  await expect(page.getByTestId("fullscreen")).toHaveCount(0);
});
