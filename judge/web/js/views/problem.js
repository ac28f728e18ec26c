// A problem: what there is to read about it, beside the editor and the result.

import { generationForm } from "../admin/generation.js";
import { splitting } from "../admin/splitting.js";
import { api } from "../api.js";
import { h } from "../dom.js";
import { submissionHistory } from "../history.js";
import { links } from "../links.js";
import { poll } from "../poll.js";
import { editorial } from "../problem/editorial.js";
import { split } from "../problem/split.js";
import { statement } from "../problem/statement.js";
import { tabbed } from "../problem/tabs.js";
import { workbench } from "../problem/workbench.js";
import { stored } from "../storage.js";
import { t } from "../text/index.js";
import { emptyNote } from "../widgets.js";

/** @typedef {import("../main.js").Context} Context */

/** @type {(problem: Problem, signal: AbortSignal) => HTMLElement} */
function management(problem, signal) {
  return h(
    "div",
    { class: "panel manage" },
    h("h1", {}, problem.title),
    splitting(problem, signal),
    generationForm(problem, signal),
  );
}

/**
 * @param {Problem} problem
 * @param {Context} context
 * @param {import("../problem/statement.js").OnCopy} onCopy
 */
function readingPane(problem, context, onCopy) {
  const { user, query, visit } = context;
  const text = statement(problem, stored(["hints", user.name, problem.name], 0), onCopy);
  const lesson = editorial(problem, context, onCopy);
  const past = submissionHistory({ problem: problem.name }, context);
  /** @type {(id: string, label: string, content: HTMLElement, show?: () => void) => import("../problem/tabs.js").Tab} */
  const tab = (id, label, content, show) => ({
    id,
    label,
    content,
    onShow() {
      visit.tab = id;
      show?.();
    },
  });
  const wanted = visit.tab ?? (query.has("manage") ? "manage" : "statement");
  const tabs = [
    tab("statement", t.statement, text.element),
    problem.has_editorial && tab("editorial", t.editorial, lesson.element, lesson.show),
    tab("history", t.submissions, past.element, past.refresh),
    user.admin && tab("manage", t.manage, management(problem, context.signal)),
  ].filter((each) => !!each);
  const pane = tabbed(tabs);
  if (tabs.some(({ id }) => id === wanted)) pane.select(wanted);
  return {
    element: pane.element,
    /** @param {boolean} isSolved */
    markSolved(isSolved) {
      text.markSolved(isSolved);
      lesson.markSolved(isSolved);
    },
    refreshHistory: () => past.element.checkVisibility() && past.refresh(),
  };
}

/** @param {Context} context */
export async function problemView(context) {
  const { parts, query, signal, show } = context;
  const [name = ""] = parts;
  const from = Number(query.get("from"));
  const [problem, earlier] = await Promise.all([
    api.problem(name),
    from ? api.submission(from) : null,
  ]);
  signal.throwIfAborted();

  const reading = readingPane(problem, context, (input) => bench?.addInput(input));
  const stateOf = (/** @type {Problem} */ { solved, mock }) => ({
    solved,
    until: mock?.deadline_ms,
  });
  /** @param {ReturnType<typeof stateOf>} state */
  function draw({ solved, until }) {
    // A mock test's start or end opens and closes parts all over the view.
    if (until === problem.mock?.deadline_ms) reading.markSolved(solved);
    else show();
  }
  const refresh = poll(
    { load: () => api.problem(name).then(stateOf), draw },
    signal,
    stateOf(problem),
  );
  const onGraded = (/** @type {Submission} */ { kind }) => {
    if (kind !== "submit") return;
    refresh();
    reading.refreshHistory();
  };
  const bench = problem.languages.length > 0 ? workbench(problem, context, onGraded) : null;
  if (earlier) {
    bench?.load(earlier);
    if (query.has("search")) bench?.search();
    // A reload must not replace the draft a second time.
    history.replaceState(history.state, "", links.problem(name));
  }
  const working = bench?.element ?? h("div", { class: "card" }, emptyNote(t.noLanguages));
  return h(
    "div",
    { class: "problem" },
    split("columns", t.resizeStatement, reading.element, working),
  );
}
