// The group's ranking. It keeps itself up to date, so that it can be left on a projector.

import { api, titlesOf } from "../api.js";
import { fill, h } from "../dom.js";
import { links } from "../links.js";
import { moment } from "../text/format.js";
import { t } from "../text/index.js";
import { emptyNote, errorNotice, table } from "../widgets.js";

const REFRESH_MS = 10_000;

/**
 * @param {Rank[]} ranking
 * @param {ProblemSummary[]} problems
 * @param {import("../main.js").Context} context
 */
function rankingTable(ranking, problems, { me, user }) {
  const titleOf = titlesOf(problems);
  const columns = [
    { label: t.rank, kind: "tight" },
    { label: t.user, kind: "wraps" },
    { label: t.solved },
    { label: t.submissionCount, kind: "number minor" },
    { label: t.lastSolved, kind: "number minor muted" },
  ];
  const rows = ranking.map((row) => [
    h(
      "span",
      { class: "rank", "data-medal": row.solved > 0 && row.rank <= 3 && row.rank },
      row.rank,
    ),
    [
      user.admin ? h("a", { href: links.submissions({ user: row.user }) }, row.user) : row.user,
      me.accounts && row.user === user.name && h("span", { class: "tag you" }, t.you),
    ],
    h(
      "label",
      { class: "row solved", title: row.problems.map(titleOf).join("\n") },
      h("b", {}, row.solved),
      h("progress", { value: row.solved, max: problems.length || 1 }),
    ),
    row.submissions,
    moment(row.last_solved_ms),
  ]);
  return rows.length > 0 ? table(columns, rows) : emptyNote(t.noSubmissions);
}

/** @param {import("../main.js").Context} context */
export async function rankingView(context) {
  const [list, trouble] = [h("div", { class: "card" }), h("div")];
  let drawn = "";

  async function refresh() {
    const [ranking, problems] = await Promise.all([api.ranking(), api.problems()]);
    fill(trouble);
    if (drawn === JSON.stringify(ranking)) return;
    drawn = JSON.stringify(ranking);
    fill(list, rankingTable(ranking, problems, context));
  }

  await refresh();
  const timer = setInterval(() => {
    if (context.signal.aborted) clearInterval(timer);
    else if (!document.hidden) refresh().catch((error) => fill(trouble, errorNotice(error)));
  }, REFRESH_MS);
  return h(
    "div",
    { class: "page" },
    h(
      "div",
      { class: "row apart" },
      h("h1", {}, t.ranking),
      h("span", { class: "muted" }, t.rankingHelp),
    ),
    trouble,
    list,
  );
}
