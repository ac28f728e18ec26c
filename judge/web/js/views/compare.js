// Two submissions side by side: their results, their sources and their cases.

import { api, titlesOf } from "../api.js";
import { h } from "../dom.js";
import { differenceViewer } from "../editor/viewer.js";
import { links } from "../links.js";
import { origin } from "../origin.js";
import { caseLabel, duration, size } from "../text/format.js";
import { t } from "../text/index.js";
import { resultFacts } from "../result/panel.js";
import { statusMark, table, verdictMark } from "../widgets.js";

/** @param {Submission[]} sides */
function caseTable(sides) {
  const results = sides.map(
    ({ result }) => new Map(result?.cases.map((each) => [each.name, each])),
  );
  const names = new Set(results.flatMap((cases) => [...cases.keys()]));
  if (names.size === 0) return null;
  const columns = sides.flatMap(({ id }) => [
    { label: `#${id}`, kind: "side" },
    { label: t.time, kind: "number minor" },
    { label: t.memory, kind: "number extra" },
  ]);
  /** @type {(result: CaseResult | undefined) => import("../dom.js").Child[]} */
  const cells = (result) =>
    result
      ? [
          verdictMark(result.verdict, result.verdict),
          duration(result.cpu_ms),
          size(result.memory_kib),
        ]
      : ["–", "–", "–"];
  const rows = [...names].map((name) => [
    caseLabel(name),
    ...results.flatMap((cases) => cells(cases.get(name))),
  ]);
  return [
    h("h2", {}, t.cases),
    h("div", { class: "card" }, table([{ label: t.case, kind: "wraps" }, ...columns], rows)),
  ];
}

/** @param {import("../main.js").Context} context */
export async function compareView({ me, parts, signal }) {
  const [left, right, problems] = await Promise.all([
    api.submission(Number(parts[0])),
    api.submission(Number(parts[1])),
    api.problems(),
  ]);
  const heads = [left, right].map((side) =>
    h(
      "div",
      {},
      h(
        "div",
        { class: "headline" },
        h("a", { href: links.submission(side.id) }, `#${side.id}`),
        statusMark(side),
      ),
      resultFacts(side),
      origin(side, me, titlesOf(problems)),
    ),
  );
  return h(
    "div",
    { class: "page wide" },
    h(
      "div",
      { class: "row apart" },
      h("h1", {}, t.comparison(left.id, right.id)),
      h("a", { class: "button", id: "swap", href: links.compare([right.id, left.id]) }, t.swap),
    ),
    left.source === right.source && h("p", { class: "notice plain" }, t.sameSource),
    h(
      "div",
      { class: "card" },
      h("div", { class: "sides" }, heads),
      differenceViewer(left, right, signal),
    ),
    left.problem === right.problem && caseTable([left, right]),
  );
}
