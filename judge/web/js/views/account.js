// The user's account: logging out, the password and API tokens.

import { ApiError, api } from "../api.js";
import { copyButton } from "../copy.js";
import { fill, h } from "../dom.js";
import { links } from "../links.js";
import { moment } from "../text/format.js";
import { t } from "../text/index.js";
import { attempt, emptyNote, field, table, textBlock, tick } from "../widgets.js";

/** @param {User} user */
function passwordForm(user) {
  const current = h("input", {
    type: "password",
    required: true,
    autocomplete: "current-password",
  });
  const fresh = { type: "password", required: true, autocomplete: "new-password" };
  const [next, again] = [h("input", { ...fresh, minlength: 8 }), h("input", fresh)];
  const fields = [current, next, again];
  const shown = h("input", {
    type: "checkbox",
    onchange: () => fields.forEach((each) => (each.type = shown.checked ? "text" : "password")),
  });
  const outcome = h("div", { role: "status" });
  /** @type {(wrong: HTMLInputElement, text: string) => void} */
  const refuse = (wrong, text) => {
    fill(outcome, h("div", { class: "notice bad" }, text));
    wrong.select();
  };
  const onsubmit = attempt(outcome, async () => {
    if (next.value !== again.value) return refuse(again, t.passwordsDiffer);
    try {
      await api.changePassword(current.value, next.value);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "forbidden")) throw error;
      return refuse(current, t.wrongPassword);
    }
    for (const each of fields) each.value = "";
    fill(outcome, h("div", { class: "notice good" }, t.passwordChanged));
  });
  return h(
    "form",
    { class: "card form", spellcheck: "false", autocapitalize: "off", onsubmit },
    h("h2", {}, t.password),
    // Tells a password manager whose password this is.
    h("input", { hidden: true, autocomplete: "username", value: user.name }),
    field(t.currentPassword, current),
    field(t.newPassword, next),
    field(t.repeatPassword, again),
    tick(t.showPasswords, shown),
    outcome,
    h("button", {}, t.changePassword),
  );
}

async function tokenForm() {
  const name = h("input", { required: true, autocomplete: "off" });
  const [list, outcome] = [h("div"), h("div", { role: "status" })];
  const made = h("div", { class: "stack", role: "status" });
  /** The id of the token that `made` shows. */
  let madeId = 0;
  const columns = [
    { label: t.tokenName, kind: "wraps" },
    { label: t.when, kind: "muted" },
    { label: t.revoke, kind: "number", isSilent: true },
  ];

  /** @param {Token} token */
  function row({ id, name: purpose, created_ms }) {
    const onclick = attempt(outcome, async () => {
      await api.revokeToken(id);
      if (id === madeId) fill(made);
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
    return tokens;
  }

  const onsubmit = attempt(outcome, async () => {
    const token = h("span", {}, await api.makeToken(name.value));
    fill(made, textBlock(t.newToken, token), copyButton(token));
    name.value = "";
    madeId = 0;
    madeId = Math.max(...(await refresh()).map(({ id }) => id));
  });
  await refresh();
  return h(
    "form",
    { class: "card form", onsubmit },
    h("h2", {}, t.tokens),
    h("p", { class: "muted" }, t.tokensHelp),
    list,
    made,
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
