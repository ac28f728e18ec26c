// Who sent a submission, for which problem, in what and when.

import { h } from "./dom.js";
import { languageLabel } from "./editor/languages.js";
import { links } from "./links.js";
import { moment } from "./text/format.js";

/**
 * @param {Submission} submission
 * @param {Me} me
 * @param {(name: string) => string} titleOf
 */
export function origin({ problem, user, language, created_ms }, me, titleOf) {
  return h(
    "p",
    { class: "facts" },
    h("a", { href: links.problem(problem) }, titleOf(problem)),
    me.accounts && h("b", {}, user),
    h("span", {}, languageLabel(language)),
    h("span", {}, moment(created_ms)),
  );
}
