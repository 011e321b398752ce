// The names that miniquad's `gl.js` defines before our scripts run. `eslint.config.mjs` lists them too.

declare const canvas: HTMLCanvasElement;
declare const importObject: {
  env: WebAssembly.ModuleImports & {
    init_webgl(version: number): void;
    sapp_schedule_update(): void;
    /** Added by `speaker.js`. */
    speaker_fade_music(seconds: number): void;
    speaker_rest(rests: boolean): void;
  };
};
declare let blocking_event_loop: boolean;
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: WebAssembly.Exports;
declare function resize(canvas: HTMLCanvasElement, onResize?: (width: number, height: number) => void): void;

declare const gl: WebGLRenderingContext;
