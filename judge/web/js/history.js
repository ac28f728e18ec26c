// A list of submissions, newest first, from which two can be picked to compare.

import { api } from "./api.js";
import { h, refill } from "./dom.js";
import { languageLabel } from "./editor/languages.js";
import { links } from "./links.js";
import { poll } from "./poll.js";
import { duration, fraction, moment, size } from "./text/format.js";
import { t } from "./text/index.js";
import { attempt, emptyNote, isUnfinished, statusMark, table } from "./widgets.js";

const PAGE = 50;
/** The most that the server gives at once. */
const LARGEST_PAGE = 200;

/** @typedef {import("./widgets.js").Column & {cell: (row: SubmissionSummary) => import("./dom.js").Child}} Column */
/** @typedef {(name: string) => string} TitleOf */

/**
 * @param {boolean} hasUsers
 * @param {TitleOf} [titleOf] Without it, the problem is not shown.
 * @returns {Column[]}
 */
function columnsOf(hasUsers, titleOf) {
  /** @type {(Column | false | undefined)[]} */
  const columns = [
    {
      label: "#",
      kind: "id",
      cell: ({ id, shared }) => [
        h("a", { id: `submission-${id}`, href: links.submission(id) }, `#${id}`),
        shared && h("span", { class: "tag plain" }, t.shared),
      ],
    },
    titleOf && {
      label: t.problem,
      kind: "wraps",
      cell: ({ id, problem, user }) => [
        h("a", { id: `problem-of-${id}`, href: links.problem(problem) }, titleOf(problem)),
        hasUsers && h("span", { class: "folded muted" }, user),
      ],
    },
    hasUsers && {
      label: t.user,
      kind: titleOf ? "wraps minor" : "wraps",
      cell: ({ user }) => user,
    },
    { label: t.result, kind: "words", cell: (row) => statusMark(row) },
    { label: t.passed, kind: "number extra", cell: fraction },
    { label: t.language, kind: "minor", cell: ({ language }) => languageLabel(language) },
    { label: t.time, kind: "number extra", cell: ({ cpu_ms }) => duration(cpu_ms) },
    { label: t.memory, kind: "number extra", cell: ({ memory_kib }) => size(memory_kib) },
    { label: t.when, kind: "number minor muted", cell: ({ created_ms }) => moment(created_ms) },
  ];
  return columns.filter((column) => !!column);
}

/**
 * Ticking a third submission drops the one ticked first.
 * @param {import("./visit.js").Visit} visit
 */
function picker(visit) {
  let ids = visit.ticked ?? [];
  const compare = () => (location.hash = links.compare(ids.toSorted((a, b) => a - b)));
  const button = h("button", { disabled: ids.length !== 2, onclick: compare }, t.compare);
  /** @type {(id: number, isTicked: boolean) => void} */
  const tick = (id, isTicked) => {
    ids = isTicked ? [...ids, id] : ids.filter((other) => other !== id);
    const dropped = ids.length > 2 && document.getElementById(`tick-${ids.shift()}`);
    if (dropped instanceof HTMLInputElement) dropped.checked = false;
    visit.ticked = ids;
    button.disabled = ids.length !== 2;
  };
  /** @type {Column} */
  const column = {
    label: t.compare,
    kind: "tight",
    isSilent: true,
    cell: ({ id }) =>
      h("input", {
        type: "checkbox",
        id: `tick-${id}`,
        checked: ids.includes(id),
        "aria-label": t.tick(id),
        onchange: (event) => tick(id, event.target.checked),
      }),
  };
  return {
    column,
    bar: h("div", { class: "row pick" }, button, h("span", { class: "muted" }, t.compareHelp)),
  };
}

/**
 * The newest submissions down to `oldest`, or the first page without it. All are fetched each time,
 * since a regrade can change any of them.
 * @param {Record<string, string>} filter
 * @param {number | undefined} oldest
 */
async function newest(filter, oldest) {
  const limit = oldest ? LARGEST_PAGE : PAGE + 1;
  /** @type {SubmissionSummary[]} */
  const all = [];
  for (let before = 0; ;) {
    const range = { limit: `${limit}`, ...(before && { before: `${before}` }) };
    const page = await api.submissions({ ...filter, ...range });
    all.push(...page);
    before = page.at(-1)?.id ?? 0;
    if (page.length < limit || !oldest || before < oldest) break;
  }
  const rows = oldest ? all.filter(({ id }) => id >= oldest) : all.slice(0, PAGE);
  return { rows, hasOlder: rows.length < all.length };
}

/**
 * It is empty until its first `refresh`, and then keeps itself up to date while it is in sight.
 * @param {Record<string, string>} filter
 * @param {import("./main.js").Context} context
 * @param {TitleOf} [titleOf]
 */
export function submissionHistory(filter, { me, visit, signal }, titleOf) {
  const { column, bar } = picker(visit);
  const columns = [column, ...columnsOf(me.accounts, titleOf)];
  const [list, trouble] = [h("div"), h("div")];
  const older = h("button", { hidden: true, onclick: attempt(trouble, extend) }, t.older);
  const element = h("div", { class: "history" }, bar, list, trouble, older);
  let lastId = 0;

  /** @param {Awaited<ReturnType<typeof newest>>} listing */
  function draw({ rows, hasOlder }) {
    const cells = rows.map((row) => columns.map(({ cell }) => cell(row)));
    refill(list, rows.length > 0 ? table(columns, cells) : emptyNote(t.noSubmissions));
    bar.hidden = rows.length < 2;
    older.hidden = !hasOlder;
    lastId = rows.at(-1)?.id ?? 0;
    // New rows must not push out one that is being read or was ticked.
    if (rows.length >= PAGE) visit.oldest ??= lastId;
  }

  async function extend() {
    const page = await api.submissions({ ...filter, limit: `${PAGE}`, before: `${lastId}` });
    visit.oldest = page.at(-1)?.id ?? lastId;
    await refresh();
  }

  const refresh = poll(
    {
      load: () => newest(filter, visit.oldest),
      draw,
      isUnfinished: ({ rows }) => rows.some(isUnfinished),
      isWanted: () => element.checkVisibility(),
      trouble,
    },
    signal,
  );
  bar.hidden = true;
  return { element, refresh };
}
