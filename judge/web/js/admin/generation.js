// Adds a reference solution to a problem, and generates hidden cases with it.

import { analyse } from "../analysis.js";
import { api } from "../api.js";
import { h } from "../dom.js";
import { languageLabel } from "../editor/languages.js";
import { caveats } from "../result/caveats.js";
import { t } from "../text/index.js";
import { attempt, choice, field, textArea } from "../widgets.js";

const [USUAL_COUNT, MOST] = [30, 200];

/**
 * @param {Problem} problem
 * @param {AbortSignal} signal
 */
export function generationForm(problem, signal) {
  const language = choice(
    problem.languages.map(({ name }) => [name, languageLabel(name)]),
    "python",
  );
  const source = textArea("", { rows: 10, required: true, wrap: "off" });
  const reference = h(
    "fieldset",
    { class: "stack" },
    h("p", { class: "muted" }, t.referenceHelp),
    field(t.language, language),
    field(t.reference, source),
  );
  const count = h("input", {
    type: "number",
    min: 0,
    max: MOST,
    value: USUAL_COUNT,
    required: true,
  });
  const outcome = h("div", { class: "stack" });
  reference.hidden = reference.disabled = problem.has_reference;

  /** @param {Generation} generation */
  function draw(generation) {
    const { length } = generation.written;
    const words = [!reference.hidden && t.referenceSaved, t.casesWritten(length)];
    reference.hidden = reference.disabled = true;
    return [
      h("div", { class: "notice good", role: "status" }, words.filter(Boolean).join(" ")),
      ...(length > 0 ? caveats(generation) : []),
    ];
  }

  function start() {
    const offered = reference.hidden
      ? undefined
      : { language: language.value, source: source.value };
    return api.generate(problem.name, count.valueAsNumber, offered);
  }

  const onsubmit = attempt(outcome, () =>
    analyse(outcome, { route: "generations", start }, draw, signal),
  );
  return h(
    "form",
    { class: "stack", onsubmit },
    h("h2", {}, t.hiddenTests),
    reference,
    h("div", { class: "row end" }, field(t.caseCount, count), h("button", {}, t.generate)),
    outcome,
  );
}
