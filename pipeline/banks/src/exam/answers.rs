//! The steps for a key with no plain `Answer:` before it, and for the numbered steps of a worked solution.

use super::blanks::asks;
use super::entry::entries;
use super::headings;
use super::line::Line;
use super::reader::Reader;
use super::signs::{self, Numbered};
use super::words::{CAPTION, SOLVED};
use crate::cleaning::fold;
use crate::document::Role;
use crate::heading;
use crate::label::Label;

impl Reader {
    /// What a page shows in place of an answer until it is clicked, and the answer below that.
    pub(super) fn folded_key(&mut self, line: &Line, below: &[Line]) -> Option<usize> {
        let has_key = self.open().filter(|_| is_caption(line))?.has_key();
        let Some((next, below)) = below.split_first() else { return Some(1) };
        let is_past = |it: &Line| headings::is_plain(it) || it.numbered().is_some_and(|it| !it.is_weak);
        let is_keyed_later = below.iter().take(3).take_while(|it| !is_past(it)).any(|it| it.key().is_some());
        let is_first = |it: &Line| entries(it, it.as_str(), None).first().is_some_and(|it| it.number == 1);
        let is_list = || is_first(next) || below.iter().take(2).any(is_first);
        let key = match next.key() {
            Some(key) => Some(key),
            None if headings::is_of_keys(line) && (is_past(next) || is_list()) => return None,
            None if is_past(next) => return Some(1),
            None if asks(next.as_str()) && below.first().is_some_and(|it| it.offered().is_some()) => {
                return Some(1);
            }
            None => next.prose().filter(|_| !has_key && !is_keyed_later && next.field().is_none()),
        };
        let taken = key.map_or(Some(0), |it| self.key(next, it, below))?;
        self.explains = true;
        Some(1 + taken)
    }

    /// A letter alone below lettered choices. A number alone may be the page's.
    pub(super) fn lone_key(&mut self, line: &Line, below: &[Line]) -> Option<usize> {
        let letter = |line: &Line| match Label::of(line.prose().filter(|it| it.chars().count() == 1)?)? {
            Label::Letter(index) => Some(index),
            Label::Number(_) => None,
        };
        let (index, question) = (letter(line)?, self.open().filter(|it| !it.has_key())?);
        let (count, last) = (question.choices.len(), question.choices.last()?);
        let is_whole = last.label.is_some() && matches!(&last.lines[..], [only] if !only.text.is_empty());
        let goes_on = below.first().is_some_and(|it| letter(it).is_some() || it.is_choice(count));
        (is_whole && count > 1 && index < count && !goes_on).then(|| self.key(line, line.prose()?, below))?
    }

    /// `Answer 3: Oak` or `A3: Oak` below question 3. Below question 1, it may be the first of its choices.
    pub(super) fn numbered_key(&mut self, line: &Line, below: &[Line]) -> Option<usize> {
        let (number, key) = signs::numbered_key(line.prose()?)?;
        let question = self.open().filter(|it| it.number == Some(number) && it.keys.is_empty())?;
        let is_choice = matches!(question.choices.first().and_then(|it| it.label), Some(Label::Number(_)))
            || below.first().and_then(Line::prose).and_then(signs::numbered_key).is_some();
        // `A1: 5` may be a cell, in a question that has yet to be asked.
        let is_asked = question.asks() || !question.choices.is_empty();
        (is_asked && !is_choice).then(|| self.key(line, key, below))?
    }

    /// Takes `line`, which has the number `own`, if it is a step of the explanation above it.
    pub(super) fn worked_step(&mut self, own: Numbered, line: &Line, below: &[Line]) -> Option<usize> {
        let explains = self.explains;
        let question = self.open().filter(|it| explains && it.form.is_some())?;
        let before = question.explanation.iter().rev().take(8).find_map(Line::numbered);
        let follows = before.map_or(own.is_first(), |it| (it.number + 1, it.form) == (own.number, own.form));
        let is_led = question.explanation.last().is_none_or(|it| it.as_str().ends_with([':', '：']));
        let is_answered = |it: &Line| it.is_choice(0) || (it.key().is_some() && question.has_key());
        let is_question = own.form.has_word
            || line.role == Role::Heading
            || asks(own.rest)
            || below.first().is_some_and(is_answered);
        (follows && !is_question && (is_led || !line.after_blank)).then(|| {
            question.explanation.push(line.clone());
            1
        })
    }
}

/// Whether `line` says only "Show the answer", in some words. A plain "Answer" is a field.
fn is_caption(line: &Line) -> bool {
    let is_item = line.numbered().is_some() || line.offered().is_some_and(|it| it.label.is_some());
    line.prose().filter(|it| it.len() < 80 && !is_item).is_some_and(|text| {
        let folded = fold(text);
        SOLVED.are_in(&folded) && CAPTION.make_up(&folded, &SOLVED) && heading::of(text).is_none()
    })
}
