// Never a blank page: notices that the game cannot start or has died, and says why.
/* exported browserIsTooOld, showFailure, watchForTraps */

/** @typedef {"too-old" | "download" | "trap"} Cause */

/** Reference types are the youngest feature that the game's wasm needs. */
function browserIsTooOld() {
  const takesAnExternref = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];
  return !self.WebAssembly || !WebAssembly.validate(new Uint8Array(takesAnExternref));
}

/** @param {Cause} cause */
function showFailure(cause) {
  // A dead game's open dialog would stay on top, and its buttons within reach of the keyboard.
  document.querySelectorAll("#loading, #app").forEach((element) => element.remove());

  const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
  failure.dataset.cause = cause;
  failure.hidden = false;
  failure.querySelectorAll("div").forEach((message) => {
    message.hidden = message.dataset.for !== cause;
  });

  // Left to itself, the link would drop a shared game from the address.
  const retry = /** @type {HTMLElement} */ (document.getElementById("retry"));
  retry.onclick = (event) => {
    event.preventDefault();
    location.reload();
  };
}

/** @param {() => void} onTrap */
function watchForTraps(onTrap) {
  addEventListener("error", (event) => {
    // To a page without an origin its own scripts are foreign, and their errors are masked.
    const masked = hasNoOrigin && event.message.startsWith("Script error");
    if (masked || event.error instanceof WebAssembly.RuntimeError) onTrap();
  });
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof WebAssembly.RuntimeError) onTrap();
  });
}
