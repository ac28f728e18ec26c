// lodash's functions of collections: arrays, strings and the values of objects.
"use strict";

const { entries, isArrayLike, iteratee, values } = require("./shorthand.cjs");

/**
 * A function of an entry that calls `shorthand` as lodash would.
 * @type {(collection: any, shorthand: any) => (entry: [any, any]) => any}
 */
function onEntry(collection, shorthand) {
  const apply = iteratee(shorthand);
  return ([key, value]) => apply(value, key, collection);
}

/** @type {(collection: any, by: any) => any[]} */
const map = (collection, by) => entries(collection).map(onEntry(collection, by));

/** @type {(collection: any, test: any) => any[][]} */
function partition(collection, test) {
  const passed = map(collection, test);
  return [true, false].map((side) => values(collection).filter((_, at) => !!passed[at] === side));
}

/** @type {(collection: any, by: any, add: (held: any, value: any) => any) => object} */
function gather(collection, by, add) {
  const [key, groups] = [iteratee(by), new Map()];
  for (const value of values(collection)) {
    const name = String(key(value));
    groups.set(name, add(groups.get(name), value));
  }
  return Object.fromEntries(groups);
}

/** @type {(a: any, b: any) => number} */
function compare(a, b) {
  /** @param {any} key */
  const rank = (key) => (Number.isNaN(key) ? 3 : key === undefined ? 2 : key === null ? 1 : 0);
  return rank(a) - rank(b) || +(a > b) - +(a < b);
}

/** @type {(collection: any, by?: any, orders?: any) => any[]} */
function orderBy(collection, by = [], orders = []) {
  const keys = ([by].flat().length > 0 ? [by].flat() : [null]).map(iteratee);
  const signs = keys.map((_, index) => ([orders].flat()[index] === "desc" ? -1 : 1));
  const rows = values(collection).map((value) => ({ value, own: keys.map((key) => key(value)) }));
  rows.sort((a, b) =>
    signs.reduce((order, sign, at) => order || sign * compare(a.own[at], b.own[at]), 0),
  );
  return rows.map((row) => row.value);
}

/** @type {(collection: any, visit: any) => any} */
function forEach(collection, visit) {
  const call = onEntry(collection, visit);
  entries(collection).some((entry) => call(entry) === false);
  return collection;
}

/** @type {(collection: any) => number} */
function size(collection) {
  if (collection instanceof Map || collection instanceof Set) {
    return collection.size;
  }
  return isArrayLike(collection) ? collection.length : values(collection).length;
}

/** @type {Record<string, (...given: any[]) => any>} */
module.exports = {
  countBy: (collection, by) => gather(collection, by, (count = 0) => count + 1),
  each: forEach,
  every: (collection, test) => entries(collection).every(onEntry(collection, test)),
  filter: (collection, test) => partition(collection, test)[0],
  find: (collection, test, from) =>
    entries(collection).slice(from).find(onEntry(collection, test))?.[1],
  findIndex: (array, test, from) =>
    entries(array).slice(from).find(onEntry(array, test))?.[0] ?? -1,
  flatMap: (collection, by) => map(collection, by).flat(),
  forEach,
  groupBy: (collection, by) =>
    gather(collection, by, (group = [], value) => (group.push(value), group)),
  includes: (collection, value, from) =>
    (typeof collection === "string" ? collection : values(collection)).includes(value, from),
  isEmpty: (collection) => size(collection) === 0,
  keyBy: (collection, by) => gather(collection, by, (_, value) => value),
  keys: (object) => Object.keys(object ?? {}),
  map,
  mapValues(object, by) {
    const apply = onEntry(object, by);
    return Object.fromEntries(
      Object.entries(object ?? {}).map((entry) => [entry[0], apply(entry)]),
    );
  },
  orderBy,
  partition(collection, test) {
    const passes = iteratee(test);
    return partition(collection, (/** @type {any} */ value) => passes(value));
  },
  reduce(collection, step, ...first) {
    const rest = entries(collection);
    const start = first.length > 0 ? first[0] : rest.shift()?.[1];
    return rest.reduce((held, [key, value]) => step(held, value, key, collection), start);
  },
  reject: (collection, test) => partition(collection, test)[1],
  size,
  some: (collection, test) => entries(collection).some(onEntry(collection, test)),
  // As in lodash, `rows.map(_.sortBy)` passes over the index and the array.
  sortBy: (collection, ...by) =>
    orderBy(collection, by[1]?.[by[0]] === collection ? [] : by.flat()),
  toPairs: (object) =>
    object instanceof Map || object instanceof Set
      ? [...object.entries()]
      : Object.entries(object ?? {}),
  values: (object) => Object.values(object ?? {}),
};
