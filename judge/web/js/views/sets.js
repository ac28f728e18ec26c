// The problem sets and mock tests.

import { api } from "../api.js";
import { h, icon, refill } from "../dom.js";
import { links } from "../links.js";
import { followSets } from "../sets/following.js";
import { schedule, setMarks } from "../sets/marks.js";
import { t } from "../text/index.js";
import { emptyNote } from "../widgets.js";

/** @type {(set: ProblemSet, nowMs: number) => HTMLElement} */
function entry(set, nowMs) {
  const title = h("a", { id: `set-${set.id}`, class: "title", href: links.set(set.id) }, set.title);
  return h(
    "li",
    { class: "card" },
    h(
      "div",
      { class: "row apart" },
      h("div", { class: "row" }, title, setMarks(set)),
      h("span", { class: "muted" }, t.problemCount(set.problem_count)),
    ),
    schedule(set, nowMs),
  );
}

/** @param {ProblemSet[]} sets The latest deadline first. */
function byUrgency(sets) {
  const inPhase = (/** @type {ProblemSet["phase"]} */ phase) =>
    sets.filter((set) => set.phase === phase);
  const upcoming = inPhase("upcoming").sort((a, b) => a.opens_ms - b.opens_ms);
  return [...inPhase("open").reverse(), ...upcoming, ...inPhase("ended")];
}

/** @param {import("../main.js").Context} context */
export async function setsView({ user, signal }) {
  const [list, trouble] = [h("div"), h("div")];
  /** @param {Awaited<ReturnType<typeof api.sets>>} reply */
  function draw({ sets, now_ms }) {
    const entries = byUrgency(sets).map((set) => entry(set, now_ms));
    const none = h("div", { class: "card" }, emptyNote(t.noSets));
    refill(list, sets.length > 0 ? h("ul", { class: "sets" }, entries) : none);
  }
  await followSets(api.sets, draw, trouble, signal);
  return h(
    "div",
    { class: "page" },
    h(
      "div",
      { class: "row apart" },
      h("h1", {}, t.sets),
      user.admin && h("a", { class: "button", href: links.newSet }, icon("plus"), t.newSet),
    ),
    trouble,
    list,
  );
}
