import js from "@eslint/js";
import globals from "globals";
import layers from "./tools/eslint-layers.js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Users' text must stay text: build elements with h().",
}));

export default [
  { ignores: [".venv*/", "**/node_modules/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...markup],
    },
  },
  {
    files: ["src/**"],
    languageOptions: { globals: globals.browser },
    plugins: { fourleaf: { rules: { layers } } },
    rules: { "fourleaf/layers": "error" },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["bench/**"], languageOptions: { globals: globals.node } },
];
