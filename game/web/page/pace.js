// Stops asking for frames while the game rests, and starts again when anything happens.
/* exported pace */

const pace = (() => {
  function wake() {
    if (!blocking_event_loop) return;
    blocking_event_loop = false;
    importObject.env.sapp_schedule_update();
  }

  const events = `keydown pointerdown pointermove pointerup touchend wheel input selectionchange focusin focusout
    resize fullscreenchange visibilitychange`;
  for (const type of events.split(/\s+/)) window.addEventListener(type, wake, { capture: true, passive: true });
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, wake);

  /** @param {number} isResting */
  importObject.env.page_rest = (isResting) => (isResting ? (blocking_event_loop = true) : wake());
  return { wake };
})();
