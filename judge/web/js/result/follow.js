// Follows a submission's grading to its end, across lost connections and server restarts.

import { ApiError, api } from "../api.js";

const RETRY_MS = 1500;

/**
 * @typedef {object} Watcher
 * @property {(status: "queued" | "running") => void} start Voids the cases so far.
 * @property {(result: CaseResult) => void} add
 * @property {() => void} lost
 */

/**
 * Resolves when the stream ends: with the submission, unless the stream broke or was abandoned.
 * @param {number} id
 * @param {Watcher} watcher
 * @param {AbortSignal} signal
 * @returns {Promise<Submission | undefined>}
 */
function listen(id, watcher, signal) {
  return new Promise((resolve) => {
    const events = api.events(id);
    const end = (/** @type {Submission | undefined} */ submission) => {
      events.close();
      resolve(submission);
    };
    events.addEventListener("status", ({ data }) => watcher.start(JSON.parse(data).status));
    events.addEventListener("case", ({ data }) => watcher.add(JSON.parse(data)));
    events.addEventListener("done", ({ data }) => end(JSON.parse(data)));
    events.addEventListener("error", () => end(undefined));
    signal.addEventListener("abort", () => end(undefined));
  });
}

/**
 * Resolves with the graded submission, or with nothing once `signal` is aborted.
 * @param {number} id
 * @param {Watcher} watcher
 * @param {AbortSignal} signal
 */
export async function follow(id, watcher, signal) {
  while (!signal.aborted) {
    const graded = await listen(id, watcher, signal);
    if (graded || signal.aborted) return graded;
    // A broken stream gives no reason. An ordinary request does.
    const submission = await api.submission(id).catch((error) => {
      const isFinal =
        error instanceof ApiError &&
        ["not_found", "unauthorized", "forbidden"].includes(error.code);
      if (isFinal) throw error;
    });
    if (signal.aborted) break;
    if (submission?.status === "done") return submission;
    watcher.lost();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return undefined;
}
