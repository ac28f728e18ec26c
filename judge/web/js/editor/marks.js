// Lines of code that a result points at.

import { Decoration, EditorView, StateEffect, StateField } from "../../vendor/codemirror.js";

/** @typedef {{line: number, tone: "bad" | "warn", title: string}} Mark Lines count from 1. */

/** @type {ReturnType<typeof StateEffect.define<Mark[]>>} */
const setMarks = StateEffect.define();

/** @type {(doc: EditorView["state"]["doc"], marks: Mark[]) => typeof Decoration.none} */
function decorations(doc, marks) {
  const lines = new Set(marks.map(({ line }) => line).filter((n) => n >= 1 && n <= doc.lines));
  const ranges = [...lines].map((line) => {
    const here = marks.filter((mark) => mark.line === line);
    const tone = here.some((mark) => mark.tone === "bad") ? "bad" : "warn";
    const title = [...new Set(here.map((mark) => mark.title))].join("\n");
    const decoration = Decoration.line({ class: `cm-marked-${tone}`, attributes: { title } });
    return decoration.range(doc.line(line).from);
  });
  return Decoration.set(ranges, true);
}

/** The extension. An edit clears the marks, since they speak of the text as it was. */
export const markedLines = StateField.define({
  create: () => Decoration.none,
  update(value, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(setMarks));
    if (effect) return decorations(newDoc, effect.value);
    return docChanged ? Decoration.none : value;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** @param {EditorView} view Has `markedLines`. */
export function lineTools(view) {
  return {
    /** @type {(marks: Mark[]) => void} */
    mark: (marks) => view.dispatch({ effects: setMarks.of(marks) }),
    /** @param {number} line */
    goTo(line) {
      const { doc } = view.state;
      const { to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
      const anchor = to - text.trimStart().length;
      view.contentDOM.focus({ preventScroll: true });
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { yMargin: 60 }),
      });
    },
  };
}
