// Light or dark: the system's choice until the user makes another.

import { stored } from "./storage.js";

const chosen = stored(["theme"], "");
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export function isDark() {
  return chosen.get() ? chosen.get() === "dark" : systemIsDark.matches;
}

export function applyTheme() {
  document.documentElement.dataset.theme = chosen.get();
}

export function switchTheme() {
  const dark = !isDark();
  chosen.set(dark === systemIsDark.matches ? "" : dark ? "dark" : "light");
  applyTheme();
}
