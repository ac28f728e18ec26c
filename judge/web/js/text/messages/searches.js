// The search for a failing input, and the reference solution that answers inputs.

/** @type {import("./tables.js").Table} */
export const searches = [
  ["it did not finish in {0}", "{0} 안에 끝나지 않았습니다"],
  ["the limit is {0}", "제한은 {0}입니다"],
  [
    "{0} stays within {1#}, though the constraints allow more",
    "제한 사항은 더 큰 값도 허용하지만 {0} 값은 {1} 이하로만 만듭니다",
  ],
  ["the samples were read as `{0}`", "예제를 `{0}` 형식으로 읽었습니다"],
  ["`{0}` has nothing to make inputs from", "`{0}` 문제에는 입력을 만들 근거가 없습니다"],
  [
    "add a visible case, or `constraints` or a `generator` to problem.toml",
    "예제를 추가하거나 problem.toml에 `constraints` 또는 `generator`를 추가하세요",
  ],
  ["no legal input of `{0}` could be made", "`{0}` 문제의 조건에 맞는 입력을 만들지 못했습니다"],
  [
    "see with `judge check` that the constraints and the validator accept the examples",
    "예제가 제한 사항과 검증기를 통과하는지 `judge check`로 확인하세요",
  ],
  [
    "if so, they are too narrow to meet by chance, and need a `generator`",
    "통과한다면 조건이 까다로워 무작위로는 맞출 수 없으니 `generator`가 필요합니다",
  ],
  [
    "`{0}` is interactive, so no inputs can be made for it",
    "`{0}` 문제는 인터랙티브 문제라서 입력을 만들 수 없습니다",
  ],
  ["write its cases by hand", "테스트를 직접 작성하세요"],
  [
    "the judge cannot make a legal `{0}` by itself",
    "조건에 맞는 `{0}` 값을 자동으로 만들 수 없습니다",
  ],
  [
    "name a `generator` in problem.toml, or write the cases by hand",
    "problem.toml에 `generator`를 지정하거나 테스트를 직접 작성하세요",
  ],
  ["no input got an answer that could be judged", "채점할 수 있는 답이 나온 입력이 없습니다"],
  [
    "give it a longer --budget, or see with `judge run` that the solutions pass",
    "--budget을 늘리거나, 풀이가 통과하는지 `judge run`으로 확인하세요",
  ],

  [
    "`{0}` names no reference solution to take answers from",
    "`{0}` 문제에는 기댓값을 구할 모범 답안이 없습니다",
  ],
  [
    "put one that you trust in {0#}, even a slow one, and name it at the top of problem.toml: `{1}`",
    "느려도 좋으니 믿을 만한 풀이를 {0}에 넣고 problem.toml 맨 위에 지정하세요: `{1}`",
  ],
  [
    "the reference `{0}` finished no input: {1*}",
    "모범 답안(`{0}`)이 어떤 입력에도 답을 내지 못했습니다: {1}",
  ],
  [
    "see that it passes `judge run`, or name another",
    "모범 답안이 `judge run`을 통과하는지 확인하거나 다른 풀이를 지정하세요",
  ],
  ["there is no answer to compare with", "비교할 기댓값이 없습니다"],
  ["there is no answer to compare with: {0*}", "비교할 기댓값이 없습니다. {0}"],
  ["a mock test is running", "모의고사 중입니다"],
  ["it crashed", "비정상 종료됐습니다"],
  ["`{0}` does not build:", "`{0}` 코드를 빌드하지 못했습니다:"],
  ["mend {0#}", "코드를 고치세요 ({0})"],
  [
    "`{0}` prints debug output, which is timed with it",
    "`{0}` 코드의 디버그 출력도 시간에 포함됩니다",
  ],
  ["remove that", "디버그 출력을 지우세요"],
  ["the reference solution {0*failures}", "{0}"],
];

/**
 * What keeps the reference solution from answering.
 * @type {import("./tables.js").Table}
 */
export const failures = [
  ["cannot run", "모범 답안을 실행할 수 없습니다"],
  ["gets {0#} on it: {1*}", "모범 답안이 이 입력에서 {0} 판정을 받았습니다: {1}"],
  ["could not be run on it: {0*}", "모범 답안을 이 입력으로 실행하지 못했습니다: {0}"],
];
