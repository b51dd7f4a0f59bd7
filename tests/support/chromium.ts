import type { LaunchOptions } from "@playwright/test";
import { findProgram } from "./programs";

const UNUSED_FEATURES = [
  // Every new window would load these pages of the browser's own, which doubles a test's time.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's, so it repeats what matters of that one.
  "AimEnabled",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
];

/** The system's Chromium if there is one, or else Playwright's own. */
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? findProgram("chromium", "google-chrome", "chromium-browser"),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    `--disable-features=${UNUSED_FEATURES}`,
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
  ],
} satisfies LaunchOptions;

/** For the tests: Chromium without its windows and menus, in which a test takes half the time. */
export const shellOptions = {
  executablePath:
    process.env.CHROMIUM ?? findProgram("chromium-headless-shell") ?? launchOptions.executablePath,
  args: [
    ...launchOptions.args,
    // The last list counts. A test has a context of its own, and would leave the spare unused.
    `--disable-features=${UNUSED_FEATURES},SpareRendererForSitePerProcess`,
    // As in Chromium itself, a frame of another site gets a process of its own.
    "--site-per-process",
    "--disable-gpu",
    "--disable-software-rasterizer",
  ],
} satisfies LaunchOptions;
