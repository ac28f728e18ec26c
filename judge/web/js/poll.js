// Keeps a view up to date: results change with a regrade, and the server may restart at any time.

import { fill } from "./dom.js";
import { errorNotice } from "./widgets.js";

const [QUICK_MS, GENTLE_MS] = [1000, 4000];

/**
 * @template T
 * @typedef {object} Poll
 * @property {() => Promise<T>} load
 * @property {(value: T) => void} draw Called only when the value has changed.
 * @property {(value: T) => boolean} [isUnfinished] Whether to ask again soon.
 * @property {() => boolean} [isWanted] While it is not, only a `refresh` asks.
 * @property {HTMLElement} [trouble] Shows a failure, until a load succeeds.
 */

/**
 * Asks until `signal` is aborted, but not while the document is hidden. Returns `refresh`, which
 * asks at once and never rejects.
 * @template T
 * @param {Poll<T>} poll
 * @param {AbortSignal} signal
 * @param {T} [first] Drawn at once. Without it, nothing is asked before the first `refresh`.
 */
export function poll({ load, draw, isUnfinished, isWanted = () => true, trouble }, signal, first) {
  let [drawn, failure] = ["", ""];
  let isQuick = false;
  let timer = 0;
  let asking = Promise.resolve();

  /** @param {T} value */
  function take(value) {
    const text = JSON.stringify(value);
    if (text !== drawn) draw(value);
    drawn = text;
    isQuick = isUnfinished?.(value) ?? false;
  }

  /** @param {unknown} [error] */
  function report(error) {
    // A screen reader would read the same alert again at every try.
    if (trouble && `${error ?? ""}` !== failure) fill(trouble, !!error && errorNotice(error));
    failure = `${error ?? ""}`;
  }

  function wait() {
    clearTimeout(timer);
    timer = window.setTimeout(tick, isQuick ? QUICK_MS : GENTLE_MS);
  }

  function tick() {
    if (signal.aborted || document.hidden) return;
    if (isWanted()) refresh();
    else wait();
  }

  async function ask() {
    if (signal.aborted) return;
    clearTimeout(timer);
    try {
      const value = await load();
      if (signal.aborted) return;
      take(value);
      report();
    } catch (error) {
      report(error);
    }
    wait();
  }

  /** One at a time, so that an old reply never replaces a newer one. */
  function refresh() {
    return (asking = asking.then(ask));
  }

  document.addEventListener("visibilitychange", tick, { signal });
  if (first !== undefined) {
    take(first);
    wait();
  }
  return refresh;
}
