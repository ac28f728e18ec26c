// Calls each function of the lodash stand-in, and the real one, with the same random arguments.
"use strict";

const assert = require("assert");
const { inspect, isDeepStrictEqual } = require("util");
const { between, listOf, pick } = require("./random.cjs");

/** @typedef {() => any} Make */

const real = require("lodash");
const standIn = Object.assign(
  {},
  ...["arrays", "collections", "values"].map((file) =>
    require(`../../runtimes/javascript/lodash/${file}.cjs`),
  ),
);

/** @type {(...makers: Make[]) => Make} */
const either =
  (...makers) =>
  () =>
    pick(makers)();
const absent = () => undefined;
const number = () => between(-4, 8);
const fraction = () => number() / 2;
const count = either(number, fraction, absent);
const letter = () => pick([..."abc"]);
const text = () => listOf(letter)().join("");
const numbers = listOf(number);
const sorted = () => numbers().sort((a, b) => a - b);
const pairs = listOf(() => [number(), number()]);
const rows = listOf(numbers);
const record = () => ({ a: number(), b: { c: number() } });
const table = () => Object.fromEntries(listOf(() => [letter(), number()])());
const odd = () => pick([0, 1, null, undefined, NaN, "", false]);
const array = either(numbers, listOf(letter), listOf(odd), pairs);
const sequence = either(array, text, absent);
const scalars = either(numbers, listOf(letter), text, table, absent);
const collection = either(scalars, pairs, listOf(record));
const nested = listOf(either(number, rows, numbers));
const anything = either(
  number,
  odd,
  collection,
  nested,
  record,
  () => new Set(numbers()),
  () => new Map(/** @type {any} */ (pairs())),
  () => Int32Array.from(numbers()),
);
const path = () => pick([0, 1, "a", "b.c", "length", "[0]"]);
const callback = () =>
  pick([
    (/** @type {any} */ value) => value % 3,
    (/** @type {any} */ value) => value > 1,
    (/** @type {any[]} */ ...given) => `${given.length} ${given[1]}`,
  ]);
const iteratee = either(callback, path, absent, () => pick([{ a: 1 }, ["a", 1], [0, 2]]));
const key = () => pick([(/** @type {number} */ value) => value >> 1, undefined]);
const order = () => pick(["asc", "desc"]);
const start = either(number, absent);

/** The functions, and what makes each of their arguments. @type {[string, ...Make[]][]} */
const CALLS = [
  ["chunk drop dropRight take takeRight", sequence, count],
  ["compact first head initial last tail uniq", sequence],
  ["concat", either(array, number), either(array, number), nested],
  ["difference intersection union zip", sequence, sequence, either(array, absent)],
  ["dropWhile takeWhile uniqBy", either(sequence, listOf(record)), iteratee],
  ["fill", numbers, number, start, start],
  ["flatten flattenDeep", either(nested, sequence)],
  ["fromPairs", either(pairs, rows, absent)],
  ["max min sum mean", either(numbers, listOf(fraction), listOf(letter), listOf(odd), absent)],
  ["maxBy minBy sumBy meanBy", either(numbers, pairs, listOf(record), absent), iteratee],
  ["range", either(number, fraction), count, count],
  ["reverse", either(array, absent)],
  ["sortedIndex sortedIndexOf sortedLastIndex sortedLastIndexOf", sorted, fraction],
  ["sortedIndexBy sortedLastIndexBy", sorted, number, key],
  ["sortedUniq", either(sorted, listOf(odd))],
  ["times", count, either(callback, absent)],
  ["unzip", either(rows, pairs, nested, absent)],
  ["without", sequence, either(number, odd), letter],
  ["countBy groupBy keyBy partition filter reject every some map flatMap", collection, iteratee],
  ["each forEach", collection, callback],
  ["find", collection, iteratee, start],
  ["findIndex", either(sequence, listOf(record)), iteratee, start],
  ["includes", scalars, either(number, letter), start],
  ["isEmpty size isArray isNil identity clone cloneDeep", anything],
  ["keys values toPairs", anything],
  ["mapValues", collection, iteratee],
  ["orderBy", collection, either(key, path, listOf(path)), either(order, listOf(order), absent)],
  ["sortBy", either(collection, listOf(odd)), either(key, path, listOf(path)), either(path, key)],
  [
    "reduce",
    collection,
    () =>
      (/** @type {any[]} */ ...given) =>
        given.join(),
    start,
  ],
  ["add multiply", count, count],
  ["clamp inRange", fraction, number, start],
  ["get", anything, either(path, listOf(path)), start],
  ["isEqual", anything, anything],
  ["constant", anything],
  ["memoize", callback, key],
];

/** The result, or what a returned function gives, and the arguments as the call left them. */
function outcome(/** @type {Function} */ work, /** @type {any[]} */ given) {
  const own = given.map((value) => (typeof value === "function" ? value : structuredClone(value)));
  try {
    const result = work(...own);
    return [typeof result === "function" ? [2, 3, 2].map((n, at) => result(n, at)) : result, own];
  } catch (error) {
    return String(error);
  }
}

const show = (/** @type {unknown} */ value) =>
  inspect(value, { depth: 5, breakLength: Infinity, compact: true });
const differences = [];
for (const [names, ...makers] of CALLS) {
  for (const name of names.split(" ")) {
    for (let round = 0; round < 500; round++) {
      const given = makers.map((make) => make());
      while (given.length > 1 && given.at(-1) === undefined) {
        given.pop();
      }
      const [expected, found] = [real[name], standIn[name]].map((work) => outcome(work, given));
      if (!isDeepStrictEqual(expected, found)) {
        differences.push(`${name} of ${show(given)}: ${show(found)}, not ${show(expected)}`);
        break;
      }
    }
  }
}
assert.strictEqual(differences.length, 0, differences.join("\n"));
const compared = CALLS.flatMap(([names]) => names.split(" "));
assert.deepStrictEqual(compared.sort(), Object.keys(standIn).sort());
