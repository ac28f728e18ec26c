// The problem list.

import { api } from "../api.js";
import { fill, h, icon, refill, spoken } from "../dom.js";
import { difficultyChoices, difficultyMark, tagLabel, tagLinks } from "../labels.js";
import { links } from "../links.js";
import { poll } from "../poll.js";
import { t } from "../text/index.js";
import { choice, emptyNote, table, tick } from "../widgets.js";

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
    { label: t.difficulty, kind: "words" },
    { label: t.tags, kind: "wraps minor" },
    { label: t.examples, kind: "number extra" },
    { label: t.hiddenTests, kind: "number minor" },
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
    difficultyMark(problem),
    h("span", { class: "labels" }, tagLinks(problem)),
    problem.visible_count,
    problem.hidden_count,
  ]);
  return table(columns, rows);
}

/** @type {(text: string) => string} */
const folded = (text) => text.normalize("NFKC").toLowerCase().trim();

/** @typedef {NonNullable<import("../visit.js").Visit["filter"]>} Filter */

/** @type {(problem: ProblemSummary, filter: Filter) => boolean} */
function fits({ name, title, solved, difficulty, tags }, filter) {
  return (
    !(filter.isUnsolved && solved) &&
    ["", difficulty].includes(filter.difficulty) &&
    ["", ...tags].includes(filter.tag) &&
    folded(`${title}\n${name}`).includes(folded(filter.text))
  );
}

/**
 * @param {ProblemSummary[]} problems
 * @param {Filter} filter The controls change it.
 * @param {() => void} onChange
 */
function filterBar(problems, filter, onChange) {
  const words = { placeholder: t.findProblem, "aria-label": t.findProblem };
  const text = h("input", { type: "search", value: filter.text, ...words });
  const difficulty = choice(difficultyChoices(t.anyDifficulty), filter.difficulty, {
    "aria-label": t.difficulty,
    hidden: problems.every((problem) => !problem.difficulty),
  });
  const tags = [...new Set([filter.tag, ...problems.flatMap(({ tags }) => tags)])].filter(Boolean);
  /** @type {[string, string][]} */
  const choices = tags.map((each) => [each, tagLabel(each)]);
  choices.sort(([, a], [, b]) => a.localeCompare(b));
  const tag = choice([["", t.anyTag], ...choices], filter.tag, {
    "aria-label": t.tags,
    hidden: tags.length === 0,
  });
  const unsolved = h("input", { type: "checkbox", checked: filter.isUnsolved });
  const oninput = () => {
    Object.assign(filter, { text: text.value, difficulty: difficulty.value, tag: tag.value });
    filter.isUnsolved = unsolved.checked;
    onChange();
  };
  return h("div", { class: "row", oninput }, text, difficulty, tag, tick(t.unsolvedOnly, unsolved));
}

/** @param {import("../main.js").Context} context */
export async function problemsView({ user, query, visit, signal }) {
  let problems = await api.problems();
  const [progress, trouble] = [h("label", { class: "row muted" }), h("div")];
  const list = h("div", { class: "card" });
  const tag = query.get("tag") ?? "";
  const filter = (visit.filter ??= { text: "", difficulty: "", tag, isUnsolved: false });

  function draw() {
    const found = problems.filter((problem) => fits(problem, filter));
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
    h(
      "div",
      { class: "row apart" },
      filterBar(problems, filter, draw),
      user.admin && h("a", { class: "button", href: links.paste() }, icon("plus"), t.pasteProblem),
    ),
    trouble,
    list,
  );
}
