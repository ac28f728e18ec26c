// A group's week: accounts, a set, a mock test, and splitting the accepted solutions.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FROM_ZERO, MARKUP, PASSWORD, TOP, site, studied, withAccounts } from "./fixtures.js";
import { LANGUAGES } from "./languages.js";
import { assertUsable } from "./usable.js";

/** @typedef {import("./browser.js").Visitor} Visitor */

const { server, arrive } = site(withAccounts("one", "two"));

for (const { name, t, options, either } of LANGUAGES) {
  const [weekly, secret] = [either("en", "ko"), either("mock-en", "mock-ko")];
  const titleOf = (/** @type {string} */ problem) => `${either("Top", "최댓값")} ${problem}`;

  /** @type {(name: string) => Promise<Visitor>} */
  async function as(name) {
    const user = await arrive(options);
    user.page.on("dialog", (dialog) => dialog.accept());
    await user.post("login", { name, password: PASSWORD });
    return user;
  }

  /** @type {(admin: Visitor, title: string, problem: string, option: string) => Promise<void>} */
  async function beginSet(admin, title, problem, option) {
    server.write(studied(problem));
    await admin.open("/sets", t.sets);
    await admin.follow(t.newSet);
    await admin.field(t.title).fill(title);
    await admin.field(t.addProblem).selectOption(problem);
    await admin.field(option).check();
  }

  /** @type {(admin: Visitor) => Promise<string>} Gives its id. */
  async function saveSet(admin) {
    await admin.press(t.save);
    await admin.sees(".board");
    return `${admin.page.url().split("/").at(-1)}`;
  }

  test(`an admin makes, locks and unlocks an account, ${name}`, async () => {
    const [admin, newcomer] = [await as("teacher"), await arrive(options)];
    const added = either("Émile", "서연");
    const row = admin.page.getByRole("row", { name: added });
    const password = async () => `${await admin.texts(".logins pre")}`.split("\t")[1] ?? "";
    await admin.open("/", t.problems);
    await admin.follow(t.users);
    await admin.field(t.newNames).fill(`${added}\none`);
    await admin.press(t.addUsers);
    await admin.sees("[role=alert]", either("`one` is taken", "`one` 이름이 이미 있어"));
    await admin.field(t.newNames).fill(`${added}\n`);
    await admin.press(t.addUsers);
    await row.waitFor();
    await assertUsable(admin);
    await newcomer.open("/users", t.logIn);
    await newcomer.logIn(added, await password());
    await newcomer.sees("[role=alert]", t.errors.forbidden);

    const first = await password();
    await admin.click(row.getByRole("button", { name: t.makeAdmin }));
    await row.getByRole("button", { name: t.makeMember }).waitFor();
    await admin.click(row.getByRole("button", { name: t.disable }));
    await admin.click(row.getByRole("button", { name: t.enable }));
    await admin.seesNo(".logins pre", first);
    await newcomer.page.reload();
    await newcomer.logIn(added, await password());
    await newcomer.sees("h1", t.users);
    await Promise.all([admin.leave(), newcomer.leave()]);
  });

  test(`a set has a table, a deadline and shared code, and its solutions can be split, ${name}`, async () => {
    const [admin, one, two] = await Promise.all([as("teacher"), as("one"), as("two")]);
    await beginSet(admin, `Week ${MARKUP}`, weekly, t.shareCode);
    await admin.field(t.deadline).fill("2020-01-01T00:00");
    await admin.press(t.save);
    await admin.sees("[role=alert]", either("not after the opening", "마감이 시작보다"));
    await admin.field(t.deadline).fill("2099-01-02T09:30");
    await assertUsable(admin);
    const id = await saveSet(admin);
    const { sets } = await (await admin.page.request.get(`${server.url}/api/sets`)).json();
    const { deadline_ms } = sets.find((/** @type {ProblemSet} */ set) => `${set.id}` === id);
    assert.equal(
      new Date(deadline_ms).toISOString(),
      `2099-01-02T${either("14", "00")}:30:00.000Z`,
    );
    await admin.sees(".facts", "9:30");

    const send = (/** @type {Visitor} */ user, /** @type {string} */ source) =>
      user.post("submissions", { problem: weekly, language: "python", source });
    await send(one, FROM_ZERO);
    await send(one, `${TOP}# by one`);
    await two.open(`/sets/${id}`, MARKUP);
    await two.sees(".board span.cell.good", t.attempts(2));
    await two.seesNo(".board a");
    server.judge([
      "admin",
      "change-set",
      id,
      "--deadline",
      new Date(Date.now() + 1000).toISOString().replace(/\.\d+/, ""),
    ]);
    await two.sees(".tag", t.setPhases.ended);
    await send(two, "def top(values):\n    return max(values[:2])\n");
    await two.sees(".board [aria-current] .cell", t.states.late);
    await assertUsable(two);
    const download = two.page.waitForEvent("download");
    await two.follow(t.exportCsv);
    const sheet = readFileSync(await (await download).path(), "utf8");
    assert.match(sheet, /\none,1,0,100.0,solved,2,100.0\r\ntwo,0,1,0.0,late,1,0.0\r\n/);
    await two.click(two.page.locator(".board a.good"));
    await two.sees(".cm-line", "# by one");

    await admin.follow(t.manage);
    await admin.press(t.findSplit);
    await admin.sees(".manage .example", new RegExp(`${t.verdicts.WA}two #`));
    await assertUsable(admin);
    await admin.press(t.keepAsCase);
    await admin.sees(".manage .notice", t.keptAs("hidden/stress-1"));
    assert.match(
      server.read(`cases/${weekly}/hidden/stress-1.in`),
      /^values = \[-?\d+,-?\d+,-?\d+\]/,
    );
    await two.open(`/sets/${id}`, MARKUP);
    await two.sees(".board [aria-current] .cell.bad");
    await Promise.all([admin, one, two].map((user) => user.leave()));
  });

  test(`a mock test is unseen, then closed to help, then open, ${name}`, async () => {
    const [admin, one] = await Promise.all([as("teacher"), as("one")]);
    await beginSet(admin, secret, secret, t.mockTest);
    await admin.field(t.opens).fill("2098-01-01T00:00");
    await admin.field(t.deadline).fill("2099-01-01T00:00");
    const id = await saveSet(admin);
    await one.open("/", t.problems);
    await one.seesNo("a.title", secret);
    await one.follow(t.sets);
    await one.sees("li", t.setPhases.upcoming);
    await assertUsable(one);
    await one.follow(secret);
    await one.sees(".empty", t.shownAtOpening(1));

    await admin.follow(t.editSet);
    await admin.field(t.opens).fill("2020-01-01T00:00");
    await saveSet(admin);
    await one.follow(titleOf(secret));
    await one.sees(".statement [role=timer]");
    await one.submit(FROM_ZERO, t.verdicts.WA);
    assert.deepEqual(await one.texts(".offer, .hints, #tab-editorial, .statement a.tag"), []);
    await one.turnTo(t.counterexample);
    await one.sees("#panel-search", t.closedByMock);
    await assertUsable(one);
    await admin.sees(".board tbody tr", /^one50/);

    server.judge(["admin", "change-set", id, "--deadline", "2021-01-01 00:00"]);
    await one.sees("#tab-editorial");
    await one.sees(".offer");
    assert.equal(await one.source(), FROM_ZERO);
    await admin.follow(t.editSet);
    await admin.press(t.removeSet);
    await admin.sees("h1", t.sets);
    await admin.seesNo("li", secret);
    await Promise.all([admin.leave(), one.leave()]);
  });
}
