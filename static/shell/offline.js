// The page's half of working offline: registers static/worker/sw.js, and asks it to store the game
// and the chosen voice until it has.
/* exported doubtOfflineCopy, storeFiles, watchOffline */

const workerScript = isTopLevelSite && "serviceWorker" in navigator ? FILES.worker : null;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {OfflineState} */
let offlineState = isOnDisk ? "ready" : workerScript ? "storing" : "impossible";
/** @type {((state: OfflineState) => void)[]} */
const offlineWatchers = [];
/** The latest call of `storeFiles`, until it has its final answer. */
let storeRequest = /** @type {object | undefined} */ (undefined);

/**
 * Calls back in a microtask, and so never from within a call that the game has made.
 * @param {(state: OfflineState) => void} watcher
 */
function watchOffline(watcher) {
  offlineWatchers.push(watcher);
  Promise.resolve(offlineState).then(watcher);
}

/** @param {OfflineState} state */
function setOfflineState(state) {
  if (state !== offlineState) offlineWatchers.forEach((it) => Promise.resolve(state).then(it));
  offlineState = state;
}

/** The copy is not ready again until the worker has found all that is now wanted. */
function doubtOfflineCopy() {
  if (workerScript && offlineState === "ready") setOfflineState("storing");
}

async function storeFiles() {
  if (!workerScript) return;
  const request = (storeRequest = {});
  // The worker may also be stopped before it answers, so this does not wait to hear of a failure.
  for (let tries = 0; request === storeRequest; tries++) {
    // The server may have moved on to another release, and no longer have this one's files.
    if (tries > 0) lookForRelease();
    if (registration) askWorker();
    else register(workerScript).catch(onRefusal);
    await nextChance(tries);
  }
}

function askWorker() {
  const worker = registration && registration.active;
  if (worker) worker.postMessage({ storeWithVoice: chosenVoice });
}

/** @param {string} script */
async function register(script) {
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data.voice !== chosenVoice) return;
    setOfflineState(data.state);
    if (data.state !== "storing") storeRequest = undefined;
  };
  watchForTakeOver();
  const ours = await navigator.serviceWorker.register(script);
  if (registration) return;
  registration = ours;
  watchReleases(ours);
  navigator.serviceWorker.addEventListener("controllerchange", askWorker);
  // Another app on the origin may have emptied the cache meanwhile.
  document.addEventListener("visibilitychange", () => document.hidden || storeFiles());
  askWorker();
}

/**
 * A failed request is a `TypeError`. Any other error is the browser's or the host's refusal.
 * @param {unknown} error
 */
function onRefusal(error) {
  console.warn(error);
  setOfflineState(error instanceof TypeError ? "storing" : "impossible");
}
