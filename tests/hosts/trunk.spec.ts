// A developer's way in: `trunk serve`, with the project's settings and without `cargo xtask`.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { freePort } from "../support/programs";
import { ROOT } from "../support/server";
import { SHORT_GAME, expect, playOneMove, test } from "./fixtures";

let trunk: ChildProcessWithoutNullStreams;
test.afterEach(() => void trunk?.kill());

test("plain `trunk serve` gives a page that plays", async ({ page, complaints }, testInfo) => {
  test.slow();
  const port = await freePort();
  // These keep it out of dist/ and off the network, and change nothing in the page.
  const flags = [`--port=${port}`, `--dist=${testInfo.outputPath("dist")}`, "--offline"];
  trunk = spawn("trunk", ["serve", "--skip-version-check", ...flags], {
    cwd: ROOT,
    env: { ...process.env, NO_COLOR: "true" },
  });

  let output = "";
  await new Promise((listening, failed) => {
    const read = (text: Buffer) => (output += text).includes(`:${port}/`) && listening(null);
    trunk.stdout.on("data", read);
    trunk.stderr.on("data", read);
    trunk.on("error", failed).on("close", () => failed(new Error(output)));
  });
  // Trunk goes on serving after a build has failed.
  expect(output).not.toContain("ERROR");

  await page.goto(`http://127.0.0.1:${port}/?${SHORT_GAME}`);
  await playOneMove(page);
  expect(complaints).toEqual([]);
});
