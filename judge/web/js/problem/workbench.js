// The editor, above its results, the user's inputs and the search for a counterexample.

import { h, icon } from "../dom.js";
import { marksOf } from "../result/lines.js";
import { t } from "../text/index.js";
import { draftEditor } from "./draft.js";
import { grading } from "./grading.js";
import { ownInputs } from "./inputs.js";
import { counterexamples } from "./search.js";
import { split } from "./split.js";
import { tabbed } from "./tabs.js";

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
 * @param {import("../main.js").Context} context
 * @param {(submission: Submission) => void} onGraded
 */
export function workbench(problem, context, onGraded) {
  const { user, signal } = context;
  const draft = draftEditor(problem, user, signal);
  const inputs = ownInputs(problem, context);
  const addInput = (/** @type {import("../api.js").OwnInput} */ input) => {
    tabs.select("inputs");
    inputs.add(input);
  };
  const searcher = counterexamples(problem, context, draft, addInput);
  const search = () => {
    tabs.select("search");
    document.getElementById("tab-search")?.focus();
    searcher.start();
  };
  const grader = grading(problem, context, {
    onGraded(submission, isLatest) {
      if (isLatest) draft.mark(submission, marksOf(submission.result));
      onGraded(submission);
    },
    onRefused: inputs.refuse,
    goTo: draft.goTo,
    search,
  });
  const send = (/** @type {boolean} */ isSubmit) => {
    const losesFocus = [inputs, searcher].some((tab) =>
      tab.element.contains(document.activeElement),
    );
    tabs.select("result");
    if (losesFocus) document.getElementById("tab-result")?.focus();
    grader.send({ code: draft.code(), inputs: isSubmit ? undefined : inputs.all() });
    tabs.element.scrollIntoView({ block: "nearest" });
  };
  const tabs = tabbed(
    [
      { id: "result", label: t.result, content: grader.element },
      { id: "inputs", label: [t.ownInputs, inputs.count], content: inputs.element },
      { id: "search", label: t.counterexample, content: searcher.element },
    ],
    actions(send, signal),
  );
  return {
    element: split("rows", t.resizeEditor, draft.element, tabs.element),
    load: draft.load,
    addInput,
    search,
  };
}
