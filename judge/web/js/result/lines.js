// The lines of a solution that its result points at.

import { h } from "../dom.js";
import { t } from "../text/index.js";
import { said } from "../text/messages.js";
import { judgeMessage } from "../widgets.js";

/** @typedef {import("../editor/marks.js").Mark} Mark */
/** @typedef {(line: number) => void} GoTo Shows that line of the graded code. */

/** @param {string} note */
export function lineOfNote(note) {
  return Number(note.match(/^line (\d+):/)?.[1]) || undefined;
}

/**
 * The first line that a compiler names: as `solution.c:3`, or in Python's way.
 * @param {Result} result
 */
export function lineOfCompileError({ verdict, message }) {
  if (verdict !== "CE") return undefined;
  return Number(message?.match(/\bsolution\.\w+(?::|", line )(\d+)/)?.[1]) || undefined;
}

/**
 * @param {Result | null} result
 * @returns {Mark[]}
 */
export function marksOf(result) {
  if (!result) return [];
  /** @type {(line: number | undefined, tone: Mark["tone"], title: string) => Mark[]} */
  const at = (line, tone, title) => (line ? [{ line, tone, title }] : []);
  return [
    ...at(lineOfCompileError(result), "bad", t.verdicts.CE),
    ...result.cases.flatMap(({ line, message, verdict }) =>
      at(line, "bad", message ? said(message) : t.verdicts[verdict]),
    ),
    ...(result.notes ?? []).flatMap((note) => at(lineOfNote(note), "warn", said(note))),
  ];
}

/**
 * @param {number | undefined} line
 * @param {GoTo} goTo
 */
export function lineButton(line, goTo) {
  return line ? h("button", { class: "small", onclick: () => goTo(line) }, t.goToLine(line)) : null;
}

/**
 * A message of the judge's, with a button to its line.
 * @param {Mark["tone"]} tone
 * @param {{message: string, line?: number, quote?: string}} finding `quote` is the runtime's words.
 * @param {GoTo} goTo
 */
export function findingNotice(tone, { message, line, quote }, goTo) {
  return h(
    "div",
    { class: `notice finding ${tone}` },
    h("div", {}, judgeMessage(message), quote && h("samp", {}, quote)),
    lineButton(line, goTo),
  );
}
