// What each entry of the browser's history remembers, so that Back finds a view as it was left.

/**
 * @typedef {object} Visit
 * @property {number} [scroll]
 * @property {string} [focusedId]
 * @property {string} [tab] Beside a problem's editor.
 * @property {number} [oldest] The last row of a list of submissions.
 * @property {number[]} [ticked] In that list.
 * @property {{text: string, difficulty: string, tag: string, isUnsolved: boolean}} [filter] Of the problems.
 * @property {{text: string, html: string, name?: string, reading?: Reading, saved?: string}} [paste]
 */

/** @type {Map<number, Visit>} */
const visits = new Map();

// The browser would scroll the old view, before the new one is there.
history.scrollRestoration = "manual";

export function currentVisit() {
  if (history.state === null) history.replaceState(Math.random(), "");
  const visit = visits.get(history.state) ?? {};
  visits.set(history.state, visit);
  return visit;
}
