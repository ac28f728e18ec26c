// Errors in one's own input: its notation, its types and the constraints.

/** @type {import("./tables.js").Table} */
export const inputs = [
  ["a value is missing", "값이 빠졌습니다"],
  ["write it here", "이 자리에 값을 적으세요"],
  ["`{0}` is not a value", "값으로 읽을 수 없습니다: `{0}`"],
  ["`{0}` is prose, not a value", "값이 아닌 일반 글입니다: `{0}`"],
  [
    'write a number, a "quoted string", true, false, null or a [list]',
    '숫자, "따옴표로 감싼 문자열", true, false, null, [리스트] 중 하나를 적으세요',
  ],
  ["this list is never closed", "리스트가 닫히지 않았습니다"],
  ["add the missing `]`", "빠진 `]`를 넣으세요"],
  ["expected `,` or `]` before `{0}`", "`{0}` 앞에 `,` 또는 `]`가 있어야 합니다"],
  ["add the comma, or close the list", "쉼표를 넣거나 리스트를 닫으세요"],
  ["this string is not closed on its line", "문자열이 그 줄에서 닫히지 않았습니다"],
  [
    "add the closing quote, and write a line break as \\n",
    "닫는 따옴표를 넣고, 줄바꿈은 \\n으로 적으세요",
  ],
  ["this number starts with a zero", "숫자가 0으로 시작합니다"],
  [
    "drop the zero or the thousands separator before it, or quote a string",
    "앞의 0이나 천 단위 구분 기호를 빼고, 문자열이라면 따옴표로 감싸세요",
  ],
  ["`{0}` runs into the value before it", "`{0}` 부분이 앞의 값과 붙어 있습니다"],
  [
    'separate values with a comma, and write a quote inside a string as \\"',
    '값은 쉼표로 구분하고, 문자열 안의 따옴표는 \\"로 적으세요',
  ],
  ["`{0}` has no value", "`{0}` 값이 없습니다"],
  ["write it after the `=`", "`=` 뒤에 값을 적으세요"],
  ["a second value follows the answer", "답 뒤에 값이 하나 더 있습니다"],
  [
    "keep one value, and write several as a [list]",
    "값은 하나만 적고, 여러 개라면 [리스트]로 적으세요",
  ],
  ["a second example starts here", "여기서 두 번째 예제가 시작됩니다"],
  ["keep one example in each file", "예제는 한 번에 하나만 적으세요"],

  ["the argument `{0}` is missing", "`{0}` 인자가 빠졌습니다"],
  ["`{0}` is not a parameter", "`{0}` 매개변수는 없습니다"],
  ["`{0}` is given twice", "`{0}` 값을 두 번 적었습니다"],
  ["this is one value too many", "값이 매개변수보다 많습니다"],
  ["the parameters are {0}", "매개변수는 {0}입니다"],
  ["`{0}` {1*misfits}", "`{0}`의 {1}"],
  ["the answer {0*misfits}", "적어 준 답의 {0}"],
  ["mend the value or the signature", "값이나 시그니처를 고치세요"],
  ["mend the answer or the signature", "답이나 시그니처를 고치세요"],
  ["{0#} operations have {1#} lists of arguments", "연산은 {0}개인데 인자 리스트는 {1}개입니다"],
  [
    "give each operation its list, the constructor first",
    "생성자부터 차례로 연산마다 인자 리스트를 하나씩 적으세요",
  ],

  ["this input breaks {0*rules}: {1*facts}", "입력이 {0}에 어긋납니다: {1}"],
  ["this input breaks {0*rules}: {1}", "입력이 {0}에 어긋납니다: {1}"],
  ["mend it, or give its answer yourself", "입력을 고치거나 기댓값을 직접 적으세요"],
];

/**
 * How a value differs from its type.
 * @type {import("./tables.js").Table}
 */
export const misfits = [
  ["is {0*kinds}, not `{1}`", "값이 `{1}` 타입이 아니라 {0}입니다"],
  ["at {0#} is {1*kinds}, not `{2}`", "{0} 위치 값이 `{2}` 타입이 아니라 {1}입니다"],
];

/** @type {import("./tables.js").Table} */
export const kinds = [
  ["null", "null"],
  ["a boolean", "불리언"],
  ["an integer", "정수"],
  ["a decimal number", "실수"],
  ["a string", "문자열"],
  ["a list", "리스트"],
  ["a node with no parent", "부모가 없는 노드"],
];

/** @type {import("./tables.js").Table} */
export const rules = [["the constraint `{0}`", "제한 사항 `{0}`"]];

/**
 * What an input holds where it breaks a constraint.
 * @type {import("./tables.js").Table}
 */
export const facts = [
  ["{0*facts} and {1*facts}", "{0}, {1}"],
  ["in call {0#}, {1*facts}", "{0}번째 호출에서 {1}"],
  ["{0#} is {1}", "{0} = {1}"],
  ["{0#} is {1}, as an earlier item is", "{0} = {1} (앞의 항목과 중복)"],
  ["{0#} holds {1}", "{0}에 {1} 문자가 있습니다"],
  ["no item meets it", "조건을 만족하는 항목이 없습니다"],
  ["{0#} names a node that does not exist", "{0}에 존재하지 않는 노드가 있습니다"],
  ["{0#} is not symmetric", "{0} 값이 대칭이 아닙니다"],
  ["{0#} is not connected", "{0} 그래프가 연결되어 있지 않습니다"],
  ["{0#} has a cycle", "{0}에 사이클이 있습니다"],
  ["{0#} has a loop or a repeated edge", "{0}에 루프나 중복 간선이 있습니다"],
];
