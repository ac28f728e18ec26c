// A problem's difficulty and tags.

import { h } from "./dom.js";
import { links } from "./links.js";
import { t } from "./text/index.js";

const TONES = { easy: "good", medium: "warn", hard: "bad" };

/** @type {Difficulty[]} */
const DIFFICULTIES = ["easy", "medium", "hard"];

/** @param {string} tag */
export function tagLabel(tag) {
  return t.tagNames.get(tag) ?? tag;
}

/** @param {ProblemSummary} problem */
export function difficultyMark({ difficulty }) {
  return difficulty && h("span", { class: `tag ${TONES[difficulty]}` }, t.difficulties[difficulty]);
}

/** @param {ProblemSummary} problem */
export function tagLinks({ tags }) {
  return tags.map((tag) => h("a", { class: "tag plain", href: links.tagged(tag) }, tagLabel(tag)));
}

/** @param {string} none The label of the empty choice. */
export function difficultyChoices(none) {
  /** @type {[string, string][]} */
  const choices = DIFFICULTIES.map((each) => [each, t.difficulties[each]]);
  return choices.toSpliced(0, 0, ["", none]);
}
