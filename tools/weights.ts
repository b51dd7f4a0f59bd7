// What a visitor downloads, compressed as a host would.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

export const KB = 1000;
/** What the release weighs, plus 3%. The targets are in docs/measurements.md. */
export const BUDGET = { firstMove: 407 * KB, installed: 1874 * KB };

/** Brotli at its best, and gzip at its default level, for hosts that have no Brotli. */
export const COMPRESSIONS = { Brotli: brotliCompressSync, gzip: gzipSync };
export type Compression = keyof typeof COMPRESSIONS;

export interface Weight {
  file: string;
  bytes: number;
  /** Whether it is downloaded before the first move, or later, as the packs are. */
  firstMove: boolean;
}

/** tests/hosts/loading.spec.ts plays a game while the request for any other file hangs. */
export const precedesFirstMove = (file: string) =>
  /^[^\\/]+\.(html|css|js|wasm)$/.test(file) && file !== "sw.js";

/** tests/hosts/offline.spec.ts checks that a visit asks for nothing but these files. */
export function weigh(site: string, compression: Compression = "Brotli"): Weight[] {
  const isDownloaded = (file: string) => /^((icons|packs|voices)[\\/])?[^\\/]+$/.test(file);
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((file) => isDownloaded(file) && statSync(join(site, file)).isFile())
    .map((file) => {
      const content = readFileSync(join(site, file));
      const bytes = Math.min(content.length, COMPRESSIONS[compression](content).length);
      return { file, bytes, firstMove: precedesFirstMove(file) };
    });
}

export function totals(weights: Weight[]): typeof BUDGET {
  const sum = (some: Weight[]) => some.reduce((total, { bytes }) => total + bytes, 0);
  // A device stores the voice of its own language only, so the largest is counted.
  const voiceOf = ({ file }: Weight) => /^voices[\\/](\w+)/.exec(file)?.[1];
  const withVoice = (one: Weight) =>
    sum(weights.filter((other) => [undefined, voiceOf(one)].includes(voiceOf(other))));
  return {
    firstMove: sum(weights.filter(({ firstMove }) => firstMove)),
    installed: Math.max(...weights.map(withVoice)),
  };
}
