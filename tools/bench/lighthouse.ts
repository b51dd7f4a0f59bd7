import audit from "lighthouse";
import { type Figure, type Rig, median } from "./rig";

const RUNS = 3;
const TARGETS = { performance: 98, accessibility: 100, "best-practices": 100 };

/** The median score in each category, with Lighthouse's defaults, which are for mobile. */
async function scores(url: string, port: number) {
  const reports: NonNullable<Awaited<ReturnType<typeof audit>>>["lhr"][] = [];
  for (let run = 0; run < RUNS; run++) {
    const result = await audit(url, { port, onlyCategories: Object.keys(TARGETS) });
    if (!result || result.lhr.runtimeError) throw new Error(`Lighthouse could not load ${url}`);
    reports.push(result.lhr);
  }
  return (category: string) =>
    median(reports.map(({ categories }) => Math.round((categories[category].score ?? 0) * 100)));
}

export async function lighthouse({ port, game, baseline }: Rig): Promise<Figure[]> {
  const ours = await scores(game.url, port);
  const theirs = await scores(baseline.url, port);
  const categories = Object.keys(TARGETS);
  return [
    {
      name: "Lighthouse: performance, accessibility, best practices",
      game: categories.map(ours).join(", "),
      baseline: categories.map(theirs).join(", "),
      target: Object.values(TARGETS).join(", "),
      met: Object.entries(TARGETS).every(([category, target]) => ours(category) >= target),
    },
  ];
}
