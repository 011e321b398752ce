// Reads bytes as the pipeline's `base85.rs` writes them. The editor's page uses it too.
/* exported fromBase85 */

/** @param {string} written */
function fromBase85(written) {
  const digits = new TextEncoder().encode(`${written}||||`);
  const bytes = new DataView(new ArrayBuffer(Math.ceil(written.length / 5) * 4));
  for (let at = 0, word = 0; at < written.length; word += 4) {
    let number = 0;
    for (const end = at + 5; at < end; at++) number = number * 85 + (digits[at] === 126 ? 20 : digits[at] - 40);
    bytes.setUint32(word, number);
  }
  return new Uint8Array(bytes.buffer, 0, Math.floor((written.length * 4) / 5));
}
