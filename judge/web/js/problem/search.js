// The search for an input that breaks the draft.

import { analyse } from "../analysis.js";
import { api } from "../api.js";
import { h, icon } from "../dom.js";
import { cause } from "../result/case.js";
import { caveats } from "../result/caveats.js";
import { excerpt, nothingFound } from "../result/finding.js";
import { stored } from "../storage.js";
import { size } from "../text/format.js";
import { t } from "../text/index.js";
import { said } from "../text/messages.js";
import { emptyNote, verdictMark } from "../widgets.js";

/** A search is deleted after an hour. */
const KEPT_MS = 3_000_000;

/**
 * @param {Problem} problem
 * @param {import("../main.js").Context} context
 * @param {ReturnType<typeof import("./draft.js").draftEditor>} draft
 * @param {(input: import("../api.js").OwnInput) => void} addInput
 */
export function counterexamples(problem, { me, user, signal }, draft, addInput) {
  if (problem.mock) return { element: emptyNote(t.closedByMock), start: () => {} };
  /** So that a reload, or the other language, finds it again. */
  const last = stored(["search", user.name, problem.name], { id: 0, language: "", asked_ms: 0 });
  const outcome = h("div", { class: "stack" });
  const button = h("button", { onclick: start }, icon("search"), t.findCounterexample);
  const help = h(
    "span",
    { class: "muted" },
    problem.has_reference ? t.searchHelp : t.crashSearchHelp,
  );
  let searching = new AbortController();
  /** The code that is being searched, so that a double click sends it once. */
  let pending = "";

  /** @type {(found: Finding) => HTMLElement} */
  function addButton({ input }) {
    const limit = me.limits.input_bytes;
    if (new Blob([input]).size <= limit) {
      const onclick = () => addInput({ input: input.trimEnd(), answer: "" });
      return h("button", { class: "primary", onclick }, icon("plus"), t.addToInputs);
    }
    const href = URL.createObjectURL(new Blob([input], { type: "text/plain" }));
    signal.addEventListener("abort", () => URL.revokeObjectURL(href));
    const link = { class: "button", href, download: "counterexample.in" };
    return h("a", link, t.downloadInput(size(limit / 1024)));
  }

  /** @type {(search: Search, language: string) => import("../dom.js").Child} */
  function draw(search, language) {
    const { found } = search;
    if (!found) return nothingFound(search, true);
    const { verdict, input, answer, output, log, line } = found;
    const headline = h("div", { class: "headline", role: "status" }, verdictMark(verdict));
    return [
      h("div", { class: "row apart" }, headline, addButton(found)),
      cause({ ...found, line: line ?? undefined }, (line) => draft.goTo(language, line)),
      excerpt(t.input, input),
      h(
        "div",
        { class: "pair" },
        answer !== null && excerpt(t.expected, answer),
        verdict === "WA" && excerpt(t.output, output),
      ),
      log !== "" && excerpt(t.log, log),
      ...caveats(search),
    ];
  }

  /** @type {(ask: () => Promise<{id: number}>, draw: (search: Search) => import("../dom.js").Child) => Promise<void>} */
  function follow(ask, draw) {
    searching.abort();
    searching = new AbortController();
    const wanted = AbortSignal.any([signal, searching.signal]);
    return analyse(outcome, { route: "searches", start: ask }, draw, wanted);
  }

  async function start() {
    const code = draft.code();
    const sent = JSON.stringify(code);
    if (pending === sent) return;
    pending = sent;
    const ask = async () => {
      const { id } = await api.search(code);
      last.set({ id, language: code.language, asked_ms: Date.now() });
      return { id };
    };
    await follow(ask, (search) => {
      const { line, message } = search.found ?? {};
      if (line) draft.mark(code, [{ line, tone: "bad", title: said(message ?? "") }]);
      return draw(search, code.language);
    });
    if (pending === sent) pending = "";
  }

  const { id, language, asked_ms } = last.get();
  if (Date.now() - asked_ms < KEPT_MS) {
    follow(
      async () => ({ id }),
      (search) => draw(search, language),
    );
  }
  return {
    element: h("div", { class: "panel" }, outcome, h("div", { class: "row" }, button, help)),
    start,
  };
}
