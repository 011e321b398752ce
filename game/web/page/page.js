// Storage, files, the keyboard, and the start of the game. With the scripts before it, it is the page's half of
// `src/page.rs`.
/* global HOLD_OFF_MILLISECONDS, element, field, fromBase85, keep, link, mirror, pace, say, text, view */

(() => {
  /**
   * What the wasm program exports.
   * @typedef {object} Game
   * @property {WebAssembly.Memory} memory
   * @property {() => void} main
   * @property {() => void} frame
   * @property {() => void} save_now
   * @property {(room: number) => void} report_now
   * @property {(codePoint: number) => void} key_press
   * @property {(width: number, height: number) => void} resize
   */

  const REFUSED = -2;
  const LARGEST_FILE = 32 * 1024 * 1024;
  /** The keys that stay the browser's: they leave the game, reload it, and so on. */
  const BROWSER_KEYS = ["Tab", "F5", "F6", "F7", "F10", "F11", "F12"];

  let stopped = false;
  let hasAskedToKeep = false;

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

  /** @param {string} id Takes the bytes that this element holds. */
  function bytesOf(id) {
    const written = element(id).textContent;
    element(id).remove();
    return fromBase85(written);
  }

  // Ends the game. The first reason is the one shown, and nothing is saved after it.
  /** @param {string} reason */
  function stop(reason) {
    if (stopped) return;
    stopped = element("game").inert = true;
    window.speechSynthesis?.cancel();
    importObject.env.speaker_fade_music(0.1);
    element("message").textContent = reason;
    element("notice").hidden = element("reload").hidden = false;
    element("reload").onclick = () => location.reload();
    element("reload").focus();
  }

  /**
   * Keeps the second half of a double click or tap from `target`, as the game does for its own screens.
   * @param {HTMLElement} target
   * @param {() => void} focus What then gives out the keyboard.
   */
  function holdOff(target, focus) {
    target.inert = true;
    setTimeout(() => {
      target.inert = false;
      focus();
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
    dialog.onclose = () => holdOff(element("game"), mirror.focus);
    dialog.showModal();
    holdOff(dialog, () => element(isPicture ? "close" : "copy").focus());
  }

  /** @type {Uint8Array | null} */
  let picked = null;

  /** Opens the browser's own dialog. Only the start of a file that is far too large to be a player's is read. */
  function askForFile() {
    const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
    input.onchange = async () => {
      const bytes = await input.files?.[0]?.slice(0, LARGEST_FILE).arrayBuffer();
      picked = bytes ? new Uint8Array(bytes) : null;
      pace.wake();
    };
    input.click();
  }

  const initWebgl = importObject.env.init_webgl;
  Object.assign(importObject.env, {
    page_pack: () => keep(bytesOf("pack")),
    page_seed() {
      const chosen = location.hash.match(/^#seed=(\d+)$/);
      return chosen ? BigInt(chosen[1]) : crypto.getRandomValues(new BigUint64Array(1))[0];
    },
    /** @type {(key: number, length: number) => number} */
    page_read: (key, length) => orRefused(() => keep(localStorage.getItem(text(key, length)))),
    /** @type {(key: number, keyLength: number, value: number, length: number) => number | void} */
    page_write(key, keyLength, value, length) {
      // Unasked, a browser deletes a site's storage when it wants the room. Some ask the player in turn.
      if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
      hasAskedToKeep = true;
      return orRefused(() => localStorage.setItem(text(key, keyLength), text(value, length)));
    },
    /** @type {(pointer: number, length: number) => void} */
    page_watch_storage(pointer, length) {
      const prefix = text(pointer, length);
      window.addEventListener("storage", ({ key }) => {
        if (key?.startsWith(prefix)) stop(say("page-other-tab"));
      });
    },
    /** @type {(name: number, nameLength: number, bytes: number, length: number) => void} */
    page_offer: (name, nameLength, bytes, length) => offer(text(name, nameLength), view(bytes, length)),
    page_ask_for_file: askForFile,
    page_picked_file() {
      const length = keep(picked);
      picked = null;
      return length;
    },
    /** @type {(pointer: number, length: number) => void} */
    page_announce(pointer, length) {
      if (!stopped) element("notice").hidden = true;
      element("game").dataset.announced = text(pointer, length);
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
      // gl.js alerts where there are no depth textures, as in some WebKits. The game uses none.
      window.alert = console.warn;
      initWebgl(version);
    },
    // macroquad clears the canvas before every frame. The browser already has, and without a graphics card
    // doing it again costs a tenth of the frame.
    /** @param {number} mask */
    glClear(mask) {
      if (gl.getParameter(gl.FRAMEBUFFER_BINDING)) gl.clear(mask);
    },
  });

  /**
   * Hands the game a key that was pressed on any of its elements but the field.
   * @param {KeyboardEvent} event
   * @param {Game} game
   */
  function press(event, game) {
    const [{ key }, target] = [event, /** @type {Node} */ (event.target)];
    const isOpen = !element("game").inert && !element("offer").hasAttribute("open");
    const isOurs = isOpen && target !== field.input && (target === document.body || element("game").contains(target));
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (!isOurs || isShortcut || BROWSER_KEYS.includes(key)) return;
    if (field.takes(key)) return field.focus();
    if (["Enter", " "].includes(key) && mirror.pressesItself(target)) return;
    if (["Enter", "PageUp", "PageDown", "Home", "End"].includes(key)) event.preventDefault();
    canvas.onkeydown?.(event);
    // gl.js types some keys as on a US keyboard, whatever the layout, so characters are sent from here.
    if ([...key].length === 1 && !event.repeat) game.key_press(/** @type {number} */ (key.codePointAt(0)));
  }

  /** @param {Game} game */
  function listen(game) {
    window.addEventListener("keydown", (event) => press(event, game));
    window.addEventListener("keyup", (event) => canvas.onkeyup?.(event));
    // gl.js would keep the wheel from zooming.
    window.addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), true);
    canvas.addEventListener("mousedown", (event) => event.preventDefault());
    canvas.addEventListener("pointerdown", () => element("game").matches(":focus-within") || mirror.focus());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextlost", () => {
      game.save_now();
      stop(say("page-graphics-lost"));
    });
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden || stopped) return;
      game.save_now();
      link.report();
    });
    new ResizeObserver(() => {
      resize(canvas, game.resize);
      pace.wake();
    }).observe(canvas);
    field.listen();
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
    const loading = WebAssembly.instantiateStreaming(response, importObject).then(
      (it) => /** @type {Game} */ (it.instance.exports),
    );
    const [game] = await Promise.all([loading, link.open(loading, () => stopped)]);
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
