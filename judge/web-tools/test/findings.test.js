// What went wrong, shown where it went wrong: at a line of the code, or at an input.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOUBLES, RIGHT, TITLE, site } from "./fixtures.js";

const { server, arrive } = site();

const CRASH = `def double(numbers):
    print("noise\\n" * 40)
    return numbers[9]
`;

test("a crash heads its case, and its line is marked while the code is the same", async () => {
  const user = await arrive();
  const { page } = user;
  const language = page.getByRole("combobox", { name: "Language" });
  await user.open(DOUBLES, TITLE);
  await user.submit(CRASH, "Runtime error");
  const finding = page.locator(".case[open] .finding");
  assert.match(await finding.innerText(), /IndexError at line 3\s+IndexError: list index out of/);
  const [box, pane] = [await finding.boundingBox(), await page.locator(".cases").boundingBox()];
  assert(box && pane && box.y >= pane.y && box.y + box.height <= pane.y + pane.height);
  assert.deepEqual(await user.texts(".cm-marked-bad"), ["    return numbers[9]"]);

  await language.selectOption("rust");
  await user.seesNo(".cm-marked-bad");
  await user.press("Go to line 3");
  await user.sees(".cm-marked-bad", "numbers[9]");
  await page.keyboard.type("#");
  await user.sees(".cm-line", "    #return");
  await user.seesNo(".cm-marked-bad");
  await page.reload();
  await user.sees(".finding");
  await user.seesNo(".cm-marked-bad");

  await user.follow("Submission #1");
  await user.sees(".page .cm-marked-bad", "numbers[9]");
  await user.leave();
});

test("a compile error and a note mark their lines", async () => {
  const user = await arrive();
  await user.open(DOUBLES, TITLE);
  await user.submit("import sys\ndef double(:\n", "Compile error");
  assert.deepEqual(await user.texts(".cm-marked-bad"), ["def double(:"]);
  await user.submit(RIGHT.replace("in numbers", "in deque(numbers)"), "Accepted");
  await user.sees(".notes .finding", /line 2: .*deque/);
  assert.match(`${await user.page.locator(".cm-marked-warn").getAttribute("title")}`, /deque/);
  await user.leave();
});

test("a malformed input has its error beside it, and the others run", async () => {
  const user = await arrive();
  const input = user.page.getByRole("textbox", { name: "My input 1" });
  await user.open(DOUBLES, TITLE);
  await user.paste(RIGHT);
  await user.press("Copy to my inputs");
  await user.press("Copy to my inputs");
  await input.fill("numbers = [1,\n2 3]");
  await user.press("Run");
  await user.sees(".headline .origin");
  assert.deepEqual(await user.texts(".case .verdict"), ["Passed", "Passed", "Not run", "Passed"]);
  await user.turnTo("My inputs");
  await user.sees(".own:first-child .notice", "My input 1, line 2");
  await input.fill("numbers = [1]");
  await user.seesNo(".own .notice");
  await user.leave();
});

test("the judge's messages are in the page's language, and the runtime's are as they came", async () => {
  const user = await arrive({ locale: "ko" });
  await user.open(DOUBLES, TITLE);
  await user.submit(CRASH, "런타임 에러");
  await user.sees(".finding .message:not([lang])", /3번째 줄/);
  await user.sees(".finding samp", "list index out of range");
  await user.leave();
});

test("a problem without cases says so", async () => {
  server.write({ "cases/skeleton/problem.toml": `signature = "f(n: int) -> int"` });
  const user = await arrive();
  await user.open("/", "Problems");
  await user.sees("tr", "skeletonNo cases yet");
  await user.leave();
});
