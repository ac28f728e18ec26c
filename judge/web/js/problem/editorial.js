// A problem's editorial. It stays shut until the problem is solved, or the user insists.

import { api } from "../api.js";
import { fill, h, icon } from "../dom.js";
import { sourceViewer } from "../editor/viewer.js";
import { stored } from "../storage.js";
import { t } from "../text/index.js";
import { errorNotice, prose } from "../widgets.js";
import { example } from "./statement.js";
import { tabbed } from "./tabs.js";

/** @typedef {Extract<Editorial["parts"][number], {files: unknown}>["files"]} Files */

/**
 * A block that ends in `answer: VALUE` is an input to try.
 * @param {string} html
 * @param {import("./statement.js").OnCopy} onCopy
 */
function passage(html, onCopy) {
  const element = prose(html);
  for (const block of element.querySelectorAll("pre")) {
    const [, input, answer] = block.textContent?.match(/^(.+)\nanswer: (.+)$/s) ?? [];
    if (input && answer)
      block.replaceWith(example(h("b", {}, t.tryThis), { input, answer }, onCopy));
  }
  return element;
}

/**
 * A solution that is wrong on purpose is folded, so that nobody takes it for the answer.
 * @param {Files} files
 * @param {number} place Among the editorial's parts.
 * @param {AbortSignal} signal
 */
function listing(files, place, signal) {
  const tabs = files.map((file, index) => ({
    id: `file-${place}-${index}`,
    label: file.name,
    content: sourceViewer(file, signal).element,
  }));
  const { element } = tabbed(tabs);
  if (files.every(({ expected }) => expected === "AC")) return element;
  return h("details", {}, h("summary", {}, t.wrongOnPurpose), element);
}

/**
 * @param {Problem} problem
 * @param {import("../main.js").Context} context
 * @param {import("./statement.js").OnCopy} onCopy
 */
export function editorial(problem, { user, signal }, onCopy) {
  const confirmed = stored(["editorial", user.name, problem.name], false);
  const confirm = () => {
    confirmed.set(true);
    element.focus();
    show();
  };
  const element = h(
    "article",
    { class: "statement editorial", tabindex: -1 },
    h("p", {}, t.editorialWarning),
    h("button", { onclick: confirm }, icon("lock"), t.openEditorial),
  );
  let [isSolved, isOpen] = [problem.solved, false];

  async function show() {
    if (isOpen || !(isSolved || confirmed.get())) return;
    isOpen = true;
    fill(element);
    try {
      const { parts } = await api.editorial(problem.name);
      const drawn = parts.map((part, place) =>
        "html" in part ? passage(part.html, onCopy) : listing(part.files, place, signal),
      );
      fill(element, drawn);
    } catch (error) {
      isOpen = false;
      fill(element, errorNotice(error), h("button", { onclick: show }, t.tryAgain));
    }
  }

  return {
    element,
    show,
    /** @param {boolean} solved */
    markSolved(solved) {
      isSolved = solved;
      if (element.checkVisibility()) show();
    },
  };
}
