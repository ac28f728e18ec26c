// Code, to be read: alone, or against another submission's.

import { EditorState, EditorView, MergeView, unifiedMergeView } from "../../vendor/codemirror.js";
import { t } from "../text/index.js";
import { basics, frame } from "./frame.js";
import { lineTools } from "./marks.js";

/** @typedef {{language: string, source: string} & ({id: number} | {name: string})} Code */

/** @param {Code} code A submission, or a file. */
function readOnly(code) {
  const extensions = [
    basics(code.language, "id" in code ? t.submission(code.id) : code.name),
    EditorState.readOnly.of(true),
    EditorView.editable.of(false),
    EditorView.lineWrapping,
  ];
  return { doc: code.source, extensions };
}

/**
 * @param {Code} code
 * @param {AbortSignal} signal
 */
export function sourceViewer(code, signal) {
  const { element, place } = frame();
  const view = new EditorView({ ...place, ...readOnly(code) });
  signal.addEventListener("abort", () => view.destroy());
  return { element, ...lineTools(view) };
}

/**
 * Side by side, or in one column where the screen is too narrow for two.
 * @param {Submission} left
 * @param {Submission} right
 * @param {AbortSignal} signal
 */
export function differenceViewer(left, right, signal) {
  const { element, place } = frame();
  const narrow = matchMedia("(max-width: 40rem)");
  const [a, b] = [readOnly(left), readOnly(right)];
  const diffConfig = { scanLimit: 5000, timeout: 500 };
  const unified = unifiedMergeView({ original: a.doc, mergeControls: false, diffConfig });
  const draw = () =>
    narrow.matches
      ? new EditorView({ ...place, doc: b.doc, extensions: [b.extensions, unified] })
      : new MergeView({ ...place, a, b, diffConfig });
  let view = draw();
  const redraw = () => {
    view.destroy();
    view = draw();
  };
  narrow.addEventListener("change", redraw, { signal });
  signal.addEventListener("abort", () => view.destroy());
  return element;
}
