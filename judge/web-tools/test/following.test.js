// Open views keep up: with two jobs at once, a restart of the server and a regrade.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOUBLES, TITLE, site } from "./fixtures.js";

/** @typedef {import("./browser.js").Visitor} Visitor */

const { server, arrive } = site();

/** The last hidden case is `[0]`, so its grading lasts until that case is changed. */
const STALLS = `import time
def double(numbers):
    if numbers == [0]:
        time.sleep(100)
    return [2 * n for n in numbers]
`;

/** @type {(input: number, answer: number) => void} */
const setLastCase = (input, answer) =>
  server.write({
    "cases/doubles/hidden/efficiency/1.in": `numbers = [${input}]`,
    "cases/doubles/hidden/efficiency/1.out": `[${answer}]`,
  });

test("a submission's verdict shows although a run came after it", async () => {
  const user = await arrive();
  const { page } = user;
  await user.open("/problems/even", "even");
  await user.paste("def even(least):\n    return 4\n");
  await page.route(
    "**/api/submissions/1",
    async (route) => {
      await user.sees(".headline", /^Passed.*Run/);
      await route.continue();
    },
    { times: 1 },
  );
  const asked = page.waitForRequest("**/api/submissions/1");
  await user.press("Submit");
  await asked;
  await user.press("Run");
  await user.sees(".overtaken", /Accepted.*Submission #1/);
  await user.sees(".headline", /^Passed.*Run/);
  await user.sees(".statement .done", "Solved");
  await user.leave();
});

test("every view outlasts a restart, and follows a regrade", async () => {
  const problem = await arrive();
  await problem.open(DOUBLES, TITLE);
  await problem.paste(STALLS);
  await problem.press("Submit");
  await problem.sees(".headline", "Grading");
  await problem.turnTo("Submissions");
  /** @type {(address: string) => Promise<Visitor>} */
  const tabAt = async (address) => {
    const tab = await problem.newTab();
    await tab.open(address, "");
    return tab;
  };
  const [list, one, compared, problems] = await Promise.all([
    tabAt("/submissions"),
    tabAt("/submissions/3"),
    tabAt("/compare/1/3"),
    tabAt("/"),
  ]);
  /** @type {[Visitor, string][]} */
  const places = [
    [problem, ".headline"],
    [problem, ".history tbody tr"],
    [list, "tbody tr:first-child"],
    [one, ".headline"],
    [compared, ".sides > :last-child"],
  ];
  const allShow = (/** @type {RegExp} */ text) =>
    Promise.all(places.map(([tab, selector]) => tab.sees(selector, text)));
  await allShow(/Grading/);

  await server.kill();
  await list.sees("[role=alert]", "cannot be reached");
  setLastCase(4, 8);
  await server.start();
  await allShow(/Accepted/);
  await list.seesNo("[role=alert]");
  await problems.sees("main", "2 of 4 solved");

  await list.click(list.page.locator("#tick-3"));
  await one.click(one.page.locator("summary", { hasText: "Example 2" }));
  setLastCase(0, 0);
  server.judge(["admin", "regrade", "doubles"]);
  await allShow(/Acceptedregrading/);
  await problem.turnTo("Statement");
  await problem.sees(".statement .done", "Solved");

  await server.kill();
  setLastCase(4, 9);
  await server.start();
  await problem.seesNo(".statement .done");
  await problem.turnTo("Submissions");
  await allShow(/Wrong answer(?!regrading)/);
  await problems.sees("main", "1 of 4 solved");
  await list.sees("#tick-3:checked:focus");
  assert.deepEqual(await one.texts(".case[open] summary:focus .name"), ["Example 2"]);
  await Promise.all([problem, list, one, compared, problems].map((tab) => tab.leave()));
});
