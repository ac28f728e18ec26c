// A search, a comparison or a generation: starts it, and shows its progress until it is done.

import { ApiError, api } from "./api.js";
import { fill, h } from "./dom.js";
import { number, size } from "./text/format.js";
import { t } from "./text/index.js";
import { errorNotice, faultNotice, waitingMark } from "./widgets.js";

const ASK_EVERY_MS = 300;

/** @typedef {import("./api.js").Documents} Documents */

/** @param {Step} step */
function detail({ tried, bytes }) {
  if (tried !== undefined) return t.inputsTried(number(tried));
  return bytes === undefined ? "" : size(bytes / 1024);
}

function progressLine() {
  const [phase, figure] = [h("span", { role: "status" }), h("span", { class: "muted" })];
  const bar = h("progress", { max: 1, "aria-label": t.progress });
  return {
    element: h("div", { class: "row working" }, phase, bar, figure),
    /** @type {(label: string, step?: Step | null) => void} */
    show(label, step) {
      // Drawing it anew would restart the spinner, and have a screen reader say it again.
      if (phase.textContent !== label) fill(phase, waitingMark(label));
      bar.value = step?.share ?? 0;
      fill(figure, step && detail(step));
    },
  };
}

/**
 * Resolves with its result, or with nothing once `signal` is aborted.
 * @template {keyof Documents} Route
 * @param {Route} route
 * @param {number} id
 * @param {ReturnType<typeof progressLine>} line
 * @param {AbortSignal} signal
 */
async function resultOf(route, id, line, signal) {
  while (!signal.aborted) {
    try {
      const { status, progress, result } = await api.analysis(route, id);
      if (result) return result;
      line.show(status === "queued" ? t.queued : t.phases[progress?.phase ?? "building"], progress);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "offline")) throw error;
      line.show(t.reconnecting);
    }
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
  }
  return undefined;
}

/**
 * Fills `place` with the progress, and then with what `draw` makes of the result, or with the error.
 * @template {keyof Documents} Route
 * @param {HTMLElement} place
 * @param {{route: Route, start: () => Promise<{id: number}>}} analysis
 * @param {(result: Documents[Route], id: number) => import("./dom.js").Child} draw
 * @param {AbortSignal} signal
 */
export async function analyse(place, { route, start }, draw, signal) {
  const line = progressLine();
  line.show(t.sending);
  fill(place, line.element);
  try {
    const { id } = await start();
    const result = await resultOf(route, id, line, signal);
    if (!result || signal.aborted) return;
    const failure = "results" in result && /** @type {Failure} */ (result);
    const document = /** @type {Documents[Route]} */ (result);
    fill(place, failure ? failure.errors.map(faultNotice) : draw(document, id));
  } catch (error) {
    if (!signal.aborted) fill(place, errorNotice(error));
  }
}
