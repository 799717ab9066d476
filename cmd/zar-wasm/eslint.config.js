// It holds for all of the project's JavaScript, so ESLint runs from the project's root: see "lint" in package.json.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "dist/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    languageOptions: { globals: globals.browser },
    rules: {
      "eqeqeq": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map(property => ({ property, message: "Users' text must stay text." }))],
    },
  },
  { files: ["protocol/**"], languageOptions: { sourceType: "script" } },
  { files: ["cmd/zar-wasm/{npm,test}/**", "scripts/**"], languageOptions: { globals: globals.node } },
];
