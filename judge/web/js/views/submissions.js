// Every submission that the user may read.

import { api, titlesOf } from "../api.js";
import { h } from "../dom.js";
import { submissionHistory } from "../history.js";
import { links } from "../links.js";
import { locale, t } from "../text/index.js";
import { choice } from "../widgets.js";

/** @param {import("../main.js").Context} context */
export async function submissionsView(context) {
  const { me, user, query } = context;
  const filter = Object.fromEntries(
    [...query].filter(([key, value]) => value && ["problem", "user"].includes(key)),
  );
  const [problems, others] = await Promise.all([
    api.problems(),
    me.accounts && user.admin ? api.users() : [],
  ]);
  const past = submissionHistory(filter, context, titlesOf(problems));
  await past.refresh();

  /** @type {(key: "problem" | "user", all: string, choices: [string, string][]) => HTMLElement} */
  const chooser = (key, all, choices) =>
    choice([["", all], ...choices], filter[key] ?? "", {
      id: `filter-${key}`,
      "aria-label": t[key],
      onchange: (event) =>
        (location.hash = links.submissions({ ...filter, [key]: event.target.value })),
    });
  const names = others.map(({ name }) => name).sort(new Intl.Collator(locale).compare);
  const users = [...new Set([user.name, ...names, filter.user ?? user.name])];
  return h(
    "div",
    { class: "page" },
    h(
      "div",
      { class: "row apart" },
      h("h1", {}, t.submissions),
      h(
        "div",
        { class: "row" },
        chooser(
          "problem",
          t.allProblems,
          problems.map(({ name, title }) => [name, title]),
        ),
        me.accounts &&
          chooser(
            "user",
            t.everyone,
            users.map((name) => [name, user.admin ? name : t.onlyUser(name)]),
          ),
      ),
    ),
    h("div", { class: "card" }, past.element),
  );
}
