// Keeps the teacher's page and the projector's up to date, and sends the teacher's changes.

export {};

const PAUSE_MS = 2000;
const MESSAGE_MS = 8000;

/** What each part last showed, by its id. @type {Map<string, string>} */
const shown = new Map();
let reportTag = "";
let messageTimer = 0;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function part(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * Replaces a part with markup that the server has escaped, unless somebody is typing or selecting in it.
 * @param {string} id
 * @param {string} markup
 * @returns {boolean} Whether it is up to date.
 */
function swap(id, markup) {
  const element = part(id, HTMLElement);
  if (shown.get(id) === markup) return true;
  const selection = getSelection();
  const isSelecting = selection?.isCollapsed === false && element.contains(selection.anchorNode);
  if (isSelecting || element.querySelector("[type=number]:focus, :active")) return false;

  const controls = () => [...element.querySelectorAll("a, button, input, [tabindex]")];
  const scrollers = () => [...element.querySelectorAll(".wide, .roster")];
  const focused = document.activeElement;
  const position = focused ? controls().indexOf(focused) : -1;
  const scrolls = scrollers().map((it) => [it.scrollLeft, it.scrollTop]);
  element.innerHTML = markup;
  shown.set(id, markup);
  scrollers().forEach((it, index) => it.scrollTo(scrolls[index]?.[0] ?? 0, scrolls[index]?.[1] ?? 0));
  const next = position < 0 ? null : (document.getElementById(focused?.id ?? "") ?? controls()[position]);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  return true;
}

/** @returns {Promise<void>} */
async function refresh() {
  let isOnline = false;
  try {
    const response = await fetch(`${location.pathname}/live?${reportTag}`);
    /** @type {{ tag: number, parts: Record<string, string> }} */
    const { tag, parts } = await response.json();
    const swapped = Object.entries(parts).map(([id, markup]) => swap(id, markup));
    reportTag = swapped.every(Boolean) ? String(tag) : "";
    isOnline = true;
  } catch {
    // The notice below says so, and the next try may do better.
  }
  part("offline", HTMLElement).hidden = isOnline;
}

/** @param {string} text */
function say(text) {
  const message = part("message", HTMLElement);
  message.textContent = text;
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => (message.textContent = ""), MESSAGE_MS + 50 * text.length);
}

/**
 * @param {string} route
 * @param {object} body
 * @param {string} done What to say if it works.
 * @returns {Promise<void>}
 */
async function send(route, body, done) {
  part("player", HTMLDialogElement).close();
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`${location.pathname}/${route}`, { method: "POST", headers, body: JSON.stringify(body) });
    say(response.ok ? done : (await response.json()).message);
  } catch {
    say("The server does not answer, so nothing was changed.");
  }
  // A switch that was refused has to spring back.
  shown.delete("controls");
  await refresh();
}

/**
 * @param {string} question
 * @param {object} change
 * @param {string} done
 */
function confirmThen(question, change, done) {
  const dialog = part("confirm", HTMLDialogElement);
  part("confirm-text", HTMLElement).textContent = question;
  dialog.returnValue = "";
  dialog.onclose = () => dialog.returnValue === "yes" && send("change", change, done);
  dialog.showModal();
}

/** @param {HTMLButtonElement} button One of the roster's. */
function manage(button) {
  const label = (/** @type {Element} */ it) => it.querySelector("strong")?.textContent ?? "";
  const [player, name, into] = [Number(button.value), part("name", HTMLInputElement), part("into", HTMLSelectElement)];
  const others = [...part("roster", HTMLElement).querySelectorAll("button")].filter((it) => it !== button);
  part("player-title", HTMLElement).textContent = label(button);
  name.value = button.dataset.name ?? "";
  into.replaceChildren(new Option("", ""), ...others.map((it) => new Option(label(it), it.value)));
  part("rename", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    send("change", { change: "rename", player, name: name.value }, "Renamed.");
  };
  part("merge", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    send("change", { change: "merge", player, into: Number(into.value) }, "Merged.");
  };
  part("ask-remove", HTMLButtonElement).onclick = () => {
    const question = `Delete ${label(button)} and all their answers? This cannot be undone.`;
    confirmThen(question, { change: "remove", player }, "Removed.");
  };
  part("player", HTMLDialogElement).showModal();
}

function listenToTeacher() {
  part("controls", HTMLElement).onchange = ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.reportValidity()) return;
    if (target.type === "number") target.blur();
    const goal = target.type === "number" && target.value ? target.valueAsNumber : null;
    send("change", { change: target.id, on: target.checked, goal }, "Saved.");
  };
  part("roster", HTMLElement).onclick = ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (button) manage(button);
  };
  part("reload", HTMLButtonElement).onclick = () => {
    say("Loading…");
    send("reload", {}, "The past is graded by the corrected game. Pupils get it when they next open the link.");
  };
  part("ask-delete", HTMLButtonElement).onclick = () => {
    const question = "Delete every player, with all their answers and progress? This cannot be undone.";
    confirmThen(question, { change: "delete" }, "The class’s data is deleted.");
  };
}

if (document.getElementById("controls")) listenToTeacher();
for (;;) {
  if (!document.hidden) await refresh();
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
}
