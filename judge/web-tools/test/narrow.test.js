// Long names and titles on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PASSWORD, site, withAccounts } from "./fixtures.js";

const NAME = "W".repeat(40);
const TITLE = `Pneumono${"ultramicroscopic".repeat(4)} and other words`;

const { server, arrive } = site(withAccounts(NAME));

test("nothing widens the page, and results and times stay readable", async () => {
  server.write({
    "cases/long/problem.toml": `title = "${TITLE}"`,
    "cases/long/visible/1.in": "1",
    "cases/long/visible/1.out": "1",
  });
  const user = await arrive({ viewport: { width: 320, height: 640 } });
  const { page } = user;
  await user.post("login", { name: NAME, password: PASSWORD });
  await user.open("/problems/long", TITLE);
  await user.submit("print(1)", "Accepted");
  await user.submit("print(int('one'))", "Runtime error");

  /** @type {[string, string][]} Each view, and a text in it that must stay whole. */
  const views = [
    ["/problems/long", ".finding button"],
    ["/", "progress"],
    ["/submissions", "td .verdict"],
    ["/submissions/2", ".headline .verdict"],
    ["/compare/1/2", "td :text-matches('\\\\d ms'):visible"],
    ["/ranking", ".solved"],
    ["/account", "h2"],
  ];
  for (const [address, selector] of views) {
    await user.open(address, "");
    for (const width of [320, 390]) {
      await page.setViewportSize({ width, height: 640 });
      const box = await page.locator(selector).first().boundingBox();
      assert(box && box.height < 50 && box.x + box.width <= width, `${address} at ${width}`);
      const overflowing = await page
        .locator("html, .card, .table")
        .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
      assert.equal(overflowing, 0, `${address} at ${width}`);
    }
  }
  await user.leave();
});
