// Stand-ins for the heaps and priority queues of `datastructures-js`, which LeetCode has.
"use strict";

/**
 * @typedef {(a: any, b: any) => number} Compare Above zero if `a` comes out after `b`.
 * @typedef {(value: any) => any} Key
 */

/** @type {(key?: Key) => Compare} */
const ascending = (key) => (key ? (a, b) => +(key(a) > key(b)) : (a, b) => +(a > b));
/** @type {(key?: Key) => Compare} */
const descending = (key) => (key ? (a, b) => +(key(a) < key(b)) : (a, b) => +(a < b));

/** What heaps and priority queues share. Equal values come out in the real packages' order. */
class BinaryHeap {
  /**
   * @param {Compare} compare
   * @param {any[]} [values]
   */
  constructor(compare, values = []) {
    if (typeof compare !== "function") {
      throw new TypeError(`${new.target.name} needs a function that compares two values`);
    }
    this._compare = compare;
    this._nodes = Array.isArray(values) ? values : [];
    /** The value that would come out last. As in the real packages, popping its equal forgets it. */
    this._last = /** @type {any} */ (null);
    this.fix();
  }

  /** @param {any} value */
  push(value) {
    const nodes = this._nodes;
    let index = nodes.length;
    while (index > 0 && this._compare(nodes[(index - 1) >> 1], value) > 0) {
      nodes[index] = nodes[(index - 1) >> 1];
      index = (index - 1) >> 1;
    }
    nodes[index] = value;
    this._noteLast(value);
    return this;
  }

  pop() {
    const [first, last] = [this._first(), this._nodes.pop()];
    if (this._nodes.length > 0) {
      this._sink(0, last);
    }
    this._last = first === this._last ? null : this._last;
    return first;
  }

  fix() {
    for (let index = (this._nodes.length >> 1) - 1; index >= 0; index--) {
      this._sink(index, this._nodes[index]);
    }
    this._nodes.slice(this._nodes.length >> 1).forEach((value) => this._noteLast(value));
    return this;
  }

  size() {
    return this._nodes.length;
  }

  isEmpty() {
    return this._nodes.length === 0;
  }

  clear() {
    this._nodes = [];
    this._last = null;
  }

  *[Symbol.iterator]() {
    for (let left = this.size(); left > 0; left--) {
      yield this.pop();
    }
  }

  _first() {
    return this._nodes.length > 0 ? this._nodes[0] : null;
  }

  /** @param {any} value */
  _noteLast(value) {
    if (this._last === null || this._compare(value, this._last) > 0) {
      this._last = value;
    }
  }

  /** In place, with the first value last. */
  _sort() {
    const nodes = this._nodes;
    for (let end = nodes.length - 1; end > 0; end--) {
      const value = nodes[end];
      nodes[end] = nodes[0];
      this._sink(0, value, end, true);
    }
    return nodes;
  }

  /**
   * @param {number} index
   * @param {any} value
   */
  _sink(index, value, end = this._nodes.length, tiesGoRight = false) {
    const { _nodes: nodes, _compare: compare } = this;
    for (let child; (child = 2 * index + 1) < end; index = child) {
      if (child + 1 < end) {
        const [left, right] = [nodes[child], nodes[child + 1]];
        child += Number(tiesGoRight ? compare(right, left) <= 0 : compare(left, right) > 0);
      }
      if (!(this._compare(value, nodes[child]) > 0)) {
        break;
      }
      nodes[index] = nodes[child];
    }
    nodes[index] = value;
  }
}

class Heap extends BinaryHeap {
  /**
   * @param {any[]} values
   * @param {any} order
   */
  static heapify(values, order) {
    return new this(order, values);
  }

  /**
   * @param {any[]} values
   * @param {any} order
   */
  static isHeapified(values, order) {
    return new this(order, values).isValid();
  }

  /** @param {any} value */
  insert(value) {
    return this.push(value);
  }

  extractRoot() {
    return this.pop();
  }

  root() {
    return this._first();
  }

  top() {
    return this._first();
  }

  leaf() {
    return this._last;
  }

  toArray() {
    return [...this._nodes];
  }

  sort() {
    return this._sort();
  }

  isValid() {
    const isAbove = (/** @type {any} */ value, /** @type {number} */ index) =>
      index > 0 && this._compare(this._nodes[(index - 1) >> 1], value) > 0;
    return !this._nodes.some(isAbove);
  }

  clone() {
    return new Heap(this._compare, this.toArray());
  }
}

class MinHeap extends Heap {
  constructor(/** @type {Key=} */ key, /** @type {any[]=} */ values) {
    super(ascending(key), values);
  }
}

class MaxHeap extends Heap {
  constructor(/** @type {Key=} */ key, /** @type {any[]=} */ values) {
    super(descending(key), values);
  }
}

module.exports = { BinaryHeap, Heap, MaxHeap, MinHeap, ascending, descending };
