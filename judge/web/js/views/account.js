// The user's account: logging out, the password and API tokens.

import { api } from "../api.js";
import { fill, h } from "../dom.js";
import { links } from "../links.js";
import { moment } from "../text/format.js";
import { t } from "../text/index.js";
import { attempt, emptyNote, field, table, textBlock } from "../widgets.js";

/** @param {User} user */
function passwordForm(user) {
  const current = h("input", {
    type: "password",
    required: true,
    autocomplete: "current-password",
  });
  const next = h("input", {
    type: "password",
    required: true,
    minlength: 8,
    autocomplete: "new-password",
  });
  const outcome = h("div", { role: "status" });
  const onsubmit = attempt(outcome, async () => {
    await api.changePassword(current.value, next.value);
    current.value = next.value = "";
    fill(outcome, h("div", { class: "notice good" }, t.passwordChanged));
  });
  return h(
    "form",
    { class: "card form", onsubmit },
    h("h2", {}, t.password),
    // Tells a password manager whose password this is.
    h("input", { hidden: true, autocomplete: "username", value: user.name }),
    field(t.currentPassword, current),
    field(t.newPassword, next),
    outcome,
    h("button", {}, t.changePassword),
  );
}

async function tokenForm() {
  const name = h("input", { required: true, autocomplete: "off" });
  const [list, outcome] = [h("div"), h("div", { role: "status" })];
  const columns = [
    { label: t.tokenName, kind: "wraps" },
    { label: t.when, kind: "muted" },
    { label: t.revoke, kind: "number", isSilent: true },
  ];

  /** @param {Token} token */
  function row({ id, name: purpose, created_ms }) {
    const onclick = attempt(outcome, async () => {
      await api.revokeToken(id);
      await refresh();
      name.focus();
    });
    return [
      purpose,
      moment(created_ms),
      h("button", { type: "button", class: "small", onclick }, t.revoke),
    ];
  }

  async function refresh() {
    const tokens = await api.tokens();
    fill(list, tokens.length > 0 && table(columns, tokens.map(row)));
  }

  const onsubmit = attempt(outcome, async () => {
    fill(outcome, textBlock(t.newToken, await api.makeToken(name.value)));
    name.value = "";
    await refresh();
  });
  await refresh();
  return h(
    "form",
    { class: "card form", onsubmit },
    h("h2", {}, t.tokens),
    h("p", { class: "muted" }, t.tokensHelp),
    list,
    field(t.tokenName, name),
    outcome,
    h("button", {}, t.makeToken),
  );
}

/** @param {import("../main.js").Context} context */
export async function accountView({ me, user, show }) {
  if (!me.accounts)
    return h("div", { class: "page slim" }, h("h1", {}, t.account), emptyNote(t.noAccounts));
  const trouble = h("div");
  const onclick = attempt(trouble, async () => {
    await api.logOut();
    history.replaceState(null, "", links.problems);
    await show();
  });
  return h(
    "div",
    { class: "page slim" },
    h(
      "div",
      { class: "row apart" },
      h(
        "div",
        { class: "row" },
        h("h1", {}, user.name),
        user.admin && h("span", { class: "tag plain" }, t.admin),
      ),
      h("button", { onclick }, t.logOut),
    ),
    trouble,
    passwordForm(user),
    await tokenForm(),
  );
}
