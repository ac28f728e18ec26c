// Searches the accepted solutions for an input that splits them, and keeps it as a case.

import { analyse } from "../analysis.js";
import { api } from "../api.js";
import { fill, h, icon } from "../dom.js";
import { links } from "../links.js";
import { caveats } from "../result/caveats.js";
import { excerpt, nothingFound } from "../result/finding.js";
import { t } from "../text/index.js";
import { attempt, judgeMessage, tick, verdictMark } from "../widgets.js";

/** @param {string} name `USER #ID`, or the reference solution's own. */
function solutionLink(name) {
  const id = Number(name.match(/ #(\d+)$/)?.[1]);
  return id ? h("a", { href: links.submission(id) }, name) : h("span", {}, name);
}

/**
 * @param {Group} group
 * @param {number} index
 * @param {boolean} hasReference Without one, AC means only that they gave an answer.
 */
function groupCard({ solutions, verdict, message, output = "" }, index, hasReference) {
  const hasAnswer = ["AC", "WA", "SKIP"].includes(verdict);
  const radio = h("input", { type: "radio", name: "group", value: index, required: true });
  return h(
    "div",
    { class: "example stack" },
    h(
      "div",
      { class: "row" },
      (hasReference || !hasAnswer) && verdictMark(verdict),
      solutions.map(solutionLink),
    ),
    hasAnswer ? excerpt(t.output, output) : message && judgeMessage(message),
    hasAnswer && !hasReference && tick(t.rightAnswer, radio),
  );
}

/** @type {(search: Search, found: Finding, id: number, solutions: string[]) => HTMLElement} */
function findingForm(search, found, id, solutions) {
  // One solution against the reference makes no groups.
  const {
    input,
    answer,
    verdict,
    message,
    output,
    groups = [{ solutions, verdict, message, output }],
  } = found;
  const hidden = h("input", { type: "checkbox", checked: true });
  const regrade = h("input", { type: "checkbox", checked: true });
  const outcome = h("div", { role: "status" });
  const onsubmit = attempt(outcome, async () => {
    const chosen = new FormData(form).get("group");
    const group = chosen === null ? undefined : Number(chosen);
    const kept = await api.keepFinding(id, {
      hidden: hidden.checked,
      regrade: regrade.checked,
      group,
    });
    const words = [
      kept.new ? t.keptAs(kept.name) : t.caseAlready(kept.name),
      t.regradeCount(kept.queued),
    ];
    fill(
      outcome,
      h("div", { class: "notice good" }, words.slice(0, kept.queued ? 2 : 1).join(" ")),
    );
  });
  const form = h(
    "form",
    { class: "stack", onsubmit },
    h("div", { class: "headline", role: "status" }, verdictMark("WA", t.theySplit)),
    excerpt(t.input, input),
    answer !== null && excerpt(t.expected, answer),
    groups.map((group, index) => groupCard(group, index, answer !== null)),
    caveats(search),
    tick(t.keepHidden, hidden),
    tick(t.regradeAfter, regrade),
    h("div", {}, h("button", { class: "primary" }, t.keepAsCase)),
    outcome,
  );
  return form;
}

/**
 * @param {Problem} problem
 * @param {AbortSignal} signal
 */
export function splitting(problem, signal) {
  const outcome = h("div", { class: "stack" });
  /** @type {string[]} */
  let solutions = [];
  const start = async () => {
    const receipt = await api.split(problem.name);
    solutions = receipt.solutions;
    return receipt;
  };
  /** @type {(search: Search, id: number) => import("../dom.js").Child} */
  const draw = (search, id) => [
    h("p", { class: "muted" }, t.solutionsSearched(solutions.length)),
    ...(search.warnings ?? []).map(judgeMessage),
    ...(search.found
      ? [findingForm(search, search.found, id, solutions)]
      : nothingFound(search, false)),
  ];
  const onclick = attempt(outcome, () =>
    analyse(outcome, { route: "searches", start }, draw, signal),
  );
  return h(
    "section",
    { class: "stack" },
    h("h2", {}, t.acceptedSolutions),
    h("p", { class: "muted" }, t.splitHelp),
    h("div", {}, h("button", { onclick }, icon("search"), t.findSplit)),
    outcome,
  );
}
