// Starts the page, and shows the view that the address names.

import { ApiError, api, session } from "./api.js";
import { fill, h } from "./dom.js";
import { header } from "./header.js";
import { links } from "./links.js";
import { locale, t } from "./text/index.js";
import { applyTheme } from "./theme.js";
import { accountView } from "./views/account.js";
import { compareView } from "./views/compare.js";
import { loginView } from "./views/login.js";
import { problemView } from "./views/problem.js";
import { problemsView } from "./views/problems.js";
import { rankingView } from "./views/ranking.js";
import { submissionView } from "./views/submission.js";
import { submissionsView } from "./views/submissions.js";
import { errorNotice } from "./widgets.js";

/**
 * @typedef {object} Context
 * @property {Me} me
 * @property {User} user
 * @property {string[]} parts What the route's pattern captured.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the view is left.
 * @property {() => Promise<void>} show Draws the page afresh.
 */

/** @type {[RegExp, (context: Context) => Promise<HTMLElement>][]} */
const ROUTES = [
  [/^\/?$/, problemsView],
  [/^\/problems\/(.+)$/, problemView],
  [/^\/submissions$/, submissionsView],
  [/^\/submissions\/(\d+)$/, submissionView],
  [/^\/compare\/(\d+)\/(\d+)$/, compareView],
  [/^\/ranking$/, rankingView],
  [/^\/account$/, accountView],
];

let shown = new AbortController();

/**
 * @param {Me} me
 * @param {AbortSignal} signal
 */
function viewOf(me, signal) {
  if (!me.user) return loginView(show);
  const [path = "", query] = location.hash.slice(1).split("?");
  for (const [pattern, view] of ROUTES) {
    const parts = pattern.exec(path)?.slice(1).map(decodeURIComponent);
    if (parts)
      return view({ me, user: me.user, parts, query: new URLSearchParams(query), signal, show });
  }
  throw new ApiError("not_found");
}

/** @param {unknown} error */
function failedView(error) {
  return h(
    "div",
    { class: "page slim" },
    h("h1", {}, t.cannotShow),
    errorNotice(error),
    h(
      "p",
      { class: "row" },
      h("button", { onclick: show }, t.tryAgain),
      h("a", { href: links.problems }, t.problems),
    ),
  );
}

async function show() {
  shown.abort();
  const { signal } = (shown = new AbortController());
  document.querySelector("main")?.setAttribute("aria-busy", "true");
  let me, view;
  try {
    me = await api.me();
    view = await viewOf(me, signal);
  } catch (error) {
    view = failedView(error);
  }
  if (signal.aborted) return;

  const wasShown = document.querySelector("main") !== null;
  const focusedId = document.activeElement?.id;
  const main = h("main", { tabindex: -1 }, view);
  const skip = h("button", { class: "skip", onclick: () => main.focus() }, t.skipToContent);
  fill(document.body, skip, header(me, show), main);
  document.documentElement.lang = locale;
  document.title = `${main.querySelector("h1")?.textContent} · judge`;
  scrollTo(0, 0);
  // Keyboard users keep their place if it is still there, and otherwise start at the new view.
  const kept = focusedId ? document.getElementById(focusedId) : null;
  /** @type {HTMLElement | null} */
  const asking = main.querySelector("[data-focus]");
  (kept ?? asking ?? (wasShown ? main : null))?.focus({ preventScroll: true });
}

applyTheme();
addEventListener("hashchange", show);
session.addEventListener("expired", show);
show();
