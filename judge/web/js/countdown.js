// The time that is left, by the server's clock, since the viewer's may be wrong.

import { fill, h } from "./dom.js";
import { t } from "./text/index.js";

const DAY_SECONDS = 86_400;

/** @param {number} ms */
function spelt(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const clock = new Date((seconds % DAY_SECONDS) * 1000).toISOString().slice(11, 19);
  return seconds < DAY_SECONDS
    ? clock
    : t.daysAndHours(Math.floor(seconds / DAY_SECONDS), Number(clock.slice(0, 2)));
}

/**
 * It stops when it leaves the document.
 * @param {number} leftMs At this moment.
 * @param {(time: string) => string} words
 */
export function countdown(leftMs, words) {
  const [element, end] = [h("b", { class: "countdown", role: "timer" }), Date.now() + leftMs];
  const draw = () => fill(element, words(spelt(end - Date.now())));
  const timer = setInterval(() => (element.isConnected ? draw() : clearInterval(timer)), 1000);
  draw();
  return element;
}
