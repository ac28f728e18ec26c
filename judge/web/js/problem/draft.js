// The editor with its language picker. Each language keeps its own draft.

import { fill, h, icon } from "../dom.js";
import { codeEditor } from "../editor/editor.js";
import { languageLabel } from "../editor/languages.js";
import { stored } from "../storage.js";
import { t } from "../text/index.js";
import { earlierDrafts } from "./earlier.js";
import { savedDraft } from "./saved-draft.js";

/** @typedef {import("../editor/marks.js").Mark} Mark */
/** @typedef {{language: string, source: string}} Version */

/**
 * @param {Problem} problem
 * @param {User} user
 * @param {AbortSignal} signal
 */
export function draftEditor(problem, user, signal) {
  const starters = new Map(problem.languages.map(({ name, starter }) => [name, starter]));
  const lastUsed = stored(["language", user.name], "python");
  const usedHere = stored(["language", user.name, problem.name], "");
  const options = [...starters.keys()].map((name) =>
    h("option", { value: name }, languageLabel(name)),
  );
  const picker = h(
    "select",
    { "aria-label": t.language, onchange: () => choose(picker.value) },
    options,
  );
  const note = h("span", { class: "note", role: "status" });
  const editor = codeEditor(save, signal);
  const earlier = earlierDrafts((source) => replace(source, t.wasRestored));
  /** @type {import("./saved-draft.js").SavedDraft} */
  let draft;
  let opened = new AbortController();
  /** @type {{version?: Version, marks: Mark[]}} */
  let marked = { marks: [] };

  /** @param {string} source */
  function save(source) {
    // Writing another tab's text back could undo what that tab has typed since.
    if (source === draft.source()) return;
    usedHere.set(picker.value);
    const isSaved = draft.save(source);
    earlier.offer(draft.earlier());
    const text = isSaved ? t.draftSaved : t.draftNotSaved;
    // A screen reader would read the same words again at every key.
    if (note.textContent !== text) fill(note, h("span", { class: !isSaved && "bad" }, text));
  }

  function followOtherTab() {
    earlier.offer(draft.earlier());
    if (draft.source() === editor.source()) return;
    editor.replace(draft.source());
    fill(note, t.changedElsewhere);
  }

  function drawMarks() {
    const { version, marks } = marked;
    const applies = version?.language === picker.value && version.source === editor.source();
    editor.mark(applies ? marks : []);
  }

  function open() {
    const language = picker.value;
    draft = savedDraft([user.name, problem.name, language], starters.get(language) ?? "");
    opened.abort();
    opened = new AbortController();
    draft.watch(followOtherTab, AbortSignal.any([signal, opened.signal]));
    editor.open(language, draft.source());
    earlier.offer(draft.earlier());
    drawMarks();
    fill(note);
  }

  /** @param {string} language */
  function choose(language) {
    picker.value = language;
    lastUsed.set(language);
    usedHere.set(language);
    open();
  }

  /** @type {(source: string, message: string) => void} */
  function replace(source, message) {
    if (source === editor.source()) return;
    const isKept = draft.keep(editor.source());
    editor.replace(source);
    drawMarks();
    fill(
      note,
      isKept ? message : h("span", { class: "bad" }, t.earlierNotSaved),
      h("button", { class: "small", onclick: editor.undo }, t.undo),
    );
  }

  picker.value =
    [usedHere.get(), lastUsed.get()].find((name) => starters.has(name)) ?? picker.value;
  open();
  const reset = () => replace(draft.starter, t.wasReset);
  const element = h(
    "div",
    { class: "card draft" },
    h(
      "div",
      { class: "bar" },
      picker,
      h("button", { class: "quiet", title: t.resetHelp, onclick: reset }, icon("reset"), t.reset),
      earlier.elements,
      note,
    ),
    editor.element,
    h("div", { class: "leave", "aria-hidden": "true" }, t.leaveEditor),
  );
  return {
    element,
    code: () => ({ problem: problem.name, language: picker.value, source: editor.source() }),
    /** @param {Submission} submission */
    load({ id, language, source }) {
      if (starters.has(language)) choose(language);
      replace(source, t.wasLoaded(id));
    },
    /**
     * Replaces the marks. They show only while the editor holds `version`, and go at an edit.
     * @type {(version: Version, marks: Mark[]) => void}
     */
    mark(version, marks) {
      marked = { version, marks };
      drawMarks();
    },
    /** @type {(language: string, line: number) => void} */
    goTo(language, line) {
      if (language !== picker.value && starters.has(language)) choose(language);
      editor.goTo(line);
    },
  };
}
