// An admin pastes a copied page, corrects what was understood of it, and saves it as a problem.

import { generationForm } from "../admin/generation.js";
import { readingFields } from "../admin/reading.js";
import { ApiError, api } from "../api.js";
import { fill, h } from "../dom.js";
import { links } from "../links.js";
import { t } from "../text/index.js";
import {
  attempt,
  choice,
  faultNotice,
  field,
  judgeMessage,
  prose,
  textArea,
  tick,
} from "../widgets.js";

/** @typedef {import("../main.js").Context} Context */
/** @typedef {NonNullable<Context["visit"]["paste"]>} Paste It outlasts a change of language, and Back. */

/** @param {Paste} paste */
function pageOf({ text, html }) {
  // The doctype says that it is HTML, whatever fragment was copied.
  return html ? `<!doctype html>${html}` : text;
}

/**
 * @param {Paste} paste
 * @param {() => Promise<void>} read
 */
function pasteForm(paste, read) {
  const area = textArea(paste.text, { rows: 12, required: true, "data-focus": true });
  const isRich = h("input", { type: "checkbox", checked: true });
  const formatting = tick(t.useFormatting, isRich, t.useFormattingHelp);
  const trouble = h("div");
  /** Of the whole text, as it was pasted. */
  let html = paste.html;
  let incoming = "";
  area.addEventListener("paste", ({ clipboardData }) => {
    const replacesAll = area.selectionEnd - area.selectionStart === area.value.length;
    incoming = (replacesAll && clipboardData?.getData("text/html")) || "";
  });
  area.addEventListener("input", () => ([html, incoming] = [incoming, ""]));
  const oninput = () => {
    formatting.hidden = html === "";
    Object.assign(paste, { text: area.value, html: isRich.checked ? html : "" });
  };
  oninput();
  return h(
    "form",
    { class: "card form", oninput, onsubmit: attempt(trouble, read) },
    h("p", { class: "muted" }, t.pasteHelp),
    field(t.copiedPage, area),
    formatting,
    trouble,
    h("div", {}, h("button", { class: "primary" }, t.readPage)),
  );
}

/**
 * Puts each fault under its field, and any other into `elsewhere`.
 * @param {HTMLElement} form
 * @param {Fault[]} faults
 * @param {HTMLElement} elsewhere
 */
function showFaults(form, faults, elsewhere) {
  for (const old of form.querySelectorAll(".part > .notice")) old.remove();
  const parts = [...form.querySelectorAll("[data-file]")];
  for (const fault of faults) {
    const part = parts.find((each) => each.getAttribute("data-file") === fault.file);
    (part ?? elsewhere).append(faultNotice(fault));
  }
  form.querySelector(".notice.bad")?.scrollIntoView({ block: "center" });
}

/**
 * @param {Paste} paste
 * @param {Preview} first
 * @param {ProblemSet[]} sets
 * @param {Context} context
 */
function reviewForm(paste, first, sets, { query, show }) {
  const fields = readingFields(paste.name ?? first.name, paste.reading ?? first.reading);
  /** @type {[string, string][]} */
  const choices = sets
    .filter(({ phase }) => phase !== "ended")
    .map(({ id, title }) => [`${id}`, title]);
  const set = choice([["", "–"], ...choices], query.get("set") ?? "");
  const [outcome, rendered] = [h("div", { role: "status" }), h("div", { class: "statement" })];
  const pasted = () => ({ page: pageOf(paste), ...fields.read() });

  /** @param {Preview} preview */
  function draw({ reading, statement_html, warnings, faults }) {
    const notices = warnings.map((each) => h("div", { class: "notice warn" }, judgeMessage(each)));
    fill(rendered, h("h2", {}, reading.title), notices, prose(statement_html));
    showFaults(form, faults, outcome);
    return faults.length === 0;
  }

  /** Resolves with whether it can be saved. */
  async function check() {
    try {
      return draw(await api.preview(pasted()));
    } catch (error) {
      if (!(error instanceof ApiError && error.body.file)) throw error;
      const { file = null, line = null, column = null, remedy = null } = error.body;
      showFaults(form, [{ file, line, column, remedy, message: error.message }], outcome);
      return false;
    }
  }

  const onCheck = attempt(outcome, async () => {
    if (await check()) fill(outcome, h("div", { class: "notice good" }, t.readyToSave));
  });
  const onSave = attempt(outcome, async () => {
    if (!(await check())) return;
    paste.saved = await api.addProblem(pasted(), Number(set.value) || undefined);
    await show();
  });
  const form = h(
    "form",
    { class: "card form", oninput: () => Object.assign(paste, fields.read()), onsubmit: onCheck },
    h("h2", {}, t.understood),
    first.site && h("p", { class: "muted" }, t.siteRules(t.sites[first.site])),
    fields.elements,
    choices.length > 0 && field(t.joinSet, set),
    outcome,
    h(
      "div",
      { class: "row" },
      h("button", {}, t.check),
      h("button", { type: "button", class: "primary", onclick: onSave }, t.saveProblem),
    ),
  );
  draw(first);
  const preview = h("section", { class: "card", "aria-label": t.statement }, rendered);
  return { element: h("div", { class: "halves review" }, form, preview), check };
}

/** @type {(name: string, context: Context) => Promise<HTMLElement>} */
async function savedView(name, { visit, signal, show }) {
  const problem = await api.problem(name);
  const another = () => {
    delete visit.paste;
    show();
  };
  return h(
    "div",
    { class: "page" },
    h("h1", {}, problem.title),
    h("div", { class: "notice good" }, t.problemSaved(name)),
    h("div", { class: "card panel" }, generationForm(problem, signal)),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: links.problem(name) }, t.openProblem),
      h("button", { onclick: another }, t.pasteAnother),
    ),
  );
}

/** @param {Context} context */
export async function pasteView(context) {
  const paste = (context.visit.paste ??= { text: "", html: "" });
  if (paste.saved) return savedView(paste.saved, context);
  const { sets } = await api.sets();
  const review = h("div");

  /** @param {boolean} isAfresh Forgets the corrections. */
  async function read(isAfresh) {
    const first = await api.preview({ page: pageOf(paste) });
    if (isAfresh) Object.assign(paste, { name: first.name, reading: first.reading });
    const { element, check } = reviewForm(paste, first, sets, context);
    fill(review, element);
    if (isAfresh) element.scrollIntoView({ block: "start" });
    else await check();
  }

  // Its text may have been changed since into one that cannot be read.
  if (paste.reading) await read(false).catch(() => {});
  return h(
    "div",
    { class: "page wide" },
    h("h1", {}, t.pasteProblem),
    pasteForm(paste, () => read(true)),
    review,
  );
}
