// The page's two languages, each on another kind of screen.

import * as authoring from "../../web/js/text/authoring.js";
import { en } from "../../web/js/text/en.js";
import * as group from "../../web/js/text/group.js";
import { ko } from "../../web/js/text/ko.js";
import * as study from "../../web/js/text/study.js";

/** @typedef {import("playwright-core").BrowserContextOptions} Options */

export const LANGUAGES = [
  {
    name: "in English, wide and light",
    t: { ...en, ...study.en, ...group.en, ...authoring.en },
    /** @type {Options} */
    options: { timezoneId: "America/New_York" },
    /** @type {<T>(english: T, korean: T) => T} */
    either: (english) => english,
  },
  {
    name: "in Korean, narrow and dark",
    t: { ...ko, ...study.ko, ...group.ko, ...authoring.ko },
    /** @type {Options} */
    options: {
      locale: "ko",
      timezoneId: "Asia/Seoul",
      colorScheme: "dark",
      viewport: { width: 360, height: 740 },
    },
    /** @type {<T>(english: T, korean: T) => T} */
    either: (_, korean) => korean,
  },
];
