// One case of a result: a line with its verdict, time and memory, that opens to show the rest.

import { presentableDiff } from "../../vendor/codemirror.js";
import { h, icon } from "../dom.js";
import { caseLabel, duration, number, size } from "../text/format.js";
import { t } from "../text/index.js";
import { said } from "../text/messages.js";
import { fact, judgeMessage, textBlock, verdictMark } from "../widgets.js";
import { findingNotice } from "./lines.js";

/** @typedef {import("./lines.js").GoTo} GoTo */

const LONGEST_QUOTE = 200;

/**
 * The two texts side by side, with the parts that differ marked.
 * @param {string} expected
 * @param {string} actual
 */
function markedPair(expected, actual) {
  const changes = presentableDiff(expected, actual, { timeout: 100 });
  /** @type {(text: string, tone: string, spans: [number, number][]) => import("../dom.js").Child} */
  const marked = (text, tone, spans) => {
    let end = 0;
    const parts = spans.flatMap(([from, to]) => {
      const before = text.slice(end, from);
      end = to;
      return [before, from < to && h("mark", { class: tone }, text.slice(from, to))];
    });
    return text && [...parts, text.slice(end)];
  };
  return h(
    "div",
    { class: "pair" },
    textBlock(
      t.expected,
      marked(
        expected,
        "good",
        changes.map(({ fromA, toA }) => [fromA, toA]),
      ),
    ),
    textBlock(
      t.output,
      marked(
        actual,
        "bad",
        changes.map(({ fromB, toB }) => [fromB, toB]),
      ),
    ),
  );
}

/**
 * Only the judge's own difference is marked: the whole texts may differ in ways that are allowed.
 * @param {CaseResult} result
 */
function answers({ answer = "", output = "", difference, verdict }) {
  const [expected, actual] = [answer.trimEnd(), output.trimEnd()];
  const whole = h(
    "div",
    { class: "pair" },
    (expected !== "" || verdict !== "SKIP") && textBlock(t.expected, expected),
    textBlock(t.output, actual),
  );
  if (!difference) return [whole];
  const marked = markedPair(difference.expected, difference.actual);
  if (difference.expected === expected && difference.actual === actual) return [marked];
  return [whole, h("p", { class: "place" }, t.firstDifference(said(difference.place))), marked];
}

/** @param {CaseResult} result */
function measures({ cpu_ms, call_ms, wall_ms, counts = {} }) {
  return h(
    "p",
    { class: "facts" },
    fact(t.cpuTime, duration(cpu_ms)),
    call_ms !== null && fact(t.callTime, duration(call_ms)),
    fact(t.wallTime, duration(wall_ms)),
    Object.entries(counts).map(([name, count]) => fact(name, number(count))),
  );
}

/**
 * The exception's own words: the log's last line that names the kind which the message begins with.
 * @param {Pick<CaseResult, "message" | "log">} result
 */
function exceptionWords({ message, log = "" }) {
  const kind = message?.match(/^(\S+?)(?: at line|:|$)/)?.[1];
  const lines = log.split("\n").map((line) => line.trim());
  const index = kind ? lines.findLastIndex((line) => line.includes(kind)) : -1;
  // Rust gives the place, and the words on the next line.
  const words = lines[lines[index]?.endsWith(":") ? index + 1 : index];
  if (!words || words === kind) return undefined;
  return words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words;
}

/**
 * @param {Pick<CaseResult, "verdict" | "message" | "line" | "log">} result
 * @param {GoTo} goTo
 */
export function cause(result, goTo) {
  const { message, line, verdict } = result;
  if (!message) return null;
  if (verdict !== "RE" && !line) return judgeMessage(message);
  return findingNotice("bad", { message, line, quote: exceptionWords(result) }, goTo);
}

/**
 * @param {CaseResult} result
 * @param {GoTo} goTo
 */
function details(result, goTo) {
  if (result.unreadable) {
    const help = h("p", { class: "muted" }, t.notRunHelp);
    return h("div", { class: "details" }, cause(result, goTo), help);
  }
  /** @type {(label: string, text: string | undefined) => HTMLElement | null} */
  const optional = (label, text) => (text ? textBlock(label, text.trimEnd()) : null);
  return h(
    "div",
    { class: "details" },
    cause(result, goTo),
    optional(t.checkerMessage, result.checker_message),
    result.input === undefined
      ? h("p", { class: "muted" }, t.hiddenHelp)
      : [textBlock(t.input, result.input.trimEnd()), ...(result.transcript ? [] : answers(result))],
    optional(t.transcript, result.transcript),
    optional(t.log, result.log),
    measures(result),
  );
}

/** @param {CaseResult} result */
export function isOwn(result) {
  return result.name.startsWith("custom/");
}

/** @param {CaseResult} result */
function verdictLabel(result) {
  if (result.unreadable) return t.notRun;
  if (result.verdict === "SKIP" && isOwn(result)) return t.notJudged;
  return result.verdict === "AC" ? t.passed : undefined;
}

/**
 * @param {CaseResult} result
 * @param {GoTo} goTo
 */
export function caseRow(result, goTo) {
  const line = [
    h("span", { class: "name" }, result.hidden && icon("lock"), caseLabel(result.name)),
    verdictMark(result.verdict, verdictLabel(result)),
    h("span", { class: "measure" }, duration(result.unreadable ? null : result.cpu_ms)),
    h("span", { class: "measure" }, size(result.unreadable ? null : result.memory_kib)),
  ];
  // With nothing more to show, it is no stop for the Tab key either.
  if (result.hidden && result.verdict === "AC") {
    return h("div", { class: "case" }, h("div", { class: "line" }, line));
  }
  return h(
    "details",
    { class: "case" },
    h("summary", { class: "line" }, line),
    details(result, goTo),
  );
}
