// Starts the engine, does what it asks, and shows when it is busy.
/* global element, engine, files, fonts, input, mail, notice, state, storage */

(() => {
  /** Work is shown once it has taken this many milliseconds. */
  const PATIENCE = 400;
  const screen = element("screen");

  let patience = 0;
  /** Whether there are changes that no downloaded project has. */
  let isUncopied = false;

  /** @param {string} text What the worker is busy with, if it has said. */
  function expectReply(text = "") {
    delete state.idle;
    if (text) element("doing").textContent = text;
    patience ||= setTimeout(() => (element("busy").hidden = false), PATIENCE);
  }

  /** @param {Extract<Outgoing, { type: "turn" }>} turn */
  function endTurn({ seen, isIdle }) {
    clearTimeout(patience);
    patience = 0;
    if (!element("busy").hidden) element("busy").hidden = true;
    if (element("doing").textContent !== "Working…") element("doing").textContent = "Working…";
    storage.write();
    if (!isIdle || seen < mail.sent) return expectReply();
    state.idle = "";
    if (!element("notice").hidden && element("answer").hidden) notice.hide();
  }

  /** @param {Outgoing} letter */
  function obey(letter) {
    switch (letter.type) {
      case "keep":
      case "forget":
        isUncopied = true;
        return storage.pending.set(letter.path, letter.type === "keep" ? letter.bytes : null);
      case "download":
        // After the note of this copy, which the same turn keeps.
        if (letter.isProject) queueMicrotask(() => (isUncopied = false));
        return files.download(letter.name, letter.bytes);
      case "pick":
        return files.pick(letter.extensions);
      case "copy":
        return input.copy(letter.text);
      case "lacking":
        return fonts.ask(letter.text);
      case "frame":
        return input.follow(letter.caret);
      case "title":
        return (document.title = letter.text);
      case "cursor":
        return (screen.style.cursor = letter.text);
      case "announce":
        return (state.announced = letter.text);
      case "playing":
        importObject.env.speaker_rest(!letter.isPlaying);
        return (element("play-test").hidden = !letter.isPlaying);
      case "sound":
        wasm_memory = /** @type {WebAssembly.Memory} */ ({ buffer: letter.bytes.buffer });
        return /** @type {(...values: number[]) => void} */ (importObject.env[letter.name])(...letter.values);
      case "working":
        return expectReply(letter.text);
      case "turn":
        return endTurn(letter);
      case "stop":
        return fail(letter.text);
    }
  }

  /** @param {unknown} reason */
  function fail(reason) {
    notice.show(`The editor has stopped: ${reason}. What was kept in this browser is still there.`, true);
  }

  /** @returns {Incoming} */
  function size() {
    const { width, height } = screen.getBoundingClientRect();
    const pixels = (/** @type {number} */ length) => Math.max(Math.round(length * devicePixelRatio), 1);
    return { type: "size", width: pixels(width), height: pixels(height), scale: devicePixelRatio };
  }

  /** A move to another screen changes the scale, and perhaps not the size. */
  function watchScale() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => (mail.send(size()), watchScale()), { once: true });
  }

  /** @param {string} id */
  function takeText(id) {
    const text = element(id).textContent;
    element(id).remove();
    return text;
  }

  /**
   * Starts the engine on a new canvas, and gives the way to it if it can draw there.
   * @param {Omit<Start, "canvas">} first
   * @param {boolean} isInWorker
   * @returns {Promise<Port | null>}
   */
  function launch(first, isInWorker) {
    const canvas = document.createElement("canvas");
    screen.replaceChildren(canvas);
    return new Promise((resolve) => {
      if (isInWorker) {
        const source = `onmessage = ({ data }) => (${engine})(data, self)`;
        const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
        worker.onmessage = ({ data: canDraw }) => resolve(canDraw ? worker : (worker.terminate(), null));
        worker.onerror = () => resolve(null);
        const offscreen = canvas.transferControlToOffscreen();
        worker.postMessage({ ...first, canvas: offscreen }, [offscreen]);
      } else {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data: canDraw }) => resolve(canDraw ? port1 : null);
        engine({ ...first, canvas }, port2);
      }
    });
  }

  async function start() {
    if (!element("licenses")) return notice.show("This file was cut short. Download it again.", true);
    const first = {
      letters: [...(await storage.open()), size()],
      wasm: takeText("wasm"),
      unpacker: takeText("unpacker"),
      lengths: takeText("lengths").split(" ").map(Number),
      isMac: /Mac|iPad/.test(navigator.platform),
    };
    // Safari before 17, and WebKit on Linux, give a worker no WebGL. There, long work holds the page up.
    const port = (await launch(first, true).catch(() => null)) ?? (await launch(first, false));
    if (!port) return notice.show("The editor needs WebGL, which this browser has switched off. Try another.", true);
    state.inWorker = String(port instanceof Worker);
    port.onmessage = ({ data }) => notice.isFinal || data.forEach(obey);
    Object.assign(mail, { port, onSend: expectReply }).flush();
    new ResizeObserver(() => mail.send(size())).observe(screen);
    watchScale();
  }

  importObject.env.speaker_rest(true);
  for (const type of /** @type {const} */ (["return", "handOut"])) {
    element(type).onclick = () => (mail.send({ type }), element("keys").focus());
  }
  window.addEventListener("beforeunload", (event) => isUncopied && state.trouble && event.preventDefault());
  document.addEventListener("DOMContentLoaded", () => start().catch(fail));
})();
