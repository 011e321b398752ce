// The outlet of a page from the class server. An answer waits in the browser's storage until the server has it.
/* global say */

window.outlet = (() => {
  /**
   * One pupil on this device.
   * @typedef {object} Seat
   * @property {string} token
   * @property {string} id
   * @property {string} name
   * @property {string} code
   * @property {number} count The answers that have been given here.
   * @property {{ number: number }[]} waiting
   */

  const PREFIX = `pokelenny-class/${document.currentScript?.dataset.setting}/`;
  const HEARTBEAT_MS = 5000;
  const PATIENCE_MS = 10_000;
  /** With a save, these stay far below the server's limit on a request. */
  const [ANSWER_CHARS_AT_ONCE, ANSWERS_AT_ONCE, SAVE_CHARS] = [50_000, 200, 16_000];

  /** The seats that storage would not take. @type {Map<string, Seat>} */
  const unstored = new Map();
  /** @type {(message: string) => void} */
  let tell = () => {};
  /** @type {Seat} */
  let mine;
  /** What the server has yet to hear of the game. @type {GameReport | null} */
  let unsent = null;
  /** @type {Classroom | null} */
  let classroom = null;
  let [isInReaper, isSending, state, edition, timer] = [false, false, "connected", "", 0];

  /** Storage is read each time, since another tab may have the same seat. @returns {Seat[]} */
  function seats() {
    const all = new Map();
    try {
      for (const key of Object.keys(localStorage).filter((it) => it.startsWith(PREFIX))) {
        all.set(key, JSON.parse(localStorage[key]));
      }
    } catch {
      // Storage is switched off, so the seats last as long as the page.
    }
    return [...new Map([...all, ...unstored]).values()];
  }

  /**
   * @param {Seat} known
   * @param {(seat: Seat) => void} [change]
   */
  function update(known, change) {
    const [key, seat] = [PREFIX + known.token, seats().find((it) => it.token === known.token) ?? known];
    change?.(seat);
    try {
      localStorage.setItem(key, JSON.stringify(seat));
      unstored.delete(key);
    } catch {
      unstored.set(key, seat);
    }
    return seat;
  }

  /** @param {Seat} seat */
  function forget({ token, id }) {
    unstored.delete(PREFIX + token);
    const isTheirs = (/** @type {string} */ key) => key === PREFIX + token || key.includes(`/${id}/`);
    Object.keys(localStorage).filter(isTheirs).forEach((key) => localStorage.removeItem(key));
  }

  /**
   * The server's reply, which has an `error` if it refuses or cannot be reached.
   * @param {string} route
   * @param {string} token
   * @param {object} body
   * @returns {Promise<any>}
   */
  async function ask(route, token, body) {
    const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
    const request = { method: "POST", headers, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
    const reply = await fetch(`api/${route}`, request).then((it) => it.json()).catch(() => null);
    // A proxy or a network's sign-in page may answer in its place, and must not be taken for a receipt.
    return reply?.error || typeof reply?.name === "string" ? reply : { error: "unreachable" };
  }

  /**
   * Sends a seat's oldest answers, and `more` too if those are the last.
   * @param {Seat} seat
   * @param {object} more
   */
  async function deliver(seat, more) {
    let chars = 0;
    const fits = (/** @type {object} */ it) => (chars += JSON.stringify(it).length) < ANSWER_CHARS_AT_ONCE;
    const answers = seat.waiting.slice(0, ANSWERS_AT_ONCE).filter((it, index) => fits(it) || index === 0);
    const isAll = answers.length === seat.waiting.length;
    const receipt = await ask("play", seat.token, isAll ? { answers, ...more } : { answers });
    if (!receipt.error) {
      update(seat, (it) => {
        it.waiting = it.waiting.filter(({ number }) => number > receipt.received);
        it.name = receipt.name;
      });
    }
    return { ...receipt, isAll };
  }

  /** Tells the pupil what has changed. @param {any} receipt */
  function hear({ error, board, places, edition: served }) {
    const now = error === "unknown-player" ? "removed" : error ? "offline" : "connected";
    if (error === "too-frequent") return;
    if (now !== state) tell(say(`page-class-${now}`));
    state = now;
    if (error) return;
    if (edition && edition !== served) tell(say("page-class-corrected"));
    if (classroom && classroom.solved < classroom.goal && board.solved >= board.goal) tell(say("page-class-goal"));
    const before = JSON.stringify(classroom);
    [edition, classroom] = [served, { ...board, places, code: mine.code }];
    if (JSON.stringify(classroom) !== before) tell("");
  }

  async function send() {
    if (isSending) return;
    isSending = true;
    clearTimeout(timer);
    const report = unsent;
    const score = report && { level: report.level, xp: report.xp, progress: report.progress };
    const save = report?.save ? { answers: report.answers, text: report.save } : null;
    const receipt = await deliver((mine = update(mine)), { score, save, in_reaper: isInReaper });
    if (!receipt.error && receipt.isAll && unsent === report) unsent = null;
    hear(receipt);
    // A classmate who lost the network may have left answers on this device.
    const left = seats().find((it) => it.token !== mine.token && it.waiting.length > 0);
    if (left && !receipt.error) await deliver(left, {});
    const isBehind = !receipt.error && (unsent !== null || update(mine).waiting.length > 0);
    if (isBehind || !document.hidden || receipt.error) timer = setTimeout(send, isBehind ? 100 : HEARTBEAT_MS);
    isSending = false;
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {(Node | string)[]} children
   */
  function make(tag, properties, ...children) {
    const element = document.createElement(tag);
    Object.assign(element, properties);
    element.append(...children);
    return element;
  }

  /**
   * Shows one step of joining, and gives the value of the button that was pressed.
   * @param {HTMLDialogElement} dialog
   * @param {Node[]} children
   * @returns {Promise<string>}
   */
  function step(dialog, children) {
    const form = make("form", {}, make("h1", { id: "join-title", dir: "auto" }, document.title), ...children);
    dialog.replaceChildren(form);
    if (!dialog.open) dialog.showModal();
    /** @type {HTMLElement} */ (form.querySelector("input, button")).focus();
    return new Promise((resolve) => {
      form.onsubmit = (event) => {
        event.preventDefault();
        resolve(/** @type {HTMLButtonElement | null} */ (event.submitter)?.value ?? "");
      };
    });
  }

  /** @type {(value: string, label: string) => HTMLButtonElement} */
  const other = (value, label) => make("button", { value, className: "other", formNoValidate: true }, label);

  /**
   * Asks until the pupil has a seat, and gives it with their save.
   * @param {HTMLDialogElement} dialog
   * @returns {Promise<Seat & { save?: string }>}
   */
  async function join(dialog) {
    const token = crypto.getRandomValues(new BigUint64Array(2)).reduce((all, it) => all + it.toString(16).padStart(16, "0"), "");
    const name = make("input", { required: true, maxLength: 40, dir: "auto", autocomplete: "off" });
    const code = make("input", { required: true, dir: "ltr", autocomplete: "off", autocapitalize: "characters" });
    let [asking, problem] = ["who", ""];
    for (;;) {
      const known = [...new Map(seats().map((it) => [it.id, it])).values()];
      if (asking === "who" && known.length === 0) asking = "name";
      const field = (/** @type {string} */ id, /** @type {Node} */ input) => make("label", {}, say(id), input);
      const ways = {
        who: known.map((it) => make("button", { value: it.token }, say("page-class-continue", { name: it.name }))),
        name: [field("page-class-name", name), make("button", { value: "join" }, say("page-class-join"))],
        code: [field("page-class-code", code), make("button", { value: "join" }, say("page-class-join"))],
      };
      const chosen = await step(dialog, [
        ...Reflect.get(ways, asking),
        ...(problem ? [make("p", { role: "alert" }, say(problem))] : []),
        ...(asking === "name" ? [] : [other("name", say("page-class-new"))]),
        ...(asking === "code" ? [] : [other("code", say("page-class-has-code"))]),
      ]);
      problem = "";
      if (chosen in ways) {
        asking = chosen;
        continue;
      }
      const seat = known.find((it) => it.token === chosen);
      const given = seat ? { token: chosen } : { token, [asking]: asking === "name" ? name.value : code.value };
      const { error, save, ...who } = await ask("join", "", given);
      if (!error) {
        const taken = update(seat ?? { token, count: 0, waiting: [], ...who }, (it) => Object.assign(it, who));
        if (asking === "name") await showCode(dialog, taken.code);
        return { ...taken, save };
      }
      if (seat && error !== "bad-name") return seat;
      if (seat) forget(seat);
      const refusal = seat ? "gone" : ["closed", "full", "unknown-code", "bad-name"].find((it) => it === error);
      problem = `page-class-${refusal ?? "unreachable"}`;
    }
  }

  /** @type {(dialog: HTMLDialogElement, code: string) => Promise<string>} */
  const showCode = (dialog, code) =>
    step(dialog, [
      make("p", { id: "join-code" }, say("page-class-keep-code"), make("br", {}), make("strong", { dir: "ltr" }, code)),
      make("button", { ariaDescription: `${say("page-class-keep-code")} ${code}` }, say("page-class-play")),
    ]);

  return {
    async open(teller) {
      tell = teller;
      const dialog = document.body.appendChild(make("dialog", { id: "join" }));
      dialog.setAttribute("aria-labelledby", "join-title");
      // There is nothing behind it to go back to.
      dialog.onclose = () => dialog.showModal();
      const { save = null, ...seat } = await join(dialog);
      dialog.remove();
      mine = seat;
      document.addEventListener("visibilitychange", () => document.hidden || send());
      window.addEventListener("online", send);
      send();
      return { id: seat.id, name: seat.name, save, room: SAVE_CHARS, isKeptHere: true };
    },

    answered({ question, response, parts }) {
      const answer = { question, response, parts };
      mine = update(mine, (it) => it.waiting.push({ number: ++it.count, ...answer }));
    },

    report(report) {
      [unsent, isInReaper] = [report, report.isInReaper];
      send();
    },

    classroom: () => classroom && { ...classroom, isConnected: state === "connected" },
  };
})();
