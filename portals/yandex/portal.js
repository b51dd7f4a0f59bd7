// Joins the game to Yandex Games. Only that package has this file; static/shell/globals.d.ts
// describes what it provides. The game plays on if the SDK is slow or fails.

(() => {
  const SDK_WAIT_MS = 5000;
  /** The portal's guide asks for Russian where a game lacks one of these. */
  const SHOWN_IN_RUSSIAN = ["be", "kk", "uk", "uz"];

  /** @type {import("ysdk").SDK | undefined} */
  let sdk;
  /** @type {Storage | undefined} */
  let safeStorage;
  /** @type {(paused: boolean) => void} */
  let onPause = () => {};
  let isPaused = false;
  const game = { isReady: false, isPlaying: false };
  const reported = { ...game };

  /** Tells the SDK whatever it has not heard, so that starts and stops always alternate. */
  function report() {
    if (!sdk || !game.isReady) return;
    const { LoadingAPI, GameplayAPI } = sdk.features;
    if (!reported.isReady) LoadingAPI.ready();
    if (game.isPlaying && !reported.isPlaying) GameplayAPI.start();
    if (!game.isPlaying && reported.isPlaying) GameplayAPI.stop();
    Object.assign(reported, game);
  }

  /** @param {Partial<typeof game>} change */
  function update(change) {
    Object.assign(game, change);
    // Later, so that an error in the SDK cannot unwind through the game.
    Promise.resolve().then(report).catch(console.warn);
  }

  async function connect() {
    await new Promise((onload, onerror) => {
      const script = document.createElement("script");
      document.head.append(Object.assign(script, { src: "/sdk.js", onload, onerror }));
    });
    sdk = await YaGames.init();
    sdk.on("game_api_pause", () => onPause((isPaused = true)));
    sdk.on("game_api_resume", () => onPause((isPaused = false)));
    update({});
    safeStorage = await sdk.getStorage();
  }

  /**
   * Uses the frame's own storage and then the SDK's, which iOS does not clear. Throws only if
   * neither works.
   * @template T
   * @param {(storage: Storage) => T} use
   * @returns {T[]}
   */
  function inBothStorages(use) {
    const results = [() => localStorage, () => safeStorage].flatMap((reach) => {
      try {
        const storage = reach();
        return storage ? [use(storage)] : [];
      } catch {
        return [];
      }
    });
    if (results.length === 0) throw new Error("no storage can be used");
    return results;
  }

  self.carrotPortal = {
    connected: Promise.race([
      connect().catch(console.warn),
      new Promise((resolve) => setTimeout(resolve, SDK_WAIT_MS)),
    ]),
    language: () => {
      const language = sdk?.environment.i18n.lang;
      return language && SHOWN_IN_RUSSIAN.includes(language) ? "ru" : language;
    },
    storage: {
      // The frame's copy comes first, because it is written even on a visit without the SDK.
      getItem: (key) => inBothStorages((it) => it.getItem(key)).find((it) => it !== null) ?? null,
      setItem: (key, text) => inBothStorages((it) => it.setItem(key, text)),
      removeItem: (key) => inBothStorages((it) => it.removeItem(key)),
    },
    ready: () => update({ isReady: true }),
    setPlaying: (isPlaying) => update({ isPlaying }),
    watchPause: (watcher) => {
      onPause = watcher;
      watcher(isPaused);
    },
  };

  /**
   * Whether the element, or one round it, has room to scroll down (1) or up (-1). 0 is either way.
   * @param {Element | null} element
   * @param {number} direction
   * @returns {boolean}
   */
  function canScroll(element, direction) {
    if (!element) return false;
    const above = element.scrollTop;
    const below = element.scrollHeight - element.clientHeight - above;
    const hasRoom = (direction <= 0 && above >= 1) || (direction >= 0 && below >= 1);
    const scrolls = hasRoom && /auto|scroll/.test(getComputedStyle(element).overflowY);
    return scrolls || canScroll(element.parentElement, direction);
  }

  // Safari, and Chrome before 144, ignore `overscroll-behavior` where nothing scrolls. A swipe
  // would then scroll the portal's page, or pull to refresh it.
  let touchStartY = 0;
  addEventListener("touchstart", (event) => (touchStartY = event.touches[0].clientY));
  addEventListener(
    "touchmove",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      const direction = Math.sign(touchStartY - event.touches[0].clientY);
      const isNeeded = target.matches("[type=range]") || canScroll(target, direction);
      if (event.cancelable && !isNeeded) event.preventDefault();
    },
    { passive: false },
  );
  addEventListener("contextmenu", (event) => event.preventDefault());
})();
