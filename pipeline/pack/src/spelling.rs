//! Comparing words as people mean them.

use unicode_normalization::UnicodeNormalization;

/// `text` in small letters with no accents, and one space for each run of anything but letters and digits.
pub fn fold(text: &str) -> String {
    let plain: String = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        without_accents(&text.nfkd().flat_map(char::to_lowercase).collect::<String>())
    };
    let words: Vec<&str> =
        plain.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    words.join(" ")
}

/// `text` with accents joined to their letters.
pub(crate) fn composed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}

/// `text` without the differences between keyboards and habits of typing.
///
/// Unicode's compatibility form would do some of this, but would also make `x²` equal `x2`.
pub(crate) fn as_typed(text: &str, case_counts: bool) -> String {
    let plain = |it: char| match it {
        '‘' | '’' | '‚' | 'ʼ' | '´' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '‐' | '‑' | '–' | '—' | '−' => Some('-'),
        '。' => Some('.'),
        '！'..='～' => char::from_u32(it as u32 - ('！' as u32 - '!' as u32)),
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => None,
        _ => Some(it),
    };
    let text: String = text.chars().filter_map(plain).collect();
    // By way of capitals, so that ß is ss.
    let text =
        if case_counts { text } else { text.to_uppercase().chars().flat_map(char::to_lowercase).collect() };
    let text = composed(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    text.strip_suffix('.').map(str::trim_end).filter(|it| !it.is_empty()).unwrap_or(&text).to_owned()
}

/// `text` with its letters bare.
pub(crate) fn without_accents(text: &str) -> String {
    // Latin, Greek and Cyrillic accents, and the vowel points of Hebrew and Arabic.
    let is_accent =
        |it: &char| matches!(it, '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5bd}' | '\u{64b}'..='\u{655}');
    let unstroked = |it| match it {
        'đ' => 'd',
        'ł' => 'l',
        'ı' => 'i',
        'ø' => 'o',
        _ => it,
    };
    text.nfd().filter(|it| !is_accent(it)).map(unstroked).nfc().collect()
}
