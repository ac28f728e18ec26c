/** @type {(count: number, noun: string) => string} In English. */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
