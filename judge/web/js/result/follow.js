// Follows a submission through its grading and any regrade, across lost connections and restarts.

import { ApiError, api } from "../api.js";
import { poll } from "../poll.js";
import { isUnfinished } from "../widgets.js";

/** @typedef {import("./panel.js").ResultPanel} ResultPanel */

/**
 * Resolves when the stream ends: with the submission, unless the stream broke or was abandoned.
 * @param {number} id
 * @param {ResultPanel} panel
 * @param {AbortSignal} signal
 * @returns {Promise<Submission | undefined>}
 */
function listen(id, panel, signal) {
  return new Promise((resolve) => {
    const events = api.events(id);
    const end = (/** @type {Submission | undefined} */ submission) => {
      events.close();
      resolve(submission);
    };
    events.addEventListener("status", ({ data }) => panel.start(JSON.parse(data).status));
    events.addEventListener("case", ({ data }) => panel.add(JSON.parse(data)));
    events.addEventListener("done", ({ data }) => end(JSON.parse(data)));
    events.addEventListener("error", () => end(undefined));
    signal.addEventListener("abort", () => end(undefined));
  });
}

/**
 * @typedef {object} Follower
 * @property {(submission: Submission) => void} onResult Also at each change in a regrade.
 * @property {(error: ApiError) => void} onGone There is no such submission to follow any more.
 */

/**
 * Keeps `panel` up to date until `signal` is aborted.
 * @param {number} id
 * @param {ResultPanel} panel
 * @param {Follower} follower
 * @param {AbortSignal} signal
 * @param {Submission} [known] As it has just been fetched.
 */
export function follow(id, panel, { onResult, onGone }, signal, known) {
  const over = new AbortController();
  const wanted = AbortSignal.any([signal, over.signal]);
  let hasResult = false;

  /** Resolves with null while the connection is lost. */
  async function load() {
    try {
      const submission = await api.submission(id);
      // In a regrade the old result stands, so the new cases are not shown as they come.
      if (submission.result || wanted.aborted) return submission;
      return (await listen(id, panel, wanted)) ?? lost();
    } catch (error) {
      const isGone = error instanceof ApiError && ["not_found", "forbidden"].includes(error.code);
      if (!isGone) return lost();
      if (!wanted.aborted) onGone(error);
      over.abort();
      return null;
    }
  }

  function lost() {
    if (!hasResult) panel.lost();
    return null;
  }

  /** @param {Submission | null} submission */
  function draw(submission) {
    if (!submission) return;
    hasResult = true;
    panel.finish(submission);
    onResult(submission);
    // A run is never regraded.
    if (submission.kind === "run") over.abort();
  }

  const isWaiting = (/** @type {Submission | null} */ latest) => !latest || isUnfinished(latest);
  const first = known?.result ? known : undefined;
  const refresh = poll({ load, draw, isUnfinished: isWaiting }, wanted, first);
  if (known && !first) panel.start(known.status === "queued" ? "queued" : "running");
  if (!first) refresh();
}
