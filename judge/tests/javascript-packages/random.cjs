// Seeded random values.
"use strict";

let state = 1;

/** @type {(low: number, high: number) => number} */
function between(low, high) {
  state = (state * 48271) % 2147483647;
  return low + (state % (high - low + 1));
}

/** @type {<T>(choices: T[]) => T} */
const pick = (choices) => choices[between(0, choices.length - 1)];

/** @type {<T>(make: () => T) => () => T[]} */
const listOf = (make) => () => Array.from({ length: between(0, 7) }, make);

module.exports = { between, listOf, pick };
