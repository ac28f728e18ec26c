// lodash's functions of single values.
"use strict";

const { lookUp } = require("./shorthand.cjs");

/** @type {(value: any) => boolean} */
const isObject = (value) => typeof value === "object" && value !== null;

/** @type {(value: any, copyPart: (part: any) => any, onMade?: (made: any) => void) => any} */
function copy(value, copyPart, onMade = () => {}) {
  if (!isObject(value)) {
    return value;
  } else if (ArrayBuffer.isView(value) || value instanceof Date || value instanceof RegExp) {
    return Reflect.construct(value.constructor, [value]);
  }
  const isBuiltIn = Array.isArray(value) || value instanceof Map || value instanceof Set;
  const made = isBuiltIn
    ? Reflect.construct(value.constructor, [])
    : Object.create(Object.getPrototypeOf(value));
  onMade(made);
  if (value instanceof Map) {
    value.forEach((part, key) => made.set(key, copyPart(part)));
  } else if (value instanceof Set) {
    value.forEach((part) => made.add(copyPart(part)));
  } else if (Array.isArray(value)) {
    for (const part of value) {
      made.push(copyPart(part));
    }
  } else {
    Object.keys(value).forEach((key) => (made[key] = copyPart(value[key])));
  }
  return made;
}

/** @type {(value: any, copies: Map<any, any>) => any} */
const copyDeeply = (value, copies) =>
  copies.get(value) ??
  copy(
    value,
    (part) => copyDeeply(part, copies),
    (made) => copies.set(value, made),
  );

/**
 * Unlike Node's own comparison, this takes 0 and -0 to be equal.
 * @type {(a: any, b: any) => boolean}
 */
function isEqual(a, b) {
  if (a === b || !isObject(a) || !isObject(b) || a.constructor !== b.constructor) {
    return a === b || Object.is(a, b);
  } else if (Array.isArray(a)) {
    return a.length === b.length && [...a].every((item, index) => isEqual(item, b[index]));
  } else if (Object.prototype.toString.call(a) !== "[object Object]") {
    return require("util").isDeepStrictEqual(a, b);
  }
  const keys = Object.keys(a);
  const isShared = (/** @type {string} */ key) => key in b && isEqual(a[key], b[key]);
  return keys.length === Object.keys(b).length && keys.every(isShared);
}

/** @type {Record<string, (...given: any[]) => any>} */
module.exports = {
  add: (a = 0, b = 0) => a + b,
  clamp: (number, lower, upper) =>
    upper === undefined ? Math.min(number, lower) : Math.max(Math.min(number, upper), lower),
  clone: (value) => copy(value, (part) => part),
  cloneDeep: (value) => copyDeeply(value, new Map()),
  constant: (value) => () => value,
  get(object, path, fallback) {
    const found = lookUp(object, path);
    return found === undefined ? fallback : found;
  },
  identity: (value) => value,
  inRange(number, start, end = 0) {
    return number >= Math.min(start, end) && number < Math.max(start, end);
  },
  isArray: Array.isArray,
  isEqual,
  isNil: (value) => value == null,
  memoize(work, keyOf) {
    /** @this {unknown} */
    function memoized(/** @type {any[]} */ ...given) {
      const key = keyOf ? keyOf.apply(this, given) : given[0];
      if (!memoized.cache.has(key)) {
        memoized.cache.set(key, work.apply(this, given));
      }
      return memoized.cache.get(key);
    }
    memoized.cache = new Map();
    return memoized;
  },
  multiply: (a = 1, b = 1) => a * b,
};
