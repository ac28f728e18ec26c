// Puts a message into Korean, clause by clause. It uses nothing of the browser's.

import { clauses, phrases } from "./tables.js";
import { fill, findUnquoted, match, parse } from "./template.js";

/** A longer text is some program's output, as is one of several lines. */
const LONGEST = 1000;
/** How far messages may nest, which bounds the work on one that repeats itself. */
const DEEPEST = 8;
const JOINT = "; ";

/**
 * The entry with the most words of its own is tried first, so the tables' order matters only in a tie.
 * @param {import("./tables.js").Table} table
 */
function prepare(table) {
  return table
    .map(([english, korean]) => ({ english: parse(english), korean }))
    .sort((a, b) => b.english.pieces.join("").length - a.english.pieces.join("").length);
}

/** By the mark of the placeholder that they translate. */
const tables = new Map([["*", prepare(clauses)]]);
for (const [name, table] of Object.entries(phrases)) tables.set(`*${name}`, prepare(table));

/**
 * What is not known stays as it is.
 * @param {string} message
 * @returns {string}
 */
export function translate(message) {
  if (message.length > LONGEST || /[\r\n]/.test(message)) return message;
  let [result, start] = ["", 0];
  for (;;) {
    const end = findUnquoted(message, JOINT, start);
    const clause = message.slice(start, end < 0 ? undefined : end);
    const korean = lookUp("*", clause, 0) ?? clause;
    if (end < 0) return result + korean;
    // Korean has no semicolon.
    result += korean + (korean === clause ? JOINT : ". ");
    start = end + JOINT.length;
  }
}

/**
 * @param {string} mark
 * @param {string} text
 * @param {number} depth
 * @returns {string | undefined}
 */
function lookUp(mark, text, depth) {
  if (depth > DEEPEST) return undefined;
  for (const { english, korean } of tables.get(mark) ?? []) {
    const slots = match(english, text);
    const values = slots && translateSlots(slots, depth + 1);
    if (values) return fill(korean, values);
  }
  return undefined;
}

/**
 * Nothing if a slot asks for a phrase and holds none.
 * @param {{ number: string, mark: string, value: string }[]} slots
 * @param {number} depth
 */
function translateSlots(slots, depth) {
  /** @type {Map<string, string>} */
  const values = new Map();
  for (const { number, mark, value } of slots) {
    const korean = mark.startsWith("*") ? lookUp(mark, value, depth) : value;
    if (korean === undefined && mark !== "*") return undefined;
    values.set(number, korean ?? value);
  }
  return values;
}
