// The user's own inputs in storage, which every tab shares.

import { stored } from "../storage.js";

/** @typedef {import("../api.js").OwnInput} OwnInput */

/** @type {(a: OwnInput, b: OwnInput) => boolean} */
export const isSame = (a, b) => a.input === b.input && a.answer === b.answer;

/** @param {string[]} path The user and the problem. */
export function savedInputs(path) {
  const saved = stored(["inputs", ...path], /** @type {OwnInput[]} */ ([]));
  /** What this tab last read or wrote. */
  let seen = saved.get();
  return {
    read() {
      seen = saved.get();
      return structuredClone(seen);
    },
    /**
     * Saves `inputs`, followed by those that another tab wrote unseen, and returns the latter.
     * @param {OwnInput[]} inputs
     */
    save(inputs) {
      const known = [...seen, ...inputs];
      const unseen = saved.get().filter((own) => !known.some((other) => isSame(own, other)));
      seen = structuredClone([...inputs, ...unseen]);
      saved.set(seen);
      return unseen;
    },
    watch: saved.watch,
  };
}
