// One set: its problems, and its table of members. It keeps itself up to date.

import { api, titlesOf } from "../api.js";
import { h, refill } from "../dom.js";
import { difficultyMark } from "../labels.js";
import { links } from "../links.js";
import { board, cellMark, letter } from "../sets/board.js";
import { followSets } from "../sets/following.js";
import { schedule, setMarks } from "../sets/marks.js";
import { t } from "../text/index.js";
import { emptyNote, table } from "../widgets.js";

/** @typedef {Awaited<ReturnType<typeof api.set>> & {problems: ProblemSummary[]}} Loaded */

/** @type {(loaded: Loaded, user: User) => HTMLElement} */
function problemList({ set, rows, problems }, user) {
  if (set.problems.length === 0) {
    return emptyNote(set.problem_count > 0 ? t.shownAtOpening(set.problem_count) : t.emptySet);
  }
  const own = rows.find((row) => row.user === user.name);
  const columns = [
    { label: "#", kind: "tight" },
    { label: t.problem, kind: "wraps" },
    { label: t.difficulty, kind: "minor" },
    { label: t.mine },
    { label: t.solvedBy, kind: "number minor" },
    { label: t.manage, kind: "number", isSilent: true },
  ].slice(0, user.admin ? undefined : -1);
  const lines = set.problems.map((name, index) => {
    const problem = problems.find((each) => each.name === name);
    const cell = own?.cells[index];
    const solvers = rows.filter(({ cells }) =>
      ["solved", "late"].includes(`${cells[index]?.state}`),
    );
    return [
      letter(index),
      problem?.available
        ? h("a", { class: "title", href: links.problem(name) }, problem.title)
        : [name, h("span", { class: "tag warn" }, t.unavailable)],
      problem && difficultyMark(problem),
      cell ? cellMark(cell, set.mock) : "–",
      `${solvers.length} / ${rows.length}`,
      problem?.available && h("a", { href: links.manage(name) }, t.manage),
    ].slice(0, columns.length);
  });
  return table(columns, lines);
}

/** @type {(loaded: Loaded, user: User) => import("../dom.js").Child} */
function content(loaded, user) {
  const { set, rows, problems, now_ms } = loaded;
  const hasBoard = set.problems.length > 0 && rows.length > 0;
  const sheet = { class: "button", href: `api/sets/${set.id}/csv`, download: `${set.title}.csv` };
  return [
    h(
      "div",
      { class: "row apart" },
      h("div", { class: "row" }, h("h1", {}, set.title), setMarks(set)),
      user.admin &&
        h(
          "div",
          { class: "row" },
          set.phase !== "ended" &&
            h("a", { class: "button", href: links.paste(set.id) }, t.pasteProblem),
          h("a", { class: "button", href: links.editSet(set.id) }, t.editSet),
        ),
    ),
    schedule(set, now_ms),
    set.mock && set.phase !== "ended" && h("div", { class: "notice plain" }, t.mockRules),
    h("div", { class: "card" }, problemList(loaded, user)),
    hasBoard &&
      h("div", { class: "row apart" }, h("h2", {}, t.standings), h("a", sheet, t.exportCsv)),
    hasBoard && board(loaded, titlesOf(problems), user),
    hasBoard && set.mock && h("p", { class: "muted" }, t.scoreHelp),
    hasBoard && set.shares_code && h("p", { class: "muted" }, t.sharingHelp),
  ];
}

/** @param {import("../main.js").Context} context */
export async function setView({ user, parts, signal }) {
  const [body, trouble] = [h("div", { class: "stack" }), h("div")];
  // In this order, a mock test that opens meanwhile lacks none of its problems.
  const load = async () => ({
    ...(await api.set(Number(parts[0]))),
    problems: await api.problems(),
  });
  await followSets(load, (loaded) => refill(body, content(loaded, user)), trouble, signal);
  return h("div", { class: "page" }, trouble, body);
}
