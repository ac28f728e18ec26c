// A list of submissions, newest first, from which two can be picked to compare.

import { api } from "./api.js";
import { fill, h } from "./dom.js";
import { languageLabel } from "./editor/languages.js";
import { links } from "./links.js";
import { duration, fraction, moment, size } from "./text/format.js";
import { t } from "./text/index.js";
import { attempt, emptyNote, errorNotice, statusMark, table } from "./widgets.js";

const PAGE = 50;
const POLL_MS = 2000;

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
      cell: ({ problem }) => h("a", { href: links.problem(problem) }, titleOf(problem)),
    },
    hasUsers && { label: t.user, kind: "wraps", cell: ({ user }) => user },
    { label: t.result, cell: statusMark },
    { label: t.passed, kind: "number extra", cell: fraction },
    { label: t.language, kind: "minor", cell: ({ language }) => languageLabel(language) },
    { label: t.time, kind: "number extra", cell: ({ cpu_ms }) => duration(cpu_ms) },
    { label: t.memory, kind: "number extra", cell: ({ memory_kib }) => size(memory_kib) },
    { label: t.when, kind: "number minor muted", cell: ({ created_ms }) => moment(created_ms) },
  ];
  return columns.filter((column) => !!column);
}

/** Ticking a third submission drops the one ticked first. */
function picker() {
  /** @type {number[]} */
  let ids = [];
  const compare = () => (location.hash = links.compare(ids.toSorted((a, b) => a - b)));
  const button = h("button", { disabled: true, onclick: compare }, t.compare);
  /** @type {(id: number, isTicked: boolean) => void} */
  const tick = (id, isTicked) => {
    ids = isTicked ? [...ids, id] : ids.filter((other) => other !== id);
    const dropped = ids.length > 2 && document.getElementById(`tick-${ids.shift()}`);
    if (dropped instanceof HTMLInputElement) dropped.checked = false;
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
 * @param {Record<string, string>} filter
 * @param {import("./main.js").Context} context
 * @param {TitleOf} [titleOf]
 */
export function submissionHistory(filter, { me, signal }, titleOf) {
  const { column, bar } = picker();
  const columns = [column, ...columnsOf(me.accounts, titleOf)];
  const [list, trouble] = [h("div"), h("div")];
  /** @type {Map<number, SubmissionSummary>} */
  const known = new Map();
  let poll = 0;

  /** @param {number} [before] */
  async function load(before) {
    const page = await api.submissions({
      ...filter,
      limit: `${PAGE}`,
      ...(before && { before: `${before}` }),
    });
    if (before || known.size === 0) older.hidden = page.length < PAGE;
    for (const row of page) known.set(row.id, row);
    const rows = [...known.values()].sort((a, b) => b.id - a.id);
    const focusedId = list.contains(document.activeElement) && document.activeElement?.id;
    const cells = rows.map((row) => columns.map(({ cell }) => cell(row)));
    fill(list, rows.length > 0 ? table(columns, cells) : emptyNote(t.noSubmissions));
    if (focusedId) document.getElementById(focusedId)?.focus();
    bar.hidden = rows.length < 2;

    clearTimeout(poll);
    const waiting = rows.find(({ status }) => status !== "done");
    const from = waiting && rows.indexOf(waiting) >= PAGE ? waiting.id + 1 : undefined;
    if (waiting) poll = window.setTimeout(() => signal.aborted || refresh(from), POLL_MS);
  }

  /** @param {number} [before] */
  function refresh(before) {
    return load(before).then(
      () => fill(trouble),
      (error) => fill(trouble, errorNotice(error)),
    );
  }

  const older = h(
    "button",
    { hidden: true, onclick: attempt(trouble, () => load(Math.min(...known.keys()))) },
    t.older,
  );
  bar.hidden = true;
  return { element: h("div", { class: "history" }, bar, list, trouble, older), refresh };
}
