//! The characters of the fonts Symbol and Wingdings, which Word stores by their place in the font.

/// The font Symbol from `A` to `Z`, and from `a` to `z`.
const CAPITALS: &str = "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ";
const SMALL: &str = "αβχδεφγηιϕκλμνοπθρστυϖωξψζ";
/// The same font from 0xA1 to 0xE5.
const SIGNS: &str = "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑";

/// What the character with this `code` in `font` shows, if that is known.
pub(super) fn of(font: &str, code: u32) -> Option<char> {
    let (code, is_second) = (code as u8, font.ends_with('2'));
    let nth = |signs: &str, first: u8| signs.chars().nth(usize::from(code - first));
    match code {
        _ if !font.starts_with("Wing") => match code {
            b'A'..=b'Z' => nth(CAPITALS, b'A'),
            b'a'..=b'z' => nth(SMALL, b'a'),
            b'"' => Some('∀'),
            b'$' => Some('∃'),
            b'^' => Some('⊥'),
            b'@' => Some('≅'),
            0xf2 => Some('∫'),
            0xa1.. => nth(SIGNS, 0xa1),
            _ => Some(char::from(code)),
        },
        0x50 if is_second => Some('✓'),
        0x52..=0x54 if is_second => Some('☒'),
        0xa3 | 0x99 | 0x2a | 0x30 | 0x35 if is_second => Some('☐'),
        _ if is_second => None,
        0xfc => Some('✓'),
        0xfb => Some('✗'),
        0xfd | 0xfe | 0x78 => Some('☒'),
        0x6d | 0x6f..=0x72 | 0xa1 | 0xa8 => Some('☐'),
        0xe0 | 0xe8 => Some('→'),
        0xdf | 0xe7 => Some('←'),
        _ => None,
    }
}

/// A list's bullet: a tick, a box, or any other.
pub(in crate::container) fn bullet(sign: &str) -> char {
    match sign.chars().next() {
        Some(sign @ '\u{f000}'..='\u{f0ff}') => of("Wingdings", sign.into()).filter(|it| "✓☒".contains(*it)),
        sign => sign.filter(|it| "✓✔☒☑".contains(*it)),
    }
    .unwrap_or('•')
}

/// `text` with the characters that were typed in one of these fonts as what they show.
pub(super) fn unmapped(text: String) -> String {
    let is_mapped = |it: char| ('\u{f020}'..='\u{f0ff}').contains(&it);
    // Ticks and boxes are where Symbol has nothing that a test would use.
    let font = |it: char| {
        if it >= '\u{f0fb}' || "\u{f06f}\u{f0a8}\u{f0e0}\u{f0e8}".contains(it) {
            "Wingdings"
        } else {
            "Symbol"
        }
    };
    let shown = |it: char| of(font(it), it.into()).filter(|_| is_mapped(it)).unwrap_or(it);
    // Google Docs leaves these round a block of code.
    let is_marker = |it: char| ('\u{ec00}'..='\u{ec0f}').contains(&it);
    if text.is_ascii() { text } else { text.chars().filter(|&it| !is_marker(it)).map(shown).collect() }
}
