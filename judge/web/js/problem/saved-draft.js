// One language's draft in storage, which every tab shares, and the drafts that it replaced.

import { stored } from "../storage.js";

const MOST_EARLIER = 10;
/** A browser gives the whole site about five million. */
const MOST_CHARACTERS = 500_000;

/** @typedef {{source: string, replaced_ms: number}} Earlier */
/** @typedef {ReturnType<typeof savedDraft>} SavedDraft */

/**
 * @param {string[]} path The user, the problem and the language.
 * @param {string} starter
 */
export function savedDraft(path, starter) {
  const current = stored(["draft", ...path], starter);
  const replaced = stored(["earlier", ...path], /** @type {Earlier[]} */ ([]));
  /** What this tab last read or wrote. */
  let seen = current.get();
  let isSaved = true;

  /** Newest first. */
  const earlier = () => replaced.get().filter((each) => typeof each?.source === "string");

  /** @type {(source: string) => boolean} Returns whether it will survive a reload. */
  function keep(source) {
    if (source === starter || source.trim() === "") return true;
    let room = MOST_CHARACTERS - source.length;
    const others = earlier()
      .filter((other) => other.source !== source && (room -= other.source.length) >= 0)
      .slice(0, MOST_EARLIER - 1);
    return replaced.set([{ source, replaced_ms: Date.now() }, ...others]);
  }

  return {
    starter,
    earlier,
    keep,
    source: () => seen,
    /** @type {(source: string) => boolean} Returns whether it will survive a reload. */
    save(source) {
      // A tab that was frozen or asleep has missed what the others wrote.
      const there = current.get();
      if (there !== seen && there !== source) keep(there);
      seen = source;
      return (isSaved = current.set(source));
    },
    /** @type {(listener: () => void, signal: AbortSignal) => void} Tells of other tabs' writes. */
    watch(listener, signal) {
      const take = () => {
        if (!isSaved) keep(seen);
        [seen, isSaved] = [current.get(), true];
        listener();
      };
      current.watch(take, signal);
      replaced.watch(listener, signal);
    },
  };
}
