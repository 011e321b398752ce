//! Keys that are marked on the choices. Formatting is a key only where the test makes a habit of it.

use std::collections::BTreeMap;

use super::question::{Choice, Question};
use super::words::SEVERAL;
use crate::document::{Colours, Format, Text};
use crate::note::Note;
use crate::reason::Reason;
use crate::source::KeyFound;

/// The marks that could be there for another reason, surest first.
const MARKS: [KeyFound; 5] =
    [KeyFound::Star, KeyFound::Colour, KeyFound::Underline, KeyFound::Bold, KeyFound::Italic];

/// Whether text in this format is neither black or grey, nor on white.
pub(super) fn is_coloured(format: Format) -> bool {
    seen(format.colours) != (0, 0)
}

/// Ink and fill, with 0 for what only a paste from a web page leaves: nearly black, and nearly white.
fn seen(Colours { ink, fill }: Colours) -> (u32, u32) {
    let extremes = |colour: u32| {
        let [_, red, green, blue] = colour.to_be_bytes();
        (red.min(green).min(blue), red.max(green).max(blue))
    };
    let (low, high) = extremes(ink);
    (if high - low < 0x30 { 0 } else { ink }, if extremes(fill).0 >= 0xf0 { 0 } else { fill })
}

fn is_green((ink, fill): (u32, u32)) -> bool {
    [ink, fill].map(u32::to_be_bytes).iter().any(|&[_, red, green, blue]| green > red && green > blue)
}

/// The colours of nearly all of `text`.
fn colours(text: &Text) -> (u32, u32) {
    let longest =
        text.runs().max_by_key(|it| it.0.trim().len()).map(|it| seen(it.1.colours)).unwrap_or_default();
    if text.is_all(|it| seen(it.colours) == longest) { longest } else { (0, 0) }
}

/// Sets each question's marked choices, and takes the marks off, since they would give the answer away.
pub(super) fn read(questions: &mut [Question]) {
    let mut questions: Vec<_> = questions.iter_mut().filter(|it| it.choices.len() > 1).collect();
    let usual = usual_colours(&questions);
    let found: Vec<_> =
        questions.iter().map(|it| MARKS.map(|mark| marked(&it.choices, mark, usual))).collect();
    // Every other row of a table may be shaded.
    let is_pattern = |mark: usize| {
        found.len() > 2 && found[0][mark].len() > 1 && found.iter().all(|it| it[mark] == found[0][mark])
    };
    let usable: Vec<_> = (0..MARKS.len()).filter(|&it| !is_pattern(it)).collect();
    let is_habit = |marks: &[usize], among: &dyn Fn(&Question) -> bool| {
        let those = || questions.iter().zip(&found).filter(|it| among(it.0));
        2 * those().filter(|it| marks.iter().any(|&mark| !it.1[mark].is_empty())).count()
            >= those().count().max(1)
    };
    // One teacher may use bold here and a highlighter there, but italics are also for titles and species.
    let (slanted, plain): (Vec<_>, Vec<_>) = usable.iter().partition(|&&it| MARKS[it] == KeyFound::Italic);
    let trusted = |among: &dyn Fn(&Question) -> bool| {
        [&plain, &slanted].into_iter().find(|it| is_habit(it, among)).cloned()
    };
    let everywhere: Vec<usize> = usable.iter().copied().filter(|&it| is_habit(&[it], &|_| true)).collect();
    let (is_general, fallback) =
        (is_habit(&plain, &|_| true), trusted(&|it| !it.has_key()).unwrap_or_default());
    for (question, found) in questions.iter_mut().zip(&found) {
        let ticked: Vec<_> =
            (0..question.choices.len()).filter(|&it| question.choices[it].ticked == Some(true)).collect();
        let present =
            |marks: &[usize]| marks.iter().copied().filter(|&it| !found[it].is_empty()).collect::<Vec<_>>();
        let mut marks = present(&everywhere);
        marks.retain(|&it| MARKS[it] != KeyFound::Italic || !is_general);
        if marks.is_empty() && !question.has_key() {
            marks = present(&fallback);
        }
        if !ticked.is_empty() {
            question.marked = Some((ticked, KeyFound::Tick));
        } else if marks.iter().any(|&it| found[it] != found[marks[0]]) && question.keys.is_empty() {
            let hint = "mark only the right choice, or add a line such as Answer: B";
            question.fault = Some(Reason::Malformed("different choices are marked in different ways", hint));
        } else if let Some(&mark) = marks.first() {
            let is_odd =
                found[mark].len() > 1 && MARKS[mark] != KeyFound::Star && !SEVERAL.are_in(&question.says());
            let is_unsure = question.keys.is_empty() && (is_odd || !is_general);
            question.notes.extend(is_unsure.then_some(Note::GuessedKey));
            question.marked = Some((found[mark].clone(), MARKS[mark]));
        }
        unmark(question, &marks.iter().map(|&it| MARKS[it]).collect::<Vec<_>>());
    }
}

