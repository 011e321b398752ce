// Joins the game to the page's outlet, if it has one: a class server or a learning platform.
/* global keep, pace, text */
/* exported link */

const link = (() => {
  /** An outlet hears of an answer at once, and of walking and the like no more often than this. */
  const QUIET_MILLISECONDS = 3000;

  /** @type {Learner | null} */
  let learner = null;
  /** @type {string[]} */
  const news = [];
  let askForReport = () => {};
  let timer = 0;

  /** The game cannot be called while it calls out, so a report always waits for its turn. */
  function report() {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    askForReport();
  }

  /** @type {(pointer: number, length: number) => any} */
  const parsed = (pointer, length) => JSON.parse(text(pointer, length));

  Object.assign(importObject.env, {
    page_learner: () => keep(learner && JSON.stringify([learner.id, learner.name, learner.save, learner.isKeptHere])),
    page_news: () => keep(news.shift() ?? null),
    page_classroom() {
      const classroom = window.outlet?.classroom?.();
      return keep(classroom ? JSON.stringify(classroom) : null);
    },
    /** @type {(pointer: number, length: number) => void} */
    page_answered(pointer, length) {
      window.outlet?.answered(parsed(pointer, length));
      clearTimeout(timer);
      timer = setTimeout(report);
    },
    page_saved() {
      timer ||= setTimeout(report, QUIET_MILLISECONDS);
    },
    /** @type {(pointer: number, length: number) => void} */
    page_report: (pointer, length) => window.outlet?.report(parsed(pointer, length)),
  });

  /**
   * Waits until the outlet knows who is playing.
   * @param {Promise<{ save_now(): void, report_now(room: number): void }>} loading
   * @param {() => boolean} isStopped
   */
  async function open(loading, isStopped) {
    const tell = (/** @type {string} */ message) => {
      if (message) news.push(message);
      pace.wake();
    };
    learner = (await window.outlet?.open(tell)) ?? null;
    if (!learner) return;
    const [game, { room }] = [await loading, learner];
    askForReport = () => void (isStopped() || game.report_now(room));
    window.addEventListener("pagehide", ({ persisted }) => {
      if (!isStopped()) game.save_now();
      report();
      if (persisted) return;
      // The page is hidden after this, and a platform takes nothing more once it has been told of the end.
      askForReport = () => {};
      window.outlet?.close?.();
    });
  }

  return { open, report };
})();
