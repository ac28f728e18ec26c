// LeetCode has version 6 of `priority-queue`. Solutions from before it are written for version 4,
// which takes options and hands out `{ priority, element }`. What a queue is given tells them apart.
"use strict";

class Entry {
  constructor(/** @type {any} */ priority, /** @type {any} */ element) {
    this.priority = priority;
    this.element = element;
  }
}

const priorityOf = (/** @type {any} */ value) => (value instanceof Entry ? value.priority : value);

/** `enqueue(5)` is the same in both versions, so the 5 that comes out must serve as its entry. */
function letNumbersBeEntries() {
  for (const name of ["priority", "element"]) {
    Object.defineProperty(Number.prototype, name, {
      get() {
        return this;
      },
      configurable: true,
    });
  }
}

/**
 * @param {any} queue
 * @param {((element: any) => any) | undefined} rank Version 4's `priority` option.
 */
function acceptPriorities(queue, rank) {
  const enqueue = queue.enqueue.bind(queue);
  queue.enqueue = (/** @type {any} */ element, /** @type {any[]} */ ...rest) => {
    // `forEach` passes two more, and neither is a priority.
    const priority = rest.length === 1 ? rest[0] : undefined;
    const isPlain = !rank && (priority === undefined || priority === element);
    return enqueue(isPlain ? element : new Entry(priority ?? rank?.(element), element));
  };
  return queue;
}

/**
 * @param {Record<string, any>} current Version 6, real or not.
 * @param {boolean} mayReadEntries Whether the code has the name `element` or `priority`.
 */
function withOlderQueues(current, mayReadEntries) {
  /** @type {ProxyHandler<any>} */
  const handler = {
    construct(Class, [order, ...rest], Made) {
      if (order?.compare) {
        return Reflect.construct(current.PriorityQueue, [order.compare, ...rest], Made);
      } else if (Class !== current.PriorityQueue && (order ? order.priority : mayReadEntries)) {
        letNumbersBeEntries();
        const queue = Reflect.construct(Class, [priorityOf, ...rest], Made);
        return acceptPriorities(queue, order?.priority);
      }
      return Reflect.construct(Class, [order, ...rest], Made);
    },
  };
  const classes = Object.entries(current).map(([name, Class]) => [name, new Proxy(Class, handler)]);
  return Object.fromEntries(classes);
}

module.exports = { withOlderQueues };
