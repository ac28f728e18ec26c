// The problem list.

import { api } from "../api.js";
import { fill, h, icon, refill, spoken } from "../dom.js";
import { links } from "../links.js";
import { poll } from "../poll.js";
import { t } from "../text/index.js";
import { emptyNote, table } from "../widgets.js";

/** @param {ProblemSummary} problem */
function mark({ solved, attempted }) {
  const [tone, label] = solved
    ? ["good", t.solved]
    : attempted
      ? ["warn", t.attempted]
      : ["", t.untried];
  const shape = (solved || attempted) && icon(solved ? "check" : "dots");
  return h("span", { class: `mark ${tone}`, title: label }, shape, spoken(label));
}

/** @param {ProblemSummary} problem */
function obstacle({ unavailable_because }) {
  return unavailable_because === "no_cases"
    ? h("span", { class: "tag plain" }, t.noCases)
    : h("span", { class: "tag warn" }, t.unavailable);
}

/** @param {ProblemSummary[]} problems */
function problemTable(problems) {
  const columns = [
    { label: t.status, kind: "tight", isSilent: true },
    { label: t.problem, kind: "wraps" },
    { label: t.examples, kind: "number minor" },
    { label: t.hiddenTests, kind: "number" },
  ];
  const rows = problems.map((problem) => [
    mark(problem),
    problem.available
      ? h(
          "a",
          {
            id: `problem-${encodeURIComponent(problem.name)}`,
            class: "title",
            href: links.problem(problem.name),
          },
          problem.title,
        )
      : [problem.title, obstacle(problem)],
    problem.visible_count,
    problem.hidden_count,
  ]);
  return table(columns, rows);
}

/** @type {(text: string) => string} */
const folded = (text) => text.normalize("NFKC").toLowerCase().trim();

/** @param {import("../main.js").Context} context */
export async function problemsView({ signal }) {
  let problems = await api.problems();
  const [progress, trouble] = [h("label", { class: "row muted" }), h("div")];
  const search = h("input", {
    type: "search",
    placeholder: t.findProblem,
    "aria-label": t.findProblem,
    oninput: draw,
  });
  const unsolved = h("input", { type: "checkbox", onchange: draw });
  const list = h("div", { class: "card" });

  function draw() {
    const wanted = folded(search.value);
    const found = problems.filter(
      ({ name, title, solved }) =>
        !(unsolved.checked && solved) && folded(`${title}\n${name}`).includes(wanted),
    );
    const none = problems.length > 0 ? t.noMatch : t.noProblems;
    refill(list, found.length > 0 ? problemTable(found) : emptyNote(none));
  }

  /** @param {ProblemSummary[]} latest */
  function take(latest) {
    problems = latest;
    const solved = problems.filter((problem) => problem.solved).length;
    const bar = h("progress", { value: solved, max: problems.length || 1 });
    fill(progress, t.solvedOf(solved, problems.length), bar);
    draw();
  }

  poll({ load: api.problems, draw: take, trouble }, signal, problems);
  return h(
    "div",
    { class: "page" },
    h("div", { class: "row apart" }, h("h1", {}, t.problems), progress),
    h("div", { class: "row" }, search, h("label", { class: "row tick" }, unsolved, t.unsolvedOnly)),
    trouble,
    list,
  );
}
