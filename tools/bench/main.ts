// Measures the release build beside the baseline, and prints the figures as a table.

import { readFile, writeFile } from "node:fs/promises";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { brotliCompressSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/support/chromium";
import { freePort } from "../../tests/support/programs";
import { DIST, ROOT, serve } from "../../tests/support/server";
import { animation } from "./animation";
import { carrying } from "./carrying";
import { download } from "./download";
import { hints } from "./hints";
import { idle } from "./idle";
import { lighthouse } from "./lighthouse";
import { memory } from "./memory";
import type { Figure } from "./rig";
import { start } from "./start";
import { thinking } from "./thinking";

const MEASUREMENTS = {
  download,
  start,
  animation,
  carrying,
  thinking,
  hints,
  idle,
  memory,
  lighthouse,
};

/** Serves as a good host would, with Brotli. */
async function serveCompressed(folder: string) {
  const compressed = new Map<string, Buffer>();
  const host = await serve({
    root: folder,
    tamper: (file, reply) => {
      const body = compressed.get(file) ?? brotliCompressSync(reply.body);
      compressed.set(file, body);
      return { ...reply, body, headers: { ...reply.headers, "content-encoding": "br" } };
    },
  });
  return { folder, ...host };
}

const row = ({ name, game, baseline, target, met }: Figure) =>
  `| ${name} | ${game} | ${baseline} | ${target} | ${met ? "yes" : "**no**"} |`;

async function record(table: string) {
  const path = join(ROOT, "docs", "measurements.md");
  const between = /(?<=<!-- bench -->\n).*(?=<!-- \/bench -->)/s;
  await writeFile(path, (await readFile(path, "utf8")).replace(between, `${table}\n`));
}

const { positionals: only, values: flags } = parseArgs({
  allowPositionals: true,
  options: { record: { type: "boolean" } },
});
if (loadavg()[0] > cpus().length) console.warn("The machine is busy: times will be too long.");

const game = await serveCompressed(DIST);
const baseline = await serveCompressed(join(ROOT, "target", "baseline", "dist"));
const port = await freePort();
const browser = await chromium.launch({
  ...launchOptions,
  args: [...launchOptions.args, `--remote-debugging-port=${port}`],
});

const lines: string[] = [];
function print(...more: string[]) {
  lines.push(...more);
  console.log(more.join("\n"));
}

try {
  print(`Chromium ${browser.version()}, headless; ${cpus().length} cores (${cpus()[0].model}).`);
  print("", "| | Carrot Valley | Yew counter | Target | Met |", "|---|---|---|---|---|");
  for (const [name, measure] of Object.entries(MEASUREMENTS)) {
    if (only.length > 0 && !only.includes(name)) continue;
    print(...(await measure({ browser, port, game, baseline })).map(row));
  }
} finally {
  await Promise.all([browser.close(), game.close(), baseline.close()]);
}
if (flags.record) await record(lines.join("\n"));
