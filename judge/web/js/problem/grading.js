// Run and Submit: sends the code, and shows its result as it arrives.

import { ApiError, api } from "../api.js";
import { fill, h, icon } from "../dom.js";
import { follow } from "../result/follow.js";
import { ResultPanel } from "../result/panel.js";
import { stored } from "../storage.js";
import { size } from "../text/format.js";
import { t } from "../text/index.js";
import { emptyNote, errorNotice } from "../widgets.js";

/** @typedef {import("../api.js").OwnInput} OwnInput */
/** @typedef {{code: import("../api.js").Code, inputs?: OwnInput[]}} Job A submission has no `inputs`. */
/** @typedef {{id: number, total: number, isSubmit?: boolean}} Sent */

/**
 * @param {Job} job
 * @param {Me["limits"]} limits
 */
function checkSize({ code, inputs = [] }, { source_bytes, input_bytes }) {
  const texts = inputs.flatMap(({ input, answer }) => [input, answer]);
  if (new Blob([code.source]).size > source_bytes) {
    throw new ApiError("too_large", { error: t.sourceTooLarge(size(source_bytes / 1024)) });
  } else if (new Blob(texts).size > input_bytes) {
    throw new ApiError("too_large", { error: t.inputsTooLarge(size(input_bytes / 1024)) });
  }
}

/**
 * @typedef {object} Listeners
 * @property {(submission: Submission, isLatest: boolean) => void} onGraded
 * @property {(inputs: OwnInput[], errors: ErrorBody[]) => void} onRefused
 * @property {(language: string, line: number) => void} goTo
 * @property {() => void} search
 */

/**
 * A job on show.
 * @typedef {object} Shown
 * @property {HTMLElement} element
 * @property {AbortController} following
 * @property {boolean} isSubmit
 * @property {string} pending The job until it is graded, so that a double click sends it once.
 */

/**
 * @param {Problem} problem
 * @param {import("../main.js").Context} context
 * @param {Listeners} listeners
 */
export function grading(problem, { me, user, signal }, { onGraded, onRefused, goTo, search }) {
  /** What was sent last, to be shown again after a reload. */
  const last = stored(["last", user.name, problem.name], /** @type {Sent} */ ({ id: 0, total: 0 }));
  const element = h("div", { class: "outcome" });
  /** @type {Shown | undefined} */
  let latest;
  /** @type {Shown | undefined} A submission that a run overtook. It keeps a line of its own. */
  let overtaken;

  /** @param {Shown} next */
  function makeRoom(next) {
    const both = [overtaken, latest];
    overtaken = both.find((shown) => !next.isSubmit && shown?.isSubmit && shown.pending);
    for (const shown of both) if (shown !== overtaken) shown?.following.abort();
    latest = next;
    const aside =
      overtaken &&
      h("div", { class: "overtaken" }, h("b", {}, t.yourSubmission), overtaken.element);
    fill(element, aside, next.element);
  }

  /**
   * @param {Pick<Shown, "isSubmit" | "pending"> & {total: number}} job
   * @param {() => Promise<number>} idOf
   * @param {(error: unknown) => HTMLElement} failed
   */
  async function watch({ total, ...job }, idOf, failed) {
    let language = "";
    const searcher = h(
      "button",
      { class: "primary", onclick: search },
      icon("search"),
      t.findCounterexample,
    );
    const goToLine = (/** @type {number} */ line) => goTo(language, line);
    const panel = new ResultPanel(total, goToLine, problem.mock ? undefined : searcher);
    const following = new AbortController();
    const shown = { ...job, following, element: h("div", { class: "job" }, panel.element) };
    makeRoom(shown);
    panel.start("sending");

    /** @param {unknown} error */
    function onGone(error) {
      following.abort();
      shown.pending = "";
      fill(shown.element, failed(error));
    }

    /** @param {Submission} submission */
    function onResult(submission) {
      if (submission.problem !== problem.name) return onGone(new ApiError("not_found"));
      language = submission.language;
      shown.pending = "";
      onGraded(submission, shown === latest);
    }

    try {
      const id = await idOf();
      follow(id, panel, { onResult, onGone }, AbortSignal.any([signal, following.signal]));
    } catch (error) {
      onGone(error);
    }
  }

  /** @param {Job} job */
  function send(job) {
    const { code, inputs } = structuredClone(job);
    const pending = JSON.stringify(job);
    if (pending === latest?.pending) return;
    const total = problem.visible_count + (inputs ? inputs.length : problem.hidden_count);
    const idOf = async () => {
      checkSize(job, me.limits);
      const { id, refused = [] } = await (inputs ? api.run(code, inputs) : api.submit(code));
      if (pending === latest?.pending) last.set({ id, total, isSubmit: !inputs });
      if (inputs) onRefused(inputs, refused);
      return id;
    };
    watch({ total, pending, isSubmit: !inputs }, idOf, errorNotice);
  }

  // Runs are deleted after a while, so it is no fault if the last one is gone.
  const help = () => emptyNote(t.resultHelp);
  const { id, total, isSubmit = false } = last.get();
  if (id) watch({ total, pending: `#${id}`, isSubmit }, async () => id, help);
  else fill(element, help());
  return { element, send };
}
