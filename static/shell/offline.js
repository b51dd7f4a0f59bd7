// The page's half of working offline: registers static/worker/sw.js, and lets a new release
// take over only between games.
/* exported keepOffline, setBetweenGames */

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let betweenGames = false;
/** A newer release has taken over, perhaps at the word of another tab. */
let outdated = false;

function switchReleaseIfIdle() {
  if (betweenGames && outdated) location.reload();
  if (betweenGames && registration && registration.waiting) {
    registration.waiting.postMessage("take-over");
  }
}

function lookForRelease() {
  // Failing is the normal thing offline.
  if (registration && !document.hidden) registration.update().catch(() => undefined);
}

/** @param {boolean} between */
function setBetweenGames(between) {
  if (between && !betweenGames) lookForRelease();
  betweenGames = between;
  switchReleaseIfIdle();
}

/**
 * @param {string} script
 * @param {(news: News) => void} announce
 */
async function keepOffline(script, announce) {
  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers.controller);
  workers.oncontrollerchange = () => {
    // The first worker to take charge holds the very release that is running.
    outdated = controlled;
    controlled = true;
    switchReleaseIfIdle();
  };
  workers.onmessage = (event) => {
    if (event.data === "offline-ready") announce("offline-ready");
  };

  const ours = await workers.register(script);
  registration = ours;
  ours.onupdatefound = () => watchWorker(ours.installing);
  watchWorker(ours.installing);
  watchWorker(ours.active);
  document.addEventListener("visibilitychange", lookForRelease);
}

/** @param {ServiceWorker | null} worker */
function watchWorker(worker) {
  const onChange = () => {
    if (worker && worker.state === "activated") worker.postMessage("check-files");
    switchReleaseIfIdle();
  };
  if (worker) worker.onstatechange = onChange;
  onChange();
}
