// The "Try again" button. The page loads this twice, alone and inside the shell, so that the button
// works if either arrives. Without a script it stays hidden: a plain link would drop a shared game
// from the address.

(() => {
  const STYLES_STALL_MS = 20000;
  const REFRESH_MS = 3000;

  /** @type {HTMLLinkElement | null} */
  const styles = document.querySelector("link[rel=stylesheet]");
  const [failure, button, noConnection] = ["failure", "retry", "no-connection"].map(
    (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
  );

  /** A reload does not ask again for a file that is cached as immutable, even a short one. */
  function refreshCachedFiles() {
    const addresses = [...document.scripts].map((script) => script.src);
    if (styles) addresses.push(styles.href);
    const refresh = (/** @type {string} */ address) =>
      fetch(address, { cache: "reload", mode: "no-cors" })
        .then((response) => response.blob())
        .catch(console.warn);
    return Promise.all(addresses.filter(Boolean).map(refresh));
  }

  /**
   * A reload without a connection would leave the browser's error page, which in a frame has no
   * button. Unlike a fetch, an image shows even a sandbox whether the answer is the right one.
   */
  function reachServer() {
    const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]")).href;
    if (!location.protocol.startsWith("http")) return Promise.resolve();
    // The single file has no other file to ask for.
    if (icon.startsWith("data:")) {
      return fetch(location.href, { method: "HEAD", cache: "no-store", mode: "no-cors" });
    }
    return new Promise((onload, onerror) =>
      Object.assign(new Image(), { onload, onerror, src: `${icon}?retry=${Date.now()}` }),
    );
  }

  async function retry() {
    noConnection.hidden = true;
    const timeout = new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
    await Promise.race([refreshCachedFiles(), timeout]);
    await reachServer().then(
      // A stalled download may have gone on meanwhile.
      () => failure.hidden || location.reload(),
      () => (noConnection.hidden = false),
    );
  }

  button.hidden = false;
  button.onclick = retry;
  self.ononline = () => {
    if (!failure.hidden && (failure.dataset.cause === "download" || !noConnection.hidden)) retry();
  };

  // While a stylesheet is awaited nothing is painted, not even a message.
  setTimeout(() => styles && !styles.sheet && styles.remove(), STYLES_STALL_MS);
})();
