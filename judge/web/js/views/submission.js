// One submission: its source and its result.

import { api, titlesOf } from "../api.js";
import { fill, h } from "../dom.js";
import { sourceViewer } from "../editor/viewer.js";
import { links } from "../links.js";
import { origin } from "../origin.js";
import { follow } from "../result/follow.js";
import { marksOf } from "../result/lines.js";
import { ResultPanel } from "../result/panel.js";
import { t } from "../text/index.js";
import { errorNotice, tick } from "../widgets.js";

/**
 * @param {Submission} submission
 * @param {HTMLElement} trouble
 */
function shareBox({ id, shared }, trouble) {
  const box = h("input", { type: "checkbox", checked: shared });
  box.addEventListener("change", async () => {
    const wanted = box.checked;
    fill(trouble);
    await api.share(id, wanted).catch((error) => {
      box.checked = !wanted;
      fill(trouble, errorNotice(error));
    });
  });
  return tick(t.share, box);
}

/** @param {import("../main.js").Context} context */
export async function submissionView({ me, user, parts, signal }) {
  const [submission, problems] = await Promise.all([
    api.submission(Number(parts[0])),
    api.problems(),
  ]);
  const { id, problem, kind } = submission;
  const listed = problems.find(({ name }) => name === problem);
  const viewer = sourceViewer(submission, signal);
  const total = listed ? listed.visible_count + listed.hidden_count : 0;
  const href = links.counterexample(problem, id);
  const searcher = h("a", { class: "button", href }, t.findCounterexample);
  const panel = new ResultPanel(total, viewer.goTo, listed?.available ? searcher : undefined);
  const trouble = h("div");
  /** @type {import("../result/follow.js").Follower} */
  const follower = {
    onResult: ({ result }) => viewer.mark(marksOf(result)),
    onGone: (error) => fill(trouble, errorNotice(error)),
  };
  follow(id, panel, follower, signal, submission);
  const mayShare = me.accounts && user.admin && kind === "submit";
  return h(
    "div",
    { class: "page wide" },
    h(
      "div",
      { class: "row apart" },
      h("div", {}, h("h1", {}, t.submission(id)), origin(submission, me, titlesOf(problems))),
      h(
        "div",
        { class: "row" },
        mayShare
          ? shareBox(submission, trouble)
          : submission.shared && h("span", { class: "tag plain" }, t.shared),
        listed?.available && h("a", { class: "button", href: links.problem(problem, id) }, t.edit),
      ),
    ),
    trouble,
    h(
      "div",
      { class: "halves" },
      h("section", { class: "card", "aria-label": t.source }, viewer.element),
      h("section", { class: "card", "aria-label": t.result }, panel.element),
    ),
  );
}
