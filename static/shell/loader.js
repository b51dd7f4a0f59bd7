// Starts the game, and gives it `carrotShell`, which globals.d.ts describes.

/** @type {InstallNews[]} */
const newsSoFar = [];
/** @type {((news: InstallNews) => void)[]} */
const watchers = [];

/** @param {InstallNews} news */
function announce(news) {
  newsSoFar.push(news);
  watchers.forEach((watcher) => watcher(news));
}

/** A font given as bytes needs neither CORS nor a `font-src` in the host's policy. */
async function loadFont() {
  const decode = (/** @type {BufferSource} */ bytes) =>
    new FontFace("Carrot", bytes, { weight: "100 900" }).load();
  document.fonts.add(await keepTrying(() => downloadUnlessStalled(FILES.font, decode)));
}

/** @param {Cause} cause */
function fail(cause) {
  // A crashed game's open dialog would stay on top, and its buttons within reach of the keyboard.
  document.querySelectorAll("#loading, #app").forEach((element) => element.remove());
  showFailure(cause);
  // No game is left to interrupt, and a new release may fix the crash.
  setBetweenGames(true);
  if (cause === "trap") storeFiles();
}

self.carrotShell = {
  started: () => {
    document.querySelectorAll("#loading").forEach((picture) => picture.remove());
    // These wait until now so as not to compete with the wasm for the network.
    loadFont();
    startVoice();
    if (self.carrotPortal) self.carrotPortal.ready();
  },
  watchInstalling: (watcher) => {
    watchers.push(watcher);
    newsSoFar.forEach((news) => watcher(news));
  },
  watchOffline: watchOffline,
  install: promptToInstall,
  loadPack: loadPack,
  setVoice: setVoice,
  loadClip: loadClip,
  setBetweenGames: setBetweenGames,
  reloadedForUpdate: takeUpdateFlag(),
  playWasPressed: false,
};

elementById("early-play").onclick = () => {
  carrotShell.playWasPressed = true;
  elementById("early-play").setAttribute("aria-pressed", "true");
};

/** Shows progress. A stall gets a message, which goes again if the download continues. */
async function downloadGame() {
  // By then the bindings have either run or failed to arrive.
  const pageIsReady = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const stall = watchForStall(() => showFailure("stalled"));
  const onProgress = (/** @type {number} */ share) => {
    /** @type {HTMLProgressElement} */ (elementById("progress")).value = share;
    hideFailure();
    stall.restart();
  };
  try {
    const game = await download(FILES.wasm, (bytes) => WebAssembly.compile(bytes), onProgress);
    await pageIsReady;
    const endMark = getComputedStyle(document.documentElement).getPropertyValue("--end-mark");
    if (!endMark) throw new Error("the stylesheet is missing or cut short");
    if (typeof wasm_bindgen !== "function") throw new Error("the bindings are missing");
    return game;
  } finally {
    stall.stop();
    hideFailure();
  }
}

async function start() {
  hideFailure();
  /** @type {Cause} */
  let causeIfItFails = "too-old";
  try {
    if (browserIsTooOld()) throw new Error("this browser is too old");

    causeIfItFails = "download";
    const game = await downloadGame();
    if (self.carrotPortal) await self.carrotPortal.connected;

    causeIfItFails = "trap";
    watchForTraps(() => fail("trap"));
    await wasm_bindgen({ module_or_path: game });
  } catch (error) {
    console.error(error);
    fail(causeIfItFails);
  }
}

if (isTopLevelSite) {
  watchInstalling(announce);
  keepManifestInPageLanguage();
}
start();
