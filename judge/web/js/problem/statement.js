// What there is to read about a problem: limits, statement, examples and hints.

import { countdown } from "../countdown.js";
import { fill, h, icon } from "../dom.js";
import { difficultyMark, tagLinks } from "../labels.js";
import { links } from "../links.js";
import { caseLabel, duration, size } from "../text/format.js";
import { t } from "../text/index.js";
import { fact, prose, textBlock } from "../widgets.js";

/** @typedef {(input: import("../api.js").OwnInput) => void} OnCopy */

/**
 * @param {HTMLElement} heading
 * @param {{input: string, answer: string, cut?: boolean}} example
 * @param {OnCopy} onCopy
 */
export function example(heading, { input, answer, cut }, onCopy) {
  const copy = () => onCopy({ input: input.trimEnd(), answer: "" });
  return h(
    "div",
    { class: "example" },
    h(
      "div",
      { class: "row apart" },
      heading,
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

/** @param {NonNullable<Problem["mock"]>} mock */
function mockNotice({ id, title, deadline_ms, now_ms }) {
  return h(
    "div",
    { class: "notice warn" },
    h(
      "div",
      { class: "row apart" },
      h("a", { href: links.set(id) }, title),
      countdown(deadline_ms - now_ms, t.timeLeft),
    ),
    t.mockRules,
  );
}

/** @param {NonNullable<Problem["follow_up"]>} next */
function followUp({ name, title, question }) {
  return [
    h("h2", {}, t.followUp),
    question && h("p", {}, question),
    h("p", {}, h("a", { class: "button next", href: links.problem(name) }, `${title} →`)),
  ];
}

/**
 * @param {Problem} problem
 * @param {import("../storage.js").Stored<number>} openedHints
 * @param {OnCopy} onCopy
 */
export function statement(problem, openedHints, onCopy) {
  const { signature, examples, hints } = problem;
  const mark = h(
    "span",
    { class: "tag good done", hidden: !problem.solved },
    icon("check"),
    t.solved,
  );
  const element = h(
    "article",
    { class: "statement" },
    h("div", { class: "row" }, h("h1", {}, problem.title), mark),
    (problem.difficulty || problem.tags.length > 0) &&
      h("p", { class: "labels" }, difficultyMark(problem), tagLinks(problem)),
    h(
      "p",
      { class: "facts" },
      fact(t.timeLimit, duration(problem.time_limit_ms)),
      fact(t.memoryLimit, size(problem.memory_limit_kib)),
      fact(t.hiddenTests, problem.hidden_count),
    ),
    problem.mock && mockNotice(problem.mock),
    prose(problem.statement_html),
    signature === null
      ? h("p", { class: "muted" }, t.standardStreams)
      : !problem.statement.includes(signature) && textBlock(t.signature, signature),
    examples.length > 0 && h("h2", {}, t.exampleCases),
    examples.map((each) => example(h("h3", {}, caseLabel(each.name)), each, onCopy)),
    h("p", { class: "row muted" }, icon("lock"), t.hiddenCount(problem.hidden_count)),
    hints.length > 0 && hintList(hints, openedHints),
    problem.follow_up && followUp(problem.follow_up),
  );
  return {
    element,
    markSolved: (/** @type {boolean} */ isSolved) => void (mark.hidden = !isSolved),
  };
}
