// Stand-ins for the queue, deque and stack of `datastructures-js`, which LeetCode has.
"use strict";

const FIRST_CAPACITY = 16;

/** What the three share: a ring whose capacity is a power of two. */
class Ring {
  /** @param {any[]} [values] */
  constructor(values = []) {
    /** @type {any[]} */
    this._slots = new Array(FIRST_CAPACITY);
    this._start = 0;
    this._size = 0;
    for (const value of Array.isArray(values) ? values : []) {
      this._append(value);
    }
  }

  /** @param {any[]} values */
  static fromArray(values) {
    return new this(values);
  }

  size() {
    return this._size;
  }

  isEmpty() {
    return this._size === 0;
  }

  clear() {
    this._size = 0;
  }

  toArray() {
    return Array.from({ length: this._size }, (_, index) => this._at(index));
  }

  clone() {
    return Reflect.construct(this.constructor, [this.toArray()]);
  }

  /** @param {number} index */
  _slot(index) {
    return (this._start + index) & (this._slots.length - 1);
  }

  /** @param {number} index */
  _at(index) {
    return this._size > 0 ? this._slots[this._slot(index)] : null;
  }

  _makeRoom() {
    if (this._size === this._slots.length) {
      // In a ring laid twice end to end, the items run on from the same start.
      this._slots = this._slots.concat(this._slots);
    }
  }

  /** @param {any} value */
  _append(value) {
    this._makeRoom();
    this._slots[this._slot(this._size++)] = value;
    return this;
  }

  _takeFirst() {
    const first = this._at(0);
    this._start = this._slot(1);
    this._size = Math.max(this._size - 1, 0);
    return first;
  }

  _takeLast() {
    const last = this._at(this._size - 1);
    this._size = Math.max(this._size - 1, 0);
    return last;
  }
}

class TwoEnded extends Ring {
  front() {
    return this._at(0);
  }

  back() {
    return this._at(this._size - 1);
  }
}

class Queue extends TwoEnded {
  /** @param {any} value */
  enqueue(value) {
    return this._append(value);
  }

  /** @param {any} value */
  push(value) {
    return this._append(value);
  }

  dequeue() {
    return this._takeFirst();
  }

  pop() {
    return this._takeFirst();
  }

  /** @param {any} wanted A value, or a function that tests one. */
  contains(wanted) {
    const isTest = typeof wanted === "function";
    return this.toArray().some((value) => (isTest ? wanted(value) : value === wanted));
  }
}

class Deque extends TwoEnded {
  /** @param {any} value */
  pushFront(value) {
    this._makeRoom();
    this._start = this._slot(-1);
    this._slots[this._start] = value;
    this._size++;
    return this;
  }

  /** @param {any} value */
  pushBack(value) {
    return this._append(value);
  }

  popFront() {
    return this._takeFirst();
  }

  popBack() {
    return this._takeLast();
  }
}

class Stack extends Ring {
  /** @param {any} value */
  push(value) {
    return this._append(value);
  }

  pop() {
    return this._takeLast();
  }

  peek() {
    return this._at(this._size - 1);
  }
}

module.exports = { Deque, Queue, Stack };
