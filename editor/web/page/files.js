// Files on their way in, by a drop, a paste or the picker, and on their way out as downloads.
/* global element, fonts, mail, notice */
/* exported files */

const files = (() => {
  /** Where given files lie in the editor's store. It is not kept. */
  const FOLDER = "Files";
  const MEBIBYTE = 1 << 20;
  const [LARGEST_FILE, MOST_BYTES, MOST_FILES] = [64 * MEBIBYTE, 256 * MEBIBYTE, 10_000];
  /** What a map or a test may need beside it, which can be picked with it. */
  const COMPANIONS = ["tsx", "tsj", "tx", "png", "jpg", "jpeg", "gif", "webp", "svg"];
  const TOO_MUCH = "That is more than 10,000 files or 256 MiB. Give the editor only what it needs.";

  /** @typedef {[path: string, file: File]} Given */

  /**
   * Hands the editor these files, and gives the names at their top. A refusal is shown, and gives none.
   * @param {Given[] | Promise<Given[]>} found
   */
  async function give(found) {
    try {
      const given = await found;
      const large = given.find(([, file]) => file.size > LARGEST_FILE)?.[1];
      if (large) throw new RangeError(`${large.name} is past the limit of 64 MiB. Split it, or save it smaller.`);
      const bytes = given.reduce((sum, [, file]) => sum + file.size, 0);
      if (given.length > MOST_FILES || bytes > MOST_BYTES) throw new RangeError(TOO_MUCH);
      const contents = await Promise.all(given.map(([, file]) => file.arrayBuffer()));
      const tops = [...new Set(given.map(([path]) => `${FOLDER}/${path.split("/")[0]}`))];
      for (const path of tops) mail.send({ type: "replacing", path });
      given.forEach(([path], at) => mail.send({ type: "file", path: `${FOLDER}/${path}`, bytes: new Uint8Array(contents[at]) }));
      return tops;
    } catch (error) {
      const unreadable = "The browser could not read that. Save it on this computer, close it, and try again.";
      notice.show(error instanceof RangeError ? error.message : unreadable, false);
      return [];
    }
  }

  /**
   * Adds to `found` the files in and below `entry`, leaving out hidden ones.
   * @param {FileSystemEntry} entry
   * @param {Given[]} found
   */
  async function walk(entry, found) {
    if (found.length > MOST_FILES) throw new RangeError(TOO_MUCH);
    if (entry.name.startsWith(".")) return;
    if (entry.isFile) {
      const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
      return void found.push([entry.fullPath.slice(1), file]);
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @type {() => Promise<FileSystemEntry[]>} */
    const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let entries; (entries = await more()).length; ) for (const inner of entries) await walk(inner, found);
  }

  /**
   * The same by Chromium's newer means. There the older one fails in a page that was opened from a disk.
   * @param {Handle} handle
   * @param {string} above
   * @param {Given[]} found
   */
  async function walkHandle(handle, above, found) {
    if (found.length > MOST_FILES) throw new RangeError(TOO_MUCH);
    if (handle.name.startsWith(".")) return;
    if (handle.kind === "file") return void found.push([above + handle.name, await handle.getFile()]);
    for await (const inner of handle.values()) await walkHandle(inner, `${above}${handle.name}/`, found);
  }

  /** @param {DataTransfer} transfer It is emptied as soon as its event is over. */
  async function take(transfer) {
    const items = [...transfer.items].filter((it) => it.kind === "file");
    const parts = items.map((it) => {
      const entry = it.webkitGetAsEntry();
      return { entry, handle: entry?.isDirectory && it.getAsFileSystemHandle?.(), file: it.getAsFile() };
    });
    const typefaces = [...transfer.files].filter((it) => /\.(ttf|otf|ttc)$/i.test(it.name));
    if (typefaces.length) return fonts.lend(typefaces.map((it) => [it.name, it]));
    const gather = async () => {
      /** @type {Given[]} */
      const found = [];
      for (const { entry, handle, file } of parts) {
        if (handle) await walkHandle(await handle, "", found);
        else if (entry?.isDirectory) await walk(entry, found);
        else if (file) found.push([file.name, file]);
      }
      return found;
    };
    for (const path of await give(gather())) mail.send({ type: "dropped", path });
  }

  /** @param {string[]} extensions With none, a folder is picked. */
  function pick(extensions) {
    const input = /** @type {HTMLInputElement} */ (element("picker"));
    const multiple = extensions.includes("tmx") || extensions.includes("docx");
    const accept = [...extensions, ...(multiple ? COMPANIONS : [])].map((it) => `.${it}`).join();
    Object.assign(input, { value: "", accept, multiple, webkitdirectory: !extensions.length });
    input.oncancel = () => mail.send({ type: "picked", path: null });
    input.onchange = async () => {
      const tops = await give([...(input.files ?? [])].map((it) => [it.webkitRelativePath || it.name, it]));
      const wanted = tops.find((path) => extensions.some((end) => path.toLowerCase().endsWith(`.${end}`)));
      mail.send({ type: "picked", path: wanted ?? tops[0] ?? null });
    };
    input.click();
  }

  /**
   * @param {string} name
   * @param {Bytes} bytes
   */
  function download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {boolean} isOver */
  const showTarget = (isOver) => (element("target").hidden = !isOver);
  window.addEventListener("dragover", (event) => (event.preventDefault(), showTarget(true)));
  window.addEventListener("dragleave", () => showTarget(false));
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    showTarget(false);
    if (event.dataTransfer?.types.includes("Files")) take(event.dataTransfer);
    else mail.send({ type: "paste", text: event.dataTransfer?.getData("text/plain") ?? "" });
  });
  return { take, pick, download };
})();
