// A class: logging in, private and shared source, the ranking and the account.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOUBLES, PASSWORD, RIGHT, TITLE, site, withAccounts } from "./fixtures.js";

const { server, arrive } = site(withAccounts("student", "학생"));

test("source is private until the admin shares it", async () => {
  const user = await arrive();
  await user.open(DOUBLES, "Log in");
  await user.logIn("student", "not the password");
  await user.sees("[role=alert]", "The name or the password is wrong.");
  await user.logIn("student", PASSWORD);
  await user.submit(RIGHT, "Accepted");
  await user.follow("student");
  await user.press("Log out");

  // The next person at the same computer.
  await user.logIn("학생", PASSWORD);
  await user.sees("main", "0 of 4 solved");
  await user.open(DOUBLES, TITLE);
  assert.notEqual(await user.source(), RIGHT);
  await user.open("/submissions/1", "This page cannot be shown");
  await user.open("/ranking", "Ranking");
  await user.sees("tbody tr:first-child", /^1student1/);

  const teacher = await arrive();
  await teacher.open("/submissions/1", "Log in");
  await teacher.logIn("teacher", PASSWORD);
  const stored = teacher.page.waitForResponse("**/shared");
  await teacher.page.getByLabel("Share with everyone").check();
  await stored;
  await teacher.leave();

  await user.follow("Submissions");
  await user.follow("#1");
  assert.equal(await user.source(), RIGHT);
  assert.equal(await user.page.getByRole("checkbox").count(), 0);
  await user.leave();
});

test("a tab notices that someone else has logged in from another", async () => {
  const first = await arrive();
  await first.open(DOUBLES, "Log in");
  await first.logIn("student", PASSWORD);
  await first.paste("# the student's");
  const second = await first.newTab();
  await second.open("/account", "student");
  await second.press("Log out");
  await first.sees(".notice", "Your session has ended.");
  await second.sees("h1", "Log in");
  await second.seesNo(".notice");
  await second.logIn("학생", PASSWORD);
  await first.sees("[role=alert]", /학생 logged in from another tab.*student/);
  assert.doesNotMatch(await first.source(), /student/);
  await second.leave();

  await first.post("login", { name: "student", password: PASSWORD });
  await first.page.reload();
  assert.equal(await first.source(), "# the student's");
  await first.leave();
});

test("code is not submitted in the name of someone who logged in unnoticed", async () => {
  const user = await arrive();
  await user.open(DOUBLES, "Log in");
  await user.logIn("학생", PASSWORD);
  await user.paste(RIGHT);
  await user.post("login", { name: "teacher", password: PASSWORD });
  await user.press("Submit");
  await user.sees("[role=alert]", "teacher logged in from another tab");
  await user.open("/submissions?user=teacher", "Submissions");
  await user.sees(".empty", "no submissions");
  await user.leave();
});

test("the ranking leaves out admins until it is asked for everyone", async () => {
  const user = await arrive();
  await user.post("login", { name: "teacher", password: PASSWORD });
  await user.open(DOUBLES, TITLE);
  await user.submit(RIGHT, "Accepted");
  await user.open("/ranking", "Ranking");
  assert.deepEqual(await user.texts("tbody a"), ["student"]);
  await user.page.getByLabel("Include admins").check();
  await user.sees("tbody a", "teacher");
  await user.leave();
});

test("an admin filters by user, and Back finds the list as it was left", async () => {
  const [student, user] = [await arrive(), await arrive()];
  const { page } = user;
  await student.post("login", { name: "학생", password: PASSWORD });
  const code = { problem: "even", language: "python", source: "(" };
  await Promise.all(Array.from({ length: 55 }, () => student.post("submissions", code)));
  await student.leave();
  await user.post("login", { name: "teacher", password: PASSWORD });
  await user.open("/submissions", "Submissions");
  assert.deepEqual(await user.texts("#filter-user option"), [
    "Everyone",
    "teacher",
    "student",
    "학생",
  ]);
  await page.locator("#filter-user").selectOption("학생");
  await user.sees("main:not([aria-busy]) #filter-user:has([value=학생][selected])");
  await user.press("Show older ones");
  const row = page.locator("tbody tr").nth(54);
  await row.getByRole("checkbox").check();
  const scroll = await page.evaluate(() => scrollY);
  assert(scroll > 1000);
  await row.getByRole("link").first().click();
  await user.sees("h1", "Submission #");
  await page.goBack();
  assert(await row.getByRole("checkbox").isChecked());
  assert.equal(await page.locator("#filter-user").inputValue(), "학생");
  assert.equal(await page.evaluate(() => scrollY), scroll);
  await user.leave();
});

test("tokens, a new password, and a session that ends in mid-work", async () => {
  const user = await arrive();
  const { page } = user;
  // As over plain http.
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await user.open("/account", "Log in");
  await user.logIn("student", PASSWORD);
  const purpose = page.getByRole("textbox", { name: "What it is for" });
  for (const name of ["old", "laptop"]) {
    await purpose.fill(name);
    await user.press("Make a token");
    await user.sees("td", name);
  }
  await page.locator("tr", { hasText: "old" }).getByRole("button").click();
  await user.seesNo("td", "old");
  await user.press("Copy");
  await user.sees("[role=status]", "Copied");
  await purpose.press("ControlOrMeta+v");
  const headers = { Authorization: `Bearer ${await purpose.inputValue()}` };
  const status = async () => (await fetch(`${server.url}/api/problems`, { headers })).status;
  assert.equal(await status(), 200);
  await user.press("Revoke");
  await user.seesNo("table, pre");
  assert.equal(await status(), 401);

  const again = page.getByLabel("Repeat the new password");
  await page.getByLabel("Current password").fill("not the password");
  await page.getByLabel(/^New password/).fill(`${PASSWORD} too`);
  await again.fill(`${PASSWORD} two`);
  await user.press("Change the password");
  await user.sees(".notice", "The two new passwords differ.");
  await page.getByLabel("Show the passwords").check();
  assert.equal(await again.getAttribute("type"), "text");
  await again.fill(`${PASSWORD} too`);
  await user.press("Change the password");
  await user.sees(".notice", "The current password is wrong.");
  await page.getByLabel("Current password").fill(PASSWORD);
  await user.press("Change the password");
  await user.sees(".notice", "The password was changed");

  await user.open(DOUBLES, TITLE);
  await user.paste("# unfinished");
  await page.context().clearCookies();
  await page.keyboard.press("ControlOrMeta+Enter");
  await user.sees(".notice", "Your session has ended.");
  assert.doesNotMatch(`${await user.texts("main")}`, /api|Bearer/i);
  await user.logIn("student", `${PASSWORD} too`);
  assert.equal(await user.source(), "# unfinished");
  await user.leave();
});
