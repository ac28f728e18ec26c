// Two submissions side by side: their results, their sources and their cases.

import { api, titlesOf } from "../api.js";
import { fill, h, refill } from "../dom.js";
import { differenceViewer } from "../editor/viewer.js";
import { links } from "../links.js";
import { origin } from "../origin.js";
import { poll } from "../poll.js";
import { caseLabel, duration, size } from "../text/format.js";
import { t } from "../text/index.js";
import { growth } from "../result/growth.js";
import { resultFacts } from "../result/panel.js";
import { isUnfinished, statusMark, table, verdictMark } from "../widgets.js";

/** @param {Submission[]} sides */
function caseTable(sides) {
  const results = sides.map(
    ({ result }) => new Map(result?.cases.map((each) => [each.name, each])),
  );
  const names = new Set(results.flatMap((cases) => [...cases.keys()]));
  if (names.size === 0) return null;
  const columns = sides.flatMap(({ id }) => [
    { label: `#${id}`, kind: "side words" },
    { label: t.time, kind: "number minor" },
    { label: t.memory, kind: "number extra" },
  ]);
  /** @type {(result: CaseResult | undefined) => import("../dom.js").Child[]} */
  const cells = (result) =>
    result
      ? [
          [
            verdictMark(result.verdict, result.verdict),
            h("span", { class: "folded" }, duration(result.cpu_ms)),
          ],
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
export async function compareView(context) {
  const { me, parts, signal } = context;
  const load = () =>
    Promise.all([api.submission(Number(parts[0])), api.submission(Number(parts[1]))]);
  const [[left, right], problems] = await Promise.all([load(), api.problems()]);
  const [heads, cases, trouble] = [
    h("div", { class: "sides" }),
    h("div", { class: "stack" }),
    h("div"),
  ];

  const measured = h("div");

  /** @param {Submission} side */
  const head = (side) =>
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
    );

  /** @param {Submission[]} sides */
  function draw(sides) {
    refill(heads, sides.map(head));
    fill(cases, left.problem === right.problem && caseTable(sides));
    const areRivals = left.problem === right.problem && left.id !== right.id;
    if (areRivals && !measured.firstChild && sides.every(({ result }) => result?.cases.length)) {
      fill(measured, growth([left.id, right.id], context));
    }
  }

  poll({ load, draw, isUnfinished: (sides) => sides.some(isUnfinished), trouble }, signal, [
    left,
    right,
  ]);
  return h(
    "div",
    { class: "page wide" },
    h(
      "div",
      { class: "row apart" },
      h("h1", {}, t.comparison(left.id, right.id)),
      h("a", { class: "button", id: "swap", href: links.compare([right.id, left.id]) }, t.swap),
    ),
    trouble,
    left.source === right.source && h("p", { class: "notice plain" }, t.sameSource),
    h("div", { class: "card" }, heads, differenceViewer(left, right, signal)),
    measured,
    cases,
  );
}
