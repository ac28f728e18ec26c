// How a program crashed, and what to do about it.

/** @type {import("./tables.js").Table} */
export const crashes = [
  ["{0*causes}", "{0}"],
  ["{0*causes}: {1*}", "{0}: {1}"],
  ["{0*causes} at line {1#}", "{1}번째 줄에서 오류가 났습니다: {0}"],
  ["{0*causes} at line {1#}: {2*}", "{1}번째 줄에서 오류가 났습니다: {0}. {2}"],
  ["it exited with code {0#}", "프로그램이 종료됐습니다 (종료 코드 {0})"],
  [
    "it exited with code {0#} at line {1#}",
    "{1}번째 줄에서 프로그램이 종료됐습니다 (종료 코드 {0})",
  ],
  [
    "it exited with code 0 before the function returned",
    "함수가 값을 반환하기 전에 프로그램이 종료됐습니다 (종료 코드 0)",
  ],
  ["it was killed by {0*signals}", "시그널로 강제 종료됐습니다: {0}"],
  ["it was killed by {0*signals} at line {1#}", "{1}번째 줄에서 시그널로 강제 종료됐습니다: {0}"],

  ["the recursion is endless, or too deep", "재귀가 끝나지 않거나 너무 깊습니다"],
  ["check its base case", "종료 조건을 확인하세요"],
  ["Python stops at 1,000 nested calls", "Python은 호출 깊이가 1,000에 이르면 멈춥니다"],
  [
    "if the recursion does end, add `import sys` and `sys.setrecursionlimit(10**6)`",
    "무한 재귀가 아니라면 `import sys`와 `sys.setrecursionlimit(10**6)`을 추가하세요",
  ],
  [
    "Node.js stops at about 10,000 nested calls",
    "Node.js는 호출 깊이가 약 10,000에 이르면 멈춥니다",
  ],
  [
    "if the recursion does end, use a loop and a stack of your own",
    "무한 재귀가 아니라면 반복문과 스택으로 바꾸세요",
  ],

  ["check the index against the size", "인덱스가 크기를 벗어나지 않는지 확인하세요"],
  [
    "check the pointer, or that the container is not empty",
    "포인터가 유효한지, 컨테이너가 비어 있지 않은지 확인하세요",
  ],
  [
    "keep it alive for as long as anything refers to it",
    "참조하는 곳이 남아 있는 동안에는 메모리를 유지하세요",
  ],
  ["compute in a wider type, such as `long long`", "`long long`처럼 더 큰 타입으로 계산하세요"],
  ["check the count, or shift `1LL`", "시프트할 비트 수를 확인하거나 `1LL`을 시프트하세요"],
  ["check the divisor", "나누는 수를 확인하세요"],
  [
    "the run under sanitizers did not finish on some case, so LeetCode's may find more",
    "일부 테스트에서 새니타이저 검사가 끝나지 않아, LeetCode에서는 오류가 더 나올 수 있습니다",
  ],
];

/** @type {import("./tables.js").Table} */
export const causes = [
  // An exception's name.
  ["{0#}", "{0}"],
  ["an uncaught exception", "처리되지 않은 예외"],
  ["a failed assertion", "assert 실패"],
  ["a panic", "패닉"],
  ["a stack overflow", "스택 오버플로"],
  ["an integer overflow", "정수 오버플로"],
  ["a division by zero", "0으로 나누기"],
  ["an index out of bounds", "인덱스 범위 초과"],
  ["an index out of range", "인덱스 범위 초과"],
  ["a range out of bounds", "슬라이스 범위 초과"],
  ["slice bounds out of range", "슬라이스 범위 초과"],
  ["a nil pointer dereference", "nil 포인터 역참조"],
  ["an assignment to a nil map", "nil 맵에 대입"],
  ["`unwrap` of `None`", "`None`에 `unwrap` 호출"],
  ["`unwrap` of an `Err`", "`Err`에 `unwrap` 호출"],
  ["no `return` in the function", "함수에 `return` 없음"],
  ["an access outside an array ({0})", "배열 범위 밖 접근 ({0})"],
  ["an index outside an array ({0})", "배열 범위 밖 인덱스 ({0})"],
  ["a use of freed memory ({0})", "해제된 메모리 사용 ({0})"],
  ["a use of a local variable that is gone ({0})", "수명이 끝난 지역 변수 사용 ({0})"],
  ["a use of a null pointer ({0})", "널 포인터 사용 ({0})"],
  ["a signed integer overflow ({0})", "부호 있는 정수의 오버플로 ({0})"],
  ["a shift by too many or negative bits ({0})", "비트 수가 너무 크거나 음수인 시프트 ({0})"],
  ["a division by zero ({0})", "0으로 나누기 ({0})"],
];

/** @type {import("./tables.js").Table} */
export const signals = [
  ["{0#}", "{0}"],
  ["signal {0#}", "{0}번"],
  ["{0#} (aborted)", "{0} (실행 중단)"],
  ["{0#} (invalid memory access)", "{0} (잘못된 메모리 접근)"],
  ["{0#} (invalid memory access or stack overflow)", "{0} (잘못된 메모리 접근 또는 스택 오버플로)"],
  ["{0#} (arithmetic error, such as division by zero)", "{0} (0으로 나누기 같은 산술 오류)"],
  ["{0#} (illegal instruction, often a missing return)", "{0} (잘못된 명령어, 흔히 return 누락)"],
];
