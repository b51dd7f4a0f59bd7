// Lets a new release take over, but only between games.
/* exported lookForRelease, setBetweenGames, takeUpdateFlag, watchForTakeOver, watchReleases */

/** In `sessionStorage`, from just before the reload into a new release until just after it. */
const UPDATE_FLAG = "carrot-valley:updating";

let betweenGames = false;
/** A newer release has taken over, perhaps because another tab told it to. */
let outdated = false;

function reloadForUpdate() {
  try {
    sessionStorage.setItem(UPDATE_FLAG, "true");
  } catch (error) {
    console.warn(error);
  }
  location.reload();
}

/** Whether this load follows `reloadForUpdate`. */
function takeUpdateFlag() {
  try {
    const isSet = sessionStorage.getItem(UPDATE_FLAG) !== null;
    sessionStorage.removeItem(UPDATE_FLAG);
    return isSet;
    // eslint-disable-next-line no-unused-vars -- ES2017 needs the binding.
  } catch (storageIsBlocked) {
    return false;
  }
}

function switchReleaseIfIdle() {
  if (betweenGames && outdated) reloadForUpdate();
  if (betweenGames && registration && registration.waiting) {
    registration.waiting.postMessage("take-over");
  }
}

function lookForRelease() {
  // This fails whenever the device is offline.
  if (registration && !document.hidden) registration.update().catch(() => undefined);
}

/** @param {boolean} between */
function setBetweenGames(between) {
  if (between && !betweenGames) lookForRelease();
  betweenGames = between;
  switchReleaseIfIdle();
}

function watchForTakeOver() {
  let controlled = Boolean(navigator.serviceWorker.controller);
  navigator.serviceWorker.oncontrollerchange = () => {
    // The first worker to take charge holds the release that is already running.
    outdated = controlled;
    controlled = true;
    switchReleaseIfIdle();
  };
}

/** @param {ServiceWorkerRegistration} ours */
function watchReleases(ours) {
  const watchNewWorker = () => {
    if (ours.installing) ours.installing.addEventListener("statechange", switchReleaseIfIdle);
    switchReleaseIfIdle();
  };
  ours.onupdatefound = watchNewWorker;
  watchNewWorker();
  addEventListener("online", lookForRelease);
  document.addEventListener("visibilitychange", lookForRelease);
}
