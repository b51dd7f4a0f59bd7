// Stock Firefox and WebKitGTK behind one small interface. Playwright drives only its own builds
// of them, so the first is driven by Puppeteer and the second by classic WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { findProgram, freePort } from "./programs";

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Makes the page's first frame the subject of the calls below. */
  enterFrame(): Promise<unknown>;
  evaluate<Result>(expression: string): Promise<Result>;
  /** A real click, at this point of the viewport. */
  click(x: number, y: number): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

const FIREFOX = findProgram("firefox", "firefox-esr");
const WEBKIT_DRIVER = findProgram("WebKitWebDriver");

async function launchFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    defaultViewport: { width: 800, height: 450 },
  });
  const page = await browser.newPage();
  let frame = page.mainFrame();
  return {
    goto: (url) => page.goto(url).then(() => (frame = page.mainFrame())),
    enterFrame: async () => ([frame] = page.mainFrame().childFrames()),
    evaluate: <Result>(expression: string) => frame.evaluate(expression) as Promise<Result>,
    click: (x, y) => page.mouse.click(x, y),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

async function launchWebKit(): Promise<Driver> {
  // Xvfb picks a free display, and writes its number to the fourth stream.
  const xvfb = spawn("Xvfb", ["-displayfd", "3", "-screen", "0", "1280x800x24"], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const [display] = await once(xvfb.stdio[3] as Readable, "data");
  const port = await freePort();
  const server = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11" },
    stdio: "ignore",
  });
  const stop = () => [server, xvfb].forEach((program) => program.kill());

  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 20_000 });
    const driver = await new Builder().usingServer(url).forBrowser("MiniBrowser").build();
    await driver.manage().setTimeouts({ script: 120_000 });
    return {
      goto: (address) => driver.get(address),
      enterFrame: () => driver.switchTo().frame(driver.findElement(By.css("iframe"))),
      evaluate: (expression) => driver.executeScript(`return ${expression}`),
      click: (x, y) =>
        driver.actions({ async: true }).move({ x, y, duration: 0 }).click().perform(),
      screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const ENGINES = [
  { name: "Firefox", installed: Boolean(FIREFOX), launch: launchFirefox },
  { name: "WebKit", installed: Boolean(WEBKIT_DRIVER), launch: launchWebKit },
];
