// The pointer, the keyboard and the clipboard. An unseen text area has the focus, so dead keys and input methods work.
/* global element, files, mail */
/* exported input */

const input = (() => {
  const keys = /** @type {HTMLTextAreaElement} */ (element("keys"));
  const screen = element("screen");
  /** The keys that stay the browser's: alone, and with Ctrl or Cmd. Those paste, reload, zoom and change tabs. */
  const BROWSER_KEYS = ["F6", "F11", "F12"];
  const BROWSER_SHORTCUTS = ["v", "r", "l", "t", "w", "+", "=", "-", "0", "F5", "Tab"];

  /** With nothing selected, the editor never answers. */
  const COPY_MILLISECONDS = 3000;

  /** @type {(text: Blob) => void} */
  let fulfil = () => {};
  let held = "";
  let isComposing = false;

  /** @param {Partial<KeyboardEvent | MouseEvent>} event */
  function hold(event) {
    // Windows reports AltGr as Ctrl+Alt.
    const isAltGr = Boolean(event.ctrlKey && event.altKey);
    const [shift, meta] = [Boolean(event.shiftKey), Boolean(event.metaKey)];
    const [ctrl, alt] = [Boolean(event.ctrlKey) && !isAltGr, Boolean(event.altKey) && !isAltGr];
    const now = [shift, ctrl, alt, meta].join();
    if (now !== held) mail.send({ type: "held", shift, ctrl, alt, meta });
    held = now;
    return ctrl || meta;
  }

  /** @param {PointerEvent} event */
  function place(event) {
    hold(event);
    const { left, top } = screen.getBoundingClientRect();
    return { x: (event.clientX - left) * devicePixelRatio, y: (event.clientY - top) * devicePixelRatio };
  }

  /** @param {PointerEvent} event */
  function point(event) {
    if (!event.isPrimary) return;
    const at = place(event);
    mail.send({ type: "move", ...at });
    if (event.type === "pointerdown") {
      if (event.isTrusted) screen.setPointerCapture(event.pointerId);
      keys.focus({ preventScroll: true });
    }
    // A second button goes down or up in a movement.
    const button = event.type === "pointercancel" ? 0 : event.button;
    const isDown = event.type === "pointerdown" || (event.type === "pointermove" && Boolean(event.buttons & [1, 4, 2][button]));
    if (event.type !== "pointermove" || (button >= 0 && event.buttons)) mail.send({ type: "button", ...at, button, isDown });
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const [{ key, code, repeat }, isShortcut, isDown] = [event, hold(event), event.type === "keydown"];
    // Safari ends a composition before it reports the key that ended it, with this code.
    if (event.isComposing || event.keyCode === 229) return;
    const letter = /^Key/.test(code) && !/^[ -~]$/.test(key) ? code.slice(3) : key;
    const isBrowsers =
      BROWSER_KEYS.includes(key) ||
      (event.shiftKey && key === "Insert") ||
      (isShortcut && BROWSER_SHORTCUTS.some((it) => it.toLowerCase() === letter.toLowerCase()));
    if (isBrowsers) return;
    if (isDown && isShortcut && /^[cx]$/i.test(letter)) expectCopy();
    if (isShortcut || !/^(.|Dead|Process|Unidentified)$/u.test(key)) event.preventDefault();
    mail.send({ type: "key", key, code, isDown, repeat });
    // A Mac reports no release while Cmd is down.
    if (isDown && event.metaKey) mail.send({ type: "key", key, code, isDown: false, repeat });
  }

  /** @param {ClipboardEvent} event */
  async function paste(event) {
    event.preventDefault();
    const data = /** @type {DataTransfer} */ (event.clipboardData);
    const [text, file] = [data.getData("text/plain"), data.files[0]];
    if (text || !file) mail.send({ type: "paste", text });
    else if (file.type !== "image/png") files.take(data);
    else mail.send({ type: "paste", text, bytes: new Uint8Array(await file.arrayBuffer()) });
  }

  /** WebKit lets a page copy only as the key goes down, before the editor has said what. So it is given a promise. */
  function expectCopy() {
    if (!window.ClipboardItem) return;
    const text = new Promise((resolve, reject) => {
      fulfil = resolve;
      setTimeout(reject, COPY_MILLISECONDS);
    });
    navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]).catch(() => {});
  }

  /** @param {string} text */
  function copy(text) {
    fulfil(new Blob([text], { type: "text/plain" }));
    // That way is missing over plain HTTP; this older one is not.
    keys.value = text;
    keys.select();
    document.execCommand("copy");
    keys.value = "";
  }

  /** @param {[number, number] | null} caret Where candidates appear. With none, a touch brings up no keyboard. */
  function follow(caret) {
    const mode = caret ? "text" : "none";
    if (keys.inputMode !== mode) keys.inputMode = mode;
    if (caret) keys.style.translate = `${caret[0]}px ${caret[1]}px`;
  }

  for (const type of /** @type {const} */ (["pointermove", "pointerdown", "pointerup", "pointercancel"])) {
    screen.addEventListener(type, point);
  }
  screen.addEventListener("pointerleave", (event) => event.pointerType === "touch" || mail.send({ type: "gone" }));
  for (const type of ["mousedown", "contextmenu"]) screen.addEventListener(type, (event) => event.preventDefault());
  // A pinch on a trackpad arrives as the wheel with Ctrl.
  screen.addEventListener("wheel", (event) => {
    event.preventDefault();
    hold(event);
    mail.send({ type: "wheel", x: event.deltaX, y: event.deltaY, mode: event.deltaMode });
  });
  keys.addEventListener("keydown", press);
  keys.addEventListener("keyup", press);
  keys.addEventListener("paste", paste);
  keys.addEventListener("input", () => {
    if (isComposing) return;
    if (keys.value) mail.send({ type: "text", text: keys.value });
    keys.value = "";
  });
  keys.addEventListener("compositionstart", () => ((isComposing = true), mail.send({ type: "composingBegins" })));
  keys.addEventListener("compositionupdate", ({ data }) => mail.send({ type: "composing", text: data }));
  keys.addEventListener("compositionend", ({ data }) => {
    [isComposing, keys.value] = [false, ""];
    mail.send({ type: "composed", text: data });
  });
  window.addEventListener("blur", () => (hold({}), mail.send({ type: "away" }), mail.flush()));
  return { copy, follow };
})();
