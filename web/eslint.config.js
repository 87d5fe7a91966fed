import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", 120] } },
  // tsc checks the names, which include those of gl.js and audio.js.
  { files: ["src/**"], languageOptions: { globals: globals.browser }, rules: { "no-undef": "off" } },
  { files: ["worker/**"], languageOptions: { globals: { ...globals.serviceworker, BUILD: false } } },
  { files: ["build/**"], languageOptions: { globals: globals.node } },
  // These also hand functions to the page.
  { files: ["tests/**", "tools/**", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
