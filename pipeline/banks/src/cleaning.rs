//! Comparing words as people mean them, and tidying text as it comes from other programs.

use encoding_rs::WINDOWS_1252;
pub(super) use pokelenny_pack::spelling::fold;
use unicode_normalization::UnicodeNormalization;

/// The two choices of a true/false question, in the languages known here.
pub(super) const TRUTHS: &[[&str; 2]] = &[
    ["True", "False"],
    ["Yes", "No"],
    ["Verdadero", "Falso"],
    ["Verdadeiro", "Falso"],
    ["Vero", "Falso"],
    ["Vrai", "Faux"],
    ["Wahr", "Falsch"],
    ["Richtig", "Falsch"],
    ["Waar", "Onwaar"],
    ["Prawda", "Fałsz"],
    ["Igaz", "Hamis"],
    ["Doğru", "Yanlış"],
    ["Benar", "Salah"],
    ["Đúng", "Sai"],
    ["Верно", "Неверно"],
    ["Истина", "Ложь"],
    ["正确", "错误"],
    ["正確", "錯誤"],
    ["对", "错"],
    ["صح", "خطأ"],
    ["صواب", "خطأ"],
    ["Certo", "Errado"],
    ["Cierto", "Falso"],
    ["Juist", "Onjuist"],
    ["Sant", "Falskt"],
    ["Adevărat", "Fals"],
    ["Σωστό", "Λάθος"],
    ["सत्य", "असत्य"],
    ["Oui", "Non"],
    ["Ja", "Nein"],
    ["Sí", "No"],
    ["Sim", "Não"],
    ["Да", "Нет"],
    ["是", "否"],
];

/// The choices that a true/false key belongs to, and its index among them.
pub(super) fn truth(key: &str) -> Option<([&'static str; 2], usize)> {
    if key.len() > 24 {
        return None;
    }
    let word = key.trim_end_matches('.').to_lowercase();
    let word = match word.as_str() {
        "t" => "true",
        "f" => "false",
        other => other,
    };
    // Comparing lengths first spares most keys the case conversion.
    let is_word = |it: &&str| it.len() == word.len() && it.to_lowercase() == word;
    TRUTHS.iter().find_map(|pair| pair.iter().position(is_word).map(|index| (*pair, index)))
}

/// `text` trimmed, composed, and without the invisible characters that copying and pasting leave.
pub(super) fn tidy(text: &str) -> String {
    visible(bounded(text.trim_start())).trim().to_owned()
}

/// As [`tidy`], but the first of several lines keeps its indentation, as the others do.
pub(super) fn tidy_lines(text: &str) -> String {
    let text = visible(bounded(text));
    let (blank, rest) = text.trim_end().split_at(text.trim_end().len() - text.trim().len());
    let indent = blank.rsplit('\n').next().filter(|it| *it != " " && rest.contains('\n'));
    [indent.unwrap_or_default(), rest].concat()
}

/// What is cut here is still far past every limit on length, and is refused without being worked through.
fn bounded(text: &str) -> &str {
    &text[..text.floor_char_boundary(1 << 18)]
}

/// `text` composed, and without invisible characters.
pub(super) fn visible(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return text.to_owned();
    }
    let mut clean = String::with_capacity(text.len());
    let mut chars = text.nfc().peekable();
    while let Some(char) = chars.next() {
        match char {
            '\r' if chars.peek() == Some(&'\n') => {}
            '\n' | '\r' | '\u{b}' | '\u{2028}' | '\u{2029}' => clean.push('\n'),
            '\t' => clean.push('\t'),
            // A terminal's colour code runs up to its first letter.
            '\u{1b}' if chars.peek() == Some(&'[') => drop(chars.find(char::is_ascii_alphabetic)),
            // These control codes are Windows punctuation that was once read as Latin-1.
            '\u{80}'..='\u{9f}' => {
                let byte = [char as u8];
                clean.extend(
                    WINDOWS_1252.decode_without_bom_handling(&byte).0.chars().filter(|it| !it.is_control()),
                );
            }
            '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => {}
            _ if char.is_control() => {}
            _ => clean.push(char),
        }
    }
    clean
}

/// `text` without the codes by which a terminal colours it.
pub(super) fn uncoloured(text: String) -> String {
    if !text.contains("\u{1b}[") {
        return text;
    }
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next().unwrap_or_default();
    let after_code = |piece| {
        let rest = str::trim_start_matches(piece, |it: char| it.is_ascii_digit() || it == ';');
        rest.strip_prefix(|it: char| it.is_ascii_alphabetic()).unwrap_or(piece)
    };
    [first].into_iter().chain(pieces.map(after_code)).collect()
}

/// Whether `text` is UTF-8 that was once read as Windows-1252, and saved like that.
pub(super) fn is_garbled(text: &str) -> bool {
    // What Latin and Cyrillic letters and punctuation begin with then. Other pairs, as in "Spaß…", are meant.
    if !text.contains(['Â', 'Ã', 'Ä', 'Å', 'Ð', 'â']) {
        return false;
    }
    let (bytes, _, has_other_letters) = WINDOWS_1252.encode(text);
    !has_other_letters && str::from_utf8(&bytes).is_ok()
}

/// `text` with ordinary spaces for tabs and no-break spaces.
pub(super) fn plain_spaces(text: &str) -> String {
    text.replace("\n\t", "\n    ").replace(['\t', '\u{a0}', '\u{202f}'], " ")
}

/// Whether a foreign bank's `id` could tell its question from those of other banks. `7` and `Q7` cannot.
pub(super) fn is_permanent_id(id: &str) -> bool {
    let stem = id.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end_matches(['-', '_']);
    pokelenny_pack::is_safe_id(id) && !stem.bytes().all(|byte| byte.is_ascii_alphabetic())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tidying_keeps_only_what_can_be_seen() {
        assert_eq!(tidy("\u{feff} \u{1b}[31mcafe\u{301}\u{1b}[0m\r\nit\u{92}s\0\u{a0}"), "café\nit’s");
    }

    #[test]
    fn numbering_is_not_an_id() {
        assert_eq!(["7", "q7", "q-007", "ada-reed-2"].map(is_permanent_id), [false, false, false, true]);
    }
}
