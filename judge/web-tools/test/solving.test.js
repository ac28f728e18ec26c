// A learner's whole path, on a server without accounts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOUBLES, HIDDEN_NUMBER, MARKUP, RIGHT, TITLE, WRONG, site } from "./fixtures.js";

const { server, arrive } = site();

test("read, run, submit, compare and rank", async () => {
  const user = await arrive();
  const { page } = user;
  const assertOnlyText = async () => assert.equal(await page.locator("[data-injected]").count(), 0);
  await user.open("/", "Problems");
  await user.sees("main", "0 of 4 solved");
  await user.follow(TITLE);
  await user.sees(".prose", "At most 9 numbers.");
  await user.sees(".statement", "Submit adds 2 hidden tests.");
  assert.deepEqual(await user.texts(".example pre"), [
    "numbers = [1,2]",
    "[2,4]",
    "numbers = [5,-3,4]",
    "[10,-6,8]",
  ]);

  assert.deepEqual(await user.texts(".hints li"), []);
  await user.press("Open hint 1 of 2");
  assert.deepEqual(await user.texts(".hints li"), ["Look at each of numbers."]);
  await user.press("Open hint 2 of 2");
  await user.sees(".hints li", MARKUP);

  await user.paste(WRONG);
  await user.press("Copy to my inputs");
  await page.getByRole("textbox", { name: "My input 1" }).fill("numbers = [21]");
  await user.press("Run");
  await user.sees(".headline", /Wrong answer.*2 of 3 passed.*\d ms.*\d MB/);
  assert.deepEqual(await user.texts(".case .name"), ["Example 1", "Example 2", "My input 1"]);
  assert.deepEqual(await user.texts(".case[open] pre"), [
    ...["numbers = [5,-3,4]", "[10,-6,8]", "[10,6,8]", `${MARKUP} [5, -3, 4]`],
    ...["numbers = [21]", "[42]", "[42]", `${MARKUP} [21]`],
  ]);
  assert.deepEqual(await user.texts("mark"), ["-"]);

  await user.submit(WRONG, "Wrong answer");
  assert.deepEqual(await user.texts(".case .verdict"), [
    "Passed",
    "Wrong answer",
    "Wrong answer",
    "Passed",
  ]);
  assert(!(await page.content()).includes(HIDDEN_NUMBER));
  await assertOnlyText();
  await user.submit(RIGHT, "Accepted");
  await user.sees(".score", /Score 100 \/ 100.*Accuracy.*Efficiency/);
  await user.sees(".statement .tag", "Solved");

  await page.getByRole("tab", { name: "Submissions" }).click();
  await user.sees(".history tbody tr");
  assert.deepEqual(await user.texts(".history .verdict"), ["Accepted", "Wrong answer"]);
  for (const box of await page.getByRole("checkbox").all()) await box.check();
  await user.press("Compare");
  await user.sees(".cm-merge-a .cm-changedText", "abs(");
  assert.equal(await user.source(), `${WRONG}\n${RIGHT}`);
  await user.sees("tr", /Example 2WA.*AC/);
  await assertOnlyText();

  await page.locator(".sides .headline a").first().click();
  await user.follow("Open in the editor");
  await user.sees(".note", "replaced your draft");
  assert.equal(await user.source(), WRONG);
  await user.press("Undo");
  assert.equal(await user.source(), RIGHT);

  await user.follow("Ranking");
  await user.sees("tbody tr", /^1local12/);
  await user.follow("Problems");
  await user.sees("tr", `Solved${TITLE}`);
  await page.getByLabel("Unsolved only").check();
  await page.getByRole("searchbox").fill("E");
  assert.deepEqual(await user.texts("a.title"), ["even", "greet"]);
  await user.leave();
});

test("drafts, hints, inputs and the last result survive a reload", async () => {
  const user = await arrive();
  const language = user.page.getByRole("combobox", { name: "Language" });
  await user.open(DOUBLES, TITLE);
  const starter = await user.source();
  assert.match(starter, /def double\(/);
  await user.paste("def double(:");
  await user.press("Run");
  await user.sees(".headline", "Compile error");
  await user.press("Open hint 1 of 2");
  await user.press("Copy to my inputs");
  await language.selectOption("rust");
  assert.match(await user.source(), /fn double\(/);
  await user.paste("// 한글");

  await user.page.reload();
  assert.equal(await user.source(), "// 한글");
  await user.sees(".notes pre", "SyntaxError");
  assert.equal((await user.texts(".hints li")).length, 1);
  assert.deepEqual(await user.texts(".own textarea"), ["numbers = [1,2]", ""]);
  await language.selectOption("python");
  assert.equal(await user.source(), "def double(:");
  await user.press("Reset");
  assert.equal(await user.source(), starter);
  await user.leave();
});

test("programs, checkers and interactors show what they printed", async () => {
  const user = await arrive();
  await user.open("/", "Problems");
  await user.follow("메아리 1");
  await user.paste("print(input())");
  await user.press("Copy to my inputs");
  await user.press("Run");
  await user.sees(".headline", /^Passed1 of 1/);
  await user.sees(".case[open]", /Output only.*Output안녕/s);

  await user.open("/problems/even", "even");
  await user.submit("def even(least):\n    return 5\n", "Wrong answer");
  await user.sees(".case[open] pre", "5 is odd");
  await user.open("/problems/greet", "greet");
  await user.submit("print(input())", "Wrong answer");
  await user.sees(".case[open] pre", /< ping\s+> ping/);

  await user.open("/problems/absent", "This page cannot be shown");
  await user.sees("[role=alert]", "That was not found.");
  await user.leave();
});

test("cases arrive one by one, and the result outlasts a killed server", async () => {
  const user = await arrive();
  await user.open(DOUBLES, TITLE);
  await user.paste(`import time
def double(numbers):
    if numbers == [0]:
        time.sleep(100)
    return [2 * n for n in numbers]
`);
  await user.page.getByRole("button", { name: "Submit" }).dblclick();
  await user.sees(".headline", "Grading3 / 4");
  assert.deepEqual(await user.texts(".case .name"), ["Example 1", "Example 2", "Hidden 1"]);

  await server.kill();
  await user.sees(".headline", "reconnecting");
  server.write({
    "cases/doubles/hidden/efficiency/1.in": "numbers = [4]",
    "cases/doubles/hidden/efficiency/1.out": "[8]",
  });
  await server.start();
  await user.sees(".headline", /Accepted4 of 4 passed/);

  await user.open("/submissions", "Submissions");
  const [newest, before] = await user.texts("tbody tr");
  assert.match(`${newest}`, /Doubles/);
  assert.doesNotMatch(`${before}`, /Doubles/, "the double click submitted twice");
  await user.leave();
});
