// A button that copies an element's text.

import { fill, h } from "./dom.js";
import { t } from "./text/index.js";

/**
 * Selects the text too, so that the keys can copy it where the browser lets no script do so.
 * @param {Element} element
 */
async function copy(element) {
  getSelection()?.selectAllChildren(element);
  try {
    await navigator.clipboard.writeText(element.textContent ?? "");
    return true;
  } catch {
    // Over plain http there is no `navigator.clipboard`.
    return document.execCommand("copy");
  }
}

/** @param {Element} element */
export function copyButton(element) {
  const outcome = h("span", { class: "muted", role: "status" });
  const onclick = async () => fill(outcome, (await copy(element)) ? t.copied : t.copyByHand);
  return h("div", { class: "row" }, h("button", { type: "button", onclick }, t.copy), outcome);
}
