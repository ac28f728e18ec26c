// The causes and remedies of the server's errors.

/** @type {import("./tables.js").Table} */
export const server = [
  ["you are not logged in", "로그인하지 않았습니다"],
  [
    "log in, or send `Authorization: Bearer TOKEN`",
    "로그인하거나 `Authorization: Bearer TOKEN` 헤더를 보내세요",
  ],
  ["only an admin may do this", "관리자만 할 수 있습니다"],
  ["ask one", "관리자에게 요청하세요"],
  ["the name or the password is wrong", "이름 또는 비밀번호가 맞지 않습니다"],
  [
    "try again, or ask the admin to reset the password",
    "다시 시도하거나 관리자에게 비밀번호 재설정을 요청하세요",
  ],
  ["the current password is wrong", "현재 비밀번호가 맞지 않습니다"],
  ["type it again", "다시 입력하세요"],
  ["a password has {0#} to {1#} characters", "비밀번호는 {0}~{1}자여야 합니다"],
  ["choose another", "다른 것으로 정하세요"],
  ["`{0}` cannot be a user's name", "사용자 이름으로 쓸 수 없습니다: `{0}`"],
  [
    "use 1 to {0#} letters, digits, and any of . _ - @",
    "문자, 숫자, . _ - @ 기호로 1~{0}자를 적으세요",
  ],
  [
    "`local` owns what was submitted without accounts",
    "`local`은 계정 없이 한 제출에 쓰이는 이름입니다",
  ],
  ["choose another name", "다른 이름을 고르세요"],
  ["this server has no accounts", "이 서버는 계정을 쓰지 않습니다"],
  ["no login is needed", "로그인할 필요가 없습니다"],
  ["start it with --accounts to have them", "계정을 쓰려면 서버를 --accounts로 시작하세요"],
  ["a token's name has 1 to {0#} characters", "토큰 이름은 1~{0}자여야 합니다"],
  ["say what it is for", "토큰의 용도를 적으세요"],
  ["you have {0#} tokens already", "토큰이 이미 {0}개 있습니다"],
  ["revoke one first", "먼저 하나를 폐기하세요"],
  ["you have no token {0#}", "{0}번 토큰이 없습니다"],
  ["see /api/{0#}", "/api/{0} 주소를 참고하세요"],

  ["no problem is named `{0}`", "`{0}` 문제가 없습니다"],
  ["did you mean `{0}`?", "혹시 `{0}` 아닌가요?"],
  ["the problem has been removed", "문제가 삭제됐습니다"],
  ["this problem's files are unsound", "이 문제의 파일에 오류가 있습니다"],
  ["the problem's files are unsound", "문제의 파일에 오류가 있습니다"],
  ["the server's log says why", "원인은 서버 로그에 있습니다"],
  [
    "the server's log says why, and so does `judge check`",
    "원인은 서버 로그나 `judge check`로 확인할 수 있습니다",
  ],
  ["there is no submission {0#} that you may read", "제출 #{0} 내역이 없거나 볼 권한이 없습니다"],
  ["check the number", "번호를 확인하세요"],
  ["a run is kept for an hour", "실행 결과는 한 시간만 보관합니다"],

  ["the source is empty", "코드가 비어 있습니다"],
  ["write some code first", "먼저 코드를 작성하세요"],
  ["this server cannot grade {0#}", "이 서버는 {0} 코드를 채점할 수 없습니다"],
  ["this problem has no examples", "이 문제에는 예제가 없습니다"],
  ["add an input, or submit", "입력을 추가하거나 바로 제출하세요"],
  ["the source is larger than {0#} KiB", "코드가 크기 제한({0} KiB)을 넘습니다"],
  ["the request is larger than {0#} KiB", "요청이 크기 제한({0} KiB)을 넘습니다"],
  [
    "the inputs and answers are larger than {0#} KiB together",
    "입력과 기댓값을 합한 크기가 제한({0} KiB)을 넘습니다",
  ],
  ["a run takes at most {0#} inputs", "한 번에 실행할 수 있는 입력은 {0}개까지입니다"],
  ["send less", "양을 줄여서 보내세요"],
  ["the queue is full, with {0#} submissions", "대기열이 제출 {0}개로 가득 찼습니다"],
  ["{0#} of your submissions are waiting", "내 제출 {0}개가 이미 대기 중입니다"],
  ["too many {0*actions} in a short time", "짧은 시간에 {0} 횟수가 너무 많습니다"],
  ["try again in {0#} s", "{0}초 후에 다시 시도하세요"],

  ["another user has logged in in this browser", "이 브라우저에서 다른 사용자가 로그인했습니다"],
  ["this problem has no cases yet", "이 문제에는 아직 테스트가 없습니다"],
  ["a mock test has closed this", "모의고사 중에는 쓸 수 없습니다"],
  ["come back when it has ended", "모의고사가 끝난 뒤에 다시 오세요"],
  ["there is no {0#} {1#} that you may read", "결과({0} #{1})가 없거나 볼 권한이 없습니다"],
  ["one is kept for an hour", "결과는 한 시간만 보관합니다"],
  ["there is no set {0#}", "{0}번 문제집이 없습니다"],
  ["a set's title has 1 to {0#} characters", "문제집 제목은 1~{0}자여야 합니다"],
  ["the deadline is not after the opening", "마감이 시작보다 늦어야 합니다"],
  ["move one of them", "둘 중 하나를 바꾸세요"],
  [
    "the name `{0}` is taken, so nobody was added",
    "`{0}` 이름이 이미 있어 아무 계정도 만들지 않았습니다",
  ],
  ["there are too few accepted solutions to split", "비교할 정답 코드가 부족합니다"],
  ["wait for more", "정답 제출이 더 모인 뒤에 시도하세요"],
  ["a case needs its right answer", "테스트에는 정답이 필요합니다"],
  ["choose a group that gave it", "정답을 낸 쪽을 고르세요"],
  ["this problem has a reference solution already", "이 문제에는 이미 모범 답안이 있습니다"],
  ["generate the cases with that one", "그 답안으로 테스트를 만드세요"],
  ["the reference solution gets {0#} on {1#}", "모범 답안이 {1}에서 {0} 판정을 받았습니다"],
  ["mend it", "코드를 고치세요"],
  ["nothing was written", "아무것도 저장하지 않았습니다"],
  ["mend the example or the constraint", "예제나 제한 사항을 고치세요"],
  ["this example has no answer", "이 예제에는 기댓값이 없습니다"],
  ["fill it in", "기댓값을 적으세요"],
  ["a problem needs an example", "예제가 하나는 있어야 합니다"],
  ["add one", "하나 추가하세요"],
  ["there is no workspace here to write to", "저장할 작업 폴더가 없습니다"],
  ["make one with `judge init`", "`judge init`으로 만드세요"],
  ["the judge failed", "채점 중 오류가 났습니다"],

  ["the server failed", "서버에 오류가 났습니다"],
  ["its log says why", "원인은 서버 로그에 있습니다"],
  [
    "the server's disk is full or failing, so nothing was stored",
    "서버의 디스크가 가득 찼거나 고장 나서 저장하지 못했습니다",
  ],
  [
    "ask the admin to free some space, then try again",
    "관리자에게 공간 확보를 요청한 뒤 다시 시도하세요",
  ],
  ["the judge crashed", "채점 프로그램이 비정상 종료됐습니다"],
  ["its language is no longer known", "더 이상 지원하지 않는 언어입니다"],
  ["its grading was cut short {0#} times", "채점이 {0}번 중단됐습니다"],
  ["the request comes from another site", "다른 사이트에서 온 요청입니다"],
  ["use this server's own page", "이 서버의 페이지에서 요청하세요"],
  [
    "behind a proxy, start it with --public-url",
    "프록시 뒤에 있다면 서버를 --public-url로 시작하세요",
  ],
];

/**
 * What the server limits the rate of.
 * @type {import("./tables.js").Table}
 */
export const actions = [
  ["submissions", "제출"],
  ["logins", "로그인"],
  ["wrong passwords", "비밀번호 오류"],
];
