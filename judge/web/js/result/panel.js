// A result as it arrives: a headline, a strip with a cell per case, and the cases.

import { fill, h, refill } from "../dom.js";
import { links } from "../links.js";
import { duration, number, size } from "../text/format.js";
import { t } from "../text/index.js";
import { said } from "../text/messages.js";
import { fact, statusMark, textBlock, toneOf, waitingMark } from "../widgets.js";
import { caseRow, isOwn } from "./case.js";
import { findingNotice, lineButton, lineOfCompileError, lineOfNote } from "./lines.js";

/** @typedef {import("./lines.js").GoTo} GoTo */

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
    statusMark(submission, isPassedRun ? t.runPassed : undefined),
    resultFacts(submission),
    kind === "submit"
      ? h("a", { class: "origin", href: links.submission(id) }, t.submission(id))
      : h("span", { class: "origin muted" }, t.run),
  ];
}

/**
 * @param {Result} result
 * @param {GoTo} goTo
 */
function explanation(result, goTo) {
  const { verdict, message, cases } = result;
  // Where a case decides the verdict, the message repeats that case's.
  if (!message || cases.some((result) => result.verdict === verdict)) return null;
  if (verdict !== "CE") return textBlock(t.verdicts[verdict], said(message));
  const line = lineOfCompileError(result);
  // What names no line may be the judge's own words, as about a missing function.
  return [lineButton(line, goTo), textBlock(t.compilerMessages, line ? message : said(message))];
}

/**
 * The case to look at first.
 * @param {CaseResult[]} cases
 */
function mostTelling(cases) {
  return (
    cases.find(({ verdict }) => verdict !== "AC" && verdict !== "SKIP") ??
    cases.find(({ unreadable }) => unreadable) ??
    cases.find(isOwn) ??
    cases.find(({ log }) => log)
  );
}

/**
 * Whether it failed, but on no case whose input can be seen.
 * @param {Result} result
 */
function failsUnseen({ cases }) {
  const failed = cases.filter(({ verdict }) => !["AC", "SKIP", "JE"].includes(verdict));
  return failed.length > 0 && failed.every(({ hidden }) => hidden);
}

export class ResultPanel {
  #headline = h("div", { class: "headline", role: "status" });
  #count = h("span", { class: "facts", "aria-hidden": "true" });
  #strip = h("div", { class: "strip", "aria-hidden": "true" });
  #notes = h("div", { class: "notes" });
  #list = h("div", { class: "cases" });
  /** @type {{result: CaseResult, row: HTMLElement}[]} */
  #cases = [];
  /** The result on show, as JSON. */
  #drawn = "";
  #total;
  #goTo;
  #searcher;
  element = h(
    "div",
    { class: "result" },
    h("div", { class: "summary" }, this.#headline, this.#strip),
    this.#notes,
    this.#list,
  );

  /**
   * @param {number} total How many cases are to come, or 0 if that is unknown.
   * @param {GoTo} goTo
   * @param {HTMLElement} [searcher] Leads to a counterexample, where a search is allowed.
   */
  constructor(total, goTo, searcher) {
    this.#searcher = searcher;
    this.#total = total;
    this.#goTo = goTo;
  }

  /** @param {"sending" | "queued" | "running"} status Voids the cases so far. */
  start(status) {
    this.#cases = [];
    this.#drawn = "";
    fill(this.#notes);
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
    const row = caseRow(result, this.#goTo);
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

  /** @param {Submission} submission It may come again, as a regrade goes on. */
  finish(submission) {
    const { kind, result } = submission;
    if (!result) return;
    refill(this.#headline, headline(submission, result));
    const [before, now] = [this.#drawn, JSON.stringify(result)];
    if (now === before) return;
    this.#drawn = now;
    fill(
      this.#strip,
      result.cases.map(({ verdict }) => h("span", { class: toneOf(verdict) })),
    );
    refill(
      this.#notes,
      result.score && scoreLine(result.score),
      kind === "run" && result.verdict === "AC" && h("p", { class: "muted" }, t.runPassedHelp),
      explanation(result, this.#goTo),
      this.#searcher &&
        failsUnseen(result) &&
        h("div", { class: "notice finding offer" }, h("div", {}, t.failsUnseen), this.#searcher),
      result.notes?.map((message) =>
        findingNotice("warn", { message, line: lineOfNote(message) }, this.#goTo),
      ),
    );
    this.#drawCases(result.cases, before === "");
  }

  /**
   * @param {CaseResult[]} cases
   * @param {boolean} isNew If not, the user has already chosen what to look at.
   */
  #drawCases(cases, isNew) {
    const opened = this.#cases.filter(({ row }) => row.hasAttribute("open"));
    const openNames = new Set(opened.map(({ result }) => result.name));
    const first = mostTelling(cases);
    this.#cases = cases.map((result) => ({ result, row: caseRow(result, this.#goTo) }));
    for (const { result, row } of this.#cases) {
      const isOffered = isNew && (result === first || isOwn(result));
      row.toggleAttribute("open", isOffered || openNames.has(result.name));
    }
    refill(
      this.#list,
      this.#cases.map(({ row }) => row),
    );
    if (isNew) this.#reveal(this.#cases.find(({ result }) => result === first)?.row);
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
