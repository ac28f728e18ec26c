// The editor's styles. The colours are the variables of css/theme.css, so they follow the theme.

import { EditorView, HighlightStyle, syntaxHighlighting, tags } from "../../vendor/codemirror.js";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.meta], color: "var(--code-keyword)" },
  { tag: [tags.string, tags.regexp], color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null, tags.escape], color: "var(--code-number)" },
  { tag: [tags.typeName, tags.className, tags.namespace], color: "var(--code-type)" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.macroName],
    color: "var(--code-function)",
  },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

const control = {
  background: "var(--surface)",
  border: "1px solid var(--line-strong)",
  borderRadius: "4px",
  fontSize: "0.8125rem",
};

/** @param {string} tone */
const marked = (tone) => ({
  background: `var(--${tone}-wash)`,
  boxShadow: `inset 3px 0 var(--${tone}-fill)`,
});

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content": { padding: "8px 0" },
  ".cm-gutters": { background: "var(--surface)", color: "var(--muted)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 10px 0 12px" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLine, &.cm-focused .cm-activeLineGutter": { background: "var(--hover)" },
  ".cm-line.cm-marked-bad, &.cm-focused .cm-line.cm-marked-bad": marked("bad"),
  ".cm-line.cm-marked-warn, &.cm-focused .cm-line.cm-marked-warn": marked("warn"),
  ".cm-cursor": { borderLeft: "2px solid var(--accent)" },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground":
    { background: "var(--selection)" },
  ".cm-selectionMatch, .cm-searchMatch": { background: "var(--match)" },
  ".cm-searchMatch-selected": { outline: "1px solid var(--warn)" },
  ".cm-panels, .cm-tooltip": {
    background: "var(--sunken)",
    color: "var(--text)",
    borderColor: "var(--line)",
  },
  ".cm-panel.cm-search [name=close]": { color: "var(--text)" },
  ".cm-button, .cm-textfield": control,
  "&.cm-merge-a .cm-changedLine, .cm-deletedChunk": { background: "var(--bad-wash)" },
  "&.cm-merge-b .cm-changedLine": { background: "var(--good-wash)" },
  "&.cm-merge-a .cm-changedText, &.cm-merge-b .cm-deletedChunk .cm-deletedText": {
    background: "var(--bad-mark)",
  },
  "&.cm-merge-b .cm-changedText": { background: "var(--good-mark)" },
});

export const look = [theme, syntaxHighlighting(colours)];
