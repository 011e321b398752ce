//! Designers' text as messages, ids and comparisons need it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The candidate of which `word` is most likely a misspelling.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = excerpt(word, 100).to_lowercase();
    let most = (word.chars().count() / 3).clamp(1, 3);
    let close = candidates.into_iter().filter(|it| it.len().abs_diff(word.len()) <= most);
    let scored = close.map(|it| (strsim::osa_distance(&word, &it.to_lowercase()), it));
    scored.filter(|&(distance, _)| distance <= most).min().map(|(_, it)| it)
}

/// `text` on one line and in at most `most` characters.
pub fn excerpt(text: &str, most: usize) -> String {
    let line = text.trim().chars().map(|it| if it.is_control() { ' ' } else { it });
    if line.clone().nth(most).is_none() {
        line.collect()
    } else {
        line.take(most - 1).chain(['…']).collect()
    }
}

/// The start of `text`, in quotes, for a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 60))
}

/// The plain letters and digits of `text`, with hyphens between its words. It may be empty.
pub fn slug(text: &str) -> String {
    let plain: String = text.nfkd().filter(|&it| !is_combining_mark(it)).take(32).collect();
    let words = plain.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase()
}

/// `text` without the differences that a reader cannot see: spacing, and how accents are stored.
pub fn tidy(text: &str) -> String {
    let spaced = text.split_whitespace().collect::<Vec<_>>().join(" ");
    shown(&spaced)
}

/// `text` as the game can draw it: accents joined to their letters, and no stray control characters.
pub fn shown(text: &str) -> String {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.to_owned();
    }
    text.nfc().filter(|&it| !it.is_control() || it == '\n' || it == '\t').collect()
}

/// `1 map`, `2 maps`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The first `most` items with commas between them, and how many more there are.
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    let mut items = items.into_iter();
    let shown = items.by_ref().take(most).map(|it| it.to_string()).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_near_miss_is_suggested() {
        let keys = ["prompt", "choices", "id"];
        assert_eq!(
            ["promt", "Choices", "notes"].map(|it| nearest(it, keys)),
            [Some("prompt"), Some("choices"), None]
        );
    }

    #[test]
    fn a_slug_cannot_lead_anywhere() {
        assert_eq!(["../../Zoë O'Neil", "C:\\nul", "漢字"].map(slug), ["zoe-o-neil", "c-nul", ""]);
    }

    #[test]
    fn long_things_are_cut() {
        assert_eq!([excerpt("a\nbc", 4), excerpt("ééééé", 4)], ["a bc", "ééé…"]);
        assert_eq!(list(1..=5, 3), "1, 2, 3 and 2 more");
    }
}
