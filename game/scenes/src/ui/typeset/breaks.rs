//! Where a line may end.

use unicode_linebreak::{BreakClass, break_property, linebreaks};

/// How good a place is for the end of a line. The worst is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Break {
    /// Only where nothing else fits.
    Letter,
    /// Between syllables, in a script that leaves no space between its words.
    Syllable,
    Word,
}

/// The break before each byte of `text`.
pub(super) fn breaks(text: &str) -> Vec<Break> {
    let mut breaks = vec![Break::Letter; text.len() + 1];
    for (at, character) in text.char_indices().filter(|(_, it)| is_unspaced(*it)) {
        if starts_syllable(&text[..at], character, &text[at + character.len_utf8()..]) {
            breaks[at] = Break::Syllable;
        }
    }
    for (at, _) in linebreaks(text) {
        breaks[at] = Break::Word;
    }
    breaks
}

fn is_unspaced(character: char) -> bool {
    break_property(character.into()) == BreakClass::ComplexContext
}

/// Whether the spelling of Thai or Lao shows that a syllable begins at `letter`.
///
/// Finding words takes a dictionary, which is larger than all the rest of the text engine.
fn starts_syllable(before: &str, letter: char, after: &str) -> bool {
    // Lao's block is laid out as Thai's is.
    let as_thai = |it: char| match it {
        '\u{e80}'..='\u{eff}' => char::from_u32(u32::from(it) - 0x80).unwrap_or(it),
        _ => it,
    };
    let Some(previous) = before.chars().next_back().filter(|it| is_unspaced(*it)).map(as_thai) else {
        return false;
    };
    let (letter, mut after) = (as_thai(letter), after.chars().map(as_thai));
    let is_leading_vowel = |it: char| matches!(it, 'เ'..='ไ');
    let is_silent = after.clone().take(2).any(|it| it == '\u{e4c}');
    if is_leading_vowel(letter) {
        return !is_leading_vowel(previous);
    }
    if !matches!(letter, 'ก'..='ฮ') || is_leading_vowel(previous) || is_silent {
        return false;
    }
    // A consonant with a vowel of its own cannot close the syllable before, but for a few silent endings.
    let carries_vowel = match after.next() {
        Some('\u{e34}' | '\u{e38}') => !matches!(letter, 'ต' | 'ธ' | 'ม'),
        next => matches!(next, Some('ะ'..='\u{e39}' | '\u{e48}'..='\u{e4b}')),
    };
    let follows_vowel = matches!(previous, 'า' | '\u{e34}'..='\u{e39}' | '\u{e48}'..='\u{e4b}');
    matches!(previous, 'ะ' | 'ำ' | 'ๆ' | 'ฯ' | '\u{e4c}') || (follows_vowel && carries_vowel)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(text: &str) -> String {
        let breaks = breaks(text);
        let bar = |at: usize| if breaks[at] == Break::Letter { "" } else { "|" };
        text.char_indices().map(|(at, character)| format!("{}{character}", bar(at))).collect()
    }

    #[test]
    fn chinese_and_japanese_break_between_characters_but_not_before_closing_marks() {
        assert_eq!(marked("水（H2O）は、何？"), "水|（H2O）|は、|何？");
    }

    #[test]
    fn thai_breaks_only_between_syllables() {
        assert_eq!(marked("เมืองหลวงของประเทศไทยคืออะไร"), "เมืองหลวงของประ|เทศ|ไทยคืออะ|ไร");
        assert_eq!(marked("การสังเคราะห์ด้วยแสง"), "การสัง|เคราะห์|ด้วย|แสง");
        assert_eq!(marked("ธาตุที่มีสภาพ"), "ธาตุ|ที่|มีสภาพ");
    }
}
