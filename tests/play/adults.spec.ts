// The adults' page: settings, seats, house rules, and carrying a game elsewhere.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { AUTOPLAY } from "../support/autoplay";
import {
  LINK,
  before,
  open,
  openAdults,
  phase,
  press,
  record,
  sample,
  saved,
  scores,
  test,
} from "../support/game";
import { replay } from "../support/lab";
import { DIST } from "../support/server";

const WHOLE = sample("whole-game-3-players");
const HALF = before(WHOLE, 20);

const importFile = (page: Page, buffer: Buffer) =>
  page
    .getByTestId("import-file")
    .setInputFiles({ name: "game.json", mimeType: "text/plain", buffer });

test("the gate stays shut to a wrong answer", async ({ page }) => {
  await open(page, "motion=off");
  await press(page, "adults");
  await expect(page.getByTestId("gate-answer")).toBeFocused();
  await page.keyboard.type("5\n");
  await expect(page.getByRole("status")).toContainText("Not quite");
  await expect(page.getByRole("switch")).toHaveCount(0);
});

test("settings and house rules persist, and shape the next game", async ({ page }) => {
  await open(page, "motion=off");
  await openAdults(page, "players");
  for (const id of ["carrots-each", "fox-sleepy", "goal-team", "bunnies-few"])
    await press(page, id);
  await press(page, "undo");
  const second = page.getByTestId("seat").nth(1);
  await second.getByRole("button", { name: "1", exact: true }).click();
  await second.getByTestId("red").click();
  await page.getByTestId("seat").first().getByRole("switch").click();
  for (const id of ["topics", "topic-access", "slow"]) await press(page, id);
  await page.getByRole("button", { name: "Русский" }).click();

  await page.reload();
  await expect(page).toHaveTitle("Морковная долина");
  await expect(page.locator(".page")).toHaveAttribute("data-speed", "slow");
  await press(page, "play");
  await phase(page);
  expect(await saved(page)).toMatchObject({
    rules: { carrots: "each", fox: "sleepy", goal: "team", bunnies: [3, 1] },
    looks: [{ colour: "blue", help: false }, { colour: "red" }],
  });
  await expect(page.getByTestId("undo").or(page.getByTestId("hint"))).toHaveCount(0);
});

test("a name is plain text in any script, and moves nothing", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "motion=off&seats=human,human,human,human");
  await press(page, "play");
  const boxes = () =>
    page
      .getByTestId("score")
      .evaluateAll((all) => all.map((seat) => seat.getBoundingClientRect().toJSON()));
  const nameless = await boxes();
  const names = ["<b>Bo</b>", "Ж".repeat(32), "👩‍👩‍👧 Ann Lee", "مريم"];
  await openAdults(page, "players");
  for (const [seat, name] of names.entries())
    await page.getByTestId("name").nth(seat).pressSequentially(name);
  await press(page, "close");
  await page.reload();
  await expect(page.locator(".name")).toHaveText(names);
  await expect(page.locator("#app b")).toHaveCount(0);
  expect(await boxes()).toEqual(nameless);
});

test("a name from right to left is set apart in a sentence", async ({ page }) => {
  await open(page, "motion=off&captions=on", record([], { looks: [{ name: "مريم" }] }));
  await expect(page.getByTestId("caption")).toContainText("\u2068مريم\u2069");
});

test("a handicap outlasts a tap on Gentle and on Classic", async ({ page }) => {
  await open(page, "motion=off");
  await openAdults(page, "players");
  await page.getByTestId("seat").nth(1).getByRole("button", { name: "1", exact: true }).click();
  for (const id of ["close", "table", "gentle", "classic", "done", "play"]) await press(page, id);
  await phase(page);
  expect((await saved(page)).rules?.bunnies).toEqual([5, 1]);
});

test("names typed in a carried game go to its players, who also play again", async ({ page }) => {
  await open(page, `motion=off${LINK}`);
  const { seats } = await saved(page);
  await openAdults(page, "players");
  for (const [seat, name] of ["Ann", "Bo"].entries())
    await page.getByTestId("name").nth(seat).fill(name);
  await press(page, "close");
  await expect(page.getByTestId("score").first()).toHaveAccessibleName(/^Ann/);
  await expect(page.getByTestId("score").nth(1)).toHaveAccessibleName(/^Bo/);

  await page.reload();
  await phase(page);
  await page.evaluate(AUTOPLAY);
  await press(page, "again");
  await phase(page);
  const again = await saved(page);
  expect(again.seats).toEqual(seats);
  expect(again.looks?.slice(0, 2)).toMatchObject([{ name: "Ann" }, { name: "Bo" }]);
});

