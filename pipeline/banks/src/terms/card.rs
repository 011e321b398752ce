//! A term with its definition, and which definitions are right for it.

use std::collections::{HashMap, HashSet};

use pokelenny_pack::{Inline, RichText, limits};

use crate::cleaning::{fold, tidy};
use crate::draft::{Draft, Field};
use crate::source::KeyFound;

/// Words before a meaning that make it no other: "to love" is "love".
pub(super) const ARTICLES: [&str; 4] = ["to ", "a ", "an ", "the "];

pub(crate) struct Card {
    /// Its place, its topic and the pictures of both sides.
    pub(super) draft: Draft,
    pub(super) shown: RichText,
    pub(super) answer: RichText,
}

impl Card {
    pub(crate) fn new(mut draft: Draft, term: &Field, definition: &Field) -> Self {
        draft.item.key_found = KeyFound::Pair;
        draft.item.category = draft.item.category.as_deref().map(tidy);
        Self { shown: draft.rich(term), answer: draft.rich(definition), draft }
    }

    pub(super) fn is_whole(&self) -> bool {
        !self.shown.is_blank() && !self.answer.is_blank() && self.draft.lost.is_none()
    }
}

/// `text` without its remarks in brackets.
pub(super) fn unremarked(text: &str) -> String {
    let outside: String = text.split(['(', ')', '（', '）']).step_by(2).collect();
    outside.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The meanings that `text` lists, as they are compared. The first is all of it.
fn meanings(text: &RichText) -> Vec<String> {
    let plain = text.plain();
    let compared = |text: &str| {
        let folded = fold(text);
        ARTICLES.iter().find_map(|it| folded.strip_prefix(it)).unwrap_or(&folded).to_owned()
    };
    // Signs and pictures have no letters to compare.
    let whole = Some(compared(&plain)).filter(|it| !it.is_empty() && !has_picture(text));
    let mut all = vec![whole.unwrap_or_else(|| text.markup().to_owned())];
    if !has_picture(text) {
        let parts = unremarked(&plain).replace(" or ", ",");
        let parts = parts.split([',', ';', '/', '\n', '，', '；', '、']).take(8).map(compared);
        all.extend(parts.filter(|it| !it.is_empty()));
        all.dedup();
    }
    all
}

pub(super) fn has_picture(text: &RichText) -> bool {
    text.markup().contains('<') && text.inlines().iter().any(|it| matches!(it, Inline::Picture { .. }))
}

/// What is compared of one card.
pub(super) struct Facts {
    /// The meanings of its two sides, each as a number.
    shown: Vec<usize>,
    answer: Vec<usize>,
    /// Whether its answer is a picture or a number, and roughly how long. One unlike the others stands out.
    pub(super) shape: (bool, bool, u32),
    /// Whether its answer can be one of several choices.
    pub(super) is_offered: bool,
    /// Of what it shows alone, so that a corrected answer keeps its place among the choices.
    pub(super) hash: u32,
}

/// What a whole list says.
pub(super) struct Meanings {
    pub(super) facts: Vec<Facts>,
    /// Each meaning that is shown, with each that some card gives for it.
    right: HashSet<(usize, usize)>,
}

impl Meanings {
    pub(super) fn of(cards: &[Card]) -> Self {
        let (mut numbers, mut right) = (HashMap::new(), HashSet::new());
        let facts = |card: &Card| {
            let [shown, answer] = [&card.shown, &card.answer].map(|text| {
                let number = |meaning| {
                    let next = numbers.len();
                    *numbers.entry(meaning).or_insert(next)
                };
                meanings(text).into_iter().map(number).collect::<Vec<usize>>()
            });
            right.extend(shown.iter().flat_map(|&shown| answer.iter().map(move |&it| (shown, it))));
            let text = card.answer.plain();
            let length = (text.split_whitespace().count() / 2 + 1).ilog2();
            Facts {
                shown,
                answer,
                shape: (has_picture(&card.answer), text.starts_with(char::is_numeric), length),
                is_offered: card.is_whole() && text.chars().count() <= limits::CHOICE_CHARS,
                hash: crc32fast::hash(card.shown.markup().as_bytes()),
            }
        };
        Self { facts: cards.iter().map(facts).collect(), right }
    }

    /// Whether the answer on the card `other` could be taken as right for the card `asked`.
    pub(super) fn fits(&self, asked: usize, other: usize) -> bool {
        let (asked, other) = (&self.facts[asked], &self.facts[other]);
        asked.shown.iter().any(|&shown| other.answer.iter().any(|&it| self.right.contains(&(shown, it))))
    }

    /// A number that cards with the same answer share.
    pub(super) fn answer(&self, card: usize) -> usize {
        self.facts[card].answer[0]
    }
}
