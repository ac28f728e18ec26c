// Limits, wrong answers, and the place of a difference.

/** @type {import("./tables.js").Table} */
export const verdicts = [
  ["CPU time ran out (limit {0})", "CPU 시간을 다 썼습니다 (제한 {0})"],
  ["wall time ran out (limit {0})", "경과 시간이 제한을 넘었습니다 (제한 {0})"],
  ["it was sleeping or blocked", "프로그램이 잠들어 있거나 무언가를 기다리고 있었습니다"],
  [
    "wall time ran out: both sides were waiting for the other",
    "프로그램과 채점기가 서로 기다리다가 시간이 다 됐습니다",
  ],
  [
    "flush the output after each line, and read no more than was sent",
    "한 줄을 출력할 때마다 flush하고, 채점기가 보낸 만큼만 읽으세요",
  ],
  ["it needed more than {0} of memory", "메모리 제한({0})을 넘었습니다"],
  ["its runtime ran out of memory (limit {0})", "런타임의 메모리가 부족합니다 (제한 {0})"],
  ["it printed more than {0}", "출력 제한({0})을 넘었습니다"],
  ["it called `{0}` more than {1#} times", "`{0}` 호출 횟수가 제한({1}번)을 넘었습니다"],
  ["it was {0*stops}", "{0}"],
  ["the machine was too busy to run it", "서버가 너무 바빠 실행하지 못했습니다"],
  ["try again", "다시 시도하세요"],
  ["the judge failed: {0}", "채점 중 오류가 났습니다: {0}"],

  ["it printed no answer", "답을 출력하지 않았습니다"],
  ["it printed its answer instead of returning it", "답을 반환하지 않고 출력했습니다"],
  ["use `return`", "`return`으로 반환하세요"],
  ["the output is not one value", "출력이 하나의 값이 아닙니다"],
  ["debug prints belong on standard error", "디버그 출력은 표준 에러로 보내세요"],
  [
    "what it returned is not a value that an answer can hold",
    "반환한 값은 답이 될 수 없는 값입니다",
  ],
  ["the answer is not of the type `{0}`", "답이 `{0}` 타입이 아닙니다"],
  ["the answer is far longer than the expected one", "답이 기댓값보다 훨씬 깁니다"],
  ["the numbers are nearly right", "수가 기댓값과 조금 다릅니다"],
  [
    "if the problem allows that, set `tolerance` in problem.toml",
    "오차를 허용하는 문제라면 problem.toml에 `tolerance`를 설정하세요",
  ],
  [
    "only the order differs from the example's, and the statement does not say whether it matters",
    "예제와 순서만 다른데, 순서가 중요한지는 문제 설명에 나와 있지 않습니다",
  ],
  [
    "several answers are valid, and this is not the example's",
    "정답이 여러 개인 문제이며, 이 답은 예제의 답과 다릅니다",
  ],
  ["the checker rejected the answer", "채점기가 오답으로 판정했습니다"],
  ["the {0#} rejected the output", "채점기({0})가 출력을 오답으로 판정했습니다"],
  ["the output is only partly right", "출력이 일부만 맞습니다"],
  ["the returned list has a cycle", "반환한 리스트에 사이클이 있습니다"],
  ["the returned tree has a cycle", "반환한 트리에 사이클이 있습니다"],

  ["at [{0#}]", "[{0}]"],
  ["at [{0#}], both sorted", "[{0}] (양쪽 모두 정렬 후)"],
  ["on line {0#}", "{0}번째 줄"],
  ["in the spacing on line {0#}", "{0}번째 줄의 공백"],
];

/**
 * Where a program was when it passed a limit.
 * @type {import("./tables.js").Table}
 */
export const stops = [
  ["at line {0#}", "{0}번째 줄을 실행하던 중이었습니다"],
  ["deep in a recursion that may be endless", "재귀가 매우 깊어 무한 재귀일 수 있습니다"],
  ["at line {0#}, {1*stops}", "{0}번째 줄을 실행하던 중이었고, {1}"],
];
