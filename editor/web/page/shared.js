// What the page's scripts share. They run in the order that `web_editor.rs` gives.
/* exported element, mail, notice, state */

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** For scripts that drive the page: `idle`, `announced`, `unkept`, `trouble`, `stopped` and `inWorker`. */
const state = element("editor").dataset;

/** The way to the engine. Letters of one moment go together, so that a key and its text share a frame. */
const mail = {
  /** @type {Port | null} */
  port: null,
  /** @type {Incoming[]} */
  waiting: [],
  sent: 0,
  /** Called for each letter. */
  onSend() {},

  /** @param {Incoming} letter */
  send(letter) {
    mail.sent++;
    mail.onSend();
    if (mail.waiting.push(letter) === 1) setTimeout(mail.flush);
  },

  flush() {
    if (mail.port && mail.waiting.length) mail.port.postMessage(mail.waiting.splice(0));
  },
};

const notice = {
  isFinal: false,

  /**
   * Says something over the editor. A final notice ends it, and the first such is the one that stays.
   * @param {string} text
   * @param {boolean} isFinal
   */
  show(text, isFinal) {
    if (notice.isFinal) return;
    notice.isFinal = isFinal;
    if (isFinal) state.stopped = text;
    element("message").textContent = text;
    element("answer").textContent = isFinal ? "Reload" : "OK";
    element("answer").onclick = isFinal ? () => location.reload() : notice.hide;
    element("notice").hidden = element("answer").hidden = false;
    element("editor").inert = true;
    element("answer").focus();
  },

  hide() {
    if (notice.isFinal) return;
    element("notice").hidden = true;
    element("editor").inert = false;
    element("keys").focus();
  },
};

// The speaker's script takes these for a wasm program's. `page.js` calls it with what the worker sends.
Object.assign(window, {
  importObject: { env: {} },
  wasm_exports: { speaker_decode: (/** @type {number} */ sound) => mail.send({ type: "decode", sound }) },
});
