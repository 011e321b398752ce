// What the page and the worker tell each other. `src/letters.rs` and `src/input.rs` describe those that the editor
// reads and writes; the rest are the worker's own.

type Bytes = Uint8Array<ArrayBuffer>;

/** One end of the way between the page and the engine. */
interface Port {
  postMessage(message: unknown, options?: StructuredSerializeOptions): void;
  onmessage: ((event: MessageEvent) => void) | null;
}

/** What the engine starts with. Its first message says whether it can draw on the canvas. */
interface Start {
  canvas: OffscreenCanvas | HTMLCanvasElement;
  /** Packed, one after the other: the editor's program, and the game's program, markup and licences. */
  wasm: string;
  lengths: number[];
  unpacker: string;
  isMac: boolean;
  letters: Incoming[];
}

type Incoming = { bytes?: Bytes } & (
  | { type: "file" | "replacing" | "dropped"; path: string }
  | { type: "font"; name: string }
  | { type: "picked"; path: string | null }
  | { type: "trouble"; text: string | null }
  | { type: "size"; width: number; height: number; scale: number }
  | { type: "paste" | "text" | "composing" | "composed"; text: string }
  | { type: "held"; shift: boolean; ctrl: boolean; alt: boolean; meta: boolean }
  | { type: "move"; x: number; y: number }
  | { type: "button"; x: number; y: number; button: number; isDown: boolean }
  | { type: "wheel"; x: number; y: number; mode: number }
  | { type: "key"; key: string; code: string; isDown: boolean; repeat: boolean }
  | { type: "decode"; sound: number }
  | { type: "gone" | "composingBegins" | "return" | "handOut" | "away" }
);

type Outgoing = { bytes: Bytes } & (
  | { type: "keep" | "forget"; path: string }
  | { type: "download"; name: string; isProject: boolean }
  | { type: "pick"; extensions: string[] }
  | { type: "copy" | "title" | "announce" | "working" | "cursor" | "lacking" | "stop"; text: string }
  | { type: "frame"; pause: number | null; caret: [number, number] | null }
  | { type: "playing"; isPlaying: boolean }
  | { type: "sound"; name: string; values: number[] }
  /** It ends every batch: how many of the page's letters have been dealt with, and whether more work is due now. */
  | { type: "turn"; seen: number; isIdle: boolean }
);

/** What `src/bin/unpacker.rs` exports. */
interface Unpacker {
  memory: WebAssembly.Memory;
  room(length: number): number;
  unpack(from: number, length: number, into: number, size: number): number;
}

/** What the wasm program exports. Most are miniquad's. */
interface Program {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  editor_work(): void;
  editor_work_due(): number;
  speaker_decode(sound: number): void;
  resize(width: number, height: number): void;
  focus(hasFocus: boolean): void;
  mouse_move(x: number, y: number): void;
  mouse_down(x: number, y: number, button: number): void;
  mouse_up(x: number, y: number, button: number): void;
  mouse_wheel(x: number, y: number): void;
  key_down(key: number, modifiers: number, repeat: boolean): void;
  key_up(key: number, modifiers: number): void;
  key_press(codePoint: number): void;
}

/** Chromium's File System Access. */
type Handle = { name: string } & (
  | { kind: "file"; getFile(): Promise<File> }
  | { kind: "directory"; values(): AsyncIterable<Handle> }
);
interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<Handle>;
}

/** Chromium's Local Font Access. */
interface Window {
  queryLocalFonts?(): Promise<{ family: string; style: string; postscriptName: string; blob(): Promise<Blob> }[]>;
}

// Two more of the names that `gl.js` defines.
declare function into_sapp_keycode(code: string): number;
declare function into_sapp_mousebutton(button: number): number;
