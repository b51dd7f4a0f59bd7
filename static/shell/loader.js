// Starts the game, and gives it `carrotShell`, which globals.d.ts describes.

/** @type {News[]} */
const newsSoFar = [];
/** @type {((news: News) => void)[]} */
const watchers = [];
/** Installing and working offline are for a page of our own, never for a frame or a file. */
const standsAlone = self === top && !hasNoOrigin && !isSingleFile;

/** @param {News} news */
function announce(news) {
  newsSoFar.push(news);
  watchers.forEach((watcher) => watcher(news));
}

function startWorker() {
  if (FILES.worker && standsAlone && "serviceWorker" in navigator) {
    keepOffline(FILES.worker, announce).catch(console.warn);
  }
}

/** @param {Cause} cause */
function fail(cause) {
  showFailure(cause);
  // No game is left to interrupt, and a new release may be the cure.
  setBetweenGames(true);
  if (cause === "trap") startWorker();
}

self.carrotShell = {
  started: () => {
    document.querySelectorAll("#loading").forEach((picture) => picture.remove());
    // Neither may compete with the wasm for the network.
    loadFont().catch(console.warn);
    startWorker();
  },
  watch: (watcher) => {
    watchers.push(watcher);
    newsSoFar.forEach((news) => watcher(news));
  },
  install: promptToInstall,
  setBetweenGames: setBetweenGames,
};

async function start() {
  /** @type {HTMLElement} */ (document.getElementById("failure")).hidden = true;
  // By then the bindings have either run or failed to arrive.
  const pageIsReady = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** @type {Cause} */
  let causeIfItFails = "too-old";
  try {
    if (browserIsTooOld()) throw new Error("WebAssembly with reference types is needed");

    causeIfItFails = "download";
    const game = await compileGame();
    await pageIsReady;
    const picture = /** @type {HTMLElement} */ (document.getElementById("loading"));
    if (getComputedStyle(picture).position !== "fixed") throw new Error("no stylesheet");
    if (typeof wasm_bindgen !== "function") throw new Error("no bindings");

    causeIfItFails = "trap";
    watchForTraps(() => fail("trap"));
    await wasm_bindgen({ module_or_path: game });
  } catch (error) {
    console.error(error);
    fail(causeIfItFails);
  }
}

if (standsAlone) watchInstalling(announce);
start();
