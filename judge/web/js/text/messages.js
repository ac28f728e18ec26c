// The judge's own messages, which arrive in English, in the page's language.

import { locale } from "./index.js";
import { translate } from "./messages/translate.js";

/** @param {string} message */
export function said(message) {
  return locale === "ko" ? message.split("\n").map(translate).join("\n") : message;
}
