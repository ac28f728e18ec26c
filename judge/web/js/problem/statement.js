// What there is to read about a problem: limits, statement, examples and hints.

import { fill, h, icon } from "../dom.js";
import { caseLabel, duration, size } from "../text/format.js";
import { t } from "../text/index.js";
import { fact, textBlock } from "../widgets.js";

/** @typedef {(input: import("../api.js").OwnInput) => void} OnCopy */

/** @param {string} html */
function prose(html) {
  const element = h("div", { class: "prose" });
  // eslint-disable-next-line no-restricted-properties -- the server has sanitised it
  element.innerHTML = html;
  for (const link of element.querySelectorAll("a")) {
    Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
  }
  return element;
}

/**
 * @param {Problem["examples"][number]} example
 * @param {OnCopy} onCopy
 */
function example({ name, input, answer, cut }, onCopy) {
  const copy = () => onCopy({ input: input.trimEnd(), answer: "" });
  return h(
    "div",
    { class: "example" },
    h(
      "div",
      { class: "row apart" },
      h("h3", {}, caseLabel(name)),
      cut
        ? h("span", { class: "muted" }, t.cut)
        : h("button", { class: "quiet small", onclick: copy }, t.copyToInputs),
    ),
    h(
      "div",
      { class: "pair" },
      textBlock(t.input, input.trimEnd()),
      textBlock(t.expected, answer.trimEnd()),
    ),
  );
}

/**
 * @param {string[]} hints
 * @param {import("../storage.js").Stored<number>} opened
 */
function hintList(hints, opened) {
  /** @type {(hint: string) => HTMLElement} Backquotes mark code, as in the statement. */
  const item = (hint) =>
    h(
      "li",
      {},
      hint.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h("code", {}, part) : part)),
    );
  const list = h(
    "ol",
    { class: "hints", "aria-live": "polite" },
    hints.slice(0, opened.get()).map(item),
  );
  const button = h("button", { onclick: advance });
  const next = () => hints[list.children.length];

  function label() {
    const text =
      next() === undefined ? t.closeHints : t.openHint(list.children.length + 1, hints.length);
    fill(button, icon("bulb"), text);
  }

  function advance() {
    const hint = next();
    if (hint === undefined) fill(list);
    else list.append(item(hint));
    opened.set(list.children.length);
    label();
    button.scrollIntoView({ block: "nearest" });
  }

  label();
  return [h("h2", {}, t.hints), list, button];
}

/**
 * @param {Problem} problem
 * @param {import("../storage.js").Stored<number>} openedHints
 * @param {OnCopy} onCopy
 */
export function statement(problem, openedHints, onCopy) {
  const { signature, examples, hints } = problem;
  const mark = h("span", { class: "tag good", hidden: !problem.solved }, icon("check"), t.solved);
  const element = h(
    "article",
    { class: "statement" },
    h("div", { class: "row" }, h("h1", {}, problem.title), mark),
    h(
      "p",
      { class: "facts" },
      fact(t.timeLimit, duration(problem.time_limit_ms)),
      fact(t.memoryLimit, size(problem.memory_limit_kib)),
      fact(t.hiddenTests, problem.hidden_count),
    ),
    prose(problem.statement_html),
    signature === null
      ? h("p", { class: "muted" }, t.standardStreams)
      : !problem.statement.includes(signature) && textBlock(t.signature, signature),
    examples.length > 0 && h("h2", {}, t.exampleCases),
    examples.map((each) => example(each, onCopy)),
    h("p", { class: "row muted" }, icon("lock"), t.hiddenCount(problem.hidden_count)),
    hints.length > 0 && hintList(hints, openedHints),
  );
  return {
    element,
    markSolved: (/** @type {boolean} */ isSolved) => void (mark.hidden = !isSolved),
  };
}
