// Run and Submit: sends the code, and shows its result as it arrives.

import { ApiError, api } from "../api.js";
import { fill, h } from "../dom.js";
import { follow } from "../result/follow.js";
import { ResultPanel } from "../result/panel.js";
import { size } from "../text/format.js";
import { t } from "../text/index.js";
import { emptyNote, errorNotice } from "../widgets.js";

/** @typedef {{code: import("../api.js").Code, inputs?: import("../api.js").OwnInput[]}} Job A submission has no `inputs`. */
/** @typedef {{id: number, total: number}} Sent */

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
 * @param {Problem} problem
 * @param {import("../main.js").Context} context
 * @param {import("../storage.js").Stored<Sent>} last What was sent last, to be shown again after a reload.
 * @param {(submission: Submission) => void} onGraded
 */
export function grading(problem, { me, signal }, last, onGraded) {
  const element = h("div", { class: "outcome" }, emptyNote(t.resultHelp));
  let current = new AbortController();
  /** The job being graded, so that a double click sends it once. */
  let pending = "";
  signal.addEventListener("abort", () => current.abort());

  /**
   * @param {number} total
   * @param {() => Promise<number>} idOf
   * @param {(error: unknown) => HTMLElement} failed
   */
  async function watch(total, idOf, failed) {
    current.abort();
    const { signal } = (current = new AbortController());
    const panel = new ResultPanel(total);
    fill(element, panel.element);
    panel.start("sending");
    try {
      const submission = await follow(await idOf(), panel, signal);
      if (!submission) return;
      if (submission.problem !== problem.name) throw new Error("the result is another problem's");
      panel.finish(submission);
      onGraded(submission);
    } catch (error) {
      if (!signal.aborted) fill(element, failed(error));
    }
    if (!signal.aborted) pending = "";
  }

  /** @param {Job} job */
  function send(job) {
    const { code, inputs } = job;
    if (pending === JSON.stringify(job)) return;
    pending = JSON.stringify(job);
    const total = problem.visible_count + (inputs ? inputs.length : problem.hidden_count);
    const idOf = async () => {
      checkSize(job, me.limits);
      const id = await (inputs ? api.run(code, inputs) : api.submit(code));
      last.set({ id, total });
      return id;
    };
    watch(total, idOf, errorNotice);
  }

  // Runs are deleted after a while, so it is no fault if the last one is gone.
  const forget = () => {
    last.set({ id: 0, total: 0 });
    return emptyNote(t.resultHelp);
  };
  const { id, total } = last.get();
  if (id && !signal.aborted) watch(total, async () => id, forget);
  return { element, send };
}
