// What a search found, or that it found nothing.

import { h } from "../dom.js";
import { number } from "../text/format.js";
import { t } from "../text/index.js";
import { textBlock, verdictMark } from "../widgets.js";
import { caveats } from "./caveats.js";

const LONGEST_SHOWN = 4000;

/**
 * A text of any length, of which only the beginning may be shown.
 * @param {string} label
 * @param {string} text
 */
export function excerpt(label, text) {
  if (text.length <= LONGEST_SHOWN) return textBlock(label, text.trimEnd());
  return textBlock(`${label} · ${t.cut}`, `${text.slice(0, LONGEST_SHOWN)}…`);
}

/**
 * @param {Search} search
 * @param {boolean} isAlone One solution was searched, so only a reference could show it wrong.
 */
export function nothingFound(search, isAlone) {
  const { tried, reference, unjudged } = search;
  return [
    h("div", { class: "headline", role: "status" }, verdictMark("SKIP", t.nothingFound)),
    h("p", {}, t.triedInVain(number(tried))),
    isAlone && reference === null && h("div", { class: "notice warn" }, t.withoutReference),
    unjudged > 0 && h("div", { class: "notice warn" }, t.unjudged(number(unjudged))),
    ...caveats(search),
  ];
}
