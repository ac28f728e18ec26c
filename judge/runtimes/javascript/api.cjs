// The functions that the problem supplies, which answer from the judge's memory.
"use strict";

/**
 * @typedef {{ names: string[], parameters: string[], expression: string,
 *   takes_letters: boolean, returns: string }} Supplied
 * @typedef {{ class: string | null, functions: Supplied[] }} Api
 */

/**
 * The functions under all their names.
 * @param {Api} api
 * @param {any[]} memory
 * @param {(line: string) => never} report
 */
function defineApi(api, memory, report) {
  /** @type {(supplied: Supplied, widen: (value: any) => any) => (...given: any[]) => any} */
  function compile({ parameters, expression }, widen) {
    const word = (/** @type {any} */ address) => widen(memory[Number(address)]);
    /** @type {(array: any, index: any) => any} */
    const item = (array, index) =>
      Number.isInteger(Number(index)) && index >= 0 && index < word(array)
        ? word(array + widen(1) + index)
        : report(`error the API was asked for index ${index}, which is out of range`);
    /** @type {(address: any, value: any) => any} */
    const store = (address, value) => {
      memory[Number(address)] = typeof value === "number" ? Math.trunc(value) : value;
      return widen(0);
    };
    const spend = (/** @type {any} */ index) =>
      --memory[Number(index)] < 0 ? report(`exceeded ${index}`) : widen(0);
    const body = `return (${parameters}) => ${expression}`;
    const runtime = { widen, word, item, store, spend };
    return new Function(...Object.keys(runtime), body)(...Object.values(runtime));
  }

  /** @type {Record<string, Function>} */
  const functions = {};
  for (const supplied of api.functions) {
    // As on the site, a search that forgets to round may ask about a fraction.
    const [exact, fractional] = [compile(supplied, BigInt), compile(supplied, Number)];
    const answer = (/** @type {any[]} */ ...given) => {
      if (supplied.takes_letters) {
        given = given.map((own) => (typeof own === "string" ? own.codePointAt(0) : own));
      }
      const isWhole = supplied.parameters.every((_, index) =>
        Number.isInteger(Number(given[index])),
      );
      const result = (isWhole ? exact : fractional)(...given);
      const number = Number(result);
      if (supplied.returns === "bool") {
        return number !== 0;
      } else if (supplied.returns !== "void") {
        return Number.isSafeInteger(number) ? number : result;
      }
    };
    supplied.names.forEach((name) => (functions[name] = answer));
  }
  return functions;
}

module.exports = { defineApi };
