// LeetCode's graphs, lists with random pointers, n-ary trees and nested lists.
"use strict";

const { Unfit } = require("./values.cjs");

class GraphNode {
  constructor(val = 0, /** @type {any[]} */ neighbors = []) {
    this.val = val;
    this.neighbors = neighbors;
  }
}

class RandomNode {
  constructor(val = 0, /** @type {any} */ next = null, /** @type {any} */ random = null) {
    this.val = val;
    this.next = next;
    this.random = random;
  }
}

class NaryNode {
  constructor(val = 0, /** @type {any[]} */ children = []) {
    this.val = val;
    this.children = children;
  }
}

class NestedInteger {
  constructor(/** @type {any} */ content = []) {
    this.content = content;
  }

  isInteger() {
    return !Array.isArray(this.content);
  }

  getInteger() {
    return this.isInteger() ? this.content : null;
  }

  getList() {
    return this.isInteger() ? null : this.content;
  }

  /** @param {number} value */
  setInteger(value) {
    this.content = value;
  }

  /** @param {NestedInteger} item */
  add(item) {
    this.content = this.isInteger() ? [] : this.content;
    this.content.push(item);
  }
}

/** @type {Record<string, object>} */
const NAMES = {
  "site:graph": { Node: GraphNode, _Node: GraphNode },
  "site:random": { Node: RandomNode, _Node: RandomNode },
  "site:nary": { Node: NaryNode, _Node: NaryNode },
  "site:nested": { NestedInteger },
};

/** @returns {never} */
function refuse() {
  throw new Unfit("an argument does not describe the class that the function takes");
}

/** @type {(value: any) => any[]} */
const list = (value) => (Array.isArray(value) ? value : refuse());

/** @type {(values: any) => NestedInteger[]} */
const buildNested = (values) =>
  list(values).map((value) => new NestedInteger(Array.isArray(value) ? buildNested(value) : value));

/** Each gives all the nodes. @type {Record<string, (values: any[]) => any[]>} */
const BUILDERS = {
  "site:graph"(rows) {
    const nodes = rows.map((_, index) => new GraphNode(index + 1));
    rows.forEach((row, index) => {
      nodes[index].neighbors = list(row).map((number) => nodes[number - 1] ?? refuse());
    });
    return nodes;
  },
  "site:random"(pairs) {
    const nodes = pairs.map((pair) => new RandomNode(list(pair)[0]));
    pairs.forEach(([, target], index) => {
      nodes[index].next = nodes[index + 1] ?? null;
      nodes[index].random = target === null ? null : (nodes[target] ?? refuse());
    });
    return nodes;
  },
  "site:nary"(values) {
    const nodes = [];
    let parent = -1;
    for (const value of values) {
      if (value === null) {
        parent += 1;
      } else if (nodes.push(new NaryNode(value)) > 1) {
        (nodes[parent] ?? refuse()).children.push(nodes.at(-1));
      }
    }
    return nodes;
  },
};

/**
 * The argument, and the nodes that a copy of it must not hold.
 * @param {string} shape
 * @param {any} values
 * @returns {[any, any[]]}
 */
function build(shape, values) {
  if (shape === "site:nested") {
    return [buildNested(values), []];
  }
  const nodes = BUILDERS[shape](list(values));
  return [nodes[0] ?? null, nodes];
}

/**
 * The values of a returned copy, or a sentence that says why it is none.
 * @param {string} shape
 * @param {any} first
 * @param {any[]} originals
 */
function readCopy(shape, first, originals) {
  const isGraph = shape === "site:graph";
  const places = new Map(first ? [[first, 0]] : []);
  for (const node of places.keys()) {
    if (typeof node !== "object" || (isGraph && !Array.isArray(node.neighbors))) {
      throw new Unfit("what it returned is not made of `Node`s");
    }
    for (const other of isGraph ? node.neighbors : [node.next]) {
      if (other && !places.has(other)) {
        places.set(other, places.size);
      }
    }
  }
  if (originals.some((node) => places.has(node))) {
    return "not a copy: it holds nodes of the original";
  }
  return isGraph ? graphRows([...places.keys()]) : randomPairs(places);
}

/** @param {any[]} nodes */
function graphRows(nodes) {
  const sorted = [...nodes].sort((a, b) => a.val - b.val);
  if (sorted[0] !== nodes[0] || sorted.some((node, index) => node.val !== index + 1)) {
    return "not a copy: its nodes are not numbered from 1, once each";
  }
  return sorted.map((node) => node.neighbors.map((/** @type {any} */ other) => other?.val));
}

/** @param {Map<any, number>} places */
function randomPairs(places) {
  const nodes = [...places.keys()];
  if (nodes.at(-1)?.next) {
    return "not a copy: it has a cycle";
  } else if (nodes.some((node) => node.random && !places.has(node.random))) {
    return "not a copy: a `random` points outside it";
  }
  return nodes.map((node) => [node.val, places.get(node.random)]);
}

module.exports = { NAMES, build, readCopy };
