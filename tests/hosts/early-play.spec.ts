// Play can be pressed before the game has arrived.

import { expectClip, listen } from "../support/ears";
import { stall } from "../support/server";
import { expect, signal, test } from "./fixtures";

test("a press on the loading picture is shown, and then starts the story aloud", async ({
  page,
  host,
}) => {
  const [resumed, resume] = signal();
  const site = await host({
    tamper: (file, reply) => (file.endsWith(".wasm") ? stall(reply, resumed) : reply),
  });
  await page.addInitScript(listen, []);
  await page.goto(site.url);
  await page.getByTestId("early-play").click();
  await expect(page.getByTestId("early-play")).toHaveAttribute("aria-pressed", "true");
  resume();
  await expect(page.getByTestId("skip")).toBeVisible();
  await expectClip(page, /^The little bunnies dream/);
});
