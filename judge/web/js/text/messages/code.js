// What is wrong with a solution's code: its function, its imports and its state.

/** @type {import("./tables.js").Table} */
export const code = [
  [
    "the file has no function `{0}` that takes {1#} argument",
    "인자 {1}개를 받는 `{0}` 함수가 코드에 없습니다",
  ],
  [
    "the file has no function `{0}` that takes {1#} arguments",
    "인자 {1}개를 받는 `{0}` 함수가 코드에 없습니다",
  ],
  ["the signature is `{0}`", "시그니처는 `{0}`입니다"],
  ["It defines:", "코드에 있는 함수:"],
  ["  {0#}({1}) on line {2#}", "  {0}({1}): {2}번째 줄"],
  ["the file has no class `{0}`", "`{0}` 클래스가 코드에 없습니다"],
  [
    "define it, or name another with --entry",
    "클래스를 정의하거나 --entry로 다른 클래스를 지정하세요",
  ],
  [
    "an argument or the answer does not fit the function",
    "인자나 반환값이 함수의 타입에 맞지 않습니다",
  ],
  ["compiling took more than {0}", "컴파일 시간이 제한({0})을 넘었습니다"],
  ["the machine was too busy to compile it", "서버가 너무 바빠 컴파일하지 못했습니다"],

  [
    "the returned array starts with the answer and holds more after it",
    "반환한 배열의 앞부분은 정답이지만 뒤에 값이 더 있습니다",
  ],
  [
    "it has no length, so allocate exactly the answer's size, or add `int* returnSize`",
    "배열의 길이를 알 수 없으니 답의 크기만큼만 할당하거나 `int* returnSize`를 추가하세요",
  ],

  ["`{0}` is not imported", "`{0}` import가 빠졌습니다"],
  ["add `{0}`", "다음을 추가하세요: `{0}`"],
  ["`{0}` is LeetCode's alone", "`{0}` 기능은 LeetCode에만 있습니다"],
  ["write your own", "직접 구현하세요"],
  ["for Programmers, {0*}", "프로그래머스 기준으로는 {0}"],
  ["on Programmers, {0} gets {1*}", "프로그래머스에서는 {0} 테스트가 실패합니다. {1}"],

  [
    "passes alone, and fails after {0*earlier}: reset {1*variables} on each call, since LeetCode runs all cases in one process",
    "따로 실행하면 통과하지만 {0} 다음에는 실패합니다. LeetCode는 모든 테스트를 한 프로세스에서 실행하므로 호출할 때마다 다음을 초기화하세요: {1}",
  ],
  [
    "passes alone, and fails after {0*earlier} ({1*}): reset {2*variables} on each call, since LeetCode runs all cases in one process",
    "따로 실행하면 통과하지만 {0} 다음에는 실패합니다 ({1}). LeetCode는 모든 테스트를 한 프로세스에서 실행하므로 호출할 때마다 다음을 초기화하세요: {2}",
  ],
];

/**
 * The cases that leave state behind.
 * @type {import("./tables.js").Table}
 */
export const earlier = [
  ["{0}", "{0}"],
  ["the {0#} cases before it", "앞선 테스트 {0}개"],
];

/** @type {import("./tables.js").Table} */
export const variables = [
  ["`{0}` (line {1#})", "`{0}` ({1}번째 줄)"],
  ["`{0}` (line {1#}), {2*variables}", "`{0}` ({1}번째 줄), {2}"],
  [
    "whatever outlives a call, such as a global or a cache,",
    "전역 변수나 캐시처럼 호출이 끝나도 남는 값",
  ],
];
