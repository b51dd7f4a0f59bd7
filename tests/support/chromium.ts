import type { LaunchOptions } from "@playwright/test";
import { findProgram } from "./programs";

/** The system's Chromium if there is one, or else Playwright's own. */
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ?? findProgram("chromium", "google-chrome", "chromium-browser"),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
  ],
} satisfies LaunchOptions;
