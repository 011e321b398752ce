// What the game is told of the device: its preferences, its zoom and its gamepads.
/* global pace */

(() => {
  const ZOOM_KEY = "pokelenny/zoom";
  const PAD_MILLISECONDS = 50;
  /** How far a stick is pushed before it counts. */
  const LEAN = 0.5;

  const queries = ["(prefers-reduced-motion: reduce)", "(prefers-contrast: more), (forced-colors: active)"];
  const preferences = queries.map((query) => matchMedia(query));
  for (const preference of preferences) preference.addEventListener("change", pace.wake);

  // The game fills the page however large a CSS pixel is, so it has to be told of a zoom. No browser says what that
  // is, but only zooming changes the ratio of pixels while the window keeps as many.
  let [ratio, zoom, pixels] = [devicePixelRatio, 1, innerWidth * devicePixelRatio];
  try {
    const [lastRatio, lastZoom] = (localStorage.getItem(ZOOM_KEY) ?? "").split(" ").map(Number);
    if (lastRatio === ratio && lastZoom > 0) zoom = lastZoom;
  } catch {
    // Without storage, a page that opens zoomed takes that for the usual size.
  }
  window.addEventListener("resize", () => {
    const isZoom = devicePixelRatio !== ratio && Math.abs(innerWidth * devicePixelRatio - pixels) < 8;
    if (isZoom) zoom = Math.round((100 * zoom * devicePixelRatio) / ratio) / 100;
    [ratio, pixels] = [devicePixelRatio, innerWidth * devicePixelRatio];
    try {
      if (isZoom) localStorage.setItem(ZOOM_KEY, `${ratio} ${zoom}`);
    } catch {
      // As above.
    }
  });

  /** @param {boolean[]} flags */
  const bits = (flags) => flags.reduce((all, flag, index) => all | (Number(flag) << index), 0);

  let hasPad = false;
  /** A bit for each button that is down on any gamepad. The left stick counts as the direction pad. */
  function buttons() {
    let down = 0;
    for (const pad of hasPad ? navigator.getGamepads() : []) {
      if (!pad) continue;
      const [x, y] = pad.axes;
      down |= bits(pad.buttons.slice(0, 16).map((button) => button.pressed));
      down |= bits([y < -LEAN, y > LEAN, x < -LEAN, x > LEAN]) << 12;
    }
    return down;
  }
  // A gamepad has no events for its buttons, so it is watched for the sake of a game that rests.
  const watchPads = () => (hasPad = Boolean(setInterval(() => buttons() && pace.wake(), PAD_MILLISECONDS)));
  window.addEventListener("gamepadconnected", watchPads, { once: true });

  Object.assign(importObject.env, {
    page_traits: () =>
      bits([
        ...preferences.map((preference) => preference.matches),
        Boolean(document.fullscreenEnabled),
        Boolean(document.fullscreenElement),
        Boolean(window.speechSynthesis),
      ]),
    page_zoom: () => zoom,
    page_density: () => devicePixelRatio,
    page_buttons: buttons,
    // Browsers refuse full screen without a gesture.
    /** @param {number} wanted */
    sapp_set_fullscreen(wanted) {
      (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
    },
  });
})();
