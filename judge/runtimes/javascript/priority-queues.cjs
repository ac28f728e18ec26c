// Stand-ins for the priority queues of `datastructures-js`, version 6.
"use strict";

const { BinaryHeap, ascending, descending } = require("./heaps.cjs");

/** @typedef {(value: any) => unknown} Test */

class PriorityQueue extends BinaryHeap {
  /**
   * @param {any[]} values
   * @param {any} order
   */
  static fromArray(values, order) {
    return new this(order, values);
  }

  /** @param {any} value */
  enqueue(value) {
    return this.push(value);
  }

  dequeue() {
    return this.pop();
  }

  front() {
    return this._first();
  }

  back() {
    return this._last;
  }

  toArray() {
    return new BinaryHeap(this._compare, [...this._nodes])._sort().reverse();
  }

  /** @param {Test} matches */
  contains(matches) {
    const passed = [];
    let isFound = false;
    while (!isFound && !this.isEmpty()) {
      passed.push(this.pop());
      isFound = Boolean(matches(passed.at(-1)));
    }
    passed.forEach((value) => this.push(value));
    return isFound;
  }

  /** @param {Test} matches */
  remove(matches) {
    /** @type {any[]} */
    const removed = [];
    for (const value of [...this]) {
      (matches(value) ? removed : this).push(value);
    }
    return removed;
  }
}

/** @param {typeof ascending} direction */
const directed = (direction) =>
  class extends PriorityQueue {
    /**
     * @param {any} [order] A function that gives a value's key, or `{ compare }`.
     * @param {any[]} [values]
     */
    constructor(order, values) {
      super(order?.compare ?? direction(order), values);
    }
  };

module.exports = {
  PriorityQueue,
  MinPriorityQueue: directed(ascending),
  MaxPriorityQueue: directed(descending),
};
