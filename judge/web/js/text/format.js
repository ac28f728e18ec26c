// Numbers, dates and names as the page shows them.

import { locale, t } from "./index.js";

/** @type {(value: number, digits?: number) => string} */
export const number = (value, digits = 2) =>
  value.toLocaleString(locale, { maximumFractionDigits: digits });

/** @param {number | null} ms */
export function duration(ms) {
  if (ms === null) return "–";
  if (ms >= 1000) return `${number(ms / 1000)} s`;
  return `${number(ms, ms < 1 ? 3 : ms < 100 ? 1 : 0)} ms`;
}

/** @param {number | null} kib */
export function size(kib) {
  if (kib === null) return "–";
  return kib < 1024 ? `${number(kib, 1)} KB` : `${number(kib / 1024, 1)} MB`;
}

/** @param {number | null} ms Since 1970. */
export function moment(ms) {
  if (ms === null) return "–";
  const date = new Date(ms);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(locale, {
    year,
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** @param {{passed: number | null, total: number | null}} result */
export function fraction({ passed, total }) {
  return total === null ? "–" : `${passed} / ${total}`;
}

/** @param {string} name Such as `visible/1`. */
export function caseLabel(name) {
  const [, folder, rest = name] = name.match(/^(visible|hidden|custom)\/(.*)$/s) ?? [];
  if (folder === "custom") return t.ownInput(Number(rest));
  return folder === "hidden" ? t.hiddenCase(rest) : t.example(rest);
}
