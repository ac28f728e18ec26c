// The texts of tags, editorials, counterexamples and comparisons.

import { counted } from "./counted.js";

export const en = {
  difficulty: "Difficulty",
  anyDifficulty: "Any difficulty",
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
  tags: "Tags",
  anyTag: "Any tag",
  tagNames: new Map([
    ["bfs", "BFS"],
    ["dfs", "DFS"],
    ["dp", "DP"],
  ]),
  followUp: "Follow-up question",

  editorial: "Editorial",
  editorialWarning:
    "The editorial gives the whole solution away. It opens by itself once you have solved the problem.",
  openEditorial: "Show it anyway",
  tryThis: "Try this input",
  wrongOnPurpose: "Code that makes this mistake",

  progress: "Progress",
  phases: {
    building: "Building",
    searching: "Searching",
    shrinking: "Found one; making it smaller",
    comparing: "Measuring",
    generating: "Generating",
  },
  /** @type {(count: string) => string} */
  inputsTried: (count) => `${count} tried`,
  counterexample: "Counterexample",
  findCounterexample: "Find a counterexample",
  failsUnseen:
    "It passes the examples and fails a hidden test. The judge can look for a small input that it fails too.",
  searchHelp: "Tries the code in the editor on new inputs, against the reference solution.",
  crashSearchHelp: "Tries the code in the editor on new inputs, for crashes and exceeded limits.",
  addToInputs: "Add to my inputs",
  /** @type {(limit: string) => string} */
  downloadInput: (limit) => `Download it (over ${limit})`,
  nothingFound: "Nothing found",
  /** @type {(count: string) => string} */
  triedInVain: (count) =>
    `Inputs tried: ${count}. That proves nothing of the rest, and another search tries others.`,
  withoutReference:
    "This problem has no reference solution, so the search cannot see wrong answers.",
  /** @type {(count: string) => string} */
  unjudged: (count) =>
    `Runs that could not be judged, since their answers may be right or their inputs illegal: ${count}.`,
  mayBeIllegal:
    "The judge cannot enforce these lines of the problem, so check that its inputs keep to them:",
  legalityUnknown:
    "This problem declares no constraints. The inputs are modelled on its examples, and may be illegal.",
  assumed: "Assumed from the examples",

  speedAndGrowth: "Speed and growth",
  measureAgain: "Measure again",
  agree: "They agree on every case.",
  /** @type {(count: number) => string} */
  disagree: (count) => `They differ on ${counted(count, "case")}.`,
  /** @type {(name: string, ratio: string) => string} */
  fasterOnCases: (name, ratio) => `On the cases, ${name} is ${ratio}× as fast.`,
  tieOnCases: "On the cases, neither is clearly faster.",
  /** @type {(size: string, name: string) => string} */
  onlyReaches: (size, name) => `On the worst inputs found, only ${name} gets as far as ${size}.`,
  /** @type {(size: string, fastest: string | null, leanest: string | null) => string} */
  atLargest: (size, fastest, leanest) =>
    `At ${size}, on the worst inputs found, ${fastest ? `${fastest} is` : "neither is clearly"} faster, and ${leanest ? `${leanest} needs` : "neither clearly needs"} less memory.`,
  /** @type {(change: NonNullable<Comparison["scale"]>["changes"][number]) => string} */
  leadChanges: ({ of, inputs, from, until, to, since }) =>
    `On ${inputs} inputs, ${from} is ${of === "time" ? "faster" : "leaner"} up to ${until}, and ${to} from ${since} on.`,
  /** @type {(name: string, verdict: string, size: string) => string} */
  failsAt: (name, verdict, size) => `${name} at size ${size}: ${verdict}`,
  timeOnCases: "On the cases",
  largestPassed: "Largest size passed",
  timeThere: "At its largest",
  memoryThere: "Memory there",
  growth: "Growth",
  noisy: "The server was busy, so these times are rough.",
  morePlots: "Memory and counts",
  growthHelp:
    "Typical is the median of random inputs. Worst is the worst that a search found, so worse may exist. Growth is what fits these sizes, and no proof.",
  /** @type {[RegExp, string][]} */
  plotWords: [],
};

