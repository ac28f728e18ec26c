// An admin pastes a problem.

import assert from "node:assert/strict";
import { test } from "node:test";
import { site } from "./fixtures.js";
import { LANGUAGES } from "./languages.js";
import { assertUsable } from "./usable.js";

/** @typedef {import("./browser.js").Visitor} Visitor */

const { server, arrive } = site();

/** Each would be changed by being read as Markdown or HTML. */
const FRAGILE = [
  's = "3*2*2"',
  "a*b + a*2",
  "__init__",
  "<b>x</b> &amp; y",
  "`a` [i](j) \\n",
  "가~나 ~다",
];
const escaped = (/** @type {string} */ text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;");

const ENGLISH = `<h1>7. Largest Gap</h1>
<p>Return the largest value of <code>nums</code> minus the smallest.</p>
<p><b>Example 1:</b></p><pre><b>Input:</b> nums = [3,1,8]\n<b>Output:</b> 7</pre>
<p><b>Constraints:</b></p>
<ul><li>1 &lt;= nums.length &lt;= 20</li><li>0 &lt;= nums[i] &lt;= 10<sup>4</sup></li>
<li>nums was chosen under a full moon.</li></ul>`;
const KOREAN = `<h1>가장 큰 차이</h1>
<h5>문제 설명</h5><p>nums의 최댓값에서 최솟값을 뺀 값을 return 하도록 solution 함수를 완성하세요.</p>
<h5>제한 사항</h5>
<ul><li>nums의 길이는 1 이상 20 이하입니다.</li><li>nums의 원소는 0 이상 10<sup>4</sup> 이하입니다.</li>
<li>nums는 보름달이 뜬 날에 골랐습니다.</li></ul>
<h5>입출력 예</h5><table><tr><th>nums</th><th>return</th></tr><tr><td>[3, 1, 8]</td><td>7</td></tr></table>`;

/** @type {(admin: Visitor, t: (typeof LANGUAGES)[number]["t"], html: string) => Promise<void>} */
async function pasteRichText(admin, t, html) {
  await admin.copyPage(html);
  await admin.click(admin.field(t.copiedPage));
  await admin.page.keyboard.press("ControlOrMeta+v");
  await admin.press(t.readPage);
  await admin.sees(".review");
}

for (const { name, t, options, either } of LANGUAGES) {
  test(`a page is pasted, corrected, saved and given hidden cases, ${name}`, async () => {
    const admin = await arrive(options);
    const value = (/** @type {string} */ label) => admin.field(label).inputValue();
    const folder = either("largest-gap", "가장-큰-차이");
    await admin.open("/", t.problems);
    await admin.follow(t.pasteProblem);
    await pasteRichText(admin, t, either(ENGLISH, KOREAN));
    assert.equal(await value(t.folderName), folder);
    assert.equal(await value(t.signature), "solution(nums: int[]) -> int");
    assert.match(await value(t.constraints), /nums\[i\] <= (10\^4|10000)$/m);
    assert.match(await value(t.unread), either(/full moon/, /보름달/));

    await admin.field(t.signature).fill("gap(nums: int[]) -> int");
    await admin.field(t.unread).fill("");
    await admin.field(t.constraints).fill("4 <= len(nums) <= 9\n0 <= nums[i] <= 99");
    await admin.press(t.saveProblem);
    await admin.sees(
      '[data-file="visible/1.in"] .notice',
      either("breaks the constraint", "어긋납니다"),
    );
    await assertUsable(admin);
    await admin.field(t.constraints).fill("1 <= len(nums) <= 9\n0 <= nums[i] <= 99");
    await admin.field(t.timeLimit).fill("soon");
    await admin.press(t.check);
    await admin.sees('[data-file="time_limit"] .notice');
    await admin.field(t.timeLimit).fill("3s");
    await admin.field(t.difficulty).selectOption("easy");
    await admin.follow(t.sets);
    await admin.sees("h1", t.sets);
    await admin.page.goBack();
    await admin.press(t.saveProblem);

    await admin.field(t.reference).fill("def gap(nums):\n    return 0");
    await admin.field(t.caseCount).fill("5");
    await admin.press(t.generate);
    await admin.sees("[role=alert]", either("gets WA on visible/1", "WA 판정"));
    const right = "def gap(nums):\n    return max(nums) - min(nums)\n";
    await admin.field(t.reference).fill(right);
    await admin.press(t.generate);
    await admin.sees("form .notice.good", t.casesWritten(5));
    await assertUsable(admin);
    assert.equal(server.read(`solutions/${folder}/reference.py`), right);
    assert.match(
      server.read(`cases/${folder}/problem.toml`),
      /difficulty = "easy"\nsignature = "gap\(.*\ntime-limit = "3s"/,
    );
    await admin.follow(t.openProblem);
    await admin.submit(right, t.verdicts.AC);
    await admin.sees(".headline", t.passedOf(6, 6));
    await admin.leave();
  });
}

test("a pasted page's characters and tables survive, as rich text and as plain", async () => {
  const admin = await arrive();
  const { t } = LANGUAGES[0] ?? assert.fail();
  const cells = [
    ["symbol", "meaning"],
    ["a|b", "2*3*4"],
    ["_x_", "<i>"],
  ];
  const example = "Example 1:\n\nInput: n = 1\nOutput: 2";
  const rows = cells.map(
    (row) => `<tr>${row.map((cell) => `<td>${escaped(cell)}</td>`).join("")}</tr>`,
  );
  const rich = `${FRAGILE.map((line) => `<p>Mind ${escaped(line)} here.</p>`).join("")}<table>${rows.join("")}</table><pre>${example}</pre>`;
  const plain = [
    ...FRAGILE.map((line) => `Mind ${line} here.`),
    cells.map((row) => row.join("\t")).join("\n"),
    example,
  ].join("\n\n");

  for (const name of ["rich", "plain"]) {
    await admin.open("/", t.problems);
    await admin.follow(t.pasteProblem);
    if (name === "rich") {
      await pasteRichText(admin, t, `<h1>Fragile</h1>${rich}`);
    } else {
      await admin.field(t.copiedPage).fill(`Fragile\n\n${plain}`);
      await admin.press(t.readPage);
    }
    await admin.field(t.folderName).fill(name);
    await admin.press(t.saveProblem);
    await admin.follow(t.openProblem);
    await admin.sees(".problem .prose");
    const lines = (await admin.page.locator(".prose").innerText()).split("\n");
    assert.deepEqual(
      lines.filter((line) => line.startsWith("Mind")),
      FRAGILE.map((line) => `Mind ${line} here.`),
      name,
    );
    assert.deepEqual(await admin.texts(".prose :is(th, td)"), cells.flat(), name);
  }
  await admin.leave();
});
