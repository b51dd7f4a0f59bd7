import { KB, totals, weigh } from "../weights";
import type { Figure, Rig, Site } from "./rig";

const TARGETS = [
  ["firstMove", "Download to the first move", 400],
  ["installed", "Download to install, with one voice", 2500],
] as const;

function sizes({ folder }: Site) {
  return [totals(weigh(folder, "Brotli")), totals(weigh(folder, "gzip"))];
}

export function download(rig: Rig): Figure[] {
  const [game, baseline] = [sizes(rig.game), sizes(rig.baseline)];
  return TARGETS.map(([part, name, most]) => {
    const both = (sizes: typeof game) => sizes.map((size) => `${Math.round(size[part] / KB)} KB`);
    return {
      name: `${name}: Brotli, gzip`,
      game: both(game).join(", "),
      baseline: both(baseline).join(", "),
      target: `under ${most} KB with Brotli`,
      met: game[0][part] < most * KB,
    };
  });
}
