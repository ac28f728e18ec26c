// Every entry: an English template, as template.js describes it, and its Korean.

import { code, earlier, variables } from "./code.js";
import { causes, crashes, signals } from "./crashes.js";
import { facts, inputs, kinds, misfits, rules } from "./inputs.js";
import { pastes } from "./pastes.js";
import { failures, searches } from "./searches.js";
import { actions, server } from "./server.js";
import { stops, verdicts } from "./verdicts.js";

/** @typedef {[english: string, korean: string][]} Table */

/** @type {Table} */
const prefixes = [
  // A case's name, or a file's.
  ["{0#}: {1*}", "{0}: {1}"],
  ["line {0#}: {1*}", "{0}번째 줄: {1}"],
];

/** A message is cut at each "; ", so an entry is one clause. Its Korean has no full stop at the end. */
export const clauses = [prefixes, verdicts, crashes, code, inputs, searches, pastes, server].flat();

/** These are too general to look for in any text, so a placeholder asks for them by name. */
export const phrases = {
  actions,
  causes,
  earlier,
  facts,
  failures,
  kinds,
  misfits,
  rules,
  signals,
  stops,
  variables,
};
