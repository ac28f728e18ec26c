// The page by keyboard, in Korean, in the dark and on a narrow screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOUBLES, RIGHT, TITLE, WRONG, site } from "./fixtures.js";
import { assertUsable } from "./usable.js";

/** @typedef {import("./browser.js").Visitor} Visitor */

const { arrive } = site();

/** @type {(user: Visitor, selector: string) => Promise<void>} */
async function tabTo({ page }, selector) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press("Tab");
    if (await page.locator(`${selector}:focus`).count()) return;
  }
  assert.fail(`Tab does not reach ${selector}`);
}

test("a problem can be solved by keyboard alone", async () => {
  const user = await arrive();
  const { keyboard } = user.page;
  await user.open("/", "Problems");
  await tabTo(user, "a.title");
  await keyboard.press("Enter");
  const starter = await user.source();
  await tabTo(user, ".cm-content");
  await tabTo(user, ".primary");
  assert.equal(await user.source(), starter, "passing through the editor changed the code");

  await tabTo(user, ".cm-content");
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type("def double(numbers):\nreturn [2 * n for n in numbers]");
  assert.equal(`${await user.source()}\n`, RIGHT);
  await keyboard.press("Tab");
  await keyboard.press("Shift+Tab");
  assert.equal(await user.source(), `${RIGHT.replace("    ", "").trimEnd()}    `);
  await keyboard.press("ControlOrMeta+a");
  await keyboard.insertText(RIGHT);
  await keyboard.press("ControlOrMeta+Enter");
  await user.sees(".headline", /^Passed2 of 2/);
  await keyboard.press("ControlOrMeta+Shift+Enter");
  await user.sees(".headline", /^Accepted4 of 4/);

  await keyboard.press("Escape");
  await tabTo(user, "#tab-result");
  assert.equal(await user.source(), RIGHT);
  await keyboard.press("ArrowRight");
  await user.sees("#panel-inputs");
  await user.leave();
});

test("the language and the theme follow the browser until they are chosen", async () => {
  const user = await arrive({ locale: "ko-KR", colorScheme: "dark" });
  const ground = () => user.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const isDark = async () => Number((await ground()).match(/\d+/)) < 128;
  await user.open("/", "문제");
  assert.equal(await user.page.getAttribute("html", "lang"), "ko");
  assert(await isDark());
  await user.press("밝은 테마로 바꾸기");
  await user.press("English");
  await user.sees("h1", "Problems");
  await user.page.reload();
  await user.sees("h1", "Problems");
  assert(!(await isDark()));
  await user.leave();
});

/** @type {[string, import("playwright-core").BrowserContextOptions, string][]} */
const SETTINGS = [
  ["wide, light and in English", {}, "Wrong answer"],
  [
    "narrow, dark and in Korean",
    { viewport: { width: 320, height: 640 }, colorScheme: "dark", locale: "ko" },
    "오답",
  ],
];

for (const [name, options, verdict] of SETTINGS) {
  test(`every view is accessible and fits: ${name}`, async () => {
    const user = await arrive(options);
    await user.open(DOUBLES, TITLE);
    await user.page.locator(".statement > button").click();
    await user.submit(WRONG, verdict);
    await assertUsable(user);
    const [id] = `${await user.texts(".origin")}`.match(/\d+/) ?? [];
    await user.page.locator(".draft .bar > button").first().click();
    await user.paste("def double(numbers):\n    return deque(numbers)[9]\n");
    await user.page.keyboard.press("ControlOrMeta+Enter");
    await user.sees(".finding samp");
    await user.page.locator(".bar > [popovertarget]").click();
    await assertUsable(user);
    for (const address of [
      "/",
      "/submissions",
      `/submissions/${id}`,
      `/compare/1/${id}`,
      "/ranking",
    ]) {
      await user.open(address, "");
      await assertUsable(user);
    }
    await user.leave();
  });
}
