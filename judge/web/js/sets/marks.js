// What kind of set it is, and where it stands in time.

import { countdown } from "../countdown.js";
import { h } from "../dom.js";
import { moment } from "../text/format.js";
import { t } from "../text/index.js";

const TONES = { upcoming: "warn", open: "good", ended: "plain" };

/** @param {ProblemSet} set */
export function setMarks({ phase, mock }) {
  return h(
    "span",
    { class: "labels" },
    h("span", { class: `tag ${TONES[phase]}` }, t.setPhases[phase]),
    mock && h("span", { class: "tag you" }, t.mockTest),
  );
}

/**
 * @param {ProblemSet} set
 * @param {number} nowMs The server's time.
 */
export function schedule({ phase, opens_ms, deadline_ms }, nowMs) {
  return h(
    "p",
    { class: "facts" },
    h("span", {}, `${moment(opens_ms)} – ${moment(deadline_ms)}`),
    phase === "upcoming" && countdown(opens_ms - nowMs, t.opensIn),
    phase === "open" && countdown(deadline_ms - nowMs, t.timeLeft),
  );
}
