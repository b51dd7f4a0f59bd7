// What every measurement shares: the two sites, the browser, and the shape of a result.

import type { Browser, CDPSession, Page } from "@playwright/test";

export interface Site {
  folder: string;
  url: string;
}

export interface Rig {
  browser: Browser;
  /** The browser's DevTools port, for tools that connect by themselves. */
  port: number;
  game: Site;
  baseline: Site;
}

export interface Figure {
  name: string;
  game: string;
  baseline: string;
  target: string;
  met: boolean;
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** Does the work in a phone-sized page with an empty cache and empty storage. */
export async function onPhone<Result>(
  browser: Browser,
  work: (page: Page, devtools: CDPSession) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext(PHONE);
  try {
    const page = await context.newPage();
    // tsx wraps named functions in this helper, even those that are sent into the page.
    await page.addInitScript("globalThis.__name = (named) => named");
    return await work(page, await context.newCDPSession(page));
  } finally {
    await context.close();
  }
}

export const REFRESH = 1000 / 60;

/** The share of a 60 Hz screen's refreshes that had a new frame, given the gaps between frames. */
export const shareOnTime = (gaps: number[]) =>
  gaps.length / gaps.reduce((sum, gap) => sum + Math.max(1, Math.round(gap / REFRESH)), 0);

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const milliseconds = (time: number) => `${Math.round(time)} ms`;
export const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
export const times = (game: number, baseline: number) => `${(game / baseline).toFixed(2)}×`;
