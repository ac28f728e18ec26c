// Builds nodes from the judge's tables, and dumps them as such. It knows fields, and no shape.
"use strict";

/**
 * @typedef {object} Described One of the plan's classes.
 * @property {string} shape
 * @property {[string, "int" | "bool" | "ints" | "link" | "links"][]} fields
 * @property {string[]} names What code may call it.
 * @property {boolean} is_answer The answer should be of it.
 * @property {string} definition
 * @property {any} standard What the definition evaluates to.
 */

/** A class, and the input's nodes of it. */
class NodeClass {
  /** @param {Described} described */
  constructor(described) {
    this.described = described;
    this.fields = described.fields;
    /** @type {any[]} */
    this.nodes = [];
    /** @type {any[]} */
    this.watched = [];
    /** @type {Map<any, number>} */
    this.origins = new Map();
  }

  /**
   * An object literal may leave out the links that it does not use.
   * @param {object} value
   */
  describes(value) {
    const [first, ...others] = this.fields.map(([name]) => name in value);
    return first && others.includes(true);
  }

  /**
   * The solution's own class of this name, unless it is a helper of another kind.
   * @param {Record<string, any>} defined
   */
  chosen(defined) {
    const { names, standard } = this.described;
    const fits = (/** @type {any} */ own) => {
      try {
        return own !== standard && this.fields[0][0] in new own(0);
      } catch {
        return false;
      }
    };
    return names.map((name) => defined[name]).find(fits) ?? standard;
  }

  /**
   * @param {any[][]} table
   * @param {Record<string, any>} defined
   */
  build([watched, ...columns], defined) {
    const Class = this.chosen(defined);
    const nodes = (this.nodes = columns[0].map((value) => new Class(value)));
    const follow = (/** @type {number} */ link) => (link < 0 ? null : nodes[link]);
    this.fields.forEach(([name, holds], field) => {
      columns[field].forEach((cell, index) => {
        nodes[index][name] =
          holds === "link" ? follow(cell) : holds === "links" ? cell.map(follow) : cell;
      });
    });
    this.watched = watched.map(follow);
    if (watched.length > 0) {
      nodes.forEach((node, index) => this.origins.set(node, index));
    }
  }

  /**
   * `undefined` if a link leads to something that is no node.
   * @param {any} first
   */
  dump(first) {
    const places = new Map([[first, 0]]);
    const place = (/** @type {any} */ node) =>
      node ? (places.get(node) ?? places.set(node, places.size).size - 1) : -1;
    /** @type {(node: any, field: Described["fields"][number]) => any} */
    const cell = (node, [name, holds]) => {
      const held = node[name];
      return holds === "link"
        ? place(held)
        : holds === "links"
          ? Array.from(held ?? [], place)
          : held;
    };
    for (const node of places.keys()) {
      if (typeof node !== "object" || !(this.fields[0][0] in node)) {
        return undefined;
      }
      this.fields.forEach((field) => cell(node, field));
    }
    // Made once the nodes are counted: a growing column's old copies count against the memory limit.
    const columns = this.fields.map((field) => {
      const column = new Array(places.size);
      places.forEach((index, node) => (column[index] = cell(node, field)));
      return column;
    });
    const traced = this.watched.length > 0 ? [...places.keys()] : [];
    const origins = traced.map((node) => this.origins.get(node) ?? -1);
    return [`@${this.described.shape}`, origins, ...columns];
  }
}

class NestedInteger {
  constructor(/** @type {any} */ content = undefined) {
    this.content = content ?? [];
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

module.exports = { NestedInteger, NodeClass };
