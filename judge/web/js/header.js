// The bar at the top: navigation, language, theme and account.

import { fill, h, icon } from "./dom.js";
import { links } from "./links.js";
import { otherLocale, switchLocale, t } from "./text/index.js";
import { isDark, switchTheme } from "./theme.js";

/** @param {Me} me */
function navigation({ accounts, user }) {
  const section = location.hash.split(/[/?]/)[1] || "problems";
  /** @type {(href: string, label: string, ...sections: string[]) => HTMLElement} */
  const link = (href, label, ...sections) =>
    h("a", { href, "aria-current": sections.includes(section) && "page" }, label);
  return h(
    "nav",
    {},
    link(links.problems, t.problems, "problems", "paste"),
    link(links.sets, t.sets, "sets"),
    link(links.submissions(), t.submissions, "submissions", "compare"),
    link(links.ranking, t.ranking, "ranking"),
    accounts && user?.admin && link(links.users, t.users, "users"),
  );
}

function themeButton() {
  const button = h("button", { class: "quiet" });
  const draw = () => {
    button.title = button.ariaLabel = isDark() ? t.lightTheme : t.darkTheme;
    fill(button, icon(isDark() ? "sun" : "moon"));
  };
  button.addEventListener("click", () => {
    switchTheme();
    draw();
  });
  draw();
  return button;
}

/**
 * @param {Me | undefined} me
 * @param {() => void} show
 */
export function header(me, show) {
  const other = otherLocale();
  const translate = () => {
    switchLocale();
    show();
  };
  return h(
    "header",
    { class: "top" },
    h(
      "a",
      { class: "brand", href: links.problems },
      h("img", { src: "icon.svg", alt: "" }),
      "judge",
    ),
    me?.user && navigation(me),
    h(
      "div",
      { class: "settings" },
      h(
        "button",
        { id: "locale", class: "quiet", lang: other.code, onclick: translate },
        other.name,
      ),
      themeButton(),
      me?.accounts &&
        me.user &&
        h("a", { class: "user", href: links.account, title: t.account }, me.user.name),
    ),
  );
}
