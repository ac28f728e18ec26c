// How far the inputs that the judge made can be trusted.

import { h } from "../dom.js";
import { t } from "../text/index.js";
import { judgeMessage } from "../widgets.js";

/** @param {string[]} lines */
function listed(lines) {
  return h(
    "ul",
    {},
    lines.map((line) => h("li", {}, line)),
  );
}

/** @param {Search | Generation} made */
export function caveats({ legality, unchecked = [], assumed = [], notes = [] }) {
  return [
    legality === "partial" && h("div", { class: "notice warn" }, t.mayBeIllegal, listed(unchecked)),
    legality === "unknown" && h("div", { class: "notice warn" }, t.legalityUnknown),
    assumed.length > 0 &&
      h("details", { class: "muted" }, h("summary", {}, t.assumed), listed(assumed)),
    ...notes.map(judgeMessage),
  ];
}
