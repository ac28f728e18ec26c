// Submitted code, to be read: alone, or against another submission's.

import { EditorState, EditorView, MergeView, unifiedMergeView } from "../../vendor/codemirror.js";
import { t } from "../text/index.js";
import { basics, frame } from "./frame.js";
import { lineTools } from "./marks.js";

/** @param {Submission} submission */
function readOnly({ id, language, source }) {
  const extensions = [
    basics(language, t.submission(id)),
    EditorState.readOnly.of(true),
    EditorView.editable.of(false),
    EditorView.lineWrapping,
  ];
  return { doc: source, extensions };
}

/**
 * @param {Submission} submission
 * @param {AbortSignal} signal
 */
export function sourceViewer(submission, signal) {
  const { element, place } = frame();
  const view = new EditorView({ ...place, ...readOnly(submission) });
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
