// Drafts and inputs: in two tabs, and after they were replaced.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOUBLES, RIGHT, TITLE, site } from "./fixtures.js";

/** @typedef {import("./browser.js").Visitor} Visitor */

const { arrive } = site();

/** @type {(user: Visitor, number: number) => import("playwright-core").Locator} */
const input = ({ page }, number) => page.getByRole("textbox", { name: `My input ${number}` });

/** @type {(user: Visitor, text: string) => Promise<void>} */
async function restore(user, hasText) {
  await user.press("Earlier drafts");
  await user.page.locator(".earlier .entry", { hasText }).getByRole("button").click();
}

test("what was stored opens whole, and opening writes nothing", async () => {
  const user = await arrive();
  const before = {
    "judge/draft/local/doubles/python": JSON.stringify("# 한글\npass"),
    "judge/inputs/local/doubles": JSON.stringify([{ input: "[1]", answer: "[2]" }]),
  };
  await user.open("/", "Problems");
  await user.page.evaluate((before) => {
    Object.assign(localStorage, before);
    Storage.prototype.setItem = Storage.prototype.removeItem = console.error;
  }, before);
  await user.open(DOUBLES, TITLE);
  assert.equal(await user.source(), "# 한글\npass");
  assert.deepEqual(await user.texts(".own textarea"), ["[1]", "[2]"]);
  await user.leave();
});

test("an idle tab follows, and one that slept loses nothing of the other's", async () => {
  const first = await arrive();
  const second = await first.newTab();
  await second.page.addInitScript(() =>
    addEventListener(
      "storage",
      (event) => window.name === "asleep" && event.stopImmediatePropagation(),
    ),
  );
  for (const tab of [first, second]) {
    await tab.open(DOUBLES, TITLE);
    await tab.turnTo("My inputs");
  }
  await first.paste("# one");
  await first.press("Add an input");
  await input(first, 1).fill("[1]");
  await second.sees(".cm-line", "# one");
  await second.sees(".own textarea", "[1]");

  await second.page.evaluate(() => (window.name = "asleep"));
  await first.paste("# two");
  await first.press("Add an input");
  await input(first, 2).fill("[2]");
  await second.page.waitForFunction(() => Object.values(localStorage).join().includes("[2]"));
  await second.paste("# three");
  await input(second, 1).fill("[3]");
  await first.sees(".own textarea", "[3]");
  assert.deepEqual(await first.texts(".own textarea"), ["[3]", "", "[2]", ""]);
  assert.equal(await input(second, 2).inputValue(), "[2]");
  assert.equal(await first.source(), "# three");
  await restore(first, "# two");
  assert.equal(await first.source(), "# two");
  await Promise.all([first.leave(), second.leave()]);
});

test("a replaced draft can be brought back after a reload or a change of language", async () => {
  const user = await arrive();
  const language = user.page.getByRole("combobox", { name: "Language" });
  await user.open(DOUBLES, TITLE);
  await user.submit(RIGHT, "Accepted");
  await user.paste("# before the reset");
  await user.press("Reset");
  await user.page.reload();
  await restore(user, "# before the reset");
  assert.equal(await user.source(), "# before the reset");

  await user.paste("# before the submission");
  await user.follow("Submission #1");
  await user.follow("Open in the editor");
  await language.selectOption("rust");
  await user.seesNo("button", "Earlier drafts");
  await language.selectOption("python");
  await restore(user, "# before the submission");
  assert.equal(await user.source(), "# before the submission");
  await restore(user, "2 * n");
  assert.equal(await user.source(), RIGHT);

  for (let number = 0; number < 8; number++) {
    await user.paste(`# ${number}`);
    await user.press("Reset");
  }
  await user.press("Earlier drafts");
  const kept = await user.texts(".earlier pre");
  assert.deepEqual([kept.length, kept[0]], [10, "# 7"]);
  await user.leave();
});
