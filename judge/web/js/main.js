// Starts the page, and shows the view that the address names.

import { ApiError, api } from "./api.js";
import { fill, h } from "./dom.js";
import { header } from "./header.js";
import { links } from "./links.js";
import { session } from "./session.js";
import { locale, t } from "./text/index.js";
import { applyTheme } from "./theme.js";
import { accountView } from "./views/account.js";
import { compareView } from "./views/compare.js";
import { loginView } from "./views/login.js";
import { pasteView } from "./views/paste.js";
import { problemView } from "./views/problem.js";
import { problemsView } from "./views/problems.js";
import { rankingView } from "./views/ranking.js";
import { setView } from "./views/set.js";
import { setFormView } from "./views/set-form.js";
import { setsView } from "./views/sets.js";
import { submissionView } from "./views/submission.js";
import { submissionsView } from "./views/submissions.js";
import { usersView } from "./views/users.js";
import { currentVisit } from "./visit.js";
import { errorNotice } from "./widgets.js";

/**
 * @typedef {object} Context
 * @property {Me} me
 * @property {User} user
 * @property {string[]} parts What the route's pattern captured.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the view is left.
 * @property {import("./visit.js").Visit} visit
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
  [/^\/sets$/, setsView],
  [/^\/sets\/(\d+)$/, setView],
  [/^\/sets\/new$/, forAdmins(setFormView)],
  [/^\/sets\/(\d+)\/edit$/, forAdmins(setFormView)],
  [/^\/paste$/, forAdmins(pasteView)],
  [/^\/users$/, forAdmins(usersView)],
];

/** @param {(context: Context) => Promise<HTMLElement>} view */
function forAdmins(view) {
  return (/** @type {Context} */ context) =>
    context.user.admin ? view(context) : Promise.reject(new ApiError("forbidden"));
}

let shown = new AbortController();
/** @type {import("./visit.js").Visit} That of the view on the screen. */
let drawnVisit = {};

/**
 * @param {Me} me
 * @param {import("./visit.js").Visit} visit
 * @param {AbortSignal} signal
 */
function viewOf(me, visit, signal) {
  if (!me.user) return loginView(show, session.former !== "");
  const [path = "", search] = location.hash.slice(1).split("?");
  const query = new URLSearchParams(search);
  for (const [pattern, view] of ROUTES) {
    const parts = pattern.exec(path)?.slice(1).map(decodeURIComponent);
    if (parts) return view({ me, user: me.user, parts, query, visit, signal, show });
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

/**
 * Says so, if the page is now someone else's without a login in this tab.
 * @param {User} user
 */
function changeOfUser({ name }) {
  const { former } = session;
  session.former = name;
  if (former === "" || former === name) return null;
  const notice = h(
    "div",
    { class: "notice warn banner", role: "alert" },
    h("span", {}, t.userChanged(former, name)),
    h("button", { class: "small", onclick: () => notice.remove() }, t.close),
  );
  return notice;
}

async function show() {
  shown.abort();
  const { signal } = (shown = new AbortController());
  const old = document.querySelector("main");
  old?.setAttribute("aria-busy", "true");
  Object.assign(drawnVisit, { scroll: scrollY, focusedId: document.activeElement?.id });
  const visit = currentVisit();
  let me, view;
  try {
    me = await api.me();
    signal.throwIfAborted();
    const name = me.user?.name ?? "";
    // While the new view loads, the old one's buttons would act in the new user's name.
    if (name !== session.user) old?.replaceChildren();
    session.user = name;
    view = await viewOf(me, visit, signal);
  } catch (error) {
    view = failedView(error);
  }
  if (signal.aborted) return;

  const focusedId = visit.focusedId || document.activeElement?.id;
  const main = h("main", { tabindex: -1 }, view);
  const skip = h("button", { class: "skip", onclick: () => main.focus() }, t.skipToContent);
  fill(document.body, skip, header(me, show), me?.user && changeOfUser(me.user), main);
  document.documentElement.lang = locale;
  document.title = `${main.querySelector("h1")?.textContent} · judge`;
  drawnVisit = visit;
  scrollTo(0, visit.scroll ?? 0);
  // Keyboard users keep their place if it is still there, and otherwise start at the new view.
  const kept = focusedId ? document.getElementById(focusedId) : null;
  /** @type {HTMLElement | null} */
  const asking = main.querySelector("[data-focus]");
  (kept ?? asking ?? (old && main))?.focus({ preventScroll: true });
}

applyTheme();
addEventListener("hashchange", show);
session.addEventListener("change", show);
show();
