// lodash's functions of arrays.
"use strict";

const { items, iteratee } = require("./shorthand.cjs");

/** @type {(array: any, value: any, by: any, isLast: boolean) => number} */
function bisect(array, value, by, isLast) {
  const key = iteratee(by);
  const wanted = key(value);
  let [low, high] = [0, array?.length ?? 0];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isLast ? key(array[middle]) <= wanted : key(array[middle]) < wanted) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

/** @type {(array: any, by: any, isBetter: (a: any, b: any) => boolean) => any} */
function extreme(array, by, isBetter) {
  const key = iteratee(by);
  let [best, bestKey] = [undefined, undefined];
  for (const item of items(array)) {
    const own = key(item);
    if (own != null && !Number.isNaN(own) && (bestKey === undefined || isBetter(own, bestKey))) {
      [best, bestKey] = [item, own];
    }
  }
  return best;
}

/** @type {(array: any, by?: any) => any} */
function sumBy(array, by) {
  const key = iteratee(by);
  const terms = items(array).map((item) => key(item));
  const defined = terms.filter((term) => term !== undefined);
  return defined.length > 0 ? defined.reduce((a, b) => a + b) : terms.length ? undefined : 0;
}

/** @type {(array: any, by?: any) => any[]} */
function uniqBy(array, by) {
  const [key, seen] = [iteratee(by), new Set()];
  return items(array).filter((item) => seen.size < seen.add(key(item)).size);
}

/**
 * The set operations take a string to be empty.
 * @type {(array: any) => any[]}
 */
const members = (array) => (typeof array === "string" ? [] : items(array));

/**
 * As in lodash, `rows.map(_.take)` passes over the index and the array that follow each row.
 * @type {(work: (...given: any[]) => any) => typeof work}
 */
const mappable = (work) => (first, second, third) =>
  typeof third === "object" ? work(first) : work(first, second, third);

/** @type {(array: any, ...others: any[]) => any[]} */
function difference(array, ...others) {
  const removed = new Set(others.flatMap(members));
  return members(array).filter((item) => !removed.has(item));
}

/** @type {(given: any[]) => any[][]} */
function unzip(given) {
  const rows = items(given).filter((row) => typeof row === "object" && row !== null);
  const length = rows.reduce((longest, row) => Math.max(longest, row.length), 0);
  return Array.from({ length }, (_, index) => rows.map((row) => row[index]));
}

/** @type {(start: number, end?: number, step?: number) => number[]} */
function range(start, end, step) {
  const [from, to] = end === undefined ? [0, start] : [start, end];
  const stride = step ?? (from < to ? 1 : -1);
  const length = Math.max(Math.ceil((to - from) / (stride || 1)), 0);
  return Array.from({ length }, (_, index) => from + index * stride);
}

/** @type {(array: any, test: any) => number} */
function leadingMatches(array, test) {
  const matches = iteratee(test);
  const end = items(array).findIndex((item, index) => !matches(item, index, array));
  return end < 0 ? Infinity : end;
}

/** @type {Record<string, (...given: any[]) => any>} */
module.exports = {
  chunk: mappable((array, size = 1) =>
    range(0, size >= 1 ? (array?.length ?? 0) : 0, Math.floor(size)).map((start) =>
      items(array.slice(start, start + Math.floor(size))),
    ),
  ),
  compact: (array) => items(array).filter(Boolean),
  concat: (array, ...others) => (Array.isArray(array) ? array : [array]).concat(...others),
  difference,
  drop: mappable((array, count = 1) => items(array).slice(Math.max(count, 0))),
  dropRight: mappable((array, count = 1) => items(array).slice(0, count >= 1 ? -count : undefined)),
  dropWhile: (array, test) => items(array).slice(leadingMatches(array, test)),
  fill: (array, value, start, end) => array.fill(value, start, end),
  first: (array) => array?.[0],
  flatten: (array) => items(array).flat(),
  flattenDeep: (array) => items(array).flat(Infinity),
  fromPairs: (pairs) => Object.fromEntries(items(pairs)),
  head: (array) => array?.[0],
  initial: (array) => items(array).slice(0, -1),
  intersection: (first, ...others) =>
    others.reduce(
      (kept, other) => difference(kept, difference(kept, other)),
      uniqBy(members(first)),
    ),
  last: (array) => array?.[array.length - 1],
  max: (array) => extreme(array, null, (a, b) => a > b),
  maxBy: (array, by) => extreme(array, by, (a, b) => a > b),
  mean: (array) => sumBy(array) / array?.length,
  meanBy: (array, by) => sumBy(array, by) / array?.length,
  min: (array) => extreme(array, null, (a, b) => a < b),
  minBy: (array, by) => extreme(array, by, (a, b) => a < b),
  range: mappable(range),
  reverse: (array) => array?.reverse(),
  sortedIndex: (array, value) => bisect(array, value, null, false),
  sortedIndexBy: (array, value, by) => bisect(array, value, by, false),
  sortedIndexOf(array, value) {
    const index = bisect(array, value, null, false);
    return index < array.length && array[index] === value ? index : -1;
  },
  sortedLastIndex: (array, value) => bisect(array, value, null, true),
  sortedLastIndexBy: (array, value, by) => bisect(array, value, by, true),
  sortedLastIndexOf(array, value) {
    const index = bisect(array, value, null, true) - 1;
    return index >= 0 && array[index] === value ? index : -1;
  },
  sortedUniq: (array) =>
    items(array).filter((item, index) => !index || ![item].includes(array[index - 1])),
  sum: (array) => sumBy(array),
  sumBy,
  tail: (array) => items(array).slice(1),
  take: mappable((array, count = 1) => items(array).slice(0, Math.max(count, 0))),
  takeRight: mappable((array, count = 1) => (count >= 1 ? items(array).slice(-count) : [])),
  takeWhile: (array, test) => items(array).slice(0, leadingMatches(array, test)),
  times(length, make) {
    const valueAt = iteratee(make);
    return Array.from({ length }, (_, index) => valueAt(index));
  },
  union: (...arrays) => uniqBy(arrays.flatMap(members)),
  uniq: (array) => uniqBy(array),
  uniqBy,
  unzip,
  without: (array, ...removed) => difference(array, removed),
  zip: (...rows) => unzip(rows),
};