/** @type {typeof en} */
export const ko = {
  difficulty: "난이도",
  anyDifficulty: "모든 난이도",
  difficulties: { easy: "쉬움", medium: "보통", hard: "어려움" },
  tags: "태그",
  anyTag: "모든 태그",
  tagNames: new Map(
    Object.entries({
      array: "배열",
      backtracking: "백트래킹",
      bfs: "BFS",
      "binary-search": "이분 탐색",
      "brute-force": "완전 탐색",
      dfs: "DFS",
      dp: "동적 계획법",
      graph: "그래프",
      greedy: "탐욕법",
      grid: "격자",
      hash: "해시",
      heap: "힙",
      math: "수학",
      queue: "큐",
      "shortest-path": "최단 경로",
      simulation: "시뮬레이션",
      sorting: "정렬",
      stack: "스택",
      string: "문자열",
      tree: "트리",
      trie: "트라이",
      "two-pointers": "투 포인터",
    }),
  ),
  followUp: "후속 질문",

  editorial: "풀이",
  editorialWarning: "풀이에는 정답 코드가 모두 나옵니다. 문제를 해결하면 자동으로 열립니다.",
  openEditorial: "그래도 풀이 보기",
  tryThis: "이 입력으로 확인해 보세요",
  wrongOnPurpose: "이 실수가 들어 있는 코드",

  progress: "진행률",
  phases: {
    building: "빌드하는 중",
    searching: "찾는 중",
    shrinking: "반례를 찾아 줄이는 중",
    comparing: "측정하는 중",
    generating: "만드는 중",
  },
  inputsTried: (count) => `입력 ${count}개 시도`,
  counterexample: "반례",
  findCounterexample: "반례 찾기",
  failsUnseen:
    "예제는 통과하지만 숨은 테스트에서 실패했습니다. 실패하는 작은 입력을 찾아볼 수 있습니다.",
  searchHelp: "편집기의 코드를 새로 만든 입력으로 실행해 모범 답안과 비교합니다.",
  crashSearchHelp: "편집기의 코드를 새로 만든 입력으로 실행해 런타임 에러와 제한 초과를 찾습니다.",
  addToInputs: "내 입력에 추가",
  downloadInput: (limit) => `내려받기 (${limit} 초과)`,
  nothingFound: "찾지 못했습니다",
  triedInVain: (count) =>
    `입력 ${count}개를 시도했습니다. 코드가 맞다는 증명은 아니며, 다시 찾으면 다른 입력을 시도합니다.`,
  withoutReference: "이 문제에는 모범 답안이 없어 오답은 찾을 수 없습니다.",
  unjudged: (count) =>
    `답이 여러 개이거나 입력이 조건에 어긋날 수 있어 ${count}번은 판정하지 못했습니다.`,
  mayBeIllegal:
    "문제의 다음 조건은 자동으로 확인하지 못합니다. 입력이 조건에 맞는지 직접 확인하세요.",
  legalityUnknown:
    "이 문제에는 등록된 제한 사항이 없습니다. 예제를 본떠 만든 입력이라 조건에 어긋날 수 있습니다.",
  assumed: "예제를 보고 가정한 조건",

  speedAndGrowth: "속도와 증가 추세",
  measureAgain: "다시 측정",
  agree: "모든 테스트에서 결과가 같습니다.",
  disagree: (count) => `테스트 ${count}개에서 결과가 다릅니다.`,
  fasterOnCases: (name, ratio) => `테스트에서는 ${name} 쪽이 ${ratio}배 빠릅니다.`,
  tieOnCases: "테스트에서는 속도 차이가 뚜렷하지 않습니다.",
  onlyReaches: (size, name) => `찾은 최악의 입력에서는 ${name} 쪽만 ${size}까지 통과합니다.`,
  atLargest: (size, fastest, leanest) =>
    `크기 ${size}에서 찾은 최악의 입력으로 재면 시간은 ${fastest ? `${fastest} 쪽이 적게 들고` : "비슷하고"}, 메모리는 ${leanest ? `${leanest} 쪽이 적게 듭니다` : "비슷합니다"}.`,
  leadChanges: ({ of, inputs, from, until, to, since }) =>
    `${inputs === "worst" ? "최악의" : "보통"} 입력에서 ${of === "time" ? "시간은" : "메모리는"} 크기 ${until}까지 ${from} 쪽이, ${since}부터 ${to} 쪽이 적게 듭니다.`,
  failsAt: (name, verdict, size) => `${name}, 크기 ${size}에서 ${verdict}`,
  timeOnCases: "테스트 합계",
  largestPassed: "통과한 최대 크기",
  timeThere: "최대 크기에서",
  memoryThere: "그때 메모리",
  growth: "증가 추세",
  noisy: "서버가 바빠서 시간 측정이 부정확할 수 있습니다.",
  morePlots: "메모리와 횟수 그래프",
  growthHelp:
    "보통 입력은 무작위 입력의 중앙값입니다. 최악의 입력은 탐색으로 찾은 것이라 더 나쁜 입력이 있을 수 있습니다. 증가 추세는 측정값에 맞춘 추정입니다.",
  plotWords: [
    [/^On worst inputs/, "최악의 입력"],
    [/^On typical inputs/, "보통 입력"],
    [/(?<=^|: )time\b/, "시간"],
    [/(?<=^|: )memory\b/, "메모리"],
    [/\(log scale\)/, "(로그 눈금)"],
    [/× is (\w+) at (\S+)/, "×는 크기 $2에서 $1"],
    [/cannot tell/, "알 수 없음"],
    [/roughly/, "대략"],
    [/ or /g, " 또는 "],
    [/constant/, "상수"],
    [/linear/, "선형"],
    [/quadratic/, "이차"],
    [/cubic/, "삼차"],
    [/exponential/, "지수"],
  ],
};
