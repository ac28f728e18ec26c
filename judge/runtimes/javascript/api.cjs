// The functions that the problem supplies, which answer from the judge's memory.
"use strict";

/**
 * @typedef {{ names: string[], parameters: string[], expression: string, is_bool: boolean }} Supplied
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
    const spend = (/** @type {any} */ index) =>
      --memory[Number(index)] < 0 ? report(`exceeded ${index}`) : widen(0);
    const body = `return (${parameters}) => ${expression}`;
    return new Function("widen", "word", "item", "spend", body)(widen, word, item, spend);
  }

  /** @type {Record<string, Function>} */
  const functions = {};
  for (const supplied of api.functions) {
    // As on the site, a search that forgets to round may ask about a fraction.
    const [exact, fractional] = [compile(supplied, BigInt), compile(supplied, Number)];
    const answer = (/** @type {any[]} */ ...given) => {
      const isWhole = supplied.parameters.every((_, index) =>
        Number.isInteger(Number(given[index])),
      );
      const result = (isWhole ? exact : fractional)(...given);
      const number = Number(result);
      return supplied.is_bool ? number !== 0 : Number.isSafeInteger(number) ? number : result;
    };
    supplied.names.forEach((name) => (functions[name] = answer));
  }
  return functions;
}

module.exports = { defineApi };
