//! Comparing words as people mean them.

use unicode_normalization::UnicodeNormalization;

/// `text` in small letters with no accents, and one space for each run of anything but letters and digits.
pub fn fold(text: &str) -> String {
    let plain: String = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        let is_accent = |it: &char| ('\u{300}'..='\u{36f}').contains(it);
        let unstroked = |it| match it {
            'đ' => 'd',
            'ł' => 'l',
            'ı' => 'i',
            _ => it,
        };
        text.nfkd().filter(|it| !is_accent(it)).flat_map(char::to_lowercase).map(unstroked).nfc().collect()
    };
    let words: Vec<&str> =
        plain.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    words.join(" ")
}
