// Values to arguments, and answers to JSON.
"use strict";

const MAX_DEPTH = 200;
const JOINED_AT_ONCE = 4096;

/** An argument or an answer cannot be converted. */
class Unfit extends Error {}

const nodes = () => require("./nodes.cjs");

/** @type {(value: any) => boolean} */
const needsBigInt = (value) =>
  Array.isArray(value)
    ? value.some(needsBigInt)
    : typeof value === "bigint" && (!isFinite(Number(value)) || BigInt(Number(value)) !== value);

/** In place. @type {(value: any, change: (leaf: any) => any) => any} */
function changeLeaves(value, change) {
  if (!Array.isArray(value)) {
    return change(value);
  }
  for (let index = 0; index < value.length; index++) {
    value[index] = changeLeaves(value[index], change);
  }
  return value;
}

const toBigInt = (/** @type {any} */ leaf) => (Number.isInteger(leaf) ? BigInt(leaf) : leaf);
const toNumber = (/** @type {any} */ leaf) => (typeof leaf === "bigint" ? Number(leaf) : leaf);

/**
 * Whether `JSON.stringify` writes it exactly, which is many times faster than item by item.
 * @type {(value: any, depth: number) => boolean}
 */
function isJson(value, depth) {
  if (typeof value === "number") {
    return Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  } else if (!Array.isArray(value)) {
    return typeof value === "string" || typeof value === "boolean" || value == null;
  }
  return depth < MAX_DEPTH && value.every((item) => isJson(item, depth + 1));
}

/**
 * One `join` would hold a string for every item at once, against the memory limit.
 * @param {bigint[]} items
 */
function joinInParts(items) {
  const parts = [];
  for (let start = 0; start < items.length; start += JOINED_AT_ONCE) {
    parts.push(items.slice(start, start + JOINED_AT_ONCE).join());
  }
  return parts.join();
}

/** Gives values the shapes that the plan names, such as `char[][]` or `TreeNode`. */
class Converter {
  /**
   * @param {import("./nodes.cjs").Described[]} described
   * @param {Record<string, object>} objects The API's, by its class.
   * @param {boolean} hasBigInts Whether any value may hold one.
   */
  constructor(described, objects, hasBigInts) {
    this.objects = objects;
    this.hasBigInts = hasBigInts;
    // Code may turn nodes of one class into another's, so the answer's class is tried first.
    this.described = [...described].sort((a, b) => +b.is_answer - +a.is_answer);
    /** @type {Record<string, import("./nodes.cjs").NodeClass>} */
    this.classes = {};
  }

  /** @param {string} shape */
  classOf(shape) {
    const [described] = this.described.filter((own) => own.shape === shape);
    return (this.classes[shape] ??= described && new (nodes().NodeClass)(described));
  }

  /**
   * @param {any[]} values
   * @param {{ shapes: string[], written: string[] }} callee
   */
  convertAll(values, { shapes, written }) {
    return values.map((value, index) => {
      const [shape, declared] = [shapes[index] ?? "any", written[index]];
      if (/bigint/i.test(declared)) {
        return changeLeaves(this.convert(value, shape), toBigInt);
      } else if (!this.hasBigInts) {
        return this.convert(value, shape);
      } else if (shape.startsWith("float") || !needsBigInt(value)) {
        return this.convert(changeLeaves(value, toNumber), shape);
      } else if (/number/i.test(declared)) {
        throw new Unfit(
          `argument ${index + 1} is too large for a \`number\`; declare a \`bigint\``,
        );
      }
      // The two kinds cannot be added, so one list never mixes them.
      return this.convert(changeLeaves(value, toBigInt), shape);
    });
  }

  /**
   * Nothing enforces JSDoc, so a value of another shape stays as it is.
   * @param {any} value
   * @param {string} shape
   * @returns {any}
   */
  convert(value, shape) {
    const isList = Array.isArray(value);
    if (shape.startsWith("any") || shape.startsWith("float")) {
      return value;
    } else if (
      shape.endsWith("[]") &&
      (isList || (typeof value === "string" && shape === "char[]"))
    ) {
      const itemShape = shape.slice(0, -2);
      return Array.from(value, (item) => this.convert(item, itemShape));
    } else if (shape === "string" && isList) {
      const isRow = /** @type {any[]} */ (value).every(
        (item) => typeof item === "string" && [...item].length === 1,
      );
      return isRow ? value.join("") : value;
    } else if (shape === "NestedInteger") {
      return new (nodes().NestedInteger)(isList ? this.convert(value, "NestedInteger[]") : value);
    } else if (shape in this.classes && typeof value === "number") {
      return this.classes[shape].nodes[value] ?? null;
    }
    return this.objects[shape] ?? value;
  }

  /**
   * @param {any} value
   * @returns {string}
   */
  encode(value, depth = 0) {
    if (value === undefined || value === null) {
      return "null";
    } else if (typeof value === "string") {
      return JSON.stringify(value);
    } else if (typeof value === "number") {
      // `String` would round the last digits of 2 ** 60.
      const isLong = Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) <= 2 ** 64;
      return String(isLong ? BigInt(value) : value);
    } else if (typeof value === "boolean" || typeof value === "bigint") {
      return String(value);
    } else if (depth > MAX_DEPTH) {
      throw new Unfit(`the answer holds itself, or is nested more than ${MAX_DEPTH} deep`);
    } else if (!Array.isArray(value)) {
      return this.encode(this.simplify(value), depth + 1);
    }
    if (isJson(value, depth)) {
      return JSON.stringify(value);
    } else if (value.findIndex((item) => typeof item !== "bigint") < 0) {
      return `[${joinInParts(value)}]`;
    }
    return `[${Array.from(value, (item) => this.encode(item, depth + 1)).join()}]`;
  }

  /**
   * The list or the primitive that another kind of object stands for.
   * @param {any} value
   */
  simplify(value) {
    if (ArrayBuffer.isView(value)) {
      return Array.from(/** @type {Int32Array} */ (value));
    } else if (value instanceof Number || value instanceof String || value instanceof Boolean) {
      return value.valueOf();
    } else if (value instanceof nodes().NestedInteger) {
      return value.content;
    }
    const classes = this.described.map(({ shape }) => this.classOf(shape));
    const own = classes.find((own) => own.describes(Object(value)));
    if (own) {
      return dump(own, value);
    }
    const kind = value.constructor?.name ?? "Object";
    throw new Unfit(`an answer cannot hold a \`${kind}\`; return an array, number or string`);
  }
}

/** @type {(own: import("./nodes.cjs").NodeClass, first: object) => any[]} */
function dump(own, first) {
  const dumped = own.dump(first);
  if (!dumped) {
    throw new Unfit(`what it returned is not made of \`${own.described.names[0]}\`s`);
  }
  return dumped;
}

module.exports = { Converter, Unfit, dump };
