//! Which list a line belongs to. Questions, their choices and the statements in their prompts may all look alike.

use super::blanks::asks;
use super::line::Line;
use super::question::{Choice, Question};
use super::signs::{self, Numbered, Offered};
use super::words::MATCH;
use super::{headings, inline};
use crate::document::Role;
use crate::label::Label;

/// How many lines may stand between two choices, and how many items a list within a question may have.
const REACH: usize = 6;
const MOST_ITEMS: usize = 50;

/// The number of `line`, which may have an asterisk before it.
pub(super) fn item(line: &Line) -> Option<Numbered<'_>> {
    signs::numbered(line.prose()?.trim_start_matches(['*', '+']))
}

/// A numbered line as a choice.
pub(super) fn as_choice(line: &Line) -> Option<Offered<'_>> {
    let (own, text) = (item(line)?, line.prose()?);
    let letter = text[..text.len() - own.rest.len()].trim_matches(|it: char| !it.is_numeric());
    let boxed = signs::offered(own.rest).filter(|it| it.ticked.is_some() && it.label.is_none());
    let (label, bullet) =
        (Some(Label::Number(own.number)), text.chars().next().filter(|it| "*+".contains(*it)));
    let (ticked, rest) = boxed.map_or((None, own.rest), |it| (it.ticked, it.rest));
    Some(Offered { label, letter, form: own.form, bullet, ticked, rest })
}

/// Whether `own` is the first of a question's choices.
pub(super) fn starts_choices(own: Offered, below: &[Line]) -> bool {
    let near = below
        .iter()
        .take(REACH)
        .take_while(|it| it.numbered().is_none_or(|it| it.is_weak) || it.offered().is_some());
    let mut alike = near.filter_map(Line::offered).filter(|it| it.label.is_some() == own.label.is_some());
    let next = below.first().and_then(Line::offered);
    match own.index() {
        None if own.ticked.is_some() => alike.any(|it| it.ticked.is_some()),
        None => next.is_some_and(|it| it.label.is_none() && it.ticked != Some(false)),
        // "A. Lincoln was born in:" is a prompt, because choice A follows it.
        Some(_) if below.first().is_some_and(|it| it.is_choice(0)) => false,
        Some(0) if !" -/:".contains(own.form.stop) => {
            let is_second = |it: Offered| it.index() > Some(0) && it.form.stop != ' ';
            alike.find(|it| it.form.stop != ' ').is_some_and(is_second)
                || below.first().is_some_and(|it| it.key().is_some())
        }
        Some(index) => {
            next.is_some_and(|it| it.form == own.form && it.index() == Some(index + 1) && index != 8)
        }
    }
}

/// Whether `own` is one more of `choices`. In columns, C comes before B.
pub(super) fn continues(choices: &[Choice], own: Offered, below: &[Line]) -> bool {
    let Some(last) = choices.last() else { return false };
    let (Some(index), Some(before)) = (own.index(), last.index()) else {
        return last.label.is_none()
            && (own.label.is_none()
                || own.ticked.is_some()
                || own.index() > Some(1)
                || !starts_choices(own, below));
    };
    let is_prompt = index != before + 1 && below.first().is_some_and(|it| it.is_choice(0));
    match own.form == last.form {
        _ if index == 0 || is_prompt => false,
        true if own.form.stop != ' ' => index <= before + 3,
        true => index == before + 1,
        false => index == before + 1 && own.form.stop != ' ',
    }
}

/// Whether `line` goes on with the last choice of `question`.
pub(super) fn wraps(question: &Question, line: &Line, below: &[Line]) -> bool {
    let Some(last) = question.choices.last().filter(|_| line.role != Role::Quote) else { return false };
    let is_next = |it: &Line| match last.index() {
        Some(index) => it.is_choice(index + 1),
        None => it.offered().is_some_and(|it| it.ticked.is_some()) && line.is_exhibit(),
    };
    let mut near =
        below.iter().take(3).take_while(|it| it.numbered().is_none_or(|it| it.is_weak) && !it.is_choice(0));
    let is_close = !line.after_blank && !asks(line.as_str());
    let is_running = question.form.is_some() && line.as_str().trim_start().starts_with(char::is_lowercase);
    let is_like_others = line.is_exhibit() && question.choices[0].lines.iter().skip(1).any(Line::is_exhibit);
    last.lines.iter().all(|it| it.text.is_empty())
        || is_like_others
        || near.any(is_next)
        || (is_close && (is_running || below.first().is_some_and(|it| it.key().is_some())))
}

