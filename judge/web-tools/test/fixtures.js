// Small problems, and solutions to them.

import { after, before } from "node:test";
import { Visitor, launch } from "./browser.js";
import { Server } from "./server.js";

/** Would show up as an element if any text were ever taken for markup. */
export const MARKUP = "<b data-injected>x</b>";
export const HIDDEN_NUMBER = "777001";
export const TITLE = `Doubles ${MARKUP}`;
export const DOUBLES = "/problems/doubles";

export const PASSWORD = "only for this test";

export const RIGHT = "def double(numbers):\n    return [2 * n for n in numbers]\n";
export const WRONG = `def double(numbers):
    print("${MARKUP}", numbers)
    return [abs(2 * n) for n in numbers]
`;

const WORKSPACE = {
  "cases/doubles/problem.toml": `title = "${TITLE}"
signature = "double(numbers: int[]) -> int[]"
time-limit = "120s"
reference = "right"
hints = ["Look at each of \`numbers\`.", "Multiply ${MARKUP}."]
`,
  "cases/doubles/statement.md": `Double each number. ${MARKUP}

| In | Out |
|:-:|--:|
| 1 | 2 |

## Constraints

- At most 9 numbers.
`,
  "cases/doubles/visible/1.in": "numbers = [1,2]",
  "cases/doubles/visible/1.out": "[2,4]",
  "cases/doubles/visible/2.in": "numbers = [5,-3,4]",
  "cases/doubles/visible/2.out": "[10,-6,8]",
  "cases/doubles/hidden/1.in": `numbers = [-${HIDDEN_NUMBER}]`,
  "cases/doubles/hidden/1.out": "[-1554002]",
  "cases/doubles/hidden/efficiency/1.in": "numbers = [0]",
  "cases/doubles/hidden/efficiency/1.out": "[0]",
  "solutions/doubles/right.py": RIGHT,

  "cases/메아리 1/visible/1.in": "안녕\n",
  "cases/메아리 1/visible/1.out": "안녕\n",

  "cases/even/problem.toml": `signature = "even(least: int) -> int"\nchecker = "checker.py"\n`,
  "cases/even/checker.py": `def check(least, output, answer):
    return output % 2 == 0 or f"{output} is odd"
`,
  "cases/even/visible/1.in": "least = 3",
  "cases/even/visible/1.out": "4",

  "cases/greet/problem.toml": `interactor = "interactor.py"\nchecker-style = "kattis"\n`,
  "cases/greet/interactor.py": `import sys
print("ping", flush=True)
sys.exit(42 if input() == "pong" else 43)
`,
  "cases/greet/visible/1.in": "1",
  "cases/greet/visible/1.out": "1",
};

/**
 * For `site`: a server with the admin `teacher` and these users.
 * @param {string[]} names
 */
export function withAccounts(...names) {
  return (/** @type {Server} */ server) => {
    const addUser = ["admin", "add-user", "--password-stdin"];
    server.judge([...addUser, "teacher", "--admin"], `${PASSWORD}\n`);
    server.judge([...addUser, ...names], `${PASSWORD}\n`.repeat(names.length));
    return server.start("--accounts");
  };
}

/**
 * Starts a server and a browser for the tests of one file.
 * @param {(server: Server) => Promise<void>} start
 */
export function site(start = (server) => server.start()) {
  const server = new Server();
  const browser = launch();
  before(() => {
    server.write(WORKSPACE);
    return start(server);
  });
  after(() => Promise.all([server.remove(), browser.then((launched) => launched.close())]));
  return {
    server,
    /** @param {import("playwright-core").BrowserContextOptions} [options] */
    arrive: async (options) => Visitor.arrive(await browser, server.url, options),
  };
}

export const TOP = "def top(values):\n    return max(values)\n";
/** It passes the example, and fails the hidden case. */
export const FROM_ZERO = "def top(values):\n    return max([0] + values)\n";

/**
 * The files of a problem with everything that a learner can be offered, in both languages.
 * @param {string} name
 */
export function studied(name) {
  const editorial = `\n\n[it](../../solutions/${name}/right.py)\n\n\`\`\`example\nvalues = [-4]\nanswer: -4\n\`\`\`\n`;
  return {
    [`cases/${name}/problem.toml`]: `title = "Top ${name}"
signature = "top(values: int[]) -> int"
reference = "right"
constraints = ["1 <= len(values) <= 8", "-99 <= values[i] <= 99"]
difficulty = "hard"
tags = ["array"]
hints = ["Look at each."]
follow-up = "even"
follow-up-question = "And an even one?"
[ko]
title = "최댓값 ${name}"
hints = ["하나씩 보세요."]
follow-up-question = "짝수라면요?"
`,
    [`cases/${name}/statement.md`]: "Return the largest.",
    [`cases/${name}/statement.ko.md`]: "가장 큰 값을 반환하세요.",
    [`cases/${name}/editorial.md`]: `Scan once. ${MARKUP}${editorial}`,
    [`cases/${name}/editorial.ko.md`]: `한 번 훑습니다. ${MARKUP}${editorial}`,
    [`cases/${name}/visible/1.in`]: "[1,2]",
    [`cases/${name}/visible/1.out`]: "2",
    [`cases/${name}/hidden/1.in`]: "[-77,-78]",
    [`cases/${name}/hidden/1.out`]: "-77",
    [`solutions/${name}/right.py`]: TOP,
  };
}
