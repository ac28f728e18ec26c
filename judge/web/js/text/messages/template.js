// Matches a text with a template. Nothing is retried, so no text can make it slow.
//
//   {0}         any text, kept as it is
//   {0#}        a number or a name: text without spaces, kept as it is
//   {0*}        a message, translated if it is known
//   {0*causes}  one of the `causes` in tables.js, translated; any other text does not match

const PLACEHOLDER = /\{(\d)(#|\*[a-z]*|)\}/g;
const QUOTATION = /`[^`]*`|"(?:[^"\\]|\\.)*"/g;

/**
 * @typedef {{ number: string, mark: string }} Slot
 * @typedef {{ pieces: string[], slots: Slot[] }} Template A slot lies between each two pieces.
 */

/**
 * @param {string} template
 * @returns {Template}
 */
export function parse(template) {
  const found = [...template.matchAll(PLACEHOLDER)];
  return {
    pieces: template.split(PLACEHOLDER).filter((_, index) => index % 3 === 0),
    slots: found.map(([, number = "", mark = ""]) => ({ number, mark })),
  };
}

/**
 * Each slot with its text, if the template fits.
 * @param {Template} template
 * @param {string} text
 */
export function match({ pieces, slots }, text) {
  const [first = "", ...rest] = pieces;
  const last = rest.at(-1) ?? "";
  if (!text.startsWith(first) || !text.endsWith(last)) return undefined;
  const filled = [];
  let start = first.length;
  for (const [index, slot] of slots.entries()) {
    const piece = rest[index] ?? "";
    const isLast = index === slots.length - 1;
    const end = isLast ? text.length - last.length : findUnquoted(text, piece, start);
    if (end < start) return undefined;
    const value = text.slice(start, end);
    if (slot.mark === "#" && !/^\S+$/.test(value)) return undefined;
    // Or else "add `{0}`" would fit "add `a` to `b`".
    if (piece.startsWith("`") && value.includes("`")) return undefined;
    filled.push({ ...slot, value });
    start = end + piece.length;
  }
  return start === text.length ? filled : undefined;
}

/**
 * @param {string} template
 * @param {Map<string, string>} values By their slots' numbers.
 */
export function fill(template, values) {
  return template.replace(PLACEHOLDER, (whole, number) => values.get(number) ?? whole);
}

/**
 * Like `indexOf`, but passes over what is quoted, since those are the user's words.
 * @param {string} text
 * @param {string} piece
 * @param {number} from
 */
export function findUnquoted(text, piece, from) {
  let at = text.indexOf(piece, from);
  for (const { 0: quotation, index: opening } of text.matchAll(QUOTATION)) {
    if (at <= opening) break;
    const closing = opening + quotation.length - 1;
    if (at < closing) at = text.indexOf(piece, closing);
  }
  return at;
}
