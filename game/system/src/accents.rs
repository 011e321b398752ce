//! Putting an accent on the letter that follows it.

use unicode_normalization::char::compose;

/// What a key types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    /// A character.
    Char(char),
    /// An accent that waits for its letter.
    Dead {
        /// The accent as it goes on a letter.
        combining: char,
        /// The accent by itself.
        alone: char,
    },
}

/// Turns what keys type into text. The default has no accent waiting.
#[derive(Debug, Default)]
pub struct Accents {
    /// The combining and the standalone form of an accent that waits for its letter.
    accent: Option<(char, char)>,
}

impl Accents {
    /// The text that `typed` completes, if any.
    pub fn text(&mut self, typed: Typed) -> Option<String> {
        match (self.accent.take(), typed) {
            (_, Typed::Char(letter)) if !is_printable(letter) => None,
            (None, Typed::Char(letter)) => Some(letter.into()),
            (Some((_, alone)), Typed::Char(' ')) => Some(alone.into()),
            (Some((combining, alone)), Typed::Char(letter)) => {
                Some(compose(letter, combining).map_or_else(|| format!("{alone}{letter}"), String::from))
            }
            (Some((first, alone)), Typed::Dead { combining, .. }) if first == combining => Some(alone.into()),
            (waiting, Typed::Dead { combining, alone }) => {
                self.accent = Some((combining, alone));
                waiting.map(|(_, alone)| alone.into())
            }
        }
    }
}

/// macOS sends arrows and F-keys as characters of the private use area.
fn is_printable(letter: char) -> bool {
    !letter.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ACUTE: Typed = Typed::Dead { combining: '\u{301}', alone: '´' };

    fn typing(strokes: &[Typed]) -> String {
        let mut accents = Accents::default();
        strokes.iter().filter_map(|&typed| accents.text(typed)).collect()
    }

    #[test]
    fn dead_keys_compose_or_stand_alone() {
        assert_eq!(typing(&[ACUTE, Typed::Char('e'), Typed::Char('e')]), "ée");
        assert_eq!(typing(&[ACUTE, Typed::Char('E')]), "É");
        assert_eq!(typing(&[ACUTE, Typed::Char(' ')]), "´");
        assert_eq!(typing(&[ACUTE, ACUTE, Typed::Char('e')]), "´e");
        assert_eq!(typing(&[ACUTE, Typed::Char('q')]), "´q");
    }
}
