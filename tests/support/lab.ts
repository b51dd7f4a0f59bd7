// The rules' own word on a record, from carrot-lab.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { GameRecord, Turn } from "./game";
import { ROOT } from "./server";

export interface Position {
  turn: number | null;
  players: { carrots: number }[];
  winners: number[] | null;
  /** Every legal turn, if the die has been cast. */
  moves?: Turn[];
}

/** `cargo xtask test` builds it. */
const LAB = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug", "carrot-lab");

/** The lines with which a command answers. Throws if it refuses any input. */
export function lab(command: string[], input = ""): string[] {
  return execFileSync(LAB, command, { input, encoding: "utf8" }).trim().split("\n");
}

/** The last record's position. Throws if any is refused. */
export function replay(...records: GameRecord[]): Position {
  const input = records.map((record) => JSON.stringify(record)).join("\n");
  return JSON.parse(lab(["replay", "-"], input).at(-1) ?? "");
}

/** The id of the trail's first puzzle. */
export function firstPuzzle(): string {
  return JSON.parse(lab(["trail"])[0]).id;
}
