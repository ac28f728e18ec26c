// A set's table of members by problems.

import { h, icon, spoken } from "../dom.js";
import { links } from "../links.js";
import { moment, number } from "../text/format.js";
import { t } from "../text/index.js";

const LOOKS = /** @type {const} */ ({
  solved: { tone: "good", shape: "check" },
  late: { tone: "warn", shape: "clock" },
  attempted: { tone: "bad", shape: "cross" },
});

/**
 * Problems go by letters, so that a column is narrow.
 * @param {number} index
 * @returns {string}
 */
export function letter(index) {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letter(Math.floor(index / 26) - 1) + last;
}

/** @type {(cell: SetCell, isScored: boolean) => HTMLElement} */
export function cellMark({ state, attempts, score, solved_ms, submission }, isScored) {
  if (state === "untried") return h("span", { class: "muted" }, "–", spoken(t.states.untried));
  const { tone, shape } = LOOKS[state];
  const words = isScored
    ? [number(score, 1), spoken(t.states[state])]
    : state === "late"
      ? t.states.late
      : spoken(t.states[state]);
  const content = [
    h("span", { class: "verdict" }, icon(shape), words),
    h("small", {}, t.attempts(attempts)),
  ];
  const look = { class: `cell ${tone}`, title: solved_ms ? moment(solved_ms) : undefined };
  if (submission === null) return h("span", look, content);
  return h("a", { ...look, href: links.submission(submission) }, content);
}

/**
 * @param {{set: ProblemSet, rows: SetRow[]}} table
 * @param {(name: string) => string} titleOf
 * @param {User} viewer
 */
export function board({ set, rows }, titleOf, viewer) {
  const totals = [set.mock && t.score, t.solved, t.states.late].filter((label) => !!label);
  const heads = [
    h("th", { scope: "col" }, t.user),
    ...totals.map((label) => h("th", { scope: "col" }, label)),
    ...set.problems.map((name, index) =>
      h("th", { scope: "col" }, h("abbr", { title: titleOf(name) }, letter(index))),
    ),
  ];
  const body = rows.map(({ user, admin, score, solved, late, cells }) =>
    h(
      "tr",
      { "aria-current": user === viewer.name && "true" },
      h("th", { scope: "row" }, user, admin && h("span", { class: "tag plain" }, t.admin)),
      set.mock && h("td", {}, h("b", {}, number(score, 1))),
      h("td", {}, solved),
      h("td", {}, late),
      cells.map((cell) => h("td", {}, cellMark(cell, set.mock))),
    ),
  );
  return h(
    "div",
    { class: "card board", role: "region", tabindex: 0, "aria-label": t.standings },
    h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, body)),
  );
}
