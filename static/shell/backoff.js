// Says when to try again what the network has refused.
/* exported keepTrying, nextChance */

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 60000;

/**
 * Resolves after a pause that doubles with each failure, or sooner if the link returns or the page
 * is shown again. It never resolves while the page is hidden.
 * @param {number} earlierFailures
 * @returns {Promise<void>}
 */
function nextChance(earlierFailures) {
  return new Promise((resolve) => {
    const wake = () => {
      if (document.hidden) return;
      clearTimeout(timer);
      removeEventListener("online", wake);
      document.removeEventListener("visibilitychange", wake);
      resolve();
    };
    const timer = setTimeout(
      wake,
      Math.min(FIRST_PAUSE_MS * 2 ** earlierFailures, LONGEST_PAUSE_MS),
    );
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
  });
}

/**
 * @template T
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
async function keepTrying(attempt) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      console.warn(error);
    }
    await nextChance(failures);
  }
}
