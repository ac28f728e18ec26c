// The group's ranking. It keeps itself up to date, so that it can be left on a projector.

import { api, titlesOf } from "../api.js";
import { h, refill } from "../dom.js";
import { links } from "../links.js";
import { poll } from "../poll.js";
import { moment } from "../text/format.js";
import { t } from "../text/index.js";
import { emptyNote, table, tick } from "../widgets.js";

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
  const { me, query, signal } = context;
  const [list, trouble] = [h("div", { class: "card" }), h("div")];
  const hasEveryone = !me.accounts || query.has("everyone");
  const everyone = h("input", {
    type: "checkbox",
    id: "everyone",
    checked: hasEveryone,
    onchange: () => (location.hash = everyone.checked ? links.rankingOfEveryone : links.ranking),
  });
  const load = () => Promise.all([api.ranking(!hasEveryone), api.problems()]);
  /** @type {(loaded: [Rank[], ProblemSummary[]]) => void} */
  const draw = ([ranking, problems]) => refill(list, rankingTable(ranking, problems, context));
  poll({ load, draw, trouble }, signal, await load());
  return h(
    "div",
    { class: "page" },
    h(
      "div",
      { class: "row apart" },
      h("h1", {}, t.ranking),
      h("span", { class: "muted" }, t.rankingHelp),
    ),
    me.accounts && tick(t.rankEveryone, everyone),
    trouble,
    list,
  );
}
