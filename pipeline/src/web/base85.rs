//! Bytes as text that a script element can hold. It is a sixteenth shorter than base64.
//!
//! Four bytes, as a big-endian number, are five digits. The digits are the characters from `(` to `|`, with `~` in
//! place of `<`, which could end the element. A last group of n bytes keeps n + 1 digits. `base85.js` reads it.

/// `bytes` as the text in which pages carry them.
pub fn encode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len() / 4 * 5 + 4);
    for group in bytes.chunks(4) {
        let mut padded = [0; 4];
        padded[..group.len()].copy_from_slice(group);
        let number = u32::from_be_bytes(padded);
        for place in &[85 * 85 * 85 * 85, 85 * 85 * 85, 85 * 85, 85, 1][..=group.len()] {
            let digit = b'(' + (number / place % 85) as u8;
            text.push(if digit == b'<' { '~' } else { digit.into() });
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_ascii85_in_other_digits_and_never_opens_a_tag() {
        // Ascii85 has these as `9jqo^` and `F*2M7/c`, seven characters lower.
        assert_eq!([&b"Man "[..], b"sure."].map(encode), ["@qxve", "M19T>6j"]);
        assert_eq!(encode(&[0, 0, 0, 20]), "((((~");
    }
}
