// Whether what is on the screen is accessible, and fits.

import axe from "axe-core";
import assert from "node:assert/strict";

/** @type {(user: import("./browser.js").Visitor) => Promise<void>} */
export async function assertUsable({ page }) {
  await page.evaluate(`window.axe ?? eval(${JSON.stringify(axe.source)})`);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate(
    `axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21aa"] })`,
  );
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, [], page.url());
  const overflowing = await page
    .locator("html, .table")
    .evaluateAll((all) =>
      all
        .filter((each) => each.scrollWidth > each.clientWidth)
        .map((each) => each.className || "the page"),
    );
  assert.deepEqual(overflowing, [], page.url());
}
