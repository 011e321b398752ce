// Asks for a font when the questions have letters that the built-in one lacks.
/* global element, mail */
/* exported fonts */

const fonts = (() => {
  const LARGEST = 64 << 20;
  const INDIC = "Devanagari Bengali Gujarati Gurmukhi Kannada Malayalam Oriya Sinhala Tamil Telugu".split(" ");
  /** By script, the families that Windows and macOS have for it. ChromeOS and Linux have Noto's. */
  const FAMILIES = Object.entries({
    Hiragana: ["Yu Gothic", "Hiragino Sans", "Noto Sans CJK JP"],
    Hangul: ["Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR"],
    Han: ["Microsoft YaHei", "Hiragino Sans GB", "Noto Sans CJK SC"],
    Thai: ["Leelawadee UI", "Thonburi"],
    Khmer: ["Leelawadee UI", "Khmer Sangam MN"],
    Myanmar: ["Myanmar Text", "Myanmar Sangam MN"],
    Ethiopic: ["Ebrima", "Kefa"],
    ...Object.fromEntries(INDIC.map((script) => [script, ["Nirmala UI", `Kohinoor ${script}`, `${script} Sangam MN`]])),
  });
  const picker = /** @type {HTMLInputElement} */ (element("font-picker"));
  let lacking = "";
  let hasTried = false;

  /** @param {string} text The characters that no font has. */
  function ask(text) {
    lacking = (text.match(/\p{L}/gu) ?? []).join("");
    element("fonts").hidden = !lacking;
    element("fonts-text").textContent = hasTried
      ? `No font so far has ${[...lacking].slice(0, 3).join(" ")}. Choose or drop one that does, such as a free Noto Sans.`
      : `These questions need a font with letters such as ${[...lacking].slice(0, 3).join(" ")}.`;
    element("own-fonts").hidden = hasTried || !window.queryLocalFonts;
  }

  /** @param {[name: string, font: Blob][]} given */
  async function lend(given) {
    const usable = given.filter(([, font]) => font.size <= LARGEST);
    const contents = await Promise.all(usable.map(([, font]) => font.arrayBuffer()));
    usable.forEach(([name], at) => mail.send({ type: "font", name, bytes: new Uint8Array(contents[at]) }));
    hasTried = true;
    ask(usable.length ? "" : lacking);
    element("keys").focus();
  }

  /** One installed font for each script that is lacking, if the designer allows it. */
  async function installed() {
    const all = (await window.queryLocalFonts?.()) ?? [];
    const needed = FAMILIES.filter(([script]) => new RegExp(`\\p{Script=${script}}`, "u").test(lacking));
    const found = needed.flatMap(([script, families]) => {
      const fitting = all.filter((it) => [...families, `Noto Sans ${script}`].includes(it.family));
      return fitting.find((it) => ["Regular", "W3"].includes(it.style)) ?? fitting.slice(0, 1);
    });
    return Promise.all(found.map(async (it) => /** @type {[string, Blob]} */ ([it.postscriptName, await it.blob()])));
  }

  element("own-fonts").onclick = async () => lend(await installed().catch(() => []));
  element("font-file").onclick = () => Object.assign(picker, { value: "" }).click();
  element("no-font").onclick = () => (ask(""), element("keys").focus());
  picker.onchange = () => lend([...(picker.files ?? [])].map((it) => [it.name, it]));
  return { ask, lend };
})();
