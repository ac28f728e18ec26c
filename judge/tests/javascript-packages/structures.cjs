// Puts each class of `datastructures-js` and its stand-in through the same random operations.
"use strict";

const assert = require("assert");
const { between, listOf, pick } = require("./random.cjs");

const STAND_INS = {
  "priority-queue": "priority-queues",
  heap: "heaps",
  queue: "queues",
  deque: "queues",
  stack: "queues",
};

/** Keys repeat, so the order of ties shows. */
const item = () => [between(0, 5), between(0, 999)];
const number = () => between(-3, 3);
const keyOf = (/** @type {any} */ value) => value[0] ?? value;
/** @type {((a: any, b: any) => unknown)[]} */
const COMPARISONS = [
  (a, b) => keyOf(a) - keyOf(b),
  (a, b) => (keyOf(a) < keyOf(b) ? 1 : -1),
  (a, b) => keyOf(a) > keyOf(b),
];

/** @type {(Class: any) => string[]} */
function publicMethods(Class) {
  const own = Object.getOwnPropertyNames(Class.prototype ?? {});
  const inherited = Class.prototype ? publicMethods(Object.getPrototypeOf(Class)) : [];
  return [...own, ...inherited].filter((name) => name !== "constructor" && name[0] !== "_");
}

/** @type {(name: string, value: () => any) => (Class: any) => any} */
function maker(name, value) {
  const values = listOf(value)();
  const isOrdered = /Heap|Priority/.test(name);
  const order = /^M(in|ax)/.test(name) ? value === item && keyOf : pick(COMPARISONS);
  const settings = isOrdered ? [order || undefined] : [];
  const fromArray = name.endsWith("Heap") ? "heapify" : "fromArray";
  return pick([
    (Class) => new Class(...settings),
    (Class) => new Class(...settings, [...values]),
    (Class) => Class[fromArray]([...values], ...settings),
  ]);
}

/** @type {(object: any, method: string, argument: any) => unknown} */
function outcome(object, method, argument) {
  // Sorting spoils a heap, so a copy takes it.
  const result = (method === "sort" ? object.clone() : object)[method](argument);
  return result === object ? "itself" : method === "clone" ? result.toArray() : result;
}

/** @type {(name: string, Real: any, StandIn: any) => void} */
function compare(name, Real, StandIn) {
  const methods = publicMethods(Real);
  const adding = methods.filter((method) => /^(push|enqueue|insert)/.test(method));
  for (let round = 0; round < 200; round++) {
    const value = pick(/** @type {(() => any)[]} */ ([item, number]));
    const [real, standIn] = [Real, StandIn].map(maker(name, value));
    for (let step = 0; step < 80; step++) {
      const method = pick(between(0, 2) ? methods : adding);
      const wanted = number();
      const isTest = method === "contains" || method === "remove";
      const argument = isTest ? (/** @type {any} */ own) => keyOf(own) === wanted : value();
      const place = `${name}.${method}, in round ${round} at step ${step}`;
      const expected = outcome(real, method, argument);
      assert.deepStrictEqual([place, outcome(standIn, method, argument)], [place, expected]);
    }
    if (real[Symbol.iterator]) {
      assert.deepStrictEqual([...standIn], [...real]);
    }
  }
}

for (const [library, file] of Object.entries(STAND_INS)) {
  const standIns = require(`../../runtimes/javascript/${file}.cjs`);
  for (const [name, Real] of Object.entries(require(`@datastructures-js/${library}`))) {
    compare(name, Real, standIns[name]);
  }
}
