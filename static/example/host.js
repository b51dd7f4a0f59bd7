// All that a page needs in order to talk to an embedded game.

const game = () => /** @type {HTMLIFrameElement} */ (document.getElementById("game")).contentWindow;

/**
 * @param {string} direction
 * @param {object} message
 */
function log(direction, message) {
  const line = document.createElement("li");
  line.textContent = `${direction} ${JSON.stringify(message)}`;
  document.getElementById("log")?.append(line);
}

addEventListener("message", (event) => {
  // A sandboxed frame has no origin to check, so check which window is speaking.
  if (event.source === game() && event.data?.carrotValley === 1) log("heard", event.data);
});

addEventListener("click", (event) => {
  if (!(event.target instanceof HTMLButtonElement)) return;
  const message = { carrotValley: 1, ...JSON.parse(event.target.value) };
  game()?.postMessage(message, "*");
  log("sent", message);
});
