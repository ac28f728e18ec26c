// Stand-ins for the priority queues of `datastructures-js`. LeetCode has version 6, and solutions
// from before it are written for version 4, whose queues hand out `{ priority, element }`.
"use strict";

const { BinaryHeap, ascending, descending } = require("./heaps.cjs");

const READS_ENTRIES = /\.element\b|\)\s*\??\.priority\b|\{\s*element\s*[,:}]|,\s*element\s*[:}]/;

class PriorityQueue extends BinaryHeap {
  /**
   * @param {any} order A function that compares, or `{ compare }`.
   * @param {any[]} [values]
   */
  constructor(order, values) {
    super(order?.compare ?? order, values);
  }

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
    return this._last();
  }

  toArray() {
    return this._sorted();
  }

  /** @param {(value: any) => unknown} matches */
  contains(matches) {
    return this._nodes.some((value) => matches(value));
  }

  /** @param {(value: any) => unknown} matches */
  remove(matches) {
    /** @type {any[]} */
    const removed = [];
    this._nodes = this._sorted().filter((value) => !(matches(value) && removed.push(value)));
    return removed;
  }
}

/**
 * @param {typeof ascending} direction
 * @param {string} code
 */
function directed(direction, code) {
  const readsEntries = READS_ENTRIES.test(code);
  return class extends PriorityQueue {
    /**
     * @param {any} [order] A function that gives a value's key, `{ compare }` or `{ priority }`.
     * @param {any[]} [values]
     */
    constructor(order, values) {
      const hasEntries = order ? "priority" in order : readsEntries && !values;
      const key = hasEntries ? (/** @type {any} */ entry) => entry.priority : order;
      super(order?.compare ?? direction(key), values);
      this._priorityOf = hasEntries ? (order?.priority ?? Number) : undefined;
    }

    /**
     * @param {any} element
     * @param {any} [priority]
     */
    enqueue(element, priority) {
      const priorityOf = this._priorityOf;
      return this.push(
        priorityOf ? { priority: priority ?? priorityOf(element), element } : element,
      );
    }
  };
}

/** @param {string} code The solution, which shows the version that it was written for. */
function priorityQueues(code) {
  return {
    PriorityQueue,
    MinPriorityQueue: directed(ascending, code),
    MaxPriorityQueue: directed(descending, code),
  };
}

module.exports = { priorityQueues };
