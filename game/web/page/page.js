// The page's half of `src/page.rs`, and the start of the game. It runs after miniquad's `gl.js`, which defines
// `canvas`, `gl`, `importObject`, `wasm_memory`, `wasm_exports` and `resize`.
(() => {
  /**
   * What the wasm program exports.
   * @typedef {object} Game
   * @property {WebAssembly.Memory} memory
   * @property {() => void} main
   * @property {() => void} frame
   * @property {() => void} save_now
   * @property {(codePoint: number) => void} key_press
   * @property {(width: number, height: number) => void} resize
   */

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

  const NOTHING = -1;
  const REFUSED = -2;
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
  let kept = null; // What `page_take` will copy.
  let stopped = false;
  let usingTouch = matchMedia("(pointer: coarse)").matches;
  /** @type {Field | null} */
  let field = null;
  let fieldShownAt = 0;
  const input = /** @type {HTMLInputElement} */ (element("field"));

  /** @param {string | Uint8Array | null} value */
  function keep(value) {
    kept = typeof value === "string" ? new TextEncoder().encode(value) : value;
    return kept?.length ?? NOTHING;
  }

  /**
   * @template T
   * @param {() => T} action
   */
  function orRefused(action) {
    try {
      return action();
    } catch {
      return REFUSED;
    }
  }

  /** @param {string} id */
  function bytesOf(id) {
    const base64 = element(id).textContent;
    element(id).remove();
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
    return bytes;
  }

  // Ends the game. The first reason is the one shown, and nothing is saved after it.
  /** @param {string} reason */
  function stop(reason) {
    if (stopped) return;
    stopped = true;
    importObject.env.speaker_fade_music(0.1);
    element("message").textContent = reason;
    element("notice").hidden = element("reload").hidden = false;
    element("reload").onclick = () => location.reload();
    element("reload").focus();
  }

  /**
   * Keeps the second half of a double click or tap from `target`, as the game does for its own screens.
   * @param {HTMLElement} target
   * @param {HTMLElement} focused What then gets the keyboard.
   */
  function holdOff(target, focused) {
    target.inert = true;
    setTimeout(() => {
      target.inert = false;
      focused.focus();
    }, HOLD_OFF_MILLISECONDS);
  }

  /**
   * JSON as one line of ASCII, which no mail program re-indents and no text editor saves in another encoding.
   * @param {Uint8Array} json
   */
  const pasteable = (json) =>
    JSON.stringify(JSON.parse(new TextDecoder().decode(json))).replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );

  /**
   * Starts a download, and shows the file as well: a page is never told whether a download was allowed.
   * @param {string} name A `.png` or a `.json` file.
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  function offer(name, bytes) {
    const isPicture = name.endsWith(".png");
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);

    const dialog = /** @type {HTMLDialogElement} */ (element("offer"));
    const area = /** @type {HTMLTextAreaElement} */ (element("file-text"));
    element("offer-name").textContent = say("page-download", { file: name });
    element("copied").textContent = "";
    element("as-text").hidden = element("copy").hidden = isPicture;
    element("as-picture").hidden = !isPicture;
    if (isPicture) {
      const reader = new FileReader();
      reader.onload = () => element("file-picture").setAttribute("src", String(reader.result));
      reader.readAsDataURL(new Blob([bytes], { type: "image/png" }));
    } else {
      area.value = pasteable(bytes);
    }
    area.onfocus = () => area.select();
    // The clipboard API is missing over plain HTTP and refused in most frames; this older command is neither.
    element("copy").onclick = () => {
      area.select();
      const isCopied = document.execCommand("copy");
      element("copied").textContent = say(isCopied ? "page-copied" : "page-selected");
    };
    element("close").onclick = () => dialog.close();
    dialog.onclose = () => holdOff(canvas, canvas);
    dialog.showModal();
    holdOff(dialog, element(isPicture ? "close" : "copy"));
  }

  /** The input element's text before, in and after its selection. */
  function entry() {
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    return [input.value.slice(0, start), input.value.slice(start, end), input.value.slice(end)];
  }

  /** @param {Field | null} wanted */
  function showField(wanted) {
    const isNew = !field;
    field = wanted;
    if (!wanted) {
      if (document.activeElement === input) canvas.focus();
      input.hidden = true;
      return;
    }
    if (isNew) fieldShownAt = performance.now();
    const [before, selected] = wanted.parts;
    // Setting the same text again would end an input method's composition.
    if (entry().some((part, index) => part !== wanted.parts[index])) {
      input.value = wanted.parts.join("");
      input.setSelectionRange(before.length, before.length + selected.length);
    }
    const [left, top, width, height] = wanted.area.map((pixels) => pixels / devicePixelRatio);
    Object.assign(input.style, {
      left: `${left}px`,
      top: `${top + canvas.offsetTop}px`,
      width: `${width}px`,
      height: `${height}px`,
      // An iPhone zooms in on smaller text.
      fontSize: `${Math.max(wanted.em / devicePixelRatio, 16)}px`,
    });
    input.classList.toggle("out-of-view", !wanted.isInView);
    const inputMode = wanted.isNumber ? "decimal" : "text";
    if (isNew || input.ariaLabel !== wanted.label) {
      Object.assign(input, { hidden: false, ariaLabel: wanted.label, maxLength: wanted.longest, inputMode });
    }
    // A phone's keyboard stays down until it is asked for, so that the question is read first.
    if (wanted.isTapped || (isNew && !usingTouch)) input.focus({ preventScroll: true });
  }

  /**
   * Keeps the canvas at its size and at the top of what is in view while a phone's keyboard is up, whether the
   * browser shrinks the page for it or only the view.
   */
  function hiddenHeight() {
    const viewport = /** @type {VisualViewport} */ (visualViewport);
    const isTyping = usingTouch && document.activeElement === input && viewport.scale < 1.01;
    const isTurned = canvas.style.width && canvas.clientWidth !== innerWidth;
    if (!isTyping || isTurned) {
      canvas.removeAttribute("style");
      return 0;
    }
    const [width, height] = [innerWidth, Math.max(canvas.clientHeight, innerHeight)];
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px`, top: `${viewport.offsetTop}px` });
    return Math.max(Math.floor(height - viewport.height), 0) * devicePixelRatio;
  }

  /** Shares the keys and the pointer between the input element and the game. */
  function listenToField() {
    // A frame run at once keeps a key ahead of the text after it, and lets a tap bring a phone's keyboard up.
    const frame = /** @type {Game["frame"]} */ (wasm_exports.frame);
    let pressedAt = 0;
    window.addEventListener("keydown", (event) => event.repeat || (pressedAt = performance.now()), true);
    input.addEventListener("keydown", (event) => {
      const { key, shiftKey, repeat } = event;
      // A key held over from the screen before, or a second Space, is not typing.
      const isStray = key === " " ? pressedAt < fieldShownAt + HOLD_OFF_MILLISECONDS : pressedAt < fieldShownAt;
      if (isStray) return event.preventDefault();
      const keys = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "F2"];
      if (!field?.hasFocus) keys.push("ArrowLeft", "ArrowRight", " ");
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
    input.addEventListener("touchend", () => input.focus({ preventScroll: true }));
    canvas.addEventListener("touchend", () => field && frame());
    canvas.addEventListener("mousedown", (event) => field && event.preventDefault());
    // gl.js would take the pasted text for the canvas.
    input.addEventListener("paste", (event) => event.stopPropagation());
    // A letter that reaches the canvas is meant for the field.
    window.addEventListener(
      "keydown",
      (event) => {
        if (!field || event.target !== canvas || !/^(.|Dead|Process)$/u.test(event.key)) return;
        event.stopPropagation();
        input.focus({ preventScroll: true });
      },
      true,
    );
  }

  const initWebgl = importObject.env.init_webgl;
  Object.assign(importObject.env, {
    /** @param {number} pointer */
    page_take(pointer) {
      view(pointer, /** @type {Uint8Array} */ (kept).length).set(/** @type {Uint8Array} */ (kept));
      kept = null;
    },
    page_pack: () => keep(bytesOf("pack")),
    page_seed() {
      const chosen = location.hash.match(/^#seed=(\d+)$/);
      return chosen ? BigInt(chosen[1]) : crypto.getRandomValues(new BigUint64Array(1))[0];
    },
    /** @type {(key: number, length: number) => number} */
    page_read: (key, length) => orRefused(() => keep(localStorage.getItem(text(key, length)))),
    /** @type {(key: number, keyLength: number, value: number, length: number) => number | void} */
    page_write: (key, keyLength, value, length) =>
      orRefused(() => localStorage.setItem(text(key, keyLength), text(value, length))),
    /** @type {(pointer: number, length: number) => void} */
    page_watch_storage(pointer, length) {
      const prefix = text(pointer, length);
      window.addEventListener("storage", ({ key }) => {
        if (key?.startsWith(prefix)) stop(say("page-other-tab"));
      });
    },
    /** @type {(name: number, nameLength: number, bytes: number, length: number) => void} */
    page_offer: (name, nameLength, bytes, length) => offer(text(name, nameLength), view(bytes, length)),
    /** @type {(json: number, length: number) => void} */
    page_show_field: (json, length) => showField(length ? JSON.parse(text(json, length)) : null),
    page_field_entry: () => keep(field && JSON.stringify(entry())),
    page_hidden_height: hiddenHeight,
    /** @type {(pointer: number, length: number) => void} */
    page_announce(pointer, length) {
      if (!stopped) element("notice").hidden = true;
      element("status").textContent = text(pointer, length);
    },
    /** @type {(pointer: number, length: number) => void} */
    page_stop: (pointer, length) => stop(say("page-cannot-start", { error: text(pointer, length) })),

    // The first request for a context fixes its options. Antialiasing and alpha cost most of a frame without
    // a graphics card, and the game uses neither.
    /** @param {number} version */
    init_webgl(version) {
      const options = { alpha: false, antialias: false, depth: false };
      if (!canvas.getContext(version === 1 ? "webgl" : "webgl2", options)) {
        stop(say("page-no-webgl"));
        throw new Error("no WebGL");
      }
      initWebgl(version);
    },
    // macroquad clears the canvas before every frame. The browser already has, and without a graphics card
    // doing it again costs a tenth of the frame.
    /** @param {number} mask */
    glClear(mask) {
      if (gl.getParameter(gl.FRAMEBUFFER_BINDING)) gl.clear(mask);
    },
    // Browsers refuse full screen without a gesture, and an iPhone has none.
    /** @param {number} wanted */
    sapp_set_fullscreen(wanted) {
      (wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
    },
  });

  /** @param {Game} game */
  function listen(game) {
    // gl.js types some keys as on a US keyboard, whatever the layout, so characters are sent from here.
    canvas.addEventListener("keydown", (event) => {
      const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
      if ([...event.key].length === 1 && !isShortcut && !event.repeat)
        game.key_press(/** @type {number} */ (event.key.codePointAt(0)));
    });
    // gl.js would keep F5 from reloading.
    window.addEventListener("keydown", (event) => event.key === "F5" && event.stopPropagation(), true);
    window.addEventListener("pointerdown", (event) => (usingTouch = event.pointerType !== "mouse"));
    canvas.addEventListener("pointerdown", () => document.activeElement === input || canvas.focus());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextlost", () => {
      game.save_now();
      stop(say("page-graphics-lost"));
    });
    document.addEventListener("visibilitychange", () => document.hidden && !stopped && game.save_now());
    new ResizeObserver(() => resize(canvas, game.resize)).observe(canvas);
    listenToField();
  }

  async function start() {
    if (!window.WebAssembly || !window.DecompressionStream) {
      return stop(say("page-too-old"));
    }
    if (!element("licenses")) return stop(say("page-cut-short"));
    const wasm = /** @type {ReadableStream<BufferSource>} */ (new Response(bytesOf("wasm")).body).pipeThrough(
      new DecompressionStream("gzip"),
    );
    const response = new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
    const game = /** @type {Game} */ (
      (await WebAssembly.instantiateStreaming(response, importObject)).instance.exports
    );
    wasm_memory = game.memory;
    wasm_exports = { ...game, key_press() {}, frame: () => stopped || game.frame() };
    game.main();
    if (!stopped) listen(game);
  }

  /** @param {unknown} error */
  const fail = (error) => stop(say("page-stopped", { error }));
  window.addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(error));
  document.addEventListener("DOMContentLoaded", () => start().catch(fail));
})();
