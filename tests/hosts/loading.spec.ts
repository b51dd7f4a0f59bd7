import { expect, test } from "@playwright/test";

test("starts under the strict policy without a complaint", async ({ page }) => {
  const complaints: string[] = [];
  page.on("console", (message) => complaints.push(message.text()));
  await page.goto("./");
  await expect(page.getByTestId("play")).toBeVisible();
  await expect(page.getByTestId("loading")).toBeHidden();
  expect(complaints.filter((text) => !text.includes("404"))).toEqual([]);
});
