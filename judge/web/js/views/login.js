// The login form. It stands in for whichever view was asked for, and that view follows it.

import { ApiError, api } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../text/index.js";
import { attempt, field } from "../widgets.js";

/**
 * @param {() => Promise<void>} show
 * @param {boolean} hasEnded Someone was logged in, and did not log out here.
 */
export function loginView(show, hasEnded) {
  const name = h("input", {
    name: "username",
    required: true,
    "data-focus": true,
    autocomplete: "username",
    autocapitalize: "off",
  });
  const password = h("input", {
    name: "password",
    type: "password",
    required: true,
    autocomplete: "current-password",
  });
  const trouble = h("div");
  const onsubmit = attempt(trouble, async () => {
    try {
      await api.logIn(name.value.trim(), password.value);
      await show();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "unauthorized")) throw error;
      fill(trouble, h("div", { class: "notice bad", role: "alert" }, t.wrongLogin));
      password.select();
    }
  });
  return h(
    "div",
    { class: "page slim" },
    h(
      "form",
      { class: "card form", onsubmit },
      h("h1", {}, t.logIn),
      hasEnded && h("div", { class: "notice warn", role: "status" }, t.sessionEnded),
      field(t.name, name),
      field(t.password, password),
      trouble,
      h("button", { class: "primary" }, t.logIn),
      h("p", { class: "muted" }, t.loginHelp),
    ),
  );
}