/// The colours of a choice that is not marked.
fn usual_colours(questions: &[&mut Question]) -> (u32, u32) {
    let mut counts = BTreeMap::new();
    for choice in questions.iter().flat_map(|it| &it.choices) {
        *counts.entry(colours(&choice.lines[0].text)).or_insert(0_usize) += 1;
    }
    let is_black = 3 * counts.get(&(0, 0)).unwrap_or(&0) >= counts.values().sum();
    counts.into_iter().filter(|_| !is_black).max_by_key(|it| (it.1, !is_green(it.0))).unwrap_or_default().0
}

/// The choices that have `mark`, if some have and some have not. It may be on their letters alone.
fn marked(choices: &[Choice], mark: KeyFound, usual: (u32, u32)) -> Vec<usize> {
    let some = |has: &dyn Fn(&Choice) -> bool| {
        Some((0..choices.len()).filter(|&it| has(&choices[it])).collect::<Vec<_>>())
            .filter(|it| (1..choices.len()).contains(&it.len()))
    };
    let by = |has: &dyn Fn(&Text) -> bool| {
        some(&|it| has(&it.lines[0].text)).or_else(|| some(&|it| has(&it.letter)))
    };
    let found = match mark {
        KeyFound::Star => some(&|it| matches!(it.bullet, Some('*' | '+')))
            .or_else(|| some(&|it| without_star(&it.lines[0].text).is_some())),
        KeyFound::Colour => {
            let is_odd = |text: &Text| ![usual, (0, 0)].contains(&colours(text));
            let first =
                choices.iter().map(|it| colours(&it.lines[0].text)).find(|it| ![usual, (0, 0)].contains(it));
            // With two colours, one is for a wrong answer.
            let is_mixed = choices
                .iter()
                .any(|it| is_odd(&it.lines[0].text) && Some(colours(&it.lines[0].text)) != first);
            by(&|it| is_odd(it) && (!is_mixed || is_green(colours(it))))
        }
        KeyFound::Underline => by(&|it| it.is_all(|it| it.style.underline)),
        KeyFound::Bold => by(&|it| it.is_all(|it| it.style.bold)),
        _ => by(&|it| it.is_all(|it| it.style.italic)),
    };
    found.unwrap_or_default()
}

/// A choice without the asterisks at one end of it, if it has no others and is no code.
fn without_star(text: &Text) -> Option<Text> {
    let all = text.as_str();
    let ends = [all.strip_suffix("(*)").unwrap_or(all.trim_end_matches('*')), all.trim_start_matches('*')];
    let rest = ends.into_iter().find(|it| it.len() < all.len() && !it.contains('*') && !it.is_empty())?;
    (!text.runs().any(|it| it.1.style.code && it.0.contains('*'))).then(|| text.piece(rest))
}

/// Takes `marks` off a question's choices, and any bold or underline that covers all of one.
fn unmark(question: &mut Question, marks: &[KeyFound]) {
    let has_stars = marks.contains(&KeyFound::Star)
        && !question.choices.iter().any(|it| matches!(it.bullet, Some('*' | '+')));
    for line in question.choices.iter_mut().flat_map(|it| &mut it.lines) {
        if let Some(text) = without_star(&line.text).filter(|_| has_stars) {
            line.text = text;
        }
        let (bold, underline) =
            (line.text.is_all(|it| it.style.bold), line.text.is_all(|it| it.style.underline));
        let italic = marks.iter().any(|it| *it != KeyFound::Star)
            && line.text.is_all(|it| it.style.italic)
            && (bold || underline || marks.contains(&KeyFound::Italic) || line.text.is_all(is_coloured));
        line.text.reformat(|it| {
            it.style.bold &= !bold;
            it.style.underline &= !underline;
            it.style.italic &= !italic;
        });
    }
}
