import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // Users' words stay text.
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
    },
  },
  { files: ["assets/phone/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.js", "benchmarks/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
