// The code editor.

import * as cm from "../../vendor/codemirror.js";
import { t } from "../text/index.js";
import { basics, frame } from "./frame.js";
import { lineTools } from "./marks.js";

/** @param {cm.EditorView} view */
function indent(view) {
  const { state } = view;
  const { empty, head } = state.selection.main;
  const line = state.doc.lineAt(head);
  if (!empty || line.text.slice(0, head - line.from).trim() === "") return cm.indentMore(view);
  view.dispatch(state.replaceSelection(state.facet(cm.indentUnit)), { userEvent: "input" });
  return true;
}

/** Tab indents only from a click or an edit until Escape, so tabbing through the page passes by. */
function tabKey() {
  let indents = false;
  return [
    cm.EditorView.domEventObservers({
      mouseup: () => void (indents = true),
      blur: () => void (indents &&= !document.hasFocus()),
      keydown: (event) => void (indents &&= event.key !== "Escape"),
    }),
    cm.EditorView.updateListener.of(({ docChanged, view }) => {
      indents ||= docChanged && view.hasFocus;
    }),
    cm.keymap.of([
      {
        key: "Tab",
        run: (view) => indents && indent(view),
        shift: (view) => indents && cm.indentLess(view),
      },
    ]),
  ];
}

function editing() {
  return [
    cm.history(),
    cm.drawSelection(),
    cm.indentOnInput(),
    cm.bracketMatching(),
    cm.closeBrackets(),
    // Only on Ctrl+Space: a list that opened by itself would take the Enter meant for a new line.
    cm.autocompletion({ activateOnTyping: false, override: [cm.completeAnyWord] }),
    cm.highlightActiveLine(),
    cm.highlightActiveLineGutter(),
    cm.highlightSelectionMatches(),
    cm.EditorState.allowMultipleSelections.of(true),
    cm.keymap.of([
      ...cm.closeBracketsKeymap,
      ...cm.defaultKeymap,
      ...cm.searchKeymap,
      ...cm.historyKeymap,
    ]),
    tabKey(),
  ];
}

/**
 * @param {(source: string) => void} onChange
 * @param {AbortSignal} signal
 */
export function codeEditor(onChange, signal) {
  const { element, place } = frame();
  const view = new cm.EditorView(place);
  const source = () => view.state.doc.toString();
  const listener = cm.EditorView.updateListener.of((update) => {
    if (update.docChanged) onChange(source());
  });
  signal.addEventListener("abort", () => view.destroy());
  return {
    element,
    source,
    ...lineTools(view),
    /** @type {(language: string, doc: string) => void} Starts afresh, with nothing to undo. */
    open(language, doc) {
      const extensions = [basics(language, `${t.editor}. ${t.leaveEditor}`), editing(), listener];
      view.setState(cm.EditorState.create({ doc, extensions }));
    },
    /** @type {(insert: string) => void} Replaces the text, in one step that can be undone. */
    replace(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, annotations: cm.isolateHistory.of("full") });
    },
    undo() {
      cm.undo(view);
      view.focus();
    },
  };
}
