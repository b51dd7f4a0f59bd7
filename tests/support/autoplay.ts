/** Selectors for what a person could tap next, the most urgent first. */
export const NEXT_CONTROLS = [
  "[data-testid=target]",
  "[data-testid=bunny]",
  ":root:has([data-testid=board][data-phase=roll]) [data-testid=die]",
];

export const GAME_OVER = "[data-testid=board][data-phase=over]";

/** A bunny that has left the warren and can be picked again. */
export const MOVED_BUNNY = '[data-testid=bunny]:not([data-from="0"])';

/**
 * Plays the game on screen from inside the page, which is far quicker than tapping, until this
 * selector matches. An expression, so that any driver can evaluate it in any frame.
 */
export const autoplayUntil = (selector: string) => `(async () => {
  for (let step = 1; !document.querySelector(${JSON.stringify(selector)}); step++) {
    ${JSON.stringify(NEXT_CONTROLS)}
      .map((selector) => document.querySelector(selector))
      .find(Boolean)
      ?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    // Yew renders in a microtask. Timers get their turn now and then; each may cost a paint.
    await new Promise((resolve) => (step % 20 ? queueMicrotask : setTimeout)(resolve));
  }
})()`;

export const AUTOPLAY = autoplayUntil(GAME_OVER);
