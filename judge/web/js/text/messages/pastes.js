// Warnings and refusals for a problem that is made from a pasted page.

/** @type {import("./tables.js").Table} */
export const pastes = [
  ["`{0}` cannot name a problem", "문제 이름으로 쓸 수 없습니다: `{0}`"],
  [
    "use one folder's name, such as `two-sum`, with no `/` and no leading `.`",
    "`two-sum`처럼 `/`가 없고 `.`으로 시작하지 않는 폴더 이름을 쓰세요",
  ],
  ["this problem already exists", "이미 있는 문제입니다"],
  [
    "choose another name, or add cases to it with `judge add`",
    "다른 이름을 고르거나 `judge add`로 기존 문제에 테스트를 추가하세요",
  ],

  ["no example was found in the statement", "문제 설명에서 예제를 찾지 못했습니다"],
  [
    "copy the page with its examples: `Input:` and `Output:` labels, a table under `입출력 예`, or `Sample Input` blocks",
    "예제(`Input:`과 `Output:`, `입출력 예` 아래의 표, 또는 `Sample Input` 블록)까지 함께 복사하세요",
  ],
  [
    "without --from, `judge new` writes a skeleton",
    "--from 없이 `judge new`를 실행하면 빈 틀을 만듭니다",
  ],
  [
    "this example has {0#} arguments, and the first has {1#}",
    "이 예제의 인자는 {0}개인데 첫 예제는 {1}개입니다",
  ],
  [
    "this example has 1 argument, and the first has {0#}",
    "이 예제의 인자는 1개인데 첫 예제는 {0}개입니다",
  ],
  ["give every example all its arguments", "모든 예제에 인자를 빠짐없이 적으세요"],
  ["this sample has no output", "이 예제에는 출력이 없습니다"],
  ["add `Sample Output` and its lines after it", "뒤에 `Sample Output`과 그 내용을 추가하세요"],
  [
    "this is an SQL problem, and the judge has no database",
    "SQL 문제는 데이터베이스가 없어 채점할 수 없습니다",
  ],
  [
    "the problem is interactive, so its samples are no cases",
    "인터랙티브 문제라서 예제를 테스트로 쓸 수 없습니다",
  ],
  [
    "it calls an API that the site defines, and the examples do not",
    "사이트가 제공하는 API를 호출하는 문제인데, 예제에는 그 정의가 없습니다",
  ],
  [
    "mend the page, or write problem.toml yourself: `judge new` without --from starts one, and docs/kinds.md has its keys",
    "붙여 넣은 내용을 고치거나 problem.toml을 직접 작성하세요. --from 없이 `judge new`를 실행하면 틀이 생기고, 키 설명은 docs/kinds.md에 있습니다",
  ],

  [
    "several answers are valid, so any but the stored one is SKIP until the problem has a checker",
    "정답이 여러 개인 문제이므로, 채점기를 추가하기 전에는 저장된 답과 다른 답을 채점하지 않습니다 (SKIP)",
  ],
  [
    "the page does not say whether order matters, so another order is SKIP",
    "순서가 중요한지 페이지에 나와 있지 않아, 순서가 다른 답은 채점하지 않습니다 (SKIP)",
  ],
  ["if it does not, set `{0}`", "순서가 상관없다면 `{0}` 설정을 추가하세요"],
];
