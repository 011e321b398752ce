//! A list of keys below or above the questions, and which question each of its entries is for.

use std::collections::{BTreeMap, BTreeSet};

use super::blanks::{asks, has_blank};
use super::entry::{Entry, entries, is_letter};
use super::headings;
use super::line::Line;
use super::question::{Exam, Question, Section};
use super::signs::digits;
use super::words::KEY_LIST;
use crate::cleaning::fold;
use crate::note::Note;
use crate::reason::Reason;
use crate::source::KeyFound;

/// How many lines may stand between the title and the first key.
const REACH: usize = 4;
/// The same for two keys, with a worked solution between them.
const MOST_BETWEEN: usize = 40;

/// Entries in which no number comes twice, and the folded heading above them.
#[derive(Default)]
struct Group {
    heading: String,
    entries: BTreeMap<usize, Entry>,
}

/// If a list of keys begins `lines`, gives them to the questions from `first` on, and says how long it is.
///
/// A list that `is_within` a question may be only that question's answer.
pub(super) fn read(lines: &[Line], exam: &mut Exam, first: usize, is_within: bool) -> Option<usize> {
    let questions = &mut exam.questions[first..];
    let (last, line) = (questions.last()?, &lines[0]);
    let has_stems = || {
        is_within
            && (last.prompt.iter().skip(1).take(64).any(|it| it.numbered().is_some())
                || last.choices.iter().any(|it| asks(it.lines[0].as_str())))
    };
    let is_own = questions.len() < 2 || questions[questions.len() - 2].has_key();
    let (start, is_titled) = match after_title(line) {
        Some(_) if is_within && is_own => return None,
        Some(key) if !key.is_empty() => (0, !has_stems() && entries(line, key, None).len() > 1),
        _ => (1, headings::is_of_keys(line)),
    };
    let start = if is_titled { start } else { is_untitled(lines, questions, is_within).then_some(0)? };
    let sections = &exam.sections[questions[0].section..];
    let gathered = |lines: &[Line]| {
        gather(lines, &sections[..sections.len().min(100)], last.number.unwrap_or(questions.len()))
    };
    // Below "Answer:" on a pupil's paper, the next number is the next question.
    let opening =
        *gathered(&lines[start..lines.len().min(start + 2 * REACH)]).0.first()?.entries.keys().next()?;
    if opening != 1 && !questions.iter().take(1_000).any(|it| it.number.is_none_or(|it| it == opening)) {
        return None;
    }
    let (groups, count) = gathered(&lines[start..]);
    assign(groups, questions, &exam.sections);
    Some(start + count)
}

/// What follows `Answers:` or `Mark scheme:` on `line`.
fn after_title(line: &Line) -> Option<&str> {
    line.key().or_else(|| {
        let (title, keys) = line.prose()?.split_once(':')?;
        let keys = keys.trim_start();
        (title.len() < 40 && digits(keys).is_some() && KEY_LIST.has(&fold(title))).then_some(keys)
    })
}

/// How many of `lines` are a list of keys that comes before its questions. Only letters tell it from those.
pub(super) fn above(lines: &[Line]) -> Option<usize> {
    let title = lines.first()?;
    let mut found = match after_title(title).filter(|it| !it.is_empty()) {
        Some(key) => Some(entries(title, key, None)).filter(|it| it.len() > 1)?,
        None => headings::is_of_keys(title).then(Vec::new)?,
    };
    let mut count = 1;
    for line in lines[1..].iter().take_while(|it| !asks(it.as_str()) && !it.is_choice(0)) {
        let last = found.last().map(|it| it.number);
        let mut more = entries(line, line.as_str(), last);
        if more.first().is_none_or(|it| Some(it.number) <= last) {
            break;
        }
        found.append(&mut more);
        count += 1;
    }
    let letters = found.iter().filter(|it| is_letter(it.key.as_str())).count();
    (found.len() > 1 && 2 * letters >= found.len() && count < lines.len()).then_some(count)
}

