// The Korean of the judge's messages. These tests need no browser.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clauses, phrases } from "../../web/js/text/messages/tables.js";
import { parse } from "../../web/js/text/messages/template.js";
import { translate } from "../../web/js/text/messages/translate.js";

const entries = [clauses, ...Object.values(phrases)].flat();

/**
 * The English is as the judge printed it.
 * @type {[string, string][]}
 */
const REAL = [
  [
    "visible/1: CPU time ran out (limit 300 ms); it was at line 2",
    "visible/1: CPU 시간을 다 썼습니다 (제한 300 ms). 2번째 줄을 실행하던 중이었습니다",
  ],
  [
    "wall time ran out (limit 1.3 s); it was sleeping or blocked; it was at line 3",
    "경과 시간이 제한을 넘었습니다 (제한 1.3 s). 프로그램이 잠들어 있거나 무언가를 기다리고 있었습니다. 3번째 줄을 실행하던 중이었습니다",
  ],
  [
    "it needed more than 64 MB of memory; it was at line 2, deep in a recursion that may be endless",
    "메모리 제한(64 MB)을 넘었습니다. 2번째 줄을 실행하던 중이었고, 재귀가 매우 깊어 무한 재귀일 수 있습니다",
  ],
  [
    "it printed more than 128 MB; it was at line 2",
    "출력 제한(128 MB)을 넘었습니다. 2번째 줄을 실행하던 중이었습니다",
  ],
  ["it exited with code 3", "프로그램이 종료됐습니다 (종료 코드 3)"],
  ["it was killed by SIGABRT (aborted)", "시그널로 강제 종료됐습니다: SIGABRT (실행 중단)"],
  ["visible/1: IndexError at line 2", "visible/1: 2번째 줄에서 오류가 났습니다: IndexError"],
  ["an index out of bounds at line 2", "2번째 줄에서 오류가 났습니다: 인덱스 범위 초과"],
  [
    "visible/1: RecursionError at line 2: Python stops at 1,000 nested calls; if the recursion does end, add `import sys` and `sys.setrecursionlimit(10**6)`",
    "visible/1: 2번째 줄에서 오류가 났습니다: RecursionError. Python은 호출 깊이가 1,000에 이르면 멈춥니다. 무한 재귀가 아니라면 `import sys`와 `sys.setrecursionlimit(10**6)`을 추가하세요",
  ],
  [
    "NameError at line 2: `deque` is not imported; add `from collections import deque`",
    "2번째 줄에서 오류가 났습니다: NameError. `deque` import가 빠졌습니다. 다음을 추가하세요: `from collections import deque`",
  ],
  [
    "line 2: for Programmers, `deque` is not imported; add `from collections import deque`",
    "2번째 줄: 프로그래머스 기준으로는 `deque` import가 빠졌습니다. 다음을 추가하세요: `from collections import deque`",
  ],
  [
    "an access outside an array (AddressSanitizer: heap-buffer-overflow) at line 3; check the index against the size",
    "3번째 줄에서 오류가 났습니다: 배열 범위 밖 접근 (AddressSanitizer: heap-buffer-overflow). 인덱스가 크기를 벗어나지 않는지 확인하세요",
  ],
  [
    "visible/2: passes alone, and fails after visible/1: reset `out` (line 1) on each call, since LeetCode runs all cases in one process",
    "visible/2: 따로 실행하면 통과하지만 visible/1 다음에는 실패합니다. LeetCode는 모든 테스트를 한 프로세스에서 실행하므로 호출할 때마다 다음을 초기화하세요: `out` (1번째 줄)",
  ],
  [
    "it printed its answer instead of returning it; use `return`",
    "답을 반환하지 않고 출력했습니다. `return`으로 반환하세요",
  ],
  [
    "the file has no function `solution` that takes 2 arguments; the signature is `solution(nums: int[], k: int) -> int[]`",
    "인자 2개를 받는 `solution` 함수가 코드에 없습니다. 시그니처는 `solution(nums: int[], k: int) -> int[]`입니다",
  ],
  ["  a(x) on line 1", "  a(x): 1번째 줄"],
  ["at [0]", "[0]"],
  ["on line 1", "1번째 줄"],
  [
    "add `k = …`; the parameters are nums, k",
    "다음을 추가하세요: `k = …`. 매개변수는 nums, k입니다",
  ],
  [
    "`nums` at [1] is a string, not `int`",
    "`nums`의 [1] 위치 값이 `int` 타입이 아니라 문자열입니다",
  ],
  ["`nums` is an integer, not `int[]`", "`nums`의 값이 `int[]` 타입이 아니라 정수입니다"],
  ["expected `,` or `]` before `2], k=1`", "`2], k=1` 앞에 `,` 또는 `]`가 있어야 합니다"],
  ["`abc, k = 1` is prose, not a value", "값이 아닌 일반 글입니다: `abc, k = 1`"],
  [
    "this input breaks the constraint `1 <= k <= len(nums)`: k is 5 and len(nums) is 1",
    "입력이 제한 사항 `1 <= k <= len(nums)`에 어긋납니다: k = 5, len(nums) = 1",
  ],
  [
    "this input breaks the constraint `nums is distinct`: nums[1] is 1, as an earlier item is",
    "입력이 제한 사항 `nums is distinct`에 어긋납니다: nums[1] = 1 (앞의 항목과 중복)",
  ],
  [
    "this input breaks the constraint `begin, target and words consist of lowercase English letters`: begin holds 'H'",
    "입력이 제한 사항 `begin, target and words consist of lowercase English letters`에 어긋납니다: begin에 'H' 문자가 있습니다",
  ],
  [
    'put one that you trust in solutions/add/, even a slow one, and name it at the top of problem.toml: `reference = "brute.py"`',
    '느려도 좋으니 믿을 만한 풀이를 solutions/add/에 넣고 problem.toml 맨 위에 지정하세요: `reference = "brute.py"`',
  ],
  ["no example was found in the statement", "문제 설명에서 예제를 찾지 못했습니다"],
  ["`a/b` cannot name a problem", "문제 이름으로 쓸 수 없습니다: `a/b`"],
];

