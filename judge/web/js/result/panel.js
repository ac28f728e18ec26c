// A result as it arrives: a headline, a strip with a cell per case, and the cases.

import { fill, h } from "../dom.js";
import { links } from "../links.js";
import { duration, number, size } from "../text/format.js";
import { t } from "../text/index.js";
import { fact, textBlock, toneOf, verdictMark, waitingMark } from "../widgets.js";
import { caseRow, isOwn } from "./case.js";

/** @type {(result: CaseResult) => number} */
const stage = (result) => (result.hidden ? 2 : isOwn(result) ? 1 : 0);
const natural = new Intl.Collator("en", { numeric: true });
/** @type {(a: CaseResult, b: CaseResult) => number} */
const order = (a, b) => stage(a) - stage(b) || natural.compare(a.name, b.name);

/** @param {Score} score */
function scoreLine(score) {
  /** @type {(name: string, part: {points: number, total: number}) => HTMLElement} */
  const part = (name, { points, total }) => fact(name, `${number(points)} / ${number(total)}`);
  const groups = score.groups.length > 1 ? score.groups : [];
  return h(
    "p",
    { class: "facts score" },
    part(t.score, score),
    groups.map((group) => part(t.groups.get(group.name) ?? group.name, group)),
  );
}

/** @param {Submission} submission */
export function resultFacts({ result, cpu_ms, memory_kib }) {
  if (!result?.cases.length) return null;
  return h(
    "span",
    { class: "facts" },
    h("b", {}, t.passedOf(result.passed, result.total)),
    fact(t.time, duration(cpu_ms)),
    fact(t.memory, size(memory_kib)),
  );
}

/**
 * @param {Submission} submission
 * @param {Result} result
 */
function headline(submission, result) {
  const { id, kind } = submission;
  const isPassedRun = kind === "run" && result.verdict === "AC";
  return [
    verdictMark(result.verdict, isPassedRun ? t.runPassed : undefined),
    resultFacts(submission),
    kind === "submit"
      ? h("a", { class: "origin", href: links.submission(id) }, t.submission(id))
      : h("span", { class: "origin muted" }, t.run),
  ];
}

/** @param {Result} result */
function explanation({ verdict, message, cases }) {
  // Where a case decides the verdict, the message repeats that case's.
  if (!message || cases.some((result) => result.verdict === verdict)) return null;
  return textBlock(verdict === "CE" ? t.compilerMessages : t.verdicts[verdict], message);
}

export class ResultPanel {
  #headline = h("div", { class: "headline", role: "status" });
  #count = h("span", { class: "facts", "aria-hidden": "true" });
  #strip = h("div", { class: "strip", "aria-hidden": "true" });
  #notes = h("div", { class: "notes" });
  #list = h("div", { class: "cases" });
  /** @type {{result: CaseResult, row: HTMLElement}[]} */
  #cases = [];
  #total;
  element = h(
    "div",
    { class: "result" },
    h("div", { class: "summary" }, this.#headline, this.#strip),
    this.#notes,
    this.#list,
  );

  /** @param {number} total How many cases are to come, or 0 if that is unknown. */
  constructor(total) {
    this.#total = total;
  }

  /** @param {"sending" | "queued" | "running"} status */
  start(status) {
    this.#cases = [];
    fill(this.#count);
    fill(this.#headline, waitingMark(t[status]), this.#count);
    fill(
      this.#strip,
      Array.from({ length: this.#total }, () => h("span")),
    );
    fill(this.#list);
  }

  /** @param {CaseResult} result */
  add(result) {
    const index = this.#cases.findLastIndex((other) => order(other.result, result) <= 0) + 1;
    const row = caseRow(result);
    this.#cases.splice(index, 0, { result, row });
    this.#list.insertBefore(row, this.#list.children[index] ?? null);
    this.#strip.children[this.#cases.length - 1]?.remove();
    const cell = h("span", { class: toneOf(result.verdict) });
    this.#strip.insertBefore(cell, this.#strip.children[index] ?? null);
    fill(this.#count, `${this.#cases.length} / ${this.#strip.children.length}`);
  }

  lost() {
    fill(this.#headline, waitingMark(t.reconnecting));
  }

  /** @param {Submission} submission */
  finish(submission) {
    const { kind, result } = submission;
    if (!result) return;
    const opened = this.#cases.filter(({ row }) => row.hasAttribute("open"));
    const openNames = new Set(opened.map(({ result }) => result.name));
    const { cases } = result;
    const failure = cases.find(({ verdict }) => verdict !== "AC" && verdict !== "SKIP");
    const first = failure ?? cases.find(isOwn) ?? cases.find(({ log }) => log);
    this.#cases = cases.map((result) => ({ result, row: caseRow(result) }));
    for (const { result, row } of this.#cases) {
      row.toggleAttribute("open", result === first || isOwn(result) || openNames.has(result.name));
    }
    fill(this.#headline, headline(submission, result));
    fill(
      this.#strip,
      cases.map(({ verdict }) => h("span", { class: toneOf(verdict) })),
    );
    fill(
      this.#list,
      this.#cases.map(({ row }) => row),
    );
    fill(
      this.#notes,
      result.score && scoreLine(result.score),
      kind === "run" && result.verdict === "AC" && h("p", { class: "muted" }, t.runPassedHelp),
      explanation(result),
    );
    this.#reveal(this.#cases.find(({ result }) => result === first)?.row);
  }

  /**
   * Scrolls the list to a row, where the list scrolls by itself. The page stays where it is.
   * @param {HTMLElement | undefined} row
   */
  #reveal(row) {
    const top = (/** @type {Element} */ element) => element.getBoundingClientRect().top;
    if (row) this.#list.scrollTop += top(row) - top(this.#list);
  }
}
