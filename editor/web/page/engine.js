// Runs the editor on a canvas, and is the other half of `src/port.rs`.
/* global fromBase85, into_sapp_keycode, into_sapp_mousebutton */
/* exported engine */

/**
 * A worker is made from this function's text, so it uses nothing of the page's.
 * @param {Start} start
 * @param {Port} port The way to the page.
 */
function engine(start, port) {
  // Antialiasing and alpha cost most of a frame without a graphics card, and egui smooths its own edges.
  const options = { alpha: false, antialias: false, depth: false };
  const context = /** @type {OffscreenCanvas} */ (start.canvas).getContext("webgl", options);
  port.postMessage(Boolean(context));
  if (!context) return;

  // The build puts two scripts in place of the next comment. miniquad's looks for its canvas as it loads.
  // It also alerts where there are no depth textures, which nothing here uses.
  // eslint-disable-next-line no-unused-vars
  const [document, alert] = [{ querySelector: () => ({ focus() {}, getContext: () => context }) }, console.warn];
  // gl.js, base85.js

  /** Background work waits for a gap of this many milliseconds in typing. */
  const QUIET = 150;
  /** And this long for the picture to settle, so that a dialog is not left half drawn. */
  const SETTLING = 300;
  const NO_BYTES = new Uint8Array();

  /** @type {Program} */
  let program;
  /** @type {Uint8Array[]} */
  const inbox = [];
  /** @type {Outgoing[]} */
  let outbox = [];
  let [frameRequest, alarm, workTimer] = [0, 0, 0];
  /** How many letters have come, and how many of them a frame has dealt with. */
  let [seen, drawn] = [0, 0];
  let [typedAt, dueSince, scale, modifiers] = [0, Infinity, 1, 0];
  let [isPlaying, hasStopped] = [false, false];

  /** @type {(pointer: number, length: number) => Bytes} */
  const view = (pointer, length) => new Uint8Array(program.memory.buffer, pointer >>> 0, length);
  /** @type {(pointer: number, length: number) => string} */
  const text = (pointer, length) => new TextDecoder().decode(view(pointer, length));
  /** @type {(letter: object, bytes?: Bytes) => void} */
  const post = (letter, bytes = NO_BYTES) => void outbox.push(/** @type {Outgoing} */ ({ ...letter, bytes }));

  function flush() {
    const transfer = outbox.filter((it) => it.bytes.length).map((it) => it.bytes.buffer);
    port.postMessage(outbox, { transfer });
    outbox = [];
  }

  /** @param {unknown} reason */
  function stop(reason) {
    // What the broken turn has written may be half of a save.
    if (!hasStopped) port.postMessage([{ type: "stop", text: String(reason) }]);
    hasStopped = true;
  }

  /**
   * Lets the program do something, then plans its background work and sends the page what it has said.
   * @param {() => void} action
   */
  function turn(action) {
    if (hasStopped) return;
    try {
      action();
      const due = program.editor_work_due();
      clearTimeout(workTimer);
      const [now, isMoving] = [performance.now(), frameRequest && !isPlaying];
      dueSince = due > 0 ? Infinity : Math.min(dueSince, now);
      const wait = Math.max(due, typedAt + QUIET - now, isMoving && !due ? dueSince + SETTLING - now : 0);
      if (wait < Infinity) workTimer = setTimeout(work, wait);
      post({ type: "turn", seen: drawn, isIdle: due > 0 && (isPlaying || !frameRequest) });
      flush();
    } catch (error) {
      stop(error);
    }
  }

  function work() {
    port.postMessage([{ type: "working", text: "" }]);
    turn(program.editor_work);
  }

  function draw() {
    cancelAnimationFrame(frameRequest);
    [frameRequest, drawn] = [0, seen];
    turn(program.frame);
  }

  const schedule = () => void (frameRequest ||= requestAnimationFrame(draw));

  /**
   * Gives a play-test its input, as miniquad's own listeners would. Gives whether the letter was input.
   * @param {Incoming} letter
   */
  function play(letter) {
    if (letter.type === "move") program.mouse_move(letter.x, letter.y);
    else if (letter.type === "wheel") program.mouse_wheel(-letter.x, -letter.y);
    else if (letter.type === "button") {
      program[letter.isDown ? "mouse_down" : "mouse_up"](letter.x, letter.y, into_sapp_mousebutton(letter.button));
    } else if (letter.type === "key") {
      program[letter.isDown ? "key_down" : "key_up"](into_sapp_keycode(letter.code), modifiers, letter.repeat);
    } else if (letter.type === "text" || letter.type === "composed" || letter.type === "paste") {
      for (const character of letter.text) program.key_press(Number(character.codePointAt(0)));
    } else return false;
    return true;
  }

  /** @param {Incoming} letter */
  function receive(letter) {
    if (letter.type === "decode") return program.speaker_decode(letter.sound);
    if (letter.type === "away") return program.focus(false);
    if (letter.type === "held") modifiers = +letter.shift | (+letter.ctrl << 1) | (+letter.alt << 2);
    if (letter.type === "key" || letter.type === "composing") typedAt = performance.now();
    if (letter.type === "size") {
      Object.assign(start.canvas, { width: letter.width, height: letter.height });
      scale = letter.scale;
      program?.resize(letter.width, letter.height);
    }
    if (isPlaying && play(letter)) return;
    const { bytes = NO_BYTES, ...rest } = letter;
    inbox.push(new TextEncoder().encode(JSON.stringify(rest)), bytes);
  }

  /** @param {Incoming[]} letters */
  function receiveAll(letters) {
    seen += letters.length;
    try {
      letters.forEach(receive);
    } catch (error) {
      stop(error);
    }
    // A hidden page gets no frames, and its last keys have yet to be kept.
    if (letters.some((it) => it.type === "away")) draw();
    else schedule();
  }

  /** @param {Outgoing} letter */
  function hear(letter) {
    if (letter.type === "working") return port.postMessage([letter]);
    if (letter.type === "playing") {
      isPlaying = letter.isPlaying;
      // It lets go of the keys that were down as a play-test ended.
      queueMicrotask(() => program.focus(false));
    }
    if (letter.type === "frame") {
      clearTimeout(alarm);
      if (letter.pause === 0) schedule();
      else if (letter.pause) alarm = setTimeout(schedule, letter.pause);
    }
    outbox.push(letter);
  }

  Object.assign(importObject.env, {
    port_peek: () => inbox[0]?.length ?? -1,
    /** @param {number} pointer */
    port_take: (pointer) => view(pointer, inbox[0].length).set(inbox.shift() ?? NO_BYTES),
    /** @type {(json: number, jsonLength: number, bytes: number, length: number) => void} */
    port_post: (json, jsonLength, bytes, length) =>
      hear({ ...JSON.parse(text(json, jsonLength)), bytes: view(bytes, length).slice() }),
    /** @type {(pointer: number, length: number) => unknown} */
    port_random: (pointer, length) => crypto.getRandomValues(view(pointer, length)),
    port_clock: () => performance.now(),
    port_date: Date.now,
    port_is_mac: () => start.isMac,

    // These parts of miniquad's script reach for the page.
    setup_canvas_size() {},
    sapp_set_cursor_grab() {},
    sapp_set_fullscreen() {},
    canvas_width: () => start.canvas.width,
    canvas_height: () => start.canvas.height,
    dpi_scale: () => scale,
    run_animation_loop: schedule,
    sapp_schedule_update: schedule,
    /** @type {(pointer: number, length: number) => void} */
    sapp_set_cursor: (pointer, length) => post({ type: "cursor", text: text(pointer, length) }),
  });

  // Only the page can play sound. Two of the speaker's calls have bytes, after the sound's number.
  for (const call of ["load", "decoded", "play", "loop_music", "fade_music", "set_volumes"]) {
    const [name, hasBytes] = [`speaker_${call}`, ["load", "decoded"].includes(call)];
    /** @param {number[]} values */
    importObject.env[name] = (...values) => {
      const bytes = hasBytes ? view(values[1], values[2]).slice() : NO_BYTES;
      if (hasBytes) values[1] = 0;
      post({ type: "sound", name, values }, bytes);
    };
  }

  /**
   * Crates that expect wasm-bindgen's loader leave imports behind. The only one that is ever called asks the date.
   * @param {WebAssembly.Module} module
   */
  function importsOf(module) {
    /** @type {WebAssembly.Imports} */
    const imports = { env: importObject.env };
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      (imports[from] ??= {})[name] ??= () => {
        if (name.startsWith("__wbg_now")) return Date.now();
        throw new Error(`${name} is missing`);
      };
    }
    return imports;
  }

  async function unpack() {
    const { instance } = await WebAssembly.instantiate(fromBase85(start.unpacker));
    const { memory, room, unpack } = /** @type {Unpacker} */ (/** @type {unknown} */ (instance.exports));
    const [packed, size] = [fromBase85(start.wasm), start.lengths.reduce((sum, length) => sum + length)];
    let [from, at] = [room(packed.length), room(size)];
    new Uint8Array(memory.buffer, from).set(packed);
    if (!unpack(from, packed.length, at, size)) throw new Error("its file is damaged; download it again");
    start.wasm = "";
    return start.lengths.map((length) => new Uint8Array(memory.buffer, (at += length) - length, length));
  }

  async function begin() {
    /** @type {Incoming[]} */
    const early = [];
    port.onmessage = ({ data }) => early.push(...data);
    const [editor, ...game] = await unpack();
    const module = await WebAssembly.compile(editor);
    const { exports } = await WebAssembly.instantiate(module, importsOf(module));
    ["wasm", "markup", "licenses"].forEach((name, at) => receive({ type: "file", path: `/Game/${name}`, bytes: game[at] }));
    start.letters.splice(0).forEach(receive);
    program = /** @type {Program} */ (/** @type {unknown} */ (exports));
    [wasm_memory, wasm_exports] = [program.memory, exports];
    start.canvas.addEventListener("webglcontextlost", () => stop("the browser took its graphics away"));
    program.main();
    port.onmessage = ({ data }) => receiveAll(data);
    receiveAll(early);
  }

  begin().catch(stop);
}
