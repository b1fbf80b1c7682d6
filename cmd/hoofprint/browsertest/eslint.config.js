import js from "@eslint/js";
import globals from "globals";

// Paths are from the top of the repository, where `npm run lint` runs ESLint.
export default [
  js.configs.recommended,
  {
    languageOptions: {sourceType: "script", globals: globals.browser},
    rules: {eqeqeq: "error", "no-multi-assign": "error", "no-sequences": "error", "no-var": "error", "prefer-const": "error"},
  },
  {
    files: ["cmd/hoofprint/browsertest/*.js"],
    languageOptions: {sourceType: "module", globals: globals.node},
  },
];
