// The button that lists the earlier drafts, to bring one back.

import { fill, h, icon } from "../dom.js";
import { moment } from "../text/format.js";
import { t } from "../text/index.js";
import { textBlock } from "../widgets.js";

/** @typedef {import("./saved-draft.js").Earlier} Earlier */

/** @param {(source: string) => void} onRestore */
export function earlierDrafts(onRestore) {
  const id = "earlier-drafts";
  const list = h("div", {
    id,
    class: "card earlier",
    popover: true,
    role: "dialog",
    "aria-label": t.earlierDrafts,
  });
  const button = h(
    "button",
    { class: "quiet", popovertarget: id, title: t.earlierDrafts },
    icon("clock"),
    h("span", { class: "label" }, t.earlierDrafts),
  );

  /** @param {Earlier} earlier */
  function entry({ source, replaced_ms }) {
    const onclick = () => {
      list.hidePopover();
      onRestore(source);
    };
    return h(
      "div",
      { class: "entry" },
      textBlock(t.replacedAt(moment(replaced_ms)), source.trimEnd()),
      h("button", { class: "small", onclick }, t.restore),
    );
  }

  /** @type {Earlier[]} */
  let drafts = [];
  list.addEventListener("beforetoggle", ({ newState }) => {
    if (newState !== "open") return;
    const close = h("button", { class: "quiet small", popovertarget: id }, t.close);
    fill(
      list,
      h("div", { class: "row apart" }, h("h2", {}, t.earlierDrafts), close),
      h("p", { class: "muted" }, t.earlierHelp),
      drafts.map(entry),
    );
  });
  return {
    elements: [button, list],
    /** @param {Earlier[]} earlier */
    offer(earlier) {
      drafts = earlier;
      button.hidden = drafts.length === 0;
    },
  };
}
