// Run from judge/, with --config, so that it covers web/ too.

import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe"];

export default [
  { ignores: ["web/vendor", "web-tools/generated"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["web/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Text goes in as text: use h()." })),
      ],
    },
  },
  {
    files: ["web-tools/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
