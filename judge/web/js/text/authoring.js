// The texts of pasting a problem, and of making its cases.

import { counted } from "./counted.js";

export const en = {
  pasteProblem: "Paste a problem",
  pasteHelp:
    "Copy the problem from LeetCode or Programmers, with its examples and constraints. Its starter code helps too.",
  copiedPage: "The copied page",
  useFormatting: "Use the copied formatting",
  useFormattingHelp: "It keeps tables and exponents. Untick it for Markdown copied from an editor.",
  readPage: "Read it",
  understood: "What was understood",
  sites: { leetcode: "LeetCode", programmers: "Programmers" },
  /** @type {(site: string) => string} */
  siteRules: (site) => `Solutions will run under the rules of ${site}.`,
  folderName: "Name of its folder",
  signatureHelp:
    "Such as solution(nums: int[], k: int) -> int. Without one, programs read standard input.",
  comparing: "Answers match",
  comparisons: {
    exact: "Exactly",
    lines: "Line by line",
    unordered: "In any order",
    "unordered-deep": "In any order, at every level",
  },
  tagsHelp: "With commas between: bfs, graph",
  hintsHelp: "One to a line. A learner opens them one at a time, and never during a mock test.",
  addExample: "Add an example",
  constraints: "Constraints",
  constraintsHelp:
    "One to a line, such as 1 <= len(nums) <= 100. Every input that the judge makes obeys them.",
  unread: "Lines that were not understood",
  unreadHelp:
    "They are not enforced, and are shown beside each counterexample. Delete one once a constraint says the same.",
  assumedHelp: "The page does not say these, but its examples obey them. Delete a line to lift it.",
  statementSource: "Statement, in Markdown",
  joinSet: "Add it to a set",
  check: "Check",
  readyToSave: "Everything can be read, and the examples obey the constraints.",
  saveProblem: "Save the problem",
  /** @type {(name: string) => string} */
  problemSaved: (name) => `Saved as cases/${name}.`,
  openProblem: "Open the problem",
  pasteAnother: "Paste another",

  manage: "Manage",
  reference: "Reference solution",
  referenceHelp:
    "A right solution, however slow, gives the answers of hidden tests and counterexamples. It is saved only if it passes the cases.",
  caseCount: "How many",
  generate: "Generate hidden tests",
  referenceSaved: "The reference solution was saved.",
  /** @type {(count: number) => string} */
  casesWritten: (count) => `Added ${counted(count, "hidden test")}.`,

  acceptedSolutions: "Accepted solutions",
  splitHelp: "An input on which accepted solutions differ is a test that this problem lacks.",
  findSplit: "Find an input that splits them",
  /** @type {(count: number) => string} */
  solutionsSearched: (count) =>
    `Searched ${counted(count, "solution")}: each user’s latest in each language.`,
  theySplit: "The solutions disagree",
  rightAnswer: "This is the right answer",
  keepHidden: "As a hidden test",
  regradeAfter: "Grade this problem’s submissions again",
  keepAsCase: "Keep it as a case",
  /** @type {(name: string) => string} */
  keptAs: (name) => `Kept as ${name}.`,
  /** @type {(name: string) => string} */
  caseAlready: (name) => `It is a case already: ${name}.`,
  /** @type {(count: number) => string} */
  regradeCount: (count) => `Grading ${counted(count, "submission")} again.`,
};

/** @type {typeof en} */
export const ko = {
  pasteProblem: "문제 붙여 넣기",
  pasteHelp:
    "LeetCode나 프로그래머스에서 입출력 예와 제한 사항까지 문제 전체를 복사해 오세요. 시작 코드도 있으면 더 정확합니다.",
  copiedPage: "복사한 페이지",
  useFormatting: "복사한 서식 사용",
  useFormattingHelp: "표와 지수를 그대로 살립니다. 편집기에서 복사한 Markdown이라면 끄세요.",
  readPage: "읽어 들이기",
  understood: "읽어 낸 내용",
  sites: { leetcode: "LeetCode", programmers: "프로그래머스" },
  siteRules: (site) => `${site} 규칙으로 채점합니다.`,
  folderName: "폴더 이름",
  signatureHelp:
    "예: solution(nums: int[], k: int) -> int. 비워 두면 표준 입력을 읽는 문제가 됩니다.",
  comparing: "답 비교 방식",
  comparisons: {
    exact: "그대로",
    lines: "줄 단위로",
    unordered: "순서 무관",
    "unordered-deep": "안쪽까지 순서 무관",
  },
  tagsHelp: "쉼표로 구분합니다: bfs, graph",
  hintsHelp: "한 줄에 하나씩 적습니다. 하나씩 열어 볼 수 있고, 모의고사 중에는 보이지 않습니다.",
  addExample: "예제 추가",
  constraints: "제한 사항",
  constraintsHelp:
    "한 줄에 하나씩 적습니다(예: 1 <= len(nums) <= 100). 자동으로 만드는 입력은 모두 이 조건을 지킵니다.",
  unread: "읽지 못한 줄",
  unreadHelp:
    "이 조건은 지키지 못하므로 반례 옆에 함께 보여 줍니다. 제한 사항으로 옮겨 적었다면 지우세요.",
  assumedHelp: "문제에는 없지만 모든 예제가 지키는 조건입니다. 필요 없는 줄은 지우세요.",
  statementSource: "문제 설명 (Markdown)",
  joinSet: "문제집에 넣기",
  check: "확인",
  readyToSave: "모두 읽을 수 있고, 예제도 제한 사항에 맞습니다.",
  saveProblem: "문제 저장",
  problemSaved: (name) => `cases/${name} 폴더에 저장했습니다.`,
  openProblem: "문제 열기",
  pasteAnother: "다른 문제 붙여 넣기",

  manage: "관리",
  reference: "모범 답안",
  referenceHelp:
    "느려도 맞는 풀이가 있으면 숨은 테스트와 반례의 기댓값을 구할 수 있습니다. 기존 테스트를 통과해야 저장됩니다.",
  caseCount: "개수",
  generate: "숨은 테스트 만들기",
  referenceSaved: "모범 답안을 저장했습니다.",
  casesWritten: (count) => `숨은 테스트 ${count}개를 추가했습니다.`,

  acceptedSolutions: "정답 처리된 코드",
  splitHelp: "정답 처리된 코드끼리 결과가 갈리는 입력은 이 문제에 빠져 있는 테스트입니다.",
  findSplit: "결과가 갈리는 입력 찾기",
  solutionsSearched: (count) => `사용자마다 언어별 최신 코드를 골라 ${count}개를 살펴봤습니다.`,
  theySplit: "결과가 갈립니다",
  rightAnswer: "이것이 정답입니다",
  keepHidden: "숨은 테스트로 저장",
  regradeAfter: "이 문제의 제출을 다시 채점",
  keepAsCase: "테스트로 저장",
  keptAs: (name) => `${name} 이름으로 저장했습니다.`,
  caseAlready: (name) => `이미 있는 테스트입니다: ${name}.`,
  regradeCount: (count) => `제출 ${count}개를 다시 채점합니다.`,
};
