// The answer of `judge compare --scale` for two submissions, with its plots.

import { analyse } from "../analysis.js";
import { api } from "../api.js";
import { h } from "../dom.js";
import { duration, number, size } from "../text/format.js";
import { t } from "../text/index.js";
import { faultNotice, judgeMessage, table } from "../widgets.js";
import { excerpt } from "./finding.js";

/** @typedef {NonNullable<Comparison["scale"]>} Scale */

/** @type {Map<string, Promise<{id: number}>>} So that swapping the sides measures nothing again. */
const asked = new Map();

/** @param {string} words The few that the judge puts on a plot. */
function plotWords(words) {
  return t.plotWords.reduce((text, [english, own]) => text.replace(english, own), words);
}

/**
 * As an image, an SVG keeps its own styles, and can run nothing.
 * @param {Comparison["plots"][number]} plot
 */
function picture({ title, wide, narrow }) {
  const address = (/** @type {string} */ svg) =>
    `data:image/svg+xml,${encodeURIComponent(svg.replace(/[^<>]+(?=<\/text>)/g, plotWords))}`;
  return h(
    "picture",
    {},
    h("source", { media: "(max-width: 40rem)", srcset: address(narrow) }),
    h("img", { src: address(wide), alt: plotWords(title) }),
  );
}

/** @param {Comparison} comparison */
function onTheCases({ agree, differences, fastest, solutions }) {
  const slower = solutions.find(({ solution, ratio }) => solution !== fastest && ratio);
  const speed = fastest
    ? slower?.ratio && t.fasterOnCases(fastest, number(slower.ratio.median, 1))
    : solutions.every(({ verdict }) => verdict === "AC") && t.tieOnCases;
  return [agree ? t.agree : t.disagree(differences.length), speed].filter(Boolean).join(" ");
}

/** @type {(scale: Scale, comparison: Comparison) => string[]} */
function atTheLargest(
  { size: measure, largest, fastest, leanest, changes, curves },
  { solutions },
) {
  // The judge ranks only right solutions, so one alone has beaten nobody.
  if (largest === null || solutions.some(({ verdict }) => verdict !== "AC")) return [];
  const place = `${measure} = ${number(largest)}`;
  const hasFallen = curves.some(
    ({ inputs, stop }) => inputs === "worst" && stop && stop.size <= largest,
  );
  return [
    hasFallen && fastest ? t.onlyReaches(place, fastest) : t.atLargest(place, fastest, leanest),
    ...changes.map((change) => t.leadChanges(change)),
  ];
}

/** @param {Comparison} comparison */
function figures({ solutions, measure, scale }) {
  const columns = [
    { label: t.submissions, isSilent: true, kind: "id" },
    { label: t.timeOnCases, kind: "number" },
    { label: t.largestPassed, kind: "number minor" },
    { label: t.timeThere, kind: "number" },
    { label: t.memoryThere, kind: "number minor" },
    { label: t.growth, kind: "wraps" },
  ];
  const rows = solutions.map((entry) => {
    const isOwn = (/** @type {Curve} */ { solution, inputs }) =>
      solution === entry.solution && inputs === "worst";
    const curve = scale?.curves.find(isOwn);
    const last = curve?.points.at(-1);
    const names = curve?.time.growth ? [curve.time.growth] : (curve?.time.candidates ?? []);
    return [
      entry.solution,
      duration(entry[measure]?.median ?? null),
      last ? number(last.size) : "–",
      [
        duration(last?.time_ms ?? null),
        last && h("span", { class: "folded muted" }, `n = ${number(last.size)}`),
      ],
      size(last?.memory_kib ?? null),
      curve ? plotWords(names.join(" or ") || "cannot tell") : "–",
    ];
  });
  return table(columns, rows);
}

/** @param {Comparison} comparison */
function report(comparison) {
  const { scale, plots, noisy, warnings, errors } = comparison;
  const stops = scale?.curves.filter(({ inputs }) => inputs === "worst") ?? [];
  return [
    h(
      "div",
      { class: "answer", role: "status" },
      [onTheCases(comparison), ...(scale ? atTheLargest(scale, comparison) : [])].map((words) =>
        h("p", {}, words),
      ),
    ),
    ...stops.map(
      ({ solution, stop }) =>
        stop &&
        excerpt(t.failsAt(solution, t.verdicts[stop.verdict], number(stop.size)), stop.input),
    ),
    figures(comparison),
    noisy && h("div", { class: "notice warn" }, t.noisy),
    // The first says the same in the command line's terms.
    ...warnings.slice(Number(noisy)).map(judgeMessage),
    ...errors.map(faultNotice),
    h("div", { class: "plots" }, plots.slice(0, 2).map(picture)),
    plots.length > 2 &&
      h(
        "details",
        {},
        h("summary", {}, t.morePlots),
        h("div", { class: "plots" }, plots.slice(2).map(picture)),
      ),
    scale && h("p", { class: "muted" }, t.growthHelp),
  ];
}

/**
 * @param {number[]} ids Of two submissions to one problem.
 * @param {import("../main.js").Context} context
 */
export function growth(ids, { user, signal }) {
  const ordered = ids.toSorted((a, b) => a - b);
  const key = `${user.name} ${ordered}`;
  const outcome = h("div", { class: "stack" });
  const again = h("button", { class: "small", onclick: () => measure(true) }, t.measureAgain);

  /** @param {boolean} isAfresh */
  async function measure(isAfresh) {
    const receipt = (!isAfresh && asked.get(key)) || api.compare(ordered);
    asked.set(key, receipt);
    again.disabled = true;
    await analyse(outcome, { route: "comparisons", start: () => receipt }, report, signal);
    again.disabled = false;
  }

  measure(false);
  return h(
    "section",
    { class: "card panel growth" },
    h("div", { class: "row apart" }, h("h2", {}, t.speedAndGrowth), again),
    outcome,
  );
}