/// Whether `line` is a heading, and so no part of `question`. `I.` and `II.` may number statements.
pub(super) fn ends(question: &Question, line: &Line, below: &[Line]) -> bool {
    let is_roman = |it: &Line| {
        headings::marker(it.as_str().trim()).is_some_and(|it| it.0.chars().all(|it| "IVX".contains(it)))
    };
    let is_listed = below.first().is_some_and(is_roman) || question.prompt.last().is_some_and(is_roman);
    let is_statement = question.is_bare() && line.role != Role::Heading && is_roman(line) && is_listed;
    let restarts =
        || below.iter().take(2).any(|it| it.numbered().is_some_and(|it| it.is_first() && !it.is_weak));
    let is_lettered = || {
        line.offered().is_some_and(|it| it.label.is_some() && it.form.stop == '.' && it.form.is_capital)
            && restarts()
    };
    let before_choices =
        question.is_bare() && line.role != Role::Heading && below.first().is_some_and(|it| it.is_choice(0));
    (headings::is_plain(line) && !is_statement && !before_choices) || is_lettered()
}

/// Whether the number of `line` begins a question, after one with the number `last`.
pub(super) fn is_question(own: Numbered, line: &Line, last: Option<usize>, below: &[Line]) -> bool {
    let has_choices = || below.iter().take(2).any(|it| it.offered().is_some_and(|it| it.index() == Some(0)));
    let is_expected = own.is_first() || last.is_some_and(|it| own.number == it + 1);
    let is_title = line.role == Role::Heading && !own.form.has_word && !asks(own.rest) && {
        below.iter().take(2).any(|it| it.role != Role::Heading && it.numbered().is_some_and(|it| !it.is_weak))
            && !has_choices()
    };
    match own.is_weak {
        _ if is_title => false,
        true => is_expected && !own.rest.starts_with(char::is_lowercase) && (asks(own.rest) || has_choices()),
        false => {
            own.form.has_word || own.number <= last.unwrap_or(200) + 20 || asks(own.rest) || has_choices()
        }
    }
}

/// What a list that starts at 1 is to the question above it.
pub(super) enum Nested {
    /// Nothing: the numbers start anew.
    Apart,
    /// Its choices, on so many lines.
    Choices(usize),
    /// A part of its prompt.
    Statements(usize),
    /// What it is the heading of.
    Questions,
}

pub(super) fn nested(question: Option<&Question>, lines: &[Line]) -> Nested {
    let Some(first) = item(&lines[0]).filter(|it| !(it.form.has_word || (it.is_weak && it.number == 1)))
    else {
        return Nested::Apart;
    };
    let is_next = |it: &(usize, &Line)| {
        item(it.1).is_some_and(|own| (own.number, own.form) == (first.number + it.0, first.form))
    };
    let mut count = lines.iter().take(MOST_ITEMS).enumerate().take_while(is_next).count();
    let is_alike = question.is_some_and(|it| it.form == Some(first.form));
    // Below question 4, the line after its four choices is question 5.
    if is_alike && question.and_then(|it| it.number) == Some(count - 1) && count > 2 {
        let restarts = lines.get(count).and_then(item).is_some_and(Numbered::is_first);
        count -= usize::from(
            restarts
                || lines[count - 1].after_blank != lines[1].after_blank
                || asks(lines[count - 1].as_str()),
        );
    }
    let (items, below) = lines.split_at(count);
    let is_asked = |it: &&Line| asks(it.as_str()) || inline::is_statement(it.as_str());
    let are_questions = count < 2 || first.is_weak || 2 * items.iter().filter(is_asked).count() > count;
    let near = below
        .iter()
        .take(3)
        .take_while(|it| it.numbered().is_none_or(|it| it.is_weak) && !headings::is_plain(it));
    let has_choices = near.into_iter().any(|it| it.is_choice(0) || inline::is_lead_in(it));
    let Some(question) = question.filter(|it| it.keys.is_empty()) else {
        let is_keyed = below.first().is_some_and(|it| it.key().is_some())
            || items.iter().any(|it| it.as_str().contains('*'));
        return if !are_questions && is_keyed && !has_choices {
            Nested::Choices(count)
        } else {
            Nested::Apart
        };
    };
    let is_matching = MATCH.are_in(&question.says());
    match (question.choices.is_empty(), are_questions) {
        // Below a numbered question, `(1)` and `(2)` are its parts.
        (true, true)
            if count > 1
                && !has_choices
                && first.form.has_bracket
                && !is_alike
                && question.number.is_some() =>
        {
            Nested::Choices(count)
        }
        (true, true)
            if !is_alike
                || (question.number == Some(1) && !question.asks())
                || headings::is_kind(&question.says()) =>
        {
            let is_step = count < 2 && question.asks() && !asks(first.rest) && !has_choices;
            if question.form.is_none() || is_step { Nested::Apart } else { Nested::Questions }
        }
        (_, true) => Nested::Apart,
        (true, false) if has_choices => Nested::Statements(count),
        (false, false) if is_matching => Nested::Statements(count),
        (false, false) if is_alike || question.form.is_none() => Nested::Apart,
        _ => Nested::Choices(count),
    }
}
