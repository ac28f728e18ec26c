// The texts of sets, mock tests and accounts.

import { counted } from "./counted.js";

export const en = {
  sets: "Sets",
  newSet: "New set",
  editSet: "Edit the set",
  removeSet: "Remove the set",
  /** @type {(title: string, uncovers: boolean) => string} */
  confirmRemoval: (title, uncovers) =>
    `Remove “${title}”? Its problems and submissions stay.${uncovers ? " Everyone will see its problems and their help at once." : ""}`,
  noSets: "There are no sets yet.",
  emptySet: "This set has no problems yet.",
  /** @type {(count: number) => string} */
  problemCount: (count) => counted(count, "problem"),
  /** @type {(count: number) => string} */
  shownAtOpening: (count) => `${counted(count, "problem")} will be shown here when it opens.`,
  setPhases: { upcoming: "Upcoming", open: "Open", ended: "Ended" },
  /** @type {(time: string) => string} */
  opensIn: (time) => `Opens in ${time}`,
  /** @type {(time: string) => string} */
  timeLeft: (time) => `${time} left`,
  /** @type {(days: number, hours: number) => string} */
  daysAndHours: (days, hours) => `${counted(days, "day")} ${counted(hours, "hour")}`,
  title: "Title",
  opens: "Opens",
  deadline: "Deadline",
  /** @type {(zone: string) => string} */
  zoneHelp: (zone) => `In your time zone, ${zone}. Each member sees the times in their own.`,
  addProblem: "Add a problem",
  /** @type {(title: string) => string} */
  removeFromSet: (title) => `Remove ${title}`,
  save: "Save",

  mockTest: "Mock test",
  mockHelp:
    "Its problems are hidden from members until it opens, and all help is closed until its deadline.",
  mockRules:
    "During the test, hints, editorials, counterexamples, the reference’s answers and others’ code are closed.",
  closedByMock: "This is closed until the mock test ends.",
  shareCode: "Share accepted code",
  shareCodeHelp: "Whoever has solved a problem may read the others’ accepted code for it.",

  standings: "Standings",
  exportCsv: "Export as CSV",
  mine: "Mine",
  solvedBy: "Solved by",
  states: { solved: "Solved", late: "Late", attempted: "Attempted", untried: "Not tried" },
  /** @type {(count: number) => string} */
  attempts: (count) => (count === 1 ? "1 try" : `${count} tries`),
  scoreHelp:
    "A problem’s score is the best share of its cases passed before the deadline. The total is their mean.",
  sharingHelp: "Once you have solved a problem, the others’ cells lead to their code.",

  users: "Users",
  newNames: "New accounts, one name to a line",
  addUsers: "Make the accounts",
  newPasswords: "Hand these passwords out now. They are not shown again.",
  resetPassword: "Reset the password",
  disable: "Disable",
  disabled: "Disabled",
  enable: "Enable",
  makeAdmin: "Make an admin",
  makeMember: "Make a member",
  /** @type {(name: string) => string} */
  confirmReset: (name) => `Give ${name} a new password? Their sessions and tokens end.`,
  /** @type {(name: string) => string} */
  confirmDisabling: (name) => `Disable ${name}? Their submissions stay.`,
  /** @type {(name: string, isAdmin: boolean) => string} */
  confirmRole: (name, isAdmin) =>
    isAdmin
      ? `Make ${name} an admin? Admins see everyone’s code, and mock tests before they open.`
      : `Make ${name} an ordinary member?`,
};

/** @type {typeof en} */
export const ko = {
  sets: "문제집",
  newSet: "새 문제집",
  editSet: "문제집 수정",
  removeSet: "문제집 삭제",
  confirmRemoval: (title, uncovers) =>
    `“${title}” 문제집을 삭제할까요? 문제와 제출 내역은 남습니다.${uncovers ? " 문제와 힌트, 풀이가 바로 모두에게 공개됩니다." : ""}`,
  noSets: "아직 문제집이 없습니다.",
  emptySet: "아직 문제가 없습니다.",
  problemCount: (count) => `${count}문제`,
  shownAtOpening: (count) => `시작하면 ${count}문제가 여기에 공개됩니다.`,
  setPhases: { upcoming: "시작 전", open: "진행 중", ended: "마감" },
  opensIn: (time) => `${time} 후 시작`,
  timeLeft: (time) => `${time} 남음`,
  daysAndHours: (days, hours) => `${days}일 ${hours}시간`,
  title: "제목",
  opens: "시작",
  deadline: "마감",
  zoneHelp: (zone) => `내 시간대(${zone}) 기준입니다. 다른 사람에게는 각자의 시간대로 보입니다.`,
  addProblem: "문제 추가",
  removeFromSet: (title) => `${title} 빼기`,
  save: "저장",

  mockTest: "모의고사",
  mockHelp: "시작 전에는 문제를 숨기고, 마감까지 힌트와 풀이 등 모든 도움을 막습니다.",
  mockRules:
    "모의고사 중에는 힌트, 풀이, 반례 찾기, 모범 답안의 결과, 다른 사람의 코드를 볼 수 없습니다.",
  closedByMock: "모의고사가 끝날 때까지 쓸 수 없습니다.",
  shareCode: "정답 코드 공유",
  shareCodeHelp: "문제를 해결한 사람은 그 문제의 다른 정답 코드를 볼 수 있습니다.",

  standings: "현황",
  exportCsv: "CSV로 내보내기",
  mine: "내 결과",
  solvedBy: "해결한 사람",
  states: { solved: "해결", late: "지각", attempted: "시도 중", untried: "시도 안 함" },
  attempts: (count) => `${count}회`,
  scoreHelp:
    "문제별 점수는 마감 전 제출에서 통과한 테스트 비율의 최고값이고, 총점은 그 평균입니다.",
  sharingHelp: "문제를 해결하면 다른 사람의 칸을 눌러 코드를 볼 수 있습니다.",

  users: "사용자",
  newNames: "새 계정 이름 (한 줄에 하나)",
  addUsers: "계정 만들기",
  newPasswords: "지금 비밀번호를 전달하세요. 다시 볼 수 없습니다.",
  resetPassword: "비밀번호 재설정",
  disable: "정지",
  disabled: "정지됨",
  enable: "정지 해제",
  makeAdmin: "관리자로 지정",
  makeMember: "관리자 해제",
  confirmReset: (name) =>
    `${name} 님에게 새 비밀번호를 발급할까요? 기존 로그인과 토큰은 모두 끊깁니다.`,
  confirmDisabling: (name) => `${name} 님의 계정을 정지할까요? 제출 내역은 남습니다.`,
  confirmRole: (name, isAdmin) =>
    isAdmin
      ? `${name} 님을 관리자로 지정할까요? 관리자는 모든 코드와 시작 전 모의고사를 볼 수 있습니다.`
      : `${name} 님의 관리자 권한을 해제할까요?`,
};
