// What every view of code starts from.

import {
  EditorState,
  EditorView,
  highlightSpecialChars,
  lineNumbers,
} from "../../vendor/codemirror.js";
import { h } from "../dom.js";
import { t } from "../text/index.js";
import { languageSupport } from "./languages.js";
import { look } from "./look.js";
import { markedLines } from "./marks.js";

/**
 * In a shadow root CodeMirror adopts its styles. In the document it would add a `<style>`, which
 * the content security policy forbids.
 */
export function frame() {
  const element = h("div", { class: "code" });
  const root = element.attachShadow({ mode: "open" });
  return { element, place: { root, parent: root } };
}

/**
 * @param {string} language
 * @param {string} label What a screen reader calls it.
 */
export function basics(language, label) {
  return [
    look,
    lineNumbers(),
    markedLines,
    highlightSpecialChars(),
    languageSupport(language),
    EditorState.phrases.of(t.editorPhrases),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  ];
}
