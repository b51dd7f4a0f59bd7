/** Selectors for what a person could tap next, the most urgent first. */
export const NEXT_CONTROLS = [
  "[data-testid=target]",
  "[data-testid=bunny]",
  ":root:has([data-testid=board][data-phase=roll]) [data-testid=die]",
];

export const GAME_OVER = "[data-testid=board][data-phase=over]";

/**
 * Plays the game on screen to its end from inside the page, which is far quicker than tapping.
 * An expression, so that any driver can evaluate it in any frame.
 */
export const AUTOPLAY = `(async () => {
  for (let step = 1; !document.querySelector(${JSON.stringify(GAME_OVER)}); step++) {
    ${JSON.stringify(NEXT_CONTROLS)}
      .map((selector) => document.querySelector(selector))
      .find(Boolean)
      ?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    // Yew renders in a microtask. Timers get their turn now and then; each may cost a paint.
    await new Promise((resolve) => (step % 20 ? queueMicrotask : setTimeout)(resolve));
  }
})()`;
