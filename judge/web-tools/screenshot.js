// Takes docs/web.png: a wrong bundled solution, submitted and searched through the page to a real server.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Visitor, launch } from "./test/browser.js";
import { Server } from "./test/server.js";

const repository = join(import.meta.dirname, "../..");
const solution = readFileSync(join(repository, "solutions/word-search/never-unmark.rs"), "utf8");

const server = new Server();
const browser = await launch();
try {
  server.judge(["init"]);
  await server.start();
  const user = await Visitor.arrive(browser, server.url, {
    viewport: { width: 1400, height: 900 },
  });
  await user.open("/problems/word-search", "Word Search");
  await user.page.getByRole("combobox").selectOption("rust");
  await user.submit(solution, "Wrong answer");
  await user.press("Find a counterexample");
  await user.sees("#panel-search .headline");
  await user.page.screenshot({ path: join(repository, "docs/web.png") });
  await user.leave();
} finally {
  await Promise.all([browser.close(), server.remove()]);
}
