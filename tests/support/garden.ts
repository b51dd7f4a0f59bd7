// The garden's things, and playing with them by taps.

import { expect, type Locator, type Page } from "@playwright/test";
import { calm, press } from "./game";

/** A child of the first format who has been shown all 34 gifts. */
export const EVERY_GIFT = {
  carrots: Object.fromEntries([1, 2, 3, 4, 5, 6].map((seed) => [`game-${seed}`, 250])),
  seen: 34,
};

export const thing = (page: Page, name: string): Locator => page.locator(`[data-thing=${name}]`);

/** Taps these things, one after another. */
export async function touch(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await thing(page, name).waitFor();
    await calm(page);
    await thing(page, name).click();
  }
}

/** Opens every present that waits, and chooses the first gift of each. */
export async function openPresents(page: Page): Promise<void> {
  await thing(page, "seeds").waitFor();
  while (await page.getByRole("button", { name: "A present! Open it!" }).count()) {
    await touch(page, "present");
    await press(page, "offer");
    await expect(page.getByTestId("offer")).toHaveCount(0);
  }
}
