// The input element that lies over the game's field, and the room that a phone's keyboard takes.
/* global HOLD_OFF_MILLISECONDS, element, keep */
/* exported field */

/**
 * The field that is being typed in: a `TextField` of the scenes crate.
 * @typedef {object} Field
 * @property {[string, string, string]} parts The text before, in and after the selection.
 * @property {string} label
 * @property {[number, number, number, number]} area Left, top, width and height, in the canvas's pixels.
 * @property {number} em
 * @property {number} longest
 * @property {boolean} isInView
 * @property {boolean} isNumber
 * @property {boolean} isTapped
 * @property {boolean} hasFocus
 */

const field = (() => {
  const input = /** @type {HTMLInputElement} */ (element("field"));
  const game = element("game");
  /** @type {Field | null} */
  let shown = null;
  let shownAt = 0;
  let usingTouch = matchMedia("(pointer: coarse)").matches;
  /** The width of the page when its height was fixed for a keyboard. */
  let fixedAt = 0;

  const isActive = () => document.activeElement === input;
  const focus = () => input.focus({ preventScroll: true });

  /** The input element's text before, in and after its selection. */
  function entry() {
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    return [input.value.slice(0, start), input.value.slice(start, end), input.value.slice(end)];
  }

  /** @param {Field | null} wanted */
  function show(wanted) {
    const isNew = !shown;
    shown = wanted;
    if (!wanted) {
      if (!isNew) input.hidden = true;
      return;
    }
    if (isNew) shownAt = performance.now();
    const [before, selected] = wanted.parts;
    // Setting the same text again would end an input method's composition.
    if (entry().some((part, index) => part !== wanted.parts[index])) {
      input.value = wanted.parts.join("");
      input.setSelectionRange(before.length, before.length + selected.length);
    }
    const [left, top, width, height] = wanted.area.map((pixels) => `${pixels / devicePixelRatio}px`);
    // An iPhone zooms in on smaller text.
    Object.assign(input.style, { left, top, width, height, fontSize: `${Math.max(wanted.em / devicePixelRatio, 16)}px` });
    input.classList.toggle("out-of-view", !wanted.isInView);
    const inputMode = wanted.isNumber ? "decimal" : "text";
    if (isNew || input.ariaLabel !== wanted.label) {
      Object.assign(input, { hidden: false, ariaLabel: wanted.label, maxLength: wanted.longest, inputMode });
    }
    if (wanted.isTapped) focus();
  }

  /**
   * Keeps the game at its size and at the top of what is in view while a phone's keyboard is up, whether the
   * browser shrinks the page for it or only the view.
   */
  function hiddenHeight() {
    const viewport = /** @type {VisualViewport} */ (visualViewport);
    const isTyping = usingTouch && isActive() && viewport.scale < 1.01;
    if (!isTyping || (fixedAt && fixedAt !== innerWidth)) {
      if (fixedAt) game.removeAttribute("style");
      return (fixedAt = 0);
    }
    fixedAt = innerWidth;
    Object.assign(game.style, { height: `${game.clientHeight}px`, translate: `0 ${viewport.offsetTop}px` });
    return Math.max(Math.floor(game.offsetTop + game.clientHeight - viewport.height), 0) * devicePixelRatio;
  }

  /** Shares the keys and the pointer between the input element and the game. */
  function listen() {
    // A frame run at once keeps a key ahead of the text after it, and lets a tap bring a phone's keyboard up.
    const frame = /** @type {() => void} */ (wasm_exports.frame);
    let pressedAt = 0;
    window.addEventListener("keydown", (event) => event.repeat || (pressedAt = performance.now()), true);
    window.addEventListener("pointerdown", (event) => (usingTouch = event.pointerType !== "mouse"));
    input.addEventListener("keydown", (event) => {
      const { key, shiftKey, repeat } = event;
      // A key held over from the screen before, or a second Space, is not typing.
      const isStray = key === " " ? pressedAt < shownAt + HOLD_OFF_MILLISECONDS : pressedAt < shownAt;
      if (isStray) return event.preventDefault();
      const keys = ["Enter", "Escape", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "F2", "F4"];
      if (!shown?.hasFocus) keys.push("ArrowLeft", "ArrowRight", " ");
      // Safari ends a composition before it reports the key that ended it, with this code.
      if (event.isComposing || event.keyCode === 229 || !keys.includes(key)) return;
      event.preventDefault();
      const code = key === " " ? "Space" : key;
      for (const type of ["keydown", "keyup"]) {
        canvas.dispatchEvent(new KeyboardEvent(type, { code, shiftKey, repeat }));
      }
      frame();
    });
    // Left to itself, the browser would scroll the page to the field.
    input.addEventListener("touchend", focus);
    canvas.addEventListener("touchend", () => shown && frame());
    // gl.js would take the pasted text for the canvas.
    input.addEventListener("paste", (event) => event.stopPropagation());
  }

  Object.assign(importObject.env, {
    page_field_entry: () => keep(shown && JSON.stringify(entry())),
    page_hidden_height: hiddenHeight,
  });

  return {
    input,
    show,
    listen,
    focus,
    /** Whether the keyboard belongs here. A phone's stays down until it is asked for, so that the question is read. */
    wantsFocus: () => Boolean(shown && (usingTouch ? isActive() : shown.hasFocus)),
    /** @param {string} key Whether it is meant for the field, wherever the focus is. */
    takes: (key) => Boolean(shown && /^(\S|Dead|Process)$/u.test(key)),
  };
})();