/// Whether `lines` begin with letters for the questions above, as in `1. B  2. A  3. C`.
fn is_untitled(lines: &[Line], questions: &[Question], is_within: bool) -> bool {
    let Some(last) =
        questions.last().filter(|_| lines[0].as_str().trim_start().starts_with(char::is_numeric))
    else {
        return false;
    };
    let found: Vec<_> = lines
        .iter()
        .take(3)
        .map(|it| entries(it, it.as_str(), None))
        .take_while(|it| !it.is_empty())
        .flatten()
        .collect();
    let is_apart = !is_within || !last.is_bare() || lines[0].after_blank;
    is_apart
        && found.len() >= questions.len().clamp(2, 3)
        && found[0].number == questions[0].number.unwrap_or(1)
        && found.iter().take(3).all(|it| is_letter(it.key.as_str()))
}

/// The keys with which `lines` begin, and how many lines they take. The last question has the number `last`.
fn gather(lines: &[Line], sections: &[Section], last: usize) -> (Vec<Group>, usize) {
    let (mut groups, mut heading) = (Vec::<Group>::new(), String::new());
    let (mut count, mut open, mut in_brackets) = (0, None, false);
    for (index, line) in lines.iter().enumerate() {
        let is_lost = index > count + if groups.is_empty() { REACH } else { MOST_BETWEEN };
        let is_unnumbered = index >= count
            && line.numbered().is_none()
            && asks(line.as_str())
            && lines.get(index + 1).is_some_and(|it| it.is_choice(0));
        if is_lost || is_unnumbered || is_question(&lines[index..], open, last) {
            break;
        }
        let mut text = line.as_str().trim();
        if let Some((name, rest)) = subheading(line, sections) {
            (heading, text, open) = (name, rest, None);
        } else if let Some(key) = (index == 0).then(|| after_title(line)).flatten() {
            text = key;
        }
        // Below `3.`, the numbers in brackets are its parts.
        let has_bracket = line.numbered().is_some_and(|it| it.form.has_bracket);
        let is_part = has_bracket && open.is_some() && !in_brackets;
        let found = line.prose().filter(|_| !is_part).map(|_| entries(line, text, open)).unwrap_or_default();
        in_brackets = if found.is_empty() { in_brackets } else { has_bracket };
        if found.is_empty() {
            let entry =
                groups.last_mut().zip(open).and_then(|(group, number)| group.entries.get_mut(&number));
            count = if entry.is_some_and(|it| it.go_on(line)) { index + 1 } else { count };
        }
        for entry in found {
            if groups.last().is_none_or(|it| it.entries.contains_key(&entry.number)) {
                groups.push(Group { heading: std::mem::take(&mut heading), ..Group::default() });
            }
            (open, count) = (Some(entry.number), index + 1);
            heading.clear();
            if let Some(group) = groups.last_mut() {
                group.entries.insert(entry.number, entry);
            }
        }
    }
    (groups, count)
}

/// Whether a new test begins here, below the entry with the number `open`.
fn is_question(lines: &[Line], open: Option<usize>, last: usize) -> bool {
    let Some(own) = lines[0].numbered().filter(|it| !it.is_weak) else { return false };
    let first = own.rest.split([' ', '.', ')', ',']).next().unwrap_or_default();
    let near = || lines[1..].iter().take(4).take_while(|it| it.numbered().is_none_or(|it| it.is_weak));
    let has_words = !(own.rest.is_empty() || (is_letter(first) && own.rest.len() < 4))
        || near().next().is_some_and(|it| it.offered().is_none());
    let has_choices = near().any(|it| it.is_choice(0)) && near().any(|it| it.is_choice(1));
    let goes_on = open.is_some_and(|it| own.number == it + 1) && own.number <= last;
    !goes_on && (asks(own.rest) || (has_words && has_choices))
}

