// Keeps the editor's files in IndexedDB: `files` has each by its path, and `state` the count of transactions.
//
// A tab writes only if that count is the one that it knows, so it never overwrites what another has written.
/* global mail, notice, state */
/* exported storage */

const storage = (() => {
  const [NAME, FORMAT, STORES] = ["pokelenny-editor", 1, ["files", "state"]];
  const RETRY_MILLISECONDS = 5000;
  const FORBIDDEN = "This browser does not let the page store anything, as in a private window.";
  const FULL = "This browser's storage is full: delete a project, or make room on the disk.";
  const NEWER = "A newer editor has kept projects here. They are untouched; open them with that editor.";
  const OVERTAKEN = "Another tab has changed the projects, and reloading shows its work.";

  /** @type {IDBDatabase | null} */
  let database = null;
  /** @type {Map<string, Bytes | null>} The changes that are not safe yet. */
  const pending = new Map();
  let revision = 0;
  /** Whether a write is under way, or has failed and waits to be tried again. */
  let isBusy = false;

  /**
   * @template T
   * @param {IDBRequest<T>} request
   * @returns {Promise<T>}
   */
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  /** @param {IDBTransaction} transaction */
  const revisionIn = async (transaction) => (await result(transaction.objectStore("state").get("revision"))) ?? 0;

  /** @param {string | null} text */
  function report(text) {
    if ((text ?? "") !== (state.trouble ?? "")) mail.send({ type: "trouble", text });
    state.trouble = text ?? "";
  }

  /** @returns {Promise<Incoming[]>} A letter for each file that has been kept. */
  async function open() {
    try {
      const request = indexedDB.open(NAME, FORMAT);
      request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
      const opened = await result(request);
      opened.onversionchange = () => (opened.close(), (database = null), report(NEWER));
      const transaction = opened.transaction(STORES);
      const files = transaction.objectStore("files");
      const read = [revisionIn(transaction), result(files.getAllKeys()), result(files.getAll())];
      const [count, paths, contents] = await Promise.all(read);
      [database, revision] = [opened, count];
      return paths.map((/** @type {string} */ path, /** @type {number} */ at) => ({ type: "file", path, bytes: contents[at] }));
    } catch (error) {
      report(error instanceof DOMException && error.name === "VersionError" ? NEWER : FORBIDDEN);
      return [];
    }
  }

  /**
   * Writes all of `changes` or none. Gives whether this tab still has the right to.
   * @param {IDBTransaction} transaction
   * @param {Map<string, Bytes | null>} changes
   */
  async function commit(transaction, changes) {
    if ((await revisionIn(transaction)) !== revision) return false;
    const files = transaction.objectStore("files");
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const [path, bytes] of changes) void (bytes ? files.put(bytes, path) : files.delete(path));
        transaction.objectStore("state").put(revision + 1, "revision");
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
    revision++;
    return true;
  }

  async function write() {
    if (state.unkept !== String(pending.size)) state.unkept = String(pending.size);
    if (isBusy || !database || !pending.size) return;
    // Unasked, a browser deletes a site's storage when it wants the room.
    if (!revision) navigator.storage?.persist?.().catch(() => {});
    const changes = new Map(pending);
    let pause = 0;
    isBusy = true;
    try {
      const mayWrite = await commit(database.transaction(STORES, "readwrite", { durability: "strict" }), changes);
      if (!mayWrite) return ((database = null), report(OVERTAKEN));
      for (const [path, bytes] of changes) if (pending.get(path) === bytes) pending.delete(path);
      report(null);
    } catch (error) {
      report(error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : FORBIDDEN);
      pause = RETRY_MILLISECONDS;
    }
    setTimeout(() => ((isBusy = false), write()), pause);
  }

  /** Stops a tab that has nothing to lose before it is worked in, if another has written. */
  async function check() {
    const known = revision;
    const isBehind = database && !pending.size && (await revisionIn(database.transaction("state"))) !== known;
    if (isBehind && !pending.size && known === revision) {
      notice.show("The projects have been changed in another tab. Reload to go on here; nothing is lost.", true);
    }
  }

  window.addEventListener("focus", () => check().catch(() => {}));
  return { open, write, pending };
})();
