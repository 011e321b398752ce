// The page's half of `browser.rs`: a miniquad plugin over Web Audio.
(() => {
  /**
   * @typedef {"music" | "effects"} Channel
   * @typedef {{ context: AudioContext } & Record<Channel, GainNode>} Mixer
   * @typedef {{ sound: number, fader?: GainNode, source?: AudioBufferSourceNode }} Piece
   */

  /** @type {ArrayBuffer[]} */
  const files = [];
  /** @type {(Promise<AudioBuffer> | undefined)[]} */
  const decoded = [];
  const volumes = { music: 1, effects: 1 };
  /** @type {Mixer | null} */
  let audio = null; // Browsers allow sound only after a gesture, so it is made then.
  /** @type {Piece | null} */
  let music = null;
  let isResting = false;

  /** @type {((buffer: AudioBuffer) => void)[]} */
  const awaited = [];

  // Safari decodes no Ogg before 18.4, so the program is asked to. If it cannot either, there is silence.
  /** @param {number} sound */
  const decode = (sound) =>
    (decoded[sound] ??= /** @type {Mixer} */ (audio).context.decodeAudioData(files[sound]).catch(
      () =>
        new Promise((resolve) => {
          awaited[sound] = resolve;
          /** @type {(sound: number) => void} */ (wasm_exports.speaker_decode)(sound);
        }),
    ));

  /**
   * @param {AudioBuffer} buffer
   * @param {AudioNode} destination
   * @param {boolean} loop
   */
  function start(buffer, destination, loop) {
    const source = new AudioBufferSourceNode(/** @type {Mixer} */ (audio).context, { buffer, loop });
    source.connect(destination);
    source.start();
    return source;
  }

  async function startMusic() {
    const piece = music;
    const buffer = audio && piece && (await decode(piece.sound));
    if (!buffer || piece !== music) return;
    piece.fader = new GainNode(/** @type {Mixer} */ (audio).context);
    piece.fader.connect(/** @type {Mixer} */ (audio).music);
    piece.source = start(buffer, piece.fader, true);
  }

  function wake() {
    if (audio) return follow();
    if (!window.AudioContext) return;
    const context = new AudioContext();
    audio = /** @type {Mixer} */ ({ context });
    for (const [name, gain] of /** @type {[Channel, number][]} */ (Object.entries(volumes))) {
      audio[name] = new GainNode(context, { gain });
      audio[name].connect(context.destination);
    }
    startMusic();
    follow();
  }

  /** A running context costs a few percent of a core, even in silence. */
  function follow() {
    audio?.context[document.hidden || isResting ? "suspend" : "resume"]().catch(() => {});
  }

  for (const gesture of ["keydown", "mousedown", "touchend"]) window.addEventListener(gesture, wake, true);
  document.addEventListener("visibilitychange", follow);

  const imports = {
    /** @param {boolean} rests For a page that plays only now and then. */
    speaker_rest(rests) {
      isResting = rests;
      follow();
    },
    /** @type {(sound: number, pointer: number, length: number) => void} */
    speaker_load(sound, pointer, length) {
      files[sound] = wasm_memory.buffer.slice(pointer, pointer + length);
    },
    /** @type {(sound: number, pointer: number, length: number, sampleRate: number) => void} */
    speaker_decoded(sound, pointer, length, sampleRate) {
      if (!length) return;
      const samples = new Float32Array(wasm_memory.buffer, pointer, length / 4);
      const buffer = new AudioBuffer({ length: samples.length / 2, numberOfChannels: 2, sampleRate });
      for (const side of [0, 1]) {
        const channel = buffer.getChannelData(side);
        for (let at = 0; at < channel.length; at++) channel[at] = samples[2 * at + side];
      }
      awaited[sound](buffer);
    },
    /** @param {number} sound */
    async speaker_play(sound) {
      const buffer = audio && (await decode(sound));
      // Effects must not pile up while the context waits, to sound all at once later.
      if (buffer && /** @type {Mixer} */ (audio).context.state === "running")
        start(buffer, /** @type {Mixer} */ (audio).effects, false);
    },
    /** @param {number} sound */
    speaker_loop_music(sound) {
      music = { sound };
      startMusic();
    },
    /** @param {number} seconds */
    speaker_fade_music(seconds) {
      if (music?.source) {
        const now = /** @type {Mixer} */ (audio).context.currentTime;
        /** @type {GainNode} */ (music.fader).gain
          .setValueAtTime(1, now)
          .linearRampToValueAtTime(0, now + seconds);
        music.source.stop(now + seconds);
      }
      music = null;
    },
    /** @type {(music: number, effects: number) => void} */
    speaker_set_volumes(music, effects) {
      Object.assign(volumes, { music, effects });
      for (const [name, gain] of /** @type {[Channel, number][]} */ (Object.entries(volumes))) {
        audio?.[name].gain.setTargetAtTime(gain, audio.context.currentTime, 0.01);
      }
    },
  };
  Object.assign(importObject.env, imports);
})();
