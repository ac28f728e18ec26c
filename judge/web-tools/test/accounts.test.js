// A class: logging in, private and shared source, the ranking and the account.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DOUBLES, RIGHT, TITLE, site } from "./fixtures.js";

const PASSWORD = "only for this test";

const { server, arrive } = site((server) => {
  const addUser = ["admin", "add-user", "--password-stdin"];
  server.judge([...addUser, "teacher", "--admin"], `${PASSWORD}\n`);
  server.judge([...addUser, "student", "학생"], `${PASSWORD}\n`.repeat(2));
  return server.start("--accounts");
});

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

test("tokens, a new password, and a session that ends in mid-work", async () => {
  const user = await arrive();
  const { page } = user;
  await user.open("/account", "Log in");
  await user.logIn("student", PASSWORD);
  await page.getByRole("textbox", { name: "What it is for" }).fill("laptop");
  await user.press("Make a token");
  const headers = { Authorization: `Bearer ${await page.locator("pre").textContent()}` };
  const status = async () => (await fetch(`${server.url}/api/problems`, { headers })).status;
  assert.equal(await status(), 200);
  await user.press("Revoke");
  await page.locator("table").waitFor({ state: "detached" });
  assert.equal(await status(), 401);

  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill(`${PASSWORD} too`);
  await user.press("Change the password");
  await user.sees(".notice", "The password was changed");

  await user.open(DOUBLES, TITLE);
  await user.paste("# unfinished");
  await page.context().clearCookies();
  await user.press("Run");
  await user.logIn("student", `${PASSWORD} too`);
  assert.equal(await user.source(), "# unfinished");
  await user.leave();
});
