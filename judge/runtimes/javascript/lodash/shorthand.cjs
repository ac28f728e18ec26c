// What lodash accepts in place of a function, and in place of an array.
"use strict";

const { isDeepStrictEqual } = require("util");

/** @type {(object: any, path: any) => any} */
function lookUp(object, path) {
  const isKey = !Array.isArray(path) && object != null && path in Object(object);
  const keys = isKey ? [path] : Array.isArray(path) ? path : String(path).match(/[^.[\]]+/g);
  if (keys?.length === 0) {
    return undefined;
  }
  return (keys ?? [path]).reduce((inner, key) => inner?.[key], object);
}

/** @type {(value: any, pattern: any) => boolean} */
function matches(value, pattern) {
  if (Array.isArray(pattern)) {
    const has = (/** @type {any} */ part) =>
      value.some((/** @type {any} */ own) => matches(own, part));
    return Array.isArray(value) && pattern.every(has);
  } else if (pattern?.constructor === Object) {
    return Object.keys(pattern).every((key) => matches(value?.[key], pattern[key]));
  }
  return value === pattern || isDeepStrictEqual(value, pattern);
}

/**
 * A function itself, or the one that nothing, a path, `[path, value]` or a pattern stands for.
 * @type {(shorthand?: any) => (value: any, ...rest: any[]) => any}
 */
function iteratee(shorthand) {
  if (typeof shorthand === "function") {
    return shorthand;
  } else if (shorthand == null) {
    return (value) => value;
  } else if (Array.isArray(shorthand)) {
    return (value) => matches(lookUp(value, shorthand[0]), shorthand[1]);
  }
  const apply = typeof shorthand === "object" ? matches : lookUp;
  return (value) => apply(value, shorthand);
}

/** @type {(collection: any) => boolean} */
const isArrayLike = (collection) => Number.isInteger(collection?.length);

/**
 * The items of an array or a string, in a new array.
 * @type {(array: any) => any[]}
 */
const items = (array) => Array.from({ length: array?.length }, (_, index) => array[index]);

/**
 * Each value with its index or key.
 * @type {(collection: any) => [any, any][]}
 */
const entries = (collection) =>
  isArrayLike(collection) ? [...items(collection).entries()] : Object.entries(collection ?? {});

/** @type {(collection: any) => any[]} */
const values = (collection) =>
  isArrayLike(collection) ? items(collection) : Object.values(collection ?? {});

module.exports = { entries, isArrayLike, items, iteratee, lookUp, values };
