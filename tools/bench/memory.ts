// Whether anything piles up from game to game, or along the trail.

import { type CDPSession, type Page, expect } from "@playwright/test";
import { AUTOPLAY, GAME_OVER } from "../../tests/support/autoplay";
import { solveAll, trail } from "../../tests/support/trail";
import { type Figure, type Rig, onPhone, percent } from "./rig";

const [EARLY, LATE] = [50, 100];

/** Runs in the page: keeps hold of the wasm's memory, which the bindings hide. */
function exposeWasmMemory() {
  const { instantiate, instantiateStreaming } = WebAssembly;
  const expose = (made: WebAssembly.Instance | WebAssembly.WebAssemblyInstantiatedSource) => {
    const { exports } = "instance" in made ? made.instance : made;
    Object.assign(window, { wasmMemory: exports.memory });
    return made;
  };
  Object.assign(WebAssembly, {
    instantiate: (...input: Parameters<typeof instantiate>) => instantiate(...input).then(expose),
    instantiateStreaming: (...input: Parameters<typeof instantiateStreaming>) =>
      instantiateStreaming(...input).then(expose),
  });
}

async function takeStock(page: Page, devtools: CDPSession) {
  // Sounds that are still playing hold on to their nodes, and finalisers need a second pass.
  for (let pass = 0; pass < 3; pass++) {
    await page.waitForTimeout(1000);
    await devtools.send("HeapProfiler.collectGarbage");
  }
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate<number>("wasmMemory.buffer.byteLength");
  return { nodes, listeners: jsEventListeners, heap: usedSize / 1000, wasm: wasm / 1000 };
}

const click = (page: Page, id: string) => page.getByTestId(id).first().dispatchEvent("click");

/** From a game, along the whole trail, into the garden and back to that game. */
async function journey(page: Page) {
  for (const id of ["menu", "leave", "trail"]) await click(page, id);
  while (await page.getByTestId("previous-chapter").count()) await click(page, "previous-chapter");
  await click(page, "stop");
  await solveAll(page, trail());
  for (const id of ["trail", "garden", "thing", "home", "play"]) await click(page, id);
}

type Step = (page: Page) => Promise<unknown>;

/** Stock is taken with a new game on the board, because no two endings are alike. */
const repeat = (rig: Rig, url: string, round: Step, beforeStock?: Step) =>
  onPhone(rig.browser, async (page, devtools) => {
    await page.addInitScript(exposeWasmMemory);
    await page.goto(url);
    await page.getByTestId("play").tap();
    const stocks = [];
    for (let count = 1; count <= LATE; count++) {
      await round(page);
      if (count !== EARLY && count !== LATE) continue;
      await beforeStock?.(page);
      stocks.push(await takeStock(page, devtools));
    }
    return stocks;
  });

export async function memory(rig: Rig): Promise<Figure[]> {
  const url = `${rig.game.url}?motion=off&seats=human,human,human,human`;
  const ours = await repeat(
    rig,
    url,
    async (page) => {
      await page.evaluate(AUTOPLAY);
      await page.getByTestId("again").dispatchEvent("click");
      await expect(page.locator(GAME_OVER)).toHaveCount(0);
    },
    journey,
  );
  const theirs = await repeat(rig, rig.baseline.url, (page) => click(page, "play"));

  const growth = ([early, late]: typeof ours) => ({
    nodes: late.nodes - early.nodes,
    listeners: late.listeners - early.listeners,
    wasm: Math.round(late.wasm - early.wasm),
    // The heap also holds the code that the engine goes on compiling.
    heap: late.heap / early.heap - 1,
  });
  const words = ({ nodes, listeners, wasm, heap }: ReturnType<typeof growth>) =>
    `${nodes}, ${listeners}, ${wasm} KB, ${percent(heap)}`;
  const grown = growth(ours);
  return [
    {
      name: `Growth from game ${EARLY} to game ${LATE}: nodes, listeners, wasm memory, heap`,
      game: words(grown),
      baseline: words(growth(theirs)),
      target: "none; the heap within 10%",
      met: Math.max(grown.nodes, grown.listeners, grown.wasm) <= 0 && grown.heap <= 0.1,
    },
  ];
}
