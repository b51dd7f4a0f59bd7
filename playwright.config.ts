import { defineConfig } from "@playwright/test";
import { shellOptions } from "./tests/support/chromium";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  // Serves dist/ under the strict Content-Security-Policy, and makes that the base URL.
  globalSetup: "./tests/support/setup.ts",
  fullyParallel: true,
  // More than there are cores, because a test often waits for a timer or a frame.
  workers: "150%",
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    launchOptions: shellOptions,
    // Drawing in software is most of a test's time, so the screen is small.
    viewport: { width: 640, height: 360 },
    locale: "en-GB",
    screenshot: "only-on-failure",
  },
});
