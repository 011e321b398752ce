//! Typing a word or a phrase.

use serde::{Deserialize, Serialize};

use super::fault::{Fault, Flaw, Part, count_fault, too_long};
use super::response::{Deal, Grade, Response, Summary};
use super::rules::Rules;
use crate::limits;
use crate::spelling::{as_typed, without_accents};

/// An answer shorter than this is never "almost" right by one letter: cat is not car.
const LETTERS_FOR_A_SLIP: usize = 6;

/// The player types one of the accepted answers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Typed {
    /// What is right. The first is the one shown.
    pub accepted: Vec<String>,
    /// Whether capitals must be as they are here.
    pub case_counts: bool,
    /// Whether `*` in an accepted answer matches anything, and `\*` is a star.
    pub wildcards: bool,
}

impl Typed {
    /// Answers in which case does not count and a star is a star.
    pub fn new(accepted: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { accepted: accepted.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// What its answers have beyond ASCII, in small letters unless case counts.
    pub(crate) fn special_letters(&self) -> Vec<char> {
        let answers = as_typed(&self.accepted.join(" "), true);
        let answers = if self.case_counts { answers } else { answers.to_lowercase() };
        answers.chars().filter(|it| !it.is_ascii()).collect()
    }

    /// The stretches of `answer` between its wildcards.
    fn stretches(&self, answer: &str) -> Vec<String> {
        if !self.wildcards {
            return vec![answer.to_owned()];
        }
        answer.replace("\\*", "\0").split('*').map(|it| it.replace('\0', "*")).collect()
    }

    fn grade(&self, given: &str, answer: &str) -> Grade {
        let stretches = self.stretches(&as_typed(answer, self.case_counts));
        let bare: Vec<_> = stretches.iter().map(|it| without_accents(it)).collect();
        if fits(given, &stretches) {
            Grade::Right
        } else if fits(&without_accents(given), &bare) || is_slip(given, &stretches.concat()) {
            Grade::Almost
        } else {
            Grade::Wrong
        }
    }
}

impl Rules for Typed {
    fn faults(&self) -> Vec<Fault> {
        if self.accepted.iter().all(|it| it.trim().is_empty()) {
            return vec![Fault::new(Part::Key, Flaw::NoAnswer)];
        }
        let fault = |(index, answer): (usize, &String)| {
            let flaw =
                too_long("answer", answer, limits::CHOICE_CHARS).or_else(|| match as_typed(answer, true) {
                    it if it.is_empty() => Some(Flaw::Empty("answer")),
                    it => self.stretches(&it).concat().trim().is_empty().then_some(Flaw::AcceptsAnything(it)),
                });
            Some(Fault::new(Part::Entry(index), flaw?))
        };
        count_fault("accepted answer", self.accepted.len(), 1..=limits::ACCEPTED)
            .map_or_else(|| self.accepted.iter().enumerate().filter_map(fault).collect(), |it| vec![it])
    }

    fn summary(&self) -> Summary {
        Summary::of_key(self.accepted.clone())
    }

    fn key(&self, _: &Deal) -> Response {
        let Some(first) = self.accepted.first() else { return Response::Text(String::new()) };
        let stretches = self.stretches(first);
        // Where leaving the wildcards out would spoil the answer, as in `a * b`, something stands for them.
        let is_right = |it: &String| self.grade(&as_typed(it, self.case_counts), first) == Grade::Right;
        Response::Text(Some(stretches.concat()).filter(is_right).unwrap_or_else(|| stretches.join("…")))
    }

    fn marks(&self, response: &Response) -> Option<Vec<(usize, Grade)>> {
        let Response::Text(text) = response else { return None };
        let given = as_typed(&text[..text.floor_char_boundary(8 * limits::CHOICE_CHARS)], self.case_counts);
        let best = self.accepted.iter().map(|it| self.grade(&given, it)).min().unwrap_or(Grade::Wrong);
        (!given.is_empty()).then(|| vec![(0, best)])
    }

    fn describe(&self, response: &Response) -> Vec<String> {
        if let Response::Text(text) = response { vec![text.trim().to_owned()] } else { Vec::new() }
    }
}

/// Whether `text` is the stretches in order, with anything between them.
fn fits(text: &str, stretches: &[String]) -> bool {
    let [first, middle @ .., last] = stretches else { return stretches == [text] };
    let inside = text.strip_prefix(first).and_then(|it| it.strip_suffix(last));
    inside
        .and_then(|inside| middle.iter().try_fold(inside, |rest, it| Some(rest.split_once(it)?.1)))
        .is_some()
}

/// Whether one letter is added, dropped or changed, or two are swapped. A wrong digit is no slip of spelling.
fn is_slip(given: &str, answer: &str) -> bool {
    let digits = |text: &str| text.chars().filter(|it| it.is_numeric()).collect::<String>();
    answer.chars().filter(|it| it.is_alphabetic()).count() >= LETTERS_FOR_A_SLIP
        && given.chars().count().abs_diff(answer.chars().count()) <= 1
        && digits(given) == digits(answer)
        && strsim::osa_distance(given, answer) == 1
}
