// An admin's list of accounts: adding them, their passwords and their roles.

import { api } from "../api.js";
import { copyButton } from "../copy.js";
import { fill, h, refill } from "../dom.js";
import { links } from "../links.js";
import { t } from "../text/index.js";
import { attempt, emptyNote, field, table, textArea, textBlock } from "../widgets.js";

/** Every password made in this view stays on show, since none can be shown again. */
function passwordList() {
  const element = h("div", { class: "card panel logins", role: "status" });
  /** @type {Map<string, string>} */
  const made = new Map();
  return {
    element,
    /** @param {Login[]} logins */
    add(logins) {
      for (const { name, password } of logins) made.set(name, password);
      const text = h("span", {}, [...made].map((login) => login.join("\t")).join("\n"));
      fill(element, textBlock(t.newPasswords, text), copyButton(text));
      element.scrollIntoView({ block: "nearest" });
    },
  };
}

/** @param {import("../main.js").Context} context */
export async function usersView({ me, user }) {
  const heading = h("h1", {}, t.users);
  if (!me.accounts) return h("div", { class: "page slim" }, heading, emptyNote(t.noAccounts));
  const [list, trouble, refusal] = [h("div", { class: "card" }), h("div"), h("div")];
  const passwords = passwordList();
  const names = textArea("", { required: true });

  /** @type {(label: string, question: string, change: () => Promise<void>) => HTMLElement} */
  function action(label, question, change) {
    const onclick = attempt(trouble, async () => {
      if (confirm(question)) await change().then(refresh);
    });
    return h("button", { class: "small", onclick }, label);
  }

  /** @param {Account} account */
  function actions({ name, admin, disabled }) {
    const reset = async () => passwords.add([await api.resetPassword(name)]);
    return h(
      "div",
      { class: "row changes" },
      action(disabled ? t.enable : t.resetPassword, t.confirmReset(name), reset),
      !disabled && action(t.disable, t.confirmDisabling(name), () => api.disableUser(name)),
      action(admin ? t.makeMember : t.makeAdmin, t.confirmRole(name, !admin), () =>
        api.setAdmin(name, !admin),
      ),
    );
  }

  async function refresh() {
    const rows = (await api.users()).map((account) => [
      [
        h("a", { href: links.submissions({ user: account.name }) }, account.name),
        account.admin && h("span", { class: "tag plain" }, t.admin),
        account.disabled && h("span", { class: "tag warn" }, t.disabled),
      ],
      account.name === user.name ? h("span", { class: "tag you" }, t.you) : actions(account),
    ]);
    const columns = [
      { label: t.name, kind: "wraps" },
      { label: t.manage, kind: "number", isSilent: true },
    ];
    refill(list, table(columns, rows));
  }

  const onsubmit = attempt(refusal, async () => {
    const typed = names.value.split(/[\n\t,]/).filter((name) => name.trim());
    passwords.add(await api.addUsers(typed));
    names.value = "";
    await refresh();
  });
  await refresh();
  return h(
    "div",
    { class: "page" },
    heading,
    h(
      "form",
      { class: "card form", onsubmit },
      field(t.newNames, names),
      refusal,
      h("div", {}, h("button", { class: "primary" }, t.addUsers)),
    ),
    passwords.element,
    trouble,
    list,
  );
}
