// The outlet of a page in a SCORM package. The platform keeps everything, and the browser nothing.
/* global say */

window.outlet = (() => {
  /** @typedef {Record<string, (...values: string[]) => unknown>} Api */

  const is2004 = document.currentScript?.dataset.setting === "2004";
  const CORE = is2004 ? "cmi." : "cmi.core.";
  const PERSON = is2004 ? "cmi.learner_" : "cmi.core.student_";
  const STATUS = is2004 ? "cmi.completion_status" : "cmi.core.lesson_status";
  /** The characters that a platform has to keep of a game, and of an answer. */
  const [GAME_CHARS, ANSWER_CHARS] = is2004 ? [64_000, 4_000] : [4_096, 255];

  const began = performance.now();
  /** @type {Api | undefined} */
  let api;
  /** @type {(message: string) => void} */
  let tell = () => {};
  let isFailing = false;
  let bestScore = 0;

  /**
   * Looks in `start` and in the frames around it. One of another origin throws, and is passed over.
   * @param {Window | null} start
   * @returns {Api | undefined}
   */
  function findApi(start) {
    for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
      try {
        const found = Reflect.get(frame, is2004 ? "API_1484_11" : "API");
        if (found) return found;
      } catch {
        continue;
      }
    }
  }

  /**
   * @param {"Initialize" | "GetValue" | "SetValue" | "Commit" | "Terminate"} name
   * @param {string[]} values
   */
  function call(name, ...values) {
    try {
      return String(api?.[is2004 ? name : `LMS${name.replace("Terminate", "Finish")}`](...values) ?? "");
    } catch {
      return "";
    }
  }

  /** @param {string} key */
  const get = (key) => call("GetValue", key);
  /** @type {(key: string, value: string | number) => boolean} */
  const set = (key, value) => call("SetValue", key, String(value)) === "true";

  /**
   * Text on one line, of at most `most` units, with no brace that a platform would take for a command.
   * @param {string} text
   * @param {number} most
   */
  function plain(text, most) {
    const line = text.replace(/\s+/g, " ").replaceAll("{", "｛").replaceAll("[,]", "[ ,]").trim();
    return line.length > most ? `${line.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…` : line;
  }

  function noteTime() {
    const seconds = Math.round((performance.now() - began) / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
    const clock = parts.map((it) => String(it).padStart(2, "0")).join(":");
    set(`${CORE}session_time`, is2004 ? `PT${parts[0]}H${parts[1]}M${parts[2]}S` : clock);
  }

  return {
    async open(teller) {
      tell = teller;
      api = findApi(window) ?? findApi(window.top?.opener ?? null) ?? findApi(window.opener);
      if (call("Initialize", "") !== "true") {
        tell(say("page-no-platform"));
        return null;
      }
      if (!["completed", "passed", "failed"].includes(get(STATUS))) set(STATUS, "incomplete");
      set(`${CORE}exit`, "suspend");
      bestScore = Number(get(`${CORE}score.raw`)) || 0;
      // Platforms give "Family, Given".
      const name = get(`${PERSON}name`).replace(/^([^,]*),([^,]*)$/, "$2 $1").trim();
      const save = get("cmi.suspend_data") || null;
      return { id: get(`${PERSON}id`), name, save, room: GAME_CHARS, isKeptHere: false };
    },

    // Choices are shuffled, so a letter would tell a teacher nothing: every kind is reported in words.
    answered({ question, prompt, parts, key, isRight }) {
      const at = `cmi.interactions.${Number(get("cmi.interactions._count")) || 0}.`;
      if (!set(`${at}id`, question.replace(/[^\w.-]/g, "_"))) return;
      set(`${at}type`, is2004 ? "long-fill-in" : "fill-in");
      set(`${at}correct_responses.0.pattern`, plain(key.join("; "), ANSWER_CHARS));
      set(`${at}${is2004 ? "learner" : "student"}_response`, plain(parts.join("; "), ANSWER_CHARS));
      set(`${at}result`, isRight ? "correct" : is2004 ? "incorrect" : "wrong");
      if (is2004) set(`${at}description`, plain(prompt, 250));
      if (is2004) set(`${at}timestamp`, `${new Date().toISOString().slice(0, 21)}Z`);
      else set(`${at}time`, new Date().toTimeString().slice(0, 8));
    },

    // Browsers block what is sent while a page closes, so everything is committed as it happens.
    report({ progress, done, firstTry, save }) {
      bestScore = Math.max(bestScore, Math.round(100 * done * firstTry));
      Object.entries({ min: 0, max: 100, raw: bestScore }).forEach(([key, it]) => set(`${CORE}score.${key}`, it));
      if (is2004) set("cmi.score.scaled", bestScore / 100);
      if (is2004) set("cmi.progress_measure", done.toFixed(3));
      set(is2004 ? "cmi.location" : "cmi.core.lesson_location", `map ${progress.map}, ${Math.floor(100 * done)}%`);
      if (progress.finished && !["passed", "failed"].includes(get(STATUS))) set(STATUS, "completed");
      noteTime();
      const isKept = [save === null || set("cmi.suspend_data", save), call("Commit", "") === "true"].every(Boolean);
      if (!isKept && !isFailing) tell(say("page-platform-failed"));
      isFailing = !isKept;
    },

    close() {
      noteTime();
      call("Terminate", "");
    },
  };
})();
