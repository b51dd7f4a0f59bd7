// The README's moving picture: a few turns of a real game, played by touch.

import { join } from "node:path";
import type { Page } from "@playwright/test";
import sharp from "sharp";
import { NEXT_CONTROLS } from "../tests/support/autoplay";
import { middle } from "../tests/support/finger";
import { ROOT } from "../tests/support/server";
import { MIDGAME, openSaved } from "./games";
import { drawn, inStudio } from "./studio";

const FILE = "docs/pictures/play.webp";
const SECONDS = 16;
/** The least time between two frames, in seconds. */
const FRAME = 0.07;

/** Touches whatever the game waits for, at a child's pace. */
async function play(page: Page) {
  for (const end = Date.now() + SECONDS * 1000; Date.now() < end;) {
    await page.waitForTimeout(1000);
    for (const selector of NEXT_CONTROLS) {
      const control = page.locator(selector).last();
      if (!(await control.count())) continue;
      const { x, y } = await middle(control);
      await page.touchscreen.tap(x, y);
      break;
    }
  }
}

await inStudio(async ({ browser, url }) => {
  const viewport = { width: 880, height: 550 };
  const page = await browser.newPage({ viewport, hasTouch: true, serviceWorkers: "block" });
  const seats = ["human", "easy", "human", "wise"];
  await openSaved(page, `${url}?lang=en&lessons=off&captions=off`, { ...MIDGAME, seats });
  await drawn(page);

  const frames: { picture: Buffer; time: number }[] = [];
  const screen = await page.context().newCDPSession(page);
  screen.on("Page.screencastFrame", ({ data, metadata: { timestamp: time = 0 }, sessionId }) => {
    void screen.send("Page.screencastFrameAck", { sessionId });
    const isDue = time - (frames.at(-1)?.time ?? 0) >= FRAME;
    if (isDue) frames.push({ picture: Buffer.from(data, "base64"), time });
  });
  await screen.send("Page.startScreencast", { format: "png" });
  await play(page);
  await screen.send("Page.stopScreencast");

  const pictures = frames.map(({ picture }) => picture);
  const delay = frames.map(({ time }, index) =>
    Math.round(1000 * ((frames[index + 1]?.time ?? time + 1) - time)),
  );
  const film = sharp(pictures, { join: { animated: true }, limitInputPixels: false });
  const { size } = await film.webp({ delay, quality: 70 }).toFile(join(ROOT, FILE));
  console.log(`${FILE}: ${frames.length} frames, ${(size / 1000).toFixed(1)} KB`);
});
