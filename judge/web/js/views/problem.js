// A problem: its statement and history beside the editor and the result.

import { api } from "../api.js";
import { h, icon } from "../dom.js";
import { submissionHistory } from "../history.js";
import { links } from "../links.js";
import { poll } from "../poll.js";
import { draftEditor } from "../problem/draft.js";
import { grading } from "../problem/grading.js";
import { ownInputs } from "../problem/inputs.js";
import { split } from "../problem/split.js";
import { statement } from "../problem/statement.js";
import { tabbed } from "../problem/tabs.js";
import { marksOf } from "../result/lines.js";
import { stored } from "../storage.js";
import { t } from "../text/index.js";
import { emptyNote } from "../widgets.js";

/** @typedef {import("../main.js").Context} Context */

/**
 * Run and Submit, as buttons and as keys that work anywhere on the page.
 * @param {(isSubmit: boolean) => void} send
 * @param {AbortSignal} signal
 */
function actions(send, signal) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    if (event.target instanceof HTMLAnchorElement) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) send(event.shiftKey);
  };
  addEventListener("keydown", onKey, { capture: true, signal });
  const key = navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl";
  return h(
    "div",
    { class: "actions" },
    h("button", { title: `${key}+Enter`, onclick: () => send(false) }, icon("play"), t.run),
    h(
      "button",
      { class: "primary", title: `${key}+Shift+Enter`, onclick: () => send(true) },
      icon("send"),
      t.submit,
    ),
  );
}

/**
 * @param {Problem} problem
 * @param {Context} context
 * @param {(submission: Submission) => void} onGraded
 */
function workbench(problem, context, onGraded) {
  const { user, signal } = context;
  const draft = draftEditor(problem, user, signal);
  const inputs = ownInputs(problem, context);
  const grader = grading(problem, context, {
    onGraded(submission, isLatest) {
      if (isLatest) draft.mark(submission, marksOf(submission.result));
      onGraded(submission);
    },
    onRefused: inputs.refuse,
    goTo: draft.goTo,
  });
  const send = (/** @type {boolean} */ isSubmit) => {
    const wasInInputs = inputs.element.contains(document.activeElement);
    tabs.select("result");
    if (wasInInputs) document.getElementById("tab-result")?.focus();
    grader.send({ code: draft.code(), inputs: isSubmit ? undefined : inputs.all() });
    tabs.element.scrollIntoView({ block: "nearest" });
  };
  const tabs = tabbed(
    [
      { id: "result", label: t.result, content: grader.element },
      { id: "inputs", label: [t.ownInputs, inputs.count], content: inputs.element },
    ],
    actions(send, signal),
  );
  return {
    element: split("rows", t.resizeEditor, draft.element, tabs.element),
    load: draft.load,
    /** @param {import("../api.js").OwnInput} input */
    addInput(input) {
      tabs.select("inputs");
      inputs.add(input);
    },
  };
}

/** @param {Context} context */
export async function problemView(context) {
  const {
    user,
    parts: [name = ""],
    query,
    visit,
    signal,
  } = context;
  const from = Number(query.get("from"));
  const [problem, earlier] = await Promise.all([
    api.problem(name),
    from ? api.submission(from) : null,
  ]);
  signal.throwIfAborted();

  const past = submissionHistory({ problem: name }, context);
  const text = statement(problem, stored(["hints", user.name, name], 0), (input) =>
    bench?.addInput(input),
  );
  const showHistory = () => {
    visit.tab = "history";
    past.refresh();
  };
  const { tab = "statement" } = visit;
  const reading = tabbed([
    { id: "statement", label: t.statement, content: text.element, onShow: () => delete visit.tab },
    { id: "history", label: t.submissions, content: past.element, onShow: showHistory },
  ]);
  reading.select(tab);
  const isSolved = async () => (await api.problem(name)).solved;
  const refreshSolved = poll({ load: isSolved, draw: text.markSolved }, signal, problem.solved);
  const onGraded = (/** @type {Submission} */ { kind }) => {
    if (kind !== "submit") return;
    refreshSolved();
    if (past.element.checkVisibility()) past.refresh();
  };
  const bench = problem.languages.length > 0 ? workbench(problem, context, onGraded) : null;
  if (earlier) {
    bench?.load(earlier);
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
