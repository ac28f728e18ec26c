// The page's language: the browser's until the user picks the other.

import { stored } from "../storage.js";
import * as authoring from "./authoring.js";
import { en as basicEn } from "./en.js";
import * as group from "./group.js";
import { ko as basicKo } from "./ko.js";
import * as study from "./study.js";

const en = { ...basicEn, ...study.en, ...group.en, ...authoring.en };
const ko = { ...basicKo, ...study.ko, ...group.ko, ...authoring.ko };

const preferred = navigator.languages.find((tag) => /^(en|ko)\b/.test(tag)) ?? "en";
const chosen = stored(["locale"], preferred.slice(0, 2));

export let locale = chosen.get() === "ko" ? "ko" : "en";
/** The texts in the current language. */
export let t = locale === "ko" ? ko : en;

export function otherLocale() {
  return locale === "ko" ? { code: "en", name: "English" } : { code: "ko", name: "한국어" };
}

export function switchLocale() {
  locale = otherLocale().code;
  t = locale === "ko" ? ko : en;
  chosen.set(locale);
}
