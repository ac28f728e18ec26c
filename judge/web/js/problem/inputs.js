// The user's own inputs for Run.

import { fill, h, icon } from "../dom.js";
import { t } from "../text/index.js";
import { field } from "../widgets.js";

/** @typedef {import("../api.js").OwnInput} OwnInput */

/**
 * @param {OwnInput} own
 * @param {keyof OwnInput} key
 * @param {string} placeholder
 */
function textArea(own, key, placeholder) {
  const area = h(
    "textarea",
    { rows: 3, spellcheck: "false", autocapitalize: "off", placeholder },
    own[key],
  );
  area.addEventListener("input", () => (own[key] = area.value));
  return area;
}

/**
 * @param {Problem} problem
 * @param {import("../storage.js").Stored<OwnInput[]>} saved
 * @param {number} limit
 */
export function ownInputs(problem, saved, limit) {
  const inputs = saved.get();
  const count = h("span", { class: "count" });
  const list = h("div", { oninput: () => saved.set(inputs) });
  const help = h("span", { class: "muted", role: "status" });
  const blank = problem.parameters.map((name) => `${name} = `).join("\n");
  const first = problem.examples.find(({ cut }) => !cut)?.input.trimEnd() ?? blank;
  const adder = h(
    "button",
    { onclick: () => add({ input: first, answer: "" }) },
    icon("plus"),
    t.addInput,
  );

  /** @type {(own: OwnInput, index: number) => HTMLElement} */
  function entry(own, index) {
    const name = t.ownInput(index + 1);
    const remove = () => {
      inputs.splice(index, 1);
      draw();
      adder.focus();
    };
    const answerHelp = problem.has_reference ? t.answerFromReference : t.answerOptional;
    return h(
      "div",
      { class: "own", role: "group", "aria-label": name },
      field(name, textArea(own, "input", blank)),
      field(t.expected, textArea(own, "answer", answerHelp)),
      h(
        "button",
        { class: "quiet", title: t.remove, "aria-label": t.remove, onclick: remove },
        icon("cross"),
      ),
    );
  }

  function draw() {
    saved.set(inputs);
    fill(list, inputs.map(entry));
    fill(count, inputs.length > 0 && inputs.length);
    adder.disabled = inputs.length >= limit;
    fill(help, adder.disabled ? t.inputsFull(limit) : t.ownInputsHelp);
  }

  /** @param {OwnInput} own */
  function add(own) {
    if (inputs.length < limit) inputs.push(own);
    draw();
    list.lastElementChild?.querySelector("textarea")?.focus();
  }

  draw();
  const element = h("div", { class: "inputs" }, list, h("div", { class: "row" }, adder, help));
  return { element, count, add, all: () => inputs };
}
