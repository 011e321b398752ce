// The screen as real elements, unseen, each over what it stands for. They hold the browser's focus, so screen
// readers follow the game, and Tab goes through them and then out of it.
/* global element, field, keep, pace, text */
/* exported mirror */

/**
 * Text, or a tag with its attributes and children.
 * @typedef {string | [string, Record<string, unknown>, unknown[]]} Markup
 *
 * @typedef {object} Part
 * @property {number | null} id For what can be pressed. It is odd if the game's own focus passes it by.
 * @property {[number, number, number, number]} area Left, top, width and height, in the canvas's pixels.
 * @property {Exclude<Markup, string>} node
 *
 * A `Mirror` of the scenes crate.
 * @typedef {object} Mirror
 * @property {number} number Counts the screens.
 * @property {string} name
 * @property {string} title
 * @property {Part[]} elements
 * @property {number | null} focus
 * @property {boolean} movesFocus
 * @property {string[]} news
 * @property {string[] | null} speech
 */

const mirror = (() => {
  const [game, title, before, after] = ["game", "title", "before", "after"].map(element);
  /** @type {Map<string, HTMLElement>} */
  let nodes = new Map();
  /** @type {WeakMap<EventTarget, number | null>} */
  const ids = new WeakMap();
  /** @type {[number, number, boolean][]} */
  const requests = [];
  let number = 0;
  let focused = title;
  let owesFocus = false;
  let isPlacing = false;

  /** @type {(markup: Markup) => Node} */
  const build = (markup) =>
    typeof markup === "string" ? new Text(markup) : fill(document.createElement(markup[0]), markup);

  /** @type {(node: HTMLElement, markup: Part["node"]) => HTMLElement} */
  function fill(node, [, attributes, children]) {
    for (const name of node.getAttributeNames()) if (!(name in attributes)) node.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
    const isSame = children.length === 1 && children[0] === node.textContent;
    if (!isSame) node.replaceChildren(.../** @type {Markup[]} */ (children).map(build));
    return node;
  }

  /**
   * Gives `parent` these children, and leaves alone those that it has: a reader's place is lost with its element.
   * @param {HTMLElement} parent
   * @param {HTMLElement[]} children
   */
  function arrange(parent, children) {
    for (const child of [...parent.children]) if (!children.some((it) => it === child)) child.remove();
    children.forEach((child, index) => {
      if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    });
  }

  /** @param {Mirror} screen */
  function show(screen) {
    const [old, active] = [screen.number === number ? nodes : new Map(), document.activeElement];
    /** @type {HTMLElement[][]} */
    const halves = [[]];
    [number, nodes, focused] = [screen.number, new Map(), title];
    for (const { id, area, node: markup } of screen.elements) {
      if (markup[0] === "input") {
        ids.set(field.input, id);
        halves.push([]);
        continue;
      }
      let key = JSON.stringify(id ?? markup);
      while (nodes.has(key)) key += "+";
      const known = old.get(key);
      const node = known && id === null ? known : fill(known ?? document.createElement(markup[0]), markup);
      const [left, top, width, height] = area.map((pixels) => `${pixels / devicePixelRatio}px`);
      Object.assign(node.style, { left, top, width, height });
      nodes.set(key, node);
      ids.set(node, id);
      halves[halves.length - 1].push(node);
      if (id !== null && id === screen.focus) focused = node;
    }
    arrange(before, halves[0]);
    arrange(after, halves.slice(1).flat());
    if (title.textContent !== screen.title) title.textContent = screen.title;
    game.dataset.screen = screen.name;
    owesFocus ||= screen.movesFocus || active !== document.activeElement;
    if (screen.news.length) element("status").replaceChildren(...screen.news.map((it) => build(["p", {}, [it]])));
    if (screen.speech) speak(screen.speech);
  }

  /** @param {string[]} parts */
  function speak(parts) {
    const { lang } = document.documentElement;
    // A voice that is not on the device would send the question to its maker.
    const voices = speechSynthesis.getVoices().filter((it) => it.localService && it.lang.startsWith(lang.split("-")[0]));
    const voice = voices.find((it) => it.default) ?? voices[0] ?? null;
    speechSynthesis.cancel();
    for (const part of parts) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(part), { lang, voice }));
  }

  /** Puts the browser's focus where the game has its own. */
  function focus() {
    isPlacing = true;
    (field.wantsFocus() ? field.input : focused).focus({ preventScroll: true });
    isPlacing = false;
  }

  /** Does so if that has moved, unless the player has left the game for the page around it. */
  function settle() {
    const { activeElement, body } = document;
    const isOurs = (window === top || document.hasFocus()) && (activeElement === body || game.contains(activeElement));
    if (owesFocus && isOurs) focus();
    owesFocus = false;
  }

  /** @type {(event: Event, presses: boolean) => void} */
  function request({ target }, presses) {
    const id = target && ids.get(target);
    if (typeof id !== "number" || isPlacing) return;
    requests.push([number, id, presses && target !== field.input]);
    pace.wake();
  }
  game.addEventListener("focusin", (event) => request(event, false));
  game.addEventListener("click", (event) => request(event, true));

  Object.assign(importObject.env, {
    /** @type {(json: number, length: number) => void} */
    page_show_mirror: (json, length) => show(JSON.parse(text(json, length))),
    page_take_request: () => keep(requests.length ? JSON.stringify(requests.shift()) : null),
    // It is the last that the page hears of each frame.
    /** @type {(json: number, length: number) => void} */
    page_show_field(json, length) {
      field.show(length ? JSON.parse(text(json, length)) : null);
      settle();
    },
  });

  return {
    focus,
    /**
     * Whether Enter and Space are for the browser to press it with, as when the game has yet to hear of a Tab.
     * @param {EventTarget} target
     */
    pressesItself: (target) => (ids.get(target) ?? 0) % 2 === 1 || (requests.length > 0 && ids.has(target)),
  };
})();
