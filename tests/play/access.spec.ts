// axe finds nothing on any screen, in either language.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "../support/game";
import { SCREENS } from "../support/screens";

test.use({ viewport: { width: 360, height: 640 } });

for (const lang of ["en", "ru"]) {
  for (const [name, visit] of Object.entries(SCREENS)) {
    test(`${name} (${lang})`, async ({ page }) => {
      await visit(page, `lang=${lang}`);
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      const axe = new AxeBuilder({ page }).options({ rules: { "target-size": { enabled: true } } });
      const { violations } = await axe.analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
      ).toEqual([]);
    });
  }
}
