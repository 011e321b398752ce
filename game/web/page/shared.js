// What the page's scripts share. They run after miniquad's `gl.js`, in the order that `web_runtime.rs` gives.
/* exported HOLD_OFF_MILLISECONDS, element, view, text, say, keep */

const HOLD_OFF_MILLISECONDS = 400;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {(pointer: number, length: number) => Uint8Array<ArrayBuffer>} */
const view = (pointer, length) => new Uint8Array(wasm_memory.buffer, pointer, length);
/** @type {(pointer: number, length: number) => string} */
const text = (pointer, length) => new TextDecoder().decode(view(pointer, length));

/** @type {Record<string, string>} */
const words = JSON.parse(element("words").textContent);
/**
 * A message in the game's language.
 * @param {string} id
 * @param {Record<string, unknown>} [values]
 */
const say = (id, values = {}) => words[id].replace(/\{(\w+)\}/g, (hole, name) => String(values[name] ?? hole));

/** @type {Uint8Array | null} */
let kept = null;

/**
 * Keeps `value` for the game to take, and returns its length, or -1 if there is none.
 * @param {string | Uint8Array | null} value
 */
function keep(value) {
  kept = typeof value === "string" ? new TextEncoder().encode(value) : value;
  return kept?.length ?? -1;
}

/** @param {number} pointer */
importObject.env.page_take = (pointer) => {
  view(pointer, /** @type {Uint8Array} */ (kept).length).set(/** @type {Uint8Array} */ (kept));
  kept = null;
};
