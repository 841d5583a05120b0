import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";
import layers from "./tools/eslint-layers.js";
import tooNew from "./tools/eslint-too-new.js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Users' text must stay text: build elements with h().",
}));

// Some supported browsers lack these, as all do on plain HTTP. Test for each before using it.
const niceties = ["navigator.share", "navigator.vibrate", "navigator.wakeLock"];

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
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    plugins: { compat, "es-x": es, fourleaf: { rules: { layers } } },
    settings: { lintAllEsApis: true, polyfills: niceties },
    rules: {
      "fourleaf/layers": "error",
      // The rest hold the scripts to `browserslist` in package.json.
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...markup, ...tooNew],
      ...es.configs["flat/restrict-to-es2022"].rules,
      // The parts of ES2022 that came with iOS 16.4.
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
    },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["bench/**"], languageOptions: { globals: globals.node } },
];
