// An admin makes a set, changes it or removes it.

import { api, titlesOf } from "../api.js";
import { fill, h, icon } from "../dom.js";
import { links } from "../links.js";
import { letter } from "../sets/board.js";
import { t } from "../text/index.js";
import { attempt, choice, field, tick } from "../widgets.js";

const MINUTE_MS = 60_000;
const WEEK_MS = 7 * 24 * 60 * MINUTE_MS;

/**
 * In the viewer's zone.
 * @param {number} ms
 */
function timeField(ms) {
  const local = new Date(ms - new Date(ms).getTimezoneOffset() * MINUTE_MS);
  const value = local.toISOString().slice(0, 16);
  const input = h("input", { type: "datetime-local", required: true, value });
  // One that was not touched keeps its seconds, and its side of a change of the clocks.
  return { input, read: () => (input.value === value ? ms : new Date(input.value).getTime()) };
}

/**
 * @param {string[]} chosen The picker changes it.
 * @param {ProblemSummary[]} problems
 */
function problemPicker(chosen, problems) {
  const [element, titleOf] = [h("div", { class: "stack" }), titlesOf(problems)];

  /** @type {(name: string, index: number) => HTMLElement} */
  function entry(name, index) {
    const onclick = () => {
      chosen.splice(index, 1);
      draw().focus();
    };
    const remover = {
      type: "button",
      class: "quiet",
      "aria-label": t.removeFromSet(titleOf(name)),
      onclick,
    };
    return h(
      "li",
      {},
      h("b", {}, letter(index)),
      h("span", {}, titleOf(name)),
      h("button", remover, icon("cross")),
    );
  }

  function draw() {
    /** @type {[string, string][]} */
    const others = problems
      .filter(({ name }) => !chosen.includes(name))
      .map(({ name, title }) => [name, title]);
    const onchange = () => {
      chosen.push(adder.value);
      draw().focus();
    };
    const adder = choice([["", "–"], ...others], "", { onchange });
    fill(
      element,
      chosen.length > 0 && h("ol", { class: "chosen" }, chosen.map(entry)),
      field(t.addProblem, adder),
    );
    return adder;
  }

  draw();
  return element;
}

/** @type {(set: ProblemSet, trouble: HTMLElement) => HTMLElement} */
function removeButton({ id, title, mock, phase }, trouble) {
  const onclick = attempt(trouble, async () => {
    if (!confirm(t.confirmRemoval(title, mock && phase !== "ended"))) return;
    await api.removeSet(id);
    location.replace(links.sets);
  });
  return h("button", { type: "button", onclick }, t.removeSet);
}

/** @param {import("../main.js").Context} context */
export async function setFormView({ parts }) {
  const [problems, known] = await Promise.all([
    api.problems(),
    parts[0] ? api.set(Number(parts[0])) : null,
  ]);
  const set = known?.set;
  const now = Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;
  const title = h("input", {
    required: true,
    maxlength: 100,
    value: set?.title,
    "data-focus": true,
  });
  const [opens, deadline] = [
    timeField(set?.opens_ms ?? now),
    timeField(set?.deadline_ms ?? now + WEEK_MS),
  ];
  const mock = h("input", { type: "checkbox", checked: set?.mock });
  const sharing = h("input", { type: "checkbox", checked: set?.shares_code });
  const [chosen, trouble] = [[...(set?.problems ?? [])], h("div")];
  const onsubmit = attempt(trouble, async () => {
    const plan = {
      title: title.value,
      opens_ms: opens.read(),
      deadline_ms: deadline.read(),
      mock: mock.checked,
      shares_code: sharing.checked,
      problems: chosen,
    };
    if (set) await api.changeSet(set.id, plan);
    location.replace(links.set(set?.id ?? (await api.addSet(plan))));
  });
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return h(
    "div",
    { class: "page middling" },
    h(
      "form",
      { class: "card form", onsubmit },
      h("h1", {}, set ? t.editSet : t.newSet),
      field(t.title, title),
      h("div", { class: "pair" }, field(t.opens, opens.input), field(t.deadline, deadline.input)),
      h("p", { class: "muted" }, t.zoneHelp(zone)),
      problemPicker(chosen, problems),
      tick(t.mockTest, mock, t.mockHelp),
      tick(t.shareCode, sharing, t.shareCodeHelp),
      trouble,
      h(
        "div",
        { class: "row apart" },
        h("button", { class: "primary" }, t.save),
        set && removeButton(set, trouble),
      ),
    ),
  );
}