test("a file carries a game, also when an editor has saved it again", async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, "motion=off", HALF);
  await openAdults(page, "sharing");
  const download = page.waitForEvent("download");
  await press(page, "export-file");
  const exported = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  expect(exported.turns).toMatchObject(HALF.turns);

  const elsewhere = await browser.newPage({ baseURL });
  await open(elsewhere, "motion=off");
  await openAdults(elsewhere, "sharing");
  const pretty = JSON.stringify(exported, null, 2).replaceAll("\n", "\r\n");
  await importFile(elsewhere, Buffer.from(`\ufeff${pretty}`, "utf16le"));
  await phase(elsewhere);
  expect(await saved(elsewhere)).toMatchObject(exported);
  await elsewhere.close();
});

test("a link carries a game without its names, and asks before replacing another", async ({
  page,
}) => {
  await open(page, "motion=off", { ...HALF, looks: [{ name: "Ann" }] });
  await openAdults(page, "sharing");
  await press(page, "copy-link");
  const { hash } = new URL(await page.getByTestId("link").inputValue());
  expect(hash.length).toBeLessThan(200);

  await open(page, `motion=off${hash}`, record());
  await press(page, "keep");
  expect((await saved(page)).players).toBe(2);
  expect(page.url()).not.toContain("#");
  await page.evaluate((hash) => (location.hash = hash), hash);
  await press(page, "replace");
  expect(await saved(page)).toMatchObject({ turns: HALF.turns, looks: [{ name: "" }, {}, {}] });

  for (const [bad, cause] of [
    [hash.slice(0, -9), "cut short"],
    [`${hash.slice(0, 20)}${hash[20] === "a" ? "b" : "a"}${hash.slice(21)}`, "damaged"],
    ["#cv3-abc", "newer release"],
  ] as const) {
    await page.evaluate((hash) => (location.hash = hash), bad);
    await expect(page.getByTestId("notice")).toContainText(cause);
  }
  expect((await saved(page)).turns).toMatchObject(HALF.turns);
});

test("a link opens whatever a sentence or a messenger has added to it", async ({ page }) => {
  await open(page, `motion=off${LINK}`);
  const game = await saved(page);
  const wrapped = ["»", "&fbclid=x", "?utm_source=x", ").", "%20Look!"].map((junk) => LINK + junk);
  for (const link of [...wrapped, LINK.replace("-", "%2D")]) {
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await open(page, `motion=off${link}`);
    expect(await saved(page), link).toEqual(game);
  }
});

test("a reload keeps a link that waits for an answer, and a replay", async ({ page }) => {
  await open(page, `motion=off${LINK}`, record());
  await page.reload();
  await press(page, "keep");
  await openAdults(page, "sharing");
  await importFile(page, Buffer.from(JSON.stringify(WHOLE)));
  await expect(page).toHaveURL(/#cv1-/);
  await page.reload();
  await expect(page.getByTestId("seek")).toHaveAttribute("max", String(WHOLE.turns.length));
  expect(await saved(page)).toEqual(record());
});

test("a bad file is refused with its cause and turn, in either language", async ({ page }) => {
  const illegal = Buffer.from(
    JSON.stringify(
      record([
        { roll: 3, from: 0 },
        { roll: 2, from: 3 },
      ]),
    ),
  );
  const picture = readFileSync(join(DIST, "icons", "icon-192.png"));
  const twice = Buffer.from('{"version":1,"players":2,"turns":[],"turns":[{"roll":2,"from":0}]}');
  for (const [lang, files] of Object.entries({
    en: [
      [illegal, "turn 2: the player has no bunny at place 3"],
      [picture, "This is not a Carrot Valley game"],
      [illegal.subarray(0, 40), "cut short"],
      [Buffer.from("Milk, eggs, carrots"), "This is not a Carrot Valley game"],
      [twice, "is given twice"],
      [Buffer.concat([illegal, Buffer.alloc(5_000_000, " ")]), "too large"],
    ],
    ru: [
      [illegal, /ход 2, у игрока нет зайч\S+ на камешке 3/],
      [Buffer.from('{"version":7}'), "в более новой версии"],
    ],
  } as const)) {
    await open(page, `motion=off&lang=${lang}`, HALF);
    await openAdults(page, "sharing");
    for (const [buffer, cause] of files) {
      await importFile(page, buffer);
      await expect(page.getByTestId("notice")).toContainText(cause);
    }
    expect((await saved(page)).turns).toMatchObject(HALF.turns);
  }
});

test("a finished game opens as a replay, over the game in progress", async ({ page }) => {
  await open(page, "motion=off", record());
  await openAdults(page, "sharing");
  await importFile(page, Buffer.from(JSON.stringify(WHOLE)));
  for (const id of ["step-next", "step-next", "step-back"]) await press(page, id);
  await expect(page.getByTestId("seek")).toHaveValue("1");
  await page.getByTestId("seek").fill(String(WHOLE.turns.length));
  expect(await scores(page)).toEqual(replay(WHOLE).players.map((player) => player.carrots));
  await press(page, "close-replay");
  await expect(page.getByTestId("score")).toHaveCount(2);
  expect(await saved(page)).toEqual(record());
});
