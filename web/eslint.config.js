import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", 120] } },
  { files: ["src/**"], languageOptions: { globals: { ...globals.browser, TEXTS: false, WASM: false } } },
  { files: ["worker/**"], languageOptions: { globals: { ...globals.serviceworker, BUILD: false } } },
  { files: ["build/**"], languageOptions: { globals: globals.node } },
  // These also hand functions to the page.
  { files: ["tests/**", "tools/**", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
