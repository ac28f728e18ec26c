// Two panes with a divider that the pointer or the arrow keys move.

import { h } from "../dom.js";
import { stored } from "../storage.js";

const DIRECTIONS = {
  columns: { start: 42, less: "ArrowLeft", more: "ArrowRight", orientation: "vertical" },
  rows: { start: 52, less: "ArrowUp", more: "ArrowDown", orientation: "horizontal" },
};
const [LEAST, MOST, STEP] = [20, 80, 4];

/**
 * @param {keyof typeof DIRECTIONS} direction
 * @param {string} label
 * @param {HTMLElement} first
 * @param {HTMLElement} second
 */
export function split(direction, label, first, second) {
  const { start, less, more, orientation } = DIRECTIONS[direction];
  const percent = stored(["split", direction], start);
  const divider = h("div", {
    role: "separator",
    tabindex: 0,
    "aria-label": label,
    "aria-orientation": orientation,
    "aria-valuemin": LEAST,
    "aria-valuemax": MOST,
  });
  const element = h("div", { class: `split ${direction}` }, first, divider, second);

  /** @param {number} wanted */
  function move(wanted) {
    const value = Math.min(MOST, Math.max(LEAST, wanted));
    element.style.setProperty("--first", `${value}%`);
    divider.setAttribute("aria-valuenow", value.toFixed());
    if (value !== percent.get()) percent.set(value);
  }

  divider.addEventListener("keydown", (event) => {
    if (event.key !== less && event.key !== more) return;
    event.preventDefault();
    move(percent.get() + (event.key === less ? -STEP : STEP));
  });
  divider.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  });
  divider.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!divider.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = element.getBoundingClientRect();
    move(100 * (direction === "columns" ? (clientX - left) / width : (clientY - top) / height));
  });
  move(percent.get());
  return element;
}
