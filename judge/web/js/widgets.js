// Small parts that several views share.

import { ApiError, ownInputOf } from "./api.js";
import { fill, h, icon, spoken } from "./dom.js";
import { t } from "./text/index.js";
import { said } from "./text/messages.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * A paragraph that the judge or the server wrote, in the page's language where that is known.
 * @param {string} message
 */
export function judgeMessage(message) {
  const text = said(message);
  return h("p", { class: "message", lang: !/[가-힣]/.test(text) && "en" }, text);
}

/**
 * Says in the user's language what kind of thing went wrong, then gives the server's own words.
 * @param {unknown} error
 * @param {string} [heading] In place of its place or its kind.
 */
export function errorNotice(error, heading) {
  const { code, body, message } =
    error instanceof ApiError ? error : new ApiError("internal", { error: String(error) });
  const own = ownInputOf(body);
  const file = own
    ? `${t.ownInput(own.number)}${own.isAnswer ? `, ${t.expected}` : ""}`
    : body.file;
  const place = [file, body.line && t.line(body.line)].filter(Boolean).join(", ");
  return h(
    "div",
    { class: "notice bad", role: "alert" },
    heading !== "" && h("strong", {}, heading ?? (place || t.errors[code])),
    message !== "" && judgeMessage(message),
    // How to log in through the API is of no use on the page.
    body.remedy && code !== "unauthorized" && judgeMessage(body.remedy),
  );
}

/**
 * Wraps an action, so that its failure is shown in `place` and it never runs twice at once.
 * @param {HTMLElement} place
 * @param {() => Promise<void>} action
 */
export function attempt(place, action) {
  let isBusy = false;
  return async (/** @type {Event} */ event) => {
    if (event.type === "submit") event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    fill(place);
    await action().catch((error) => fill(place, errorNotice(error)));
    isBusy = false;
  };
}

/** @param {Verdict} verdict */
export function toneOf(verdict) {
  if (verdict === "AC") return "good";
  if (verdict === "SKIP") return "plain";
  return ["WA", "RE", "CE"].includes(verdict) ? "bad" : "warn";
}

/**
 * @param {Verdict} verdict
 * @param {string} [label]
 */
export function verdictMark(verdict, label = t.verdicts[verdict]) {
  const shape = verdict === "AC" ? "check" : verdict === "SKIP" ? "dash" : "cross";
  return h("span", { class: `verdict ${toneOf(verdict)}`, title: verdict }, icon(shape), label);
}

/** @param {string} label */
export function waitingMark(label) {
  return h("span", { class: "verdict plain" }, h("span", { class: "spinner" }), label);
}

/** @param {SubmissionSummary} submission */
export function isUnfinished({ status }) {
  return status !== "done";
}

/**
 * The verdict, which stands during a regrade, or else what the submission is waiting for.
 * @param {SubmissionSummary} submission
 * @param {string} [label] For the verdict.
 */
export function statusMark(submission, label) {
  const { verdict, status } = submission;
  if (!verdict) return waitingMark(status === "queued" ? t.queued : t.running);
  const regrading = isUnfinished(submission) && h("span", { class: "tag plain" }, t.regrading);
  return h("span", { class: "status" }, verdictMark(verdict, label), regrading);
}

/**
 * A labelled block of preformatted text. It takes the focus, so that keys can scroll it.
 * @param {string} label
 * @param {Child} content
 */
export function textBlock(label, content) {
  const text = h("pre", {}, content === "" ? h("i", {}, t.empty) : content);
  const shown = text.textContent ?? "";
  if (shown.length > 200 || shown.split("\n").length > 8) {
    text.tabIndex = 0;
    text.classList.add("long");
  }
  return h("figure", { class: "text" }, h("figcaption", {}, label), text);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {HTMLElement} box A checkbox or a radio button.
 * @param {string} [help]
 */
export function tick(label, box, help) {
  const words = h("span", {}, label, help && h("small", { class: "muted" }, help));
  return h("label", { class: "row tick" }, box, words);
}

/**
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function choice(choices, chosen, attributes) {
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", attributes, options);
}

/**
 * For text that is code or data, and so is not to be corrected.
 * @param {string} text
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function textArea(text, attributes) {
  return h(
    "textarea",
    { rows: 3, spellcheck: "false", autocapitalize: "off", ...attributes },
    text,
  );
}

/** @param {string} html As the server has sanitised it. */
export function prose(html) {
  const element = h("div", { class: "prose" });
  // eslint-disable-next-line no-restricted-properties -- the server has sanitised it
  element.innerHTML = html;
  for (const link of element.querySelectorAll("a")) {
    Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
  }
  // Keys can scroll only what takes the focus.
  for (const table of element.querySelectorAll("table")) table.tabIndex = 0;
  return element;
}

/**
 * An error as the command line's JSON has it.
 * @param {Fault} fault
 */
export function faultNotice({ message, remedy }) {
  return errorNotice(new ApiError("bad_request", { error: message, remedy }), "");
}

/** @typedef {{label: string, kind?: string, isSilent?: boolean}} Column `kind` is its cells' class. */

/**
 * @param {Column[]} columns
 * @param {Child[][]} rows
 */
export function table(columns, rows) {
  const heads = columns.map(({ label, kind, isSilent }) =>
    h("th", { class: kind, scope: "col" }, isSilent ? spoken(label) : label),
  );
  const body = rows.map((cells) =>
    h(
      "tr",
      {},
      cells.map((cell, index) => h("td", { class: columns[index]?.kind }, cell)),
    ),
  );
  return h(
    "div",
    { class: "table" },
    h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, body)),
  );
}

/** @param {Child} content */
export function emptyNote(content) {
  return h("p", { class: "empty" }, content);
}

/**
 * A name and its value, for a line of `facts`.
 * @param {string} name
 * @param {string | number} value
 */
export function fact(name, value) {
  return h("span", {}, `${name} `, h("b", {}, value));
}
