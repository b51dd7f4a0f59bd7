// What `cargo xtask package` hands out, unpacked somewhere else.

import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { ROOT } from "../support/server";
import { SHORT_GAME, expect, expectFont, playOneMove, playWholeGame, test } from "./fixtures";

const PACKAGES = join(ROOT, "packages");

const zipped = async () => unzipSync(await readFile(join(PACKAGES, "carrot-valley.zip")));

test("the zip meets the game sites' rules for names", async () => {
  const names = Object.keys(await zipped());
  expect(names).toContain("index.html");
  expect(names.length).toBeLessThanOrEqual(1000);
  expect(names.filter((name) => !/^[a-z0-9][a-z0-9_./-]*$/.test(name))).toEqual([]);
});

test("both packages carry every licence", async () => {
  const files = await zipped();
  const single = await readFile(join(PACKAGES, "carrot-valley.html"), "utf8");
  for (const name of ["carrot-valley", "libraries", "nunito"]) {
    const licence = Buffer.from(files[`licences/${name}.txt`]).toString();
    expect(licence).toContain("Copyright");
    expect(single).toContain(licence);
  }
});

test("no file in the zip names a folder of the machine that built it", async () => {
  const folders = [ROOT, homedir(), "registry/src"];
  for (const [name, bytes] of Object.entries(await zipped())) {
    const named = folders.filter((folder) => Buffer.from(bytes).includes(join(folder, "/")));
    expect(named, name).toEqual([]);
  }
});

test("the zip plays as itch.io serves it", async ({ host, embed }, testInfo) => {
  const root = testInfo.outputPath("unpacked");
  for (const [name, bytes] of Object.entries(await zipped())) {
    await mkdir(dirname(join(root, name)), { recursive: true });
    await writeFile(join(root, name), bytes);
  }
  const site = await host({ root, base: "/html/1234567/", csp: null });
  await playOneMove(await embed(`${site.url}index.html?${SHORT_GAME}`));
  expect(site.log.filter(({ status }) => status !== 200)).toEqual([]);
});

test("the single file plays alone in a folder", async ({ page, complaints }, testInfo) => {
  const file = testInfo.outputPath("моя игра.html");
  await copyFile(join(PACKAGES, "carrot-valley.html"), file);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));

  await page.goto(`${pathToFileURL(file)}?${SHORT_GAME}`);
  await playWholeGame(page);
  await expectFont(page);
  expect(requests).toHaveLength(1);
  expect(complaints).toEqual([]);
});

test("the single file plays from a server too", async ({ page, host, complaints }) => {
  const site = await host({ root: PACKAGES, csp: null });
  await page.goto(`${site.url}carrot-valley.html?${SHORT_GAME}`);
  await playOneMove(page);
  expect(complaints).toEqual([]);
});
