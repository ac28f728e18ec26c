// The user's own inputs for Run.

import { ApiError, ownInputOf } from "../api.js";
import { fill, h, icon, refill } from "../dom.js";
import { t } from "../text/index.js";
import { errorNotice, field, textArea } from "../widgets.js";
import { isSame, savedInputs } from "./saved-inputs.js";

/** @typedef {import("../api.js").OwnInput} OwnInput */

/**
 * @param {OwnInput} own
 * @param {keyof OwnInput} key
 * @param {string} placeholder
 */
function boundArea(own, key, placeholder) {
  const area = textArea(own[key], { placeholder });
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
  /** @type {{own: OwnInput, error: ErrorBody}[]} What the last run could not read, as it was sent. */
  let refusals = [];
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
    const { error } = refusals.find((refusal) => isSame(refusal.own, own)) ?? {};
    // Its number may have changed since it was sent.
    const file = error?.file?.replace(/\d+/, `${index + 1}`);
    const notice = error && errorNotice(new ApiError(error.code, { ...error, file }));
    const answerHelp = problem.has_reference ? t.answerFromReference : t.answerOptional;
    return h(
      "div",
      { class: "own", role: "group", "aria-label": name, oninput: () => notice?.remove() },
      field(name, boundArea(own, "input", blank)),
      field(t.expected, boundArea(own, "answer", answerHelp)),
      h(
        "button",
        { class: "quiet", title: t.remove, "aria-label": t.remove, onclick: remove },
        icon("cross"),
      ),
      notice,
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
    count.classList.toggle("bad", list.querySelector(".notice") !== null);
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

  /** @type {(sent: OwnInput[], errors: ErrorBody[]) => void} Shows each error at its input. */
  function refuse(sent, errors) {
    if (refusals.length + errors.length === 0) return;
    refusals = errors.flatMap((error) => {
      const own = sent[(ownInputOf(error)?.number ?? 0) - 1];
      return own ? [{ own, error }] : [];
    });
    draw();
  }

  saved.watch(() => {
    inputs = saved.read();
    draw();
  }, signal);
  draw();
  const element = h("div", { class: "inputs" }, list, h("div", { class: "row" }, adder, help));
  return { element, count, add, refuse, all: () => inputs };
}
