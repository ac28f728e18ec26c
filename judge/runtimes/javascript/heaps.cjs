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

/** What heaps and priority queues share. */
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
    this._nodes = values;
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
    return this;
  }

  pop() {
    const [first, last] = [this._first(), this._nodes.pop()];
    if (this._nodes.length > 0) {
      this._sink(0, last);
    }
    return first;
  }

  fix() {
    for (let index = (this._nodes.length >> 1) - 1; index >= 0; index--) {
      this._sink(index, this._nodes[index]);
    }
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
  }

  *[Symbol.iterator]() {
    for (let left = this.size(); left > 0; left--) {
      yield this.pop();
    }
  }

  _first() {
    return this._nodes.length > 0 ? this._nodes[0] : null;
  }

  _last() {
    return this._nodes.reduce((a, b) => (this._compare(b, a) > 0 ? b : a), this._first());
  }

  _sorted() {
    return [...new BinaryHeap(this._compare, [...this._nodes])];
  }

  /**
   * @param {number} index
   * @param {any} value
   */
  _sink(index, value) {
    const nodes = this._nodes;
    for (let child; (child = 2 * index + 1) < nodes.length; index = child) {
      if (child + 1 < nodes.length && this._compare(nodes[child], nodes[child + 1]) > 0) {
        child++;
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
    return this._last();
  }

  toArray() {
    return [...this._nodes];
  }

  sort() {
    return (this._nodes = this._sorted().reverse());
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