/// The folded heading with which `line` begins, and the keys after it.
fn subheading<'a>(line: &'a Line, sections: &[Section]) -> Option<(String, &'a str)> {
    let text = line.prose()?;
    let (head, rest) = text
        .split_once([':', '：'])
        .filter(|it| digits(it.1.trim_start()).is_some())
        .unwrap_or((text, &text[..0]));
    if head.len() > 200 {
        return None;
    }
    let (name, folded) = (fold(&headings::name(head)), fold(head));
    let is_item = line.numbered().is_some();
    let is_known = |it: &Section| {
        it.marker == folded
            || (name.len() > 3 && fold(&it.name) == name && (!is_item || headings::is_kind(&name)))
    };
    let is_heading = (!is_item && headings::is_plain(line))
        || (folded.len() > 3 && head.len() > 5 && sections.iter().any(is_known));
    is_heading.then(|| (folded, rest.trim_start()))
}

/// Gives each group of keys to the questions that it is for. Where that is unclear, they get none.
fn assign(mut groups: Vec<Group>, questions: &mut [Question], sections: &[Section]) {
    let mut runs = Vec::<BTreeMap<usize, usize>>::new();
    let is_unnumbered = questions.iter().all(|it| it.number.is_none());
    for (index, question) in questions.iter().enumerate() {
        let Some(number) = question.number.or(is_unnumbered.then_some(index + 1)) else { continue };
        match runs.last_mut().filter(|it| !it.contains_key(&number)) {
            Some(run) => drop(run.insert(number, index)),
            None => runs.push([(number, index)].into()),
        }
    }
    // A model answer may have numbered points of its own.
    if let ([_], [first, others @ ..]) = (&runs[..], &mut groups[..])
        && others.iter().all(|it| it.heading.is_empty() && !it.entries.keys().eq(first.entries.keys()))
    {
        for (number, entry) in others.iter_mut().flat_map(|it| std::mem::take(&mut it.entries)) {
            first.entries.entry(number).or_insert(entry);
        }
        groups.truncate(1);
    }
    let section =
        |run: &BTreeMap<usize, usize>| run.values().next().map(|&it| &sections[questions[it].section]);
    let names: Vec<_> =
        runs.iter().filter_map(section).map(|it| [it.marker.clone(), fold(&it.name)]).collect();
    let only = |is_it: &dyn Fn(usize) -> bool| {
        let mut found = (0..runs.len().min(200)).filter(|&it| is_it(it));
        found.next().filter(|_| found.next().is_none())
    };
    let place = |(index, group): (usize, &Group)| {
        let named = |part: usize| {
            only(&|at| !names[at][part].is_empty() && super::words::holds(&group.heading, &names[at][part]))
        };
        let alike = || only(&|at| runs[at].keys().eq(group.entries.keys()));
        named(0).or_else(|| named(1)).or((groups.len() == runs.len()).then_some(index)).or_else(alike)
    };
    let places: Vec<_> = groups.iter().enumerate().map(place).collect();
    let mut seen = BTreeSet::new();
    let disputed: BTreeSet<_> = places.iter().flatten().filter(|&&it| !seen.insert(it)).copied().collect();
    let is_unclear = places.contains(&None) || !disputed.is_empty();
    for (group, place) in groups.into_iter().zip(places) {
        let Some(run) = place.filter(|it| !disputed.contains(it)).map(|it| &runs[it]) else { continue };
        let is_astray = group.entries.keys().any(|it| !run.contains_key(it));
        for (number, mut entry) in group.entries {
            let Some(question) = run.get(&number).map(|&it| &mut questions[it]) else { continue };
            question.cite(&entry.line, true);
            question.explanation.append(&mut entry.explanation);
            question.notes.extend(is_astray.then_some(Note::SpareKeys));
            let is_written = !entry.key.is_empty() && !has_blank(entry.key.as_str());
            question.keys.extend(is_written.then_some((entry.key, KeyFound::KeyList)));
        }
    }
    for question in questions.iter_mut().filter(|it| is_unclear && !it.has_key()) {
        question.fault = Some(Reason::Malformed(
            "its number comes more than once, and it is unclear which entry in the list of keys is for it",
            "repeat each section's heading in the list of keys, or number the questions straight through",
        ));
    }
}
