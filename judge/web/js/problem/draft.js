// The editor with its language picker. Each language keeps its own draft.

import { fill, h, icon } from "../dom.js";
import { codeEditor } from "../editor/editor.js";
import { languageLabel } from "../editor/languages.js";
import { stored } from "../storage.js";
import { t } from "../text/index.js";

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
  const starter = () => starters.get(picker.value) ?? "";
  const draft = () => stored(["draft", user.name, problem.name, picker.value], starter());

  /** @param {string} source */
  function save(source) {
    usedHere.set(picker.value);
    const isSaved = draft().set(source);
    const text = isSaved ? t.draftSaved : t.draftNotSaved;
    // A screen reader would read the same words again at every key.
    if (note.textContent !== text) fill(note, h("span", { class: !isSaved && "bad" }, text));
  }

  function open() {
    editor.open(picker.value, draft().get());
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
    editor.replace(source);
    fill(note, message, h("button", { class: "small", onclick: editor.undo }, t.undo));
  }

  picker.value =
    [usedHere.get(), lastUsed.get()].find((name) => starters.has(name)) ?? picker.value;
  open();
  const reset = () => replace(starter(), t.wasReset);
  const element = h(
    "div",
    { class: "card draft" },
    h(
      "div",
      { class: "bar" },
      picker,
      h("button", { class: "quiet", title: t.resetHelp, onclick: reset }, icon("reset"), t.reset),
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
  };
}
