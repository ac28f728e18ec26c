// The user's own inputs for Run.

import { fill, h, icon, refill } from "../dom.js";
import { t } from "../text/index.js";
import { field } from "../widgets.js";
import { savedInputs } from "./saved-inputs.js";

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
 * @param {import("../main.js").Context} context
 */
export function ownInputs(problem, { me, user, signal }) {
  const limit = me.limits.inputs;
  const saved = savedInputs([user.name, problem.name]);
  let inputs = saved.read();
  const count = h("span", { class: "count" });
  const list = h("div", { oninput: save });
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
      save();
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

  function save() {
    // Appended, so that the field being typed in stays as it is.
    for (const own of saved.save(inputs)) list.append(entry(own, inputs.push(own) - 1));
    drawCount();
  }

  function draw() {
    refill(list, inputs.map(entry));
    drawCount();
  }

  function drawCount() {
    fill(count, inputs.length > 0 && inputs.length);
    adder.disabled = inputs.length >= limit;
    fill(help, adder.disabled ? t.inputsFull(limit) : t.ownInputsHelp);
  }

  /** @param {OwnInput} own */
  function add(own) {
    if (inputs.length < limit) inputs.push(own);
    const index = inputs.length - 1;
    save();
    draw();
    list.children[index]?.querySelector("textarea")?.focus();
  }

  saved.watch(() => {
    inputs = saved.read();
    draw();
  }, signal);
  draw();
  const element = h("div", { class: "inputs" }, list, h("div", { class: "row" }, adder, help));
  return { element, count, add, all: () => inputs };
}
