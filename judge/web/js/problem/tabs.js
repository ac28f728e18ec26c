// Tabs, with the keys that the ARIA pattern gives them.

import { h } from "../dom.js";

/** @typedef {{id: string, label: import("../dom.js").Child, content: HTMLElement, onShow?: () => void}} Tab */

/**
 * @param {Tab[]} tabs The first is shown at the start.
 * @param {import("../dom.js").Child} [tools] Shown beside the tabs.
 */
export function tabbed(tabs, tools) {
  const parts = tabs.map(({ id, label, content, onShow }) => ({
    id,
    onShow,
    button: h(
      "button",
      { role: "tab", id: `tab-${id}`, "aria-controls": `panel-${id}`, onclick: () => select(id) },
      label,
    ),
    panel: h(
      "div",
      { role: "tabpanel", id: `panel-${id}`, "aria-labelledby": `tab-${id}`, tabindex: 0 },
      content,
    ),
  }));

  /** @param {string | undefined} chosen */
  function select(chosen) {
    for (const { id, button, panel, onShow } of parts) {
      button.setAttribute("aria-selected", `${id === chosen}`);
      button.tabIndex = id === chosen ? 0 : -1;
      panel.hidden = id !== chosen;
      if (id === chosen) onShow?.();
    }
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const at = parts.findIndex(({ button }) => button === event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = parts.at(to % parts.length);
    select(next?.id);
    next?.button.focus();
  }

  select(tabs[0]?.id);
  const list = h(
    "div",
    { role: "tablist", onkeydown },
    parts.map(({ button }) => button),
  );
  const element = h(
    "div",
    { class: "card tabs" },
    h("div", { class: "bar" }, list, tools),
    parts.map(({ panel }) => panel),
  );
  return { element, select };
}