test("real messages are put into Korean", () => {
  for (const [english, korean] of REAL) assert.equal(translate(english), korean);
});

test("an unknown clause stays English beside a known one", () => {
  assert.equal(translate("it is odd; try again; or not"), "it is odd; 다시 시도하세요. or not");
  assert.equal(
    translate("this input breaks the constraint `a`: something else"),
    "입력이 제한 사항 `a`에 어긋납니다: something else",
  );
});

test("the user's words stay as they are", () => {
  for (const words of ["$& $1 $$", "{0} {1*}", "<b>", "a; try again; b", "try again"]) {
    assert.equal(translate(`\`${words}\` is not a value`), `값으로 읽을 수 없습니다: \`${words}\``);
  }
  assert.equal(
    translate('this input breaks the constraint `a`: s is "x and y is z; try again" and k is 1'),
    '입력이 제한 사항 `a`에 어긋납니다: s = "x and y is z; try again", k = 1',
  );
});

test("unknown and hostile texts come back unchanged", () => {
  const repeated = ["a: ", "; ", "`", '"\\', "a b at line 1: ", " and a is 1", "(", "{0*}"];
  const texts = [
    "",
    "constructor",
    "__proto__",
    "this is unknown",
    "at once",
    "something odd at line 3",
    "visible/1: something odd; and more",
    "add `a` to `b`",
    "<img src=x onerror=alert(1)> $& {0}",
    "it printed no answer\nit printed no answer",
    `the parameters are ${"a".repeat(8192)}`,
    ...repeated.flatMap((part) => [990, 8192].map((length) => "".padEnd(length, part))),
  ];
  for (const text of texts) assert.equal(translate(text), text);
});

test("an entry's templates have the same placeholders", () => {
  const numbers = (/** @type {string} */ own) => parse(own).slots.map((slot) => slot.number);
  for (const [english, korean] of entries) {
    assert.deepEqual(numbers(korean).sort(), numbers(english).sort(), english);
  }
});

test("every entry can match", () => {
  const marks = ["", "#", "*", ...Object.keys(phrases).map((name) => `*${name}`)];
  for (const [english] of entries) {
    assert.ok(!english.includes("; "), `make an entry of each clause: ${english}`);
    for (const { mark } of parse(english).slots) assert.ok(marks.includes(mark), english);
  }
  assert.equal(new Map(clauses).size, clauses.length, "a clause has two entries");
});

/** Anything shorter is found by chance. */
const SHORTEST_PIECE = 8;
/** Pieces that the judge puts together, and their parts. */
const ASSEMBLED = new Map([
  ["is not a value", ["is {what} a value"]],
  ["is prose, not a value", ["is {what} a value", "prose, not"]],
  ["arguments, and the first has", ["argument", ", and the first has"]],
  ["this example has 1 argument, and the first has", ["this example has", ", and the first has"]],
]);

/** The judge's code without its comments, and with its strings as they are printed. */
function sources() {
  return ["src", "runtimes"]
    .map((folder) => join(import.meta.dirname, "../..", folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((file) => file.isFile())
    .map((file) => readFileSync(join(file.parentPath ?? file.path, file.name), "utf8"))
    .join("\n")
    .replace(/^ *\/\/.*/gm, "")
    .replace(/\\\n\s*|\\(["\\])/g, "$1");
}

test("the judge still says every entry's English", () => {
  const code = sources();
  const stale = entries
    .flatMap(([english]) => parse(english).pieces)
    .map((piece) => piece.replace(/^[ `(),:\]]+|[ `(),:]+$/g, ""))
    .filter((piece) => piece.length >= SHORTEST_PIECE)
    .flatMap((piece) => ASSEMBLED.get(piece) ?? [piece])
    .filter((piece) => !code.includes(piece));
  assert.deepEqual(stale, []);
});
