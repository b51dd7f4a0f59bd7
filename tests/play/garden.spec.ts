// The map, the seasons, what she wears, and the ways to them from the first screen.

import { expect, type Page } from "@playwright/test";
import { violations } from "../support/axe";
import { open, phase, press, QUICK, saved, test } from "../support/game";
import { EVERY_GIFT, thing, touch } from "../support/garden";
import { storeChildren } from "../support/trail";

/** Enough for the tulips, the snail and the straw hat. */
const THREE_GIFTS = { carrots: { "game-1": 20 }, seen: 3 };

async function openAs(page: Page, ...children: object[]): Promise<void> {
  await storeChildren(page, ...children);
  await open(page, "story=off&speed=fast");
}

/** Goes on along the map, by keyboard. */
async function turnPages(page: Page, count: number): Promise<void> {
  await page.getByTestId("next-chapter").focus();
  for (let turned = 0; turned < count; turned++) {
    const chapter = await page.getByRole("heading").innerText();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading")).not.toHaveText(chapter);
  }
}

test("what she puts on shows in her game, until she takes it off", QUICK, async ({ page }) => {
  const hats = page.locator('use[href="#gift-straw-hat-worn"]:not(#art use)');
  await openAs(page, THREE_GIFTS);
  await press(page, "garden");
  await touch(page, "straw-hat", "bunny");
  await expect(hats).toHaveCount(1);
  await touch(page, "straw-hat");
  await expect(hats).toHaveCount(0);
  await touch(page, "straw-hat", "straw-hat");
  await press(page, "home");
  await press(page, "play");
  await phase(page);
  expect(await hats.count()).toBeGreaterThan(1);
  await expect(page.locator('.blue use[href$="-worn"]')).toHaveCount(0);
});

test("a season that she has reached dresses the board", async ({ page }) => {
  const scenery = page.locator(".backdrop");
  await openAs(page, {});
  await press(page, "trail");
  await turnPages(page, 4);
  await expect(page.getByRole("heading")).toHaveText("Hop over the fox");
  await expect(page.getByTestId("season")).toHaveCount(0);
  await press(page, "previous-chapter");
  await press(page, "season");
  await press(page, "home");
  await press(page, "play");
  await phase(page);
  // The ground's colour in spring, and a drawing that only a season has.
  await expect(scenery).toHaveAttribute("src", /c0e592/);
  await expect(scenery).toHaveAttribute("src", /id%3D%22warren-trim/);
});

test("an invitation starts a game with the one who lives there", async ({ page }) => {
  await openAs(page, {});
  await press(page, "trail");
  await turnPages(page, 7);
  await press(page, "invite");
  await phase(page);
  expect((await saved(page)).seats).toEqual(["human", "clever"]);
});

test("the keys keep the focus from the first page of the map to the last", async ({ page }) => {
  await openAs(page, {});
  await press(page, "trail");
  await expect(page.getByTestId("stop")).toBeFocused();
  await turnPages(page, 13);
  await expect(page.getByRole("heading")).toHaveText("Everything at once");
  await expect(page.getByTestId("previous-chapter")).toBeFocused();
});

test("without their packs the map and the garden still work", async ({ page }) => {
  await page.route("**/packs/**", () => {});
  await openAs(page, THREE_GIFTS);
  await press(page, "garden");
  await expect(thing(page, "bunny")).toBeVisible();
  await press(page, "trail");
  await press(page, "stop");
  await expect(page.getByTestId("board")).toHaveAttribute("data-used", "0");
});

test("each child has a garden of her own", async ({ page }) => {
  await openAs(page, THREE_GIFTS, { choices: { added: true } });
  await page.getByRole("button", { name: "Heart" }).click();
  await press(page, "garden");
  await expect(page.getByTestId("harvest")).toContainText("Carrots: 0.");
  await expect(thing(page, "seeds")).toBeVisible();
  await expect(thing(page, "tulips")).toHaveCount(0);
});

for (const screen of ["trail", "garden"]) {
  test(`axe finds nothing in the ${screen}`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await openAs(page, { ...EVERY_GIFT, medals: { "valley-1": "golden" } });
    await press(page, screen);
    expect(await violations(page)).toEqual([]);
  });
}
