import js from "@eslint/js";
import globals from "globals";

// Typed in `globals.d.ts`.
const miniquad = {
  blocking_event_loop: "writable",
  canvas: "readonly",
  gl: "readonly",
  importObject: "readonly",
  resize: "readonly",
  wasm_exports: "writable",
  wasm_memory: "writable",
};

export default [
  js.configs.recommended,
  { languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: { ...globals.browser, ...miniquad } } },
  { files: ["game/class/**"], languageOptions: { sourceType: "module" } },
];
