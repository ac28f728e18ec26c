// Reads a case's `name = JSON` lines, with no integer rounded.
"use strict";

const QUOTE = 0x22;
const COMMA = 0x2c;
const MINUS = 0x2d;
const ZERO = 0x30;
const NINE = 0x39;
const OPEN = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE = 0x5d;
/** An integer with fewer digits always equals a `number`. */
const LONG_DIGITS = 16;
/** One with no more than these fits in 64 bits. */
const WORD_DIGITS = 19;

const isDigit = (/** @type {number} */ byte) => byte >= ZERO && byte <= NINE;
const startsNumber = (/** @type {number} */ byte) =>
  byte === COMMA || byte === OPEN || byte === MINUS;

/**
 * Whether a value starts with many digits. It may be wrong about those inside a string.
 * @param {Buffer} bytes
 */
function hasLongInteger(bytes) {
  // Each look goes backwards from where a long run would end, so most bytes are never read.
  for (let end = LONG_DIGITS; end <= bytes.length;) {
    let start = end;
    while (start > 0 && isDigit(bytes[start - 1])) {
      start--;
    }
    if (end - start < LONG_DIGITS) {
      end = start + LONG_DIGITS;
    } else if (start === 0 || startsNumber(bytes[start - 1])) {
      return true;
    } else {
      while (end < bytes.length && isDigit(bytes[end])) {
        end++;
      }
      end += LONG_DIGITS;
    }
  }
  return false;
}

/** Reads what `JSON.parse` cannot: `Infinity`, `NaN`, and unsafe integers, as `bigint`s. */
class ExactParser {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
    this.word = new DataView(new ArrayBuffer(8));
  }

  /** @returns {any} */
  value() {
    const first = this.bytes[this.at];
    return first === OPEN ? this.list() : first === QUOTE ? this.string() : this.scalar();
  }

  list() {
    const items = [];
    if (this.bytes[++this.at] === CLOSE) {
      this.at++;
      return [];
    }
    do {
      items.push(this.value());
    } while (this.bytes[this.at++] === COMMA);
    // `push` reserves room that a million pairs cannot afford.
    return items.length < 16 ? items.slice() : items;
  }

  string() {
    const start = this.at++;
    while (this.bytes[this.at] !== QUOTE && this.at < this.bytes.length) {
      this.at += this.bytes[this.at] === BACKSLASH ? 2 : 1;
    }
    return JSON.parse(this.bytes.toString("utf8", start, ++this.at));
  }

  scalar() {
    const { bytes, word, at: start } = this;
    const isNegative = bytes[start] === MINUS;
    let at = start + Number(isNegative);
    // The rounded value and its exact low 32 bits give all 64, several times faster than `BigInt`.
    let rounded = 0;
    let low = 0;
    for (; at < bytes.length && isDigit(bytes[at]); at++) {
      rounded = rounded * 10 + (bytes[at] - ZERO);
      low = (Math.imul(low, 10) + (bytes[at] - ZERO)) | 0;
    }
    const endsHere = at === bytes.length || bytes[at] === COMMA || bytes[at] === CLOSE;
    if (!endsHere || at - start - Number(isNegative) > WORD_DIGITS) {
      return this.token();
    }
    this.at = at;
    if (rounded <= Number.MAX_SAFE_INTEGER) {
      return isNegative ? -rounded : rounded;
    }
    word.setUint32(0, Math.round((rounded - (low >>> 0)) / 2 ** 32));
    word.setInt32(4, low);
    return isNegative ? -word.getBigUint64(0) : word.getBigUint64(0);
  }

  token() {
    const { bytes, at: start } = this;
    while (this.at < bytes.length && bytes[this.at] !== COMMA && bytes[this.at] !== CLOSE) {
      this.at++;
    }
    const text = bytes.toString("latin1", start, this.at);
    return /^-?\d+$/.test(text) ? BigInt(text) : /^[tfn]/.test(text) ? JSON.parse(text) : +text;
  }
}

/**
 * @param {Buffer} input
 * @returns {{ values: any[], hasBigInts: boolean }}
 */
function readInput(input) {
  const values = [];
  let hasBigInts = false;
  for (let start = 0, end; start < input.length; start = end + 1) {
    end = input.indexOf("\n", start);
    end = end < 0 ? input.length : end;
    if (end > start) {
      const bytes = input.subarray(input.indexOf(" = ", start) + 3, end);
      const isLong = hasLongInteger(bytes);
      hasBigInts ||= isLong;
      values.push(isLong ? new ExactParser(bytes).value() : parse(bytes));
    }
  }
  return { values, hasBigInts };
}

/** @param {Buffer} bytes */
function parse(bytes) {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return new ExactParser(bytes).value();
  }
}

module.exports = { readInput };
