// A learner's help: tags, counterexamples, editorials and comparisons.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FROM_ZERO, TOP, site, studied } from "./fixtures.js";
import { LANGUAGES } from "./languages.js";
import { assertUsable } from "./usable.js";

const { server, arrive } = site();

for (const { name, t, options, either } of LANGUAGES) {
  const problem = either("en", "ko");
  const title = `${either("Top", "최댓값")} ${problem}`;

  test(`a failure on a hidden case leads to a counterexample, ${name}`, async () => {
    server.write(studied(problem));
    const user = await arrive(options);
    await user.open("/", t.problems);
    await user.field(t.difficulty).selectOption("easy");
    await user.sees(".empty", t.noMatch);
    await user.field(t.difficulty).selectOption("");
    await user.field(t.tags).selectOption({ label: either("array", "배열") });
    assert.deepEqual(await user.texts("a.title"), either(["Top en"], ["최댓값 en", "최댓값 ko"]));
    await assertUsable(user);
    await user.follow(title);
    await user.sees(".statement", either("Return the largest.", "가장 큰 값을 반환하세요."));
    await user.press(t.openHint(1, 1));
    await user.sees(".hints", either("Look at each.", "하나씩 보세요."));

    await user.submit("def top(values):\n    return 0\n", t.verdicts.WA);
    await user.seesNo(".offer");
    await user.submit(FROM_ZERO, t.verdicts.WA);
    await user.press(t.findCounterexample);
    await user.sees("#panel-search .headline", t.verdicts.WA);
    assert.deepEqual(await user.texts("#panel-search pre"), ["values = [-1]", "-1", "0"]);
    await assertUsable(user);
    await user.page.reload();
    await user.turnTo(t.counterexample);
    await user.press(t.addToInputs);
    await user.press(t.run);
    await user.sees(".case[open]", new RegExp(`${t.ownInput(1)}${t.verdicts.WA}`));

    await user.submit(
      "def top(values):\n    return max(n for n in values if n >= 0)\n",
      t.verdicts.RE,
    );
    await user.sees(".case[open] .finding", either("it crashed", "비정상 종료"));
    await user.page.locator(".origin").click();
    await user.follow(t.findCounterexample);
    await user.sees("#panel-search .finding", either("ValueError at line 2", "2번째 줄"));
    await user.sees(".cm-marked-bad", "n >= 0");

    await user.paste(TOP);
    await user.page.route("**/api/searches", (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), budget_ms: 2500 } }),
    );
    await user.press(t.findCounterexample);
    await user.sees(".working", new RegExp(t.inputsTried("[1-9][\\d,]*")));
    await user.sees("#panel-search .headline", t.nothingFound);
    await user.leave();
  });

  test(`the editorial opens after a confirming click, or after solving, ${name}`, async () => {
    const [insisting, solving] = [await arrive(options), await arrive(options)];
    const words = either("Scan once.", "한 번 훑습니다.");
    for (const user of [insisting, solving]) {
      await user.open(`/problems/${problem}`, title);
      await user.turnTo(t.editorial);
      await user.sees(".editorial", t.editorialWarning);
      assert.deepEqual(await user.texts(".editorial .prose"), []);
    }
    server.write({ [`solutions/${problem}/right.py`]: `${TOP}# as the file is now` });
    await insisting.press(t.openEditorial);
    await insisting.sees(".editorial", words);
    await insisting.page.locator(".editorial .code").scrollIntoViewIfNeeded();
    await insisting.sees(".editorial .cm-line", "# as the file is now");
    await assertUsable(insisting);
    assert.deepEqual(await insisting.texts("[data-injected]"), []);
    await insisting.press(t.copyToInputs);
    assert.deepEqual(await insisting.texts(".own textarea"), ["values = [-4]", ""]);

    await solving.submit(TOP, t.verdicts.AC);
    await solving.sees(".editorial", words);
    await solving.turnTo(t.statement);
    await solving.sees(".statement", either("And an even one?", "짝수라면요?"));
    await solving.follow("even →");
    await solving.sees("h1", "even");
    await Promise.all([insisting.leave(), solving.leave()]);
  });

  test(`two submissions get the answer of judge compare, with plots, ${name}`, async () => {
    const user = await arrive(options);
    const slow = TOP.replace("return", "sum(range(100_000 * len(values)))\n    return");
    const send = async (/** @type {string} */ source) =>
      (await user.post("submissions", { problem, language: "python", source })).id;
    const [left, right] = [await send(slow), await send(TOP)];
    await user.open(`/compare/${left}/${right}`, "");
    await user.sees(".growth .working");
    await user.page.locator(".answer").waitFor({ timeout: 180_000 });
    const answer = `${await user.texts(".answer p")}`;
    assert(answer.includes(t.agree), answer);
    assert.match(
      answer,
      either(new RegExp(`#${right} is [\\d,.]+× as fast`), new RegExp(`#${right} 쪽이 [\\d,.]+배`)),
    );
    assert.match(answer, /len\(values\) = 8/);
    const plot = user.page.getByRole("img", {
      name: either("On worst inputs: time", "최악의 입력: 시간"),
    });
    const width = await plot.evaluate(async (/** @type {HTMLImageElement} */ image) => {
      await image.decode();
      return image.naturalWidth;
    });
    assert.equal(width, either(600, 296));
    await assertUsable(user);
    await user.leave();
  });
}
