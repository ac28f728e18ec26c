// How each language is named, coloured and indented. Any other is edited as plain text.

import { cpp, go, indentUnit, java, javascript, python, rust } from "../../vendor/codemirror.js";

const LANGUAGES = new Map([
  ["python", { label: "Python", syntax: python }],
  ["java", { label: "Java", syntax: java }],
  ["cpp", { label: "C++", syntax: cpp }],
  ["c", { label: "C", syntax: cpp }],
  ["javascript", { label: "JavaScript", syntax: javascript }],
  ["go", { label: "Go", syntax: go }],
  ["rust", { label: "Rust", syntax: rust }],
]);

/** @param {string} name */
export function languageLabel(name) {
  return LANGUAGES.get(name)?.label ?? name;
}

/** @param {string} name */
export function languageSupport(name) {
  return [LANGUAGES.get(name)?.syntax() ?? [], indentUnit.of(name === "go" ? "\t" : "    ")];
}
