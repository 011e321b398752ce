//! What a prompt may hold besides its question: choices with no labels, `True / False`, and the answer itself.

use std::ops::Range;

use super::blanks::{
    after_bare_points, are_points, asks, blanks, bracketed, has_blank, with_blanks, without_points,
};
use super::line::Line;
use super::marks::is_coloured;
use super::question::{Choice, Question, Section};
use super::signs::{Offered, leading_blank};
use super::truths;
use super::words::{FILL, INSTRUCTION, PICK, is_unspaced};
use crate::cleaning::fold;
use crate::document::{Format, Text};
use crate::label::{Label, is_several};
use crate::note::Note;
use crate::source::KeyFound;

/// Takes out of the prompts of one section's `questions` what is not asked.
pub(super) fn unpack(questions: &mut [Question], section: &Section) {
    for question in questions.iter_mut() {
        for line in question
            .prompt
            .iter_mut()
            .filter(|it| it.prose().is_some_and(|it| it.ends_with([')', '）', ']'])))
        {
            let (whole, rest) = (line.as_str().trim(), without_points(line.as_str().trim()));
            if rest.len() < whole.len() {
                *line = line.with(rest);
            }
        }
        let (is_named, has_more) = (question.form.is_some_and(|it| it.has_word), question.prompt.len() > 1);
        if let Some(first) = question.prompt.first_mut().filter(|_| is_named)
            && let Some(rest) = after_bare_points(first.as_str()).filter(|it| has_more || !it.is_empty())
        {
            *first = first.with(rest);
        }
        question.prompt.retain(|it| !it.text.is_empty());
        // An online form stars what must be answered, and gives the points below it.
        if let [first, points, rest @ ..] = &mut question.prompt[..]
            && are_points(points.as_str().trim())
            && rest.first().is_none_or(is_lead_in)
        {
            *first = first.with(first.as_str().strip_suffix(" *").unwrap_or(first.as_str()));
            question.prompt.remove(1);
        }
        if question.choices.is_empty()
            && truth_choices(question, section).or_else(|| word_choices(question)).is_none()
        {
            bare_choices(question);
        }
    }
    for has_choices in [false, true] {
        let keyless = questions.iter_mut().filter(|it| !it.has_key() && it.choices.is_empty() != has_choices);
        let found: Vec<_> = keyless.map(|it| (find(it, section), it)).collect();
        let keys: Vec<_> = found.iter().filter_map(|it| it.0.as_ref()).map(|it| it.key.as_str()).collect();
        let is_varied = keys.iter().any(|it| *it != keys[0]);
        let habit = if 2 * keys.len() <= found.len() {
            0
        } else if is_varied {
            keys.len()
        } else {
            1
        };
        for (found, question) in found {
            let Some(Found { key, how, prompt, needs }) = found.filter(|it| it.needs <= habit) else {
                continue;
            };
            question.notes.extend((needs > 0 && !has_choices).then_some(Note::GuessedKey));
            question.prompt = prompt;
            question.keys.push((key, how));
        }
    }
}

/// Makes choices of the `T / F` with which a prompt ends.
fn truth_choices(question: &mut Question, section: &Section) -> Option<()> {
    let line = question.prompt.last()?;
    let text = line.prose()?;
    let mut words = text.rsplit(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let (no, yes) = (words.next()?, words.next()?);
    let said =
        section.truths.filter(|&it| (truths::side(yes, it), truths::side(no, it)) == (Some(0), Some(1)));
    let pair = said.or_else(|| truths::pair_of(yes, no))?;
    let before = text[..text.len() - text[line.text.offset(yes)? - line.text.offset(text)?..].len()]
        .trim_end_matches(['(', '[', '（']);
    let is_apart = before.ends_with("  ")
        || before.ends_with('\t')
        || !before.trim_end().ends_with(|it: char| it.is_alphanumeric() || it == ',');
    if !is_apart || (before.is_empty() && question.prompt.len() == 1) {
        return None;
    }
    let choice = |(word, written): (&str, &str)| {
        let mut text = Text::default();
        text.push(word, line.text.piece(written).runs().next().map(|it| it.1).unwrap_or_default());
        Choice { lines: vec![Line::new(line.number, text)], ..Choice::default() }
    };
    question.choices = pair.into_iter().zip([yes, no]).map(choice).collect();
    let rest = line.with(before);
    question.prompt.pop();
    question.prompt.extend((!rest.text.is_empty()).then_some(rest));
    Some(())
}

/// Makes choices of the words in `The dog wagged (its / it's) tail`.
fn word_choices(question: &mut Question) -> Option<()> {
    let [line] = &question.prompt[..] else { return None };
    let (before, rest) =
        line.prose().filter(|it| it.matches('(').count() == 1 && !has_blank(it))?.split_once('(')?;
    let (inside, _) = rest.split_once(')')?;
    let words: Vec<_> = inside.split('/').take(6).map(|it| line.with(it)).collect();
    // `(km/h)` offers nothing.
    let is_named = |word: &Line| question.keys.iter().any(|it| fold(it.0.as_str()) == fold(word.as_str()));
    let is_marked =
        |word: &Line| word.text.is_all(|it| it.style.bold || it.style.underline || is_coloured(it));
    let is_offer = words.iter().any(is_named)
        || (question.keys.is_empty()
            && (inside.contains(" / ") || words.iter().filter(|it| is_marked(it)).count() == 1));
    if !is_offer
        || !(2..6).contains(&words.len())
        || words.iter().any(|it| !it.as_str().contains(char::is_alphabetic) || it.as_str().len() > 40)
    {
        return None;
    }
    let start = line.text.offset(before)? + before.len();
    question.prompt[0].text =
        with_blanks(&line.text, std::slice::from_ref(&(start..start + inside.len() + 2)));
    question.choices = words.into_iter().map(|it| Choice { lines: vec![it], ..Choice::default() }).collect();
    Some(())
}

pub(super) fn is_lead_in(line: &Line) -> bool {
    line.prose().is_some_and(|it| it.len() < 120 && PICK.begin(&fold(it)))
}

/// Makes choices of the short lines below a question, or below a line such as `Select one:`.
fn bare_choices(question: &mut Question) {
    let prompt = &question.prompt;
    let told = prompt.iter().rposition(is_lead_in).filter(|&it| it > 0);
    let asked = || prompt.iter().position(|it| it.prose().is_some_and(|it| asks(it) || it.ends_with(':')));
    let Some(at) = told.or_else(asked) else { return };
    let lines = &prompt[at + 1..];
    let is_choice = |it: &Line| {
        it.prose().is_some_and(|it| it.len() < 200 && !asks(it) && !it.ends_with([';', '{', '}', ':']))
    };
    let is_pair =
        matches!(lines, [yes, no] if truths::pair_of(yes.as_str().trim(), no.as_str().trim()).is_some());
    let is_named = || {
        question.keys.iter().all(|key| {
            Label::of(key.0.as_str()).is_some()
                || lines.iter().any(|it| fold(it.as_str()) == fold(key.0.as_str()))
        })
    };
    let is_likely = (3..=6).contains(&lines.len())
        && lines.iter().all(|it| is_choice(it) && !it.text.is_all(|it| it.style.code))
        && is_named();
    if !(is_pair || is_likely || (told.is_some() && (2..64).contains(&lines.len()))) {
        return;
    }
    // Where empty lines part them into groups, each choice has several lines.
    let groups: Vec<_> = lines.chunk_by(|_, next| !next.after_blank).collect();
    let groups = if groups.len() > 1 && groups.iter().all(|it| it.len() > 1) {
        groups
    } else {
        lines.chunks(1).collect()
    };
    let choice = |lines: &&[Line]| {
        let mut choice =
            Choice::new(&lines[0], Offered { rest: lines[0].as_str().trim(), ..Offered::default() });
        choice.lines.extend_from_slice(&lines[1..]);
        choice
    };
    question.choices = groups.iter().map(choice).collect();
    question.notes.extend((told.is_none() && !is_pair).then_some(Note::GuessedChoices));
    let is_several = told.is_some_and(|it| super::words::SEVERAL.are_in(&fold(question.prompt[it].as_str())));
    question.prompt.truncate(at + usize::from(told.is_none() || is_several));
}

/// A key within a prompt.
struct Found {
    key: Text,
    how: KeyFound,
    /// The prompt without it.
    prompt: Vec<Line>,
    /// How many of its section's questions must have one for it to be believed, most of them doing so.
    needs: usize,
}

fn find(question: &Question, section: &Section) -> Option<Found> {
    let at = question.prompt.iter().rposition(|it| !it.is_exhibit())?;
    let line = question.prompt[at].with(question.prompt[at].as_str());
    let found = |key: Text, rest: Text, how, needs| {
        let mut prompt = question.prompt.clone();
        prompt[at].text = rest;
        prompt.retain(|it| !it.text.is_empty());
        Some(Found { key, how, prompt, needs }).filter(|it| !it.prompt.is_empty())
    };
    let text = line.as_str();
    if text.len() > 2_000 {
        return None;
    } else if let Some((before, key)) = ends_in_truth(text).or_else(|| ends_in_initial(text, section)) {
        return found(Text::plain(key), line.text.piece(before), KeyFound::AnswerLine, 0);
    } else if let Some((key, rest)) = begins_with_key(text, question, section) {
        return found(Text::plain(key), line.text.piece(rest), KeyFound::AnswerLine, 0);
    } else if !question.choices.is_empty() {
        let range = letter_in_brackets(text)?;
        let mut rest = line.text.slice(0..range.start);
        rest.push(" ", Format::default());
        rest.append(&line.text.slice(range.end..text.len()));
        return found(
            line.text.part(range),
            rest,
            KeyFound::AnswerLine,
            if text.contains(is_unspaced) { 1 } else { 2 },
        );
    }
    let filled = filled_blanks(&line.text, FILL.are_in(&section.says));
    if let Some(&(_, how)) = filled.first() {
        let ranges: Vec<_> = filled.into_iter().map(|it| it.0).collect();
        let keys: Vec<_> =
            ranges.iter().map(|it| line.text.piece(text[it.clone()].trim_matches('_'))).collect();
        return found(
            Text::joined(&keys, "\n"),
            with_blanks(&line.text, &ranges),
            how,
            usize::from(how != KeyFound::AnswerLine),
        );
    }
    // What is left is an answer after the question mark, or on a line of its own.
    let start = text.rfind(['?', '？', '؟', '=']).map(|it| text.ceil_char_boundary(it + 1));
    let start = start
        .or((at == 1 && (asks(question.prompt[0].as_str()) || line.text.is_all(is_coloured))).then_some(0))?;
    let written =
        text[start..].trim_start_matches([' ', '\t', '→', '>', ':', '–', '—']).trim_start_matches("- ");
    let key = line.text.piece(written);
    let is_short = written.contains(char::is_alphanumeric)
        && written.split_whitespace().count() <= 5
        && !has_blank(written);
    let is_red =
        key.is_all(is_coloured) && !question.prompt[0].text.runs().next().is_some_and(|it| is_coloured(it.1));
    let is_sum = !text.contains(char::is_lowercase) || key.is_all(|it| it.style.bold);
    let is_remark = written.ends_with(['.', ')', ']', '!', ':'])
        || (text[..start].ends_with('=') && !is_sum)
        || INSTRUCTION.begin(&fold(written));
    let is_bold = key.is_all(|it| it.style.bold)
        && !question.prompt[0].text.runs().next().is_some_and(|it| it.1.style.bold);
    let (how, needs) = match (is_red, is_bold) {
        (true, _) => (KeyFound::Colour, 1),
        (_, true) => (KeyFound::Bold, 2),
        _ => (KeyFound::AnswerLine, 3),
    };
    found(key, line.text.part(0..start), how, needs).filter(|_| is_short && (is_red || !is_remark))
}

/// Whether `text` ends with true or false, or with both.
pub(super) fn is_statement(text: &str) -> bool {
    let mut words = text.rsplit(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let has_both = words.next().zip(words.next()).is_some_and(|(no, yes)| truths::pair_of(yes, no).is_some());
    (has_both && words.nth(1).is_some()) || ends_in_truth(text).is_some()
}

/// A statement, and the word for true or false that stands after its end.
fn ends_in_truth(text: &str) -> Option<(&str, &str)> {
    last_word(text)
        .filter(|it| truths::of(it.1, None, text).is_some() && (!it.0.ends_with('?') || it.1.len() > 3))
}

fn ends_in_initial<'a>(text: &'a str, section: &Section) -> Option<(&'a str, &'a str)> {
    last_word(text).filter(|it| section.truths.is_some_and(|pair| truths::side(it.1, pair).is_some()))
}

/// The key on a blank that follows the number, as in `__T__ Ice floats.`, and the rest.
fn begins_with_key<'a>(text: &'a str, question: &Question, section: &Section) -> Option<(&'a str, &'a str)> {
    let (key, rest) = leading_blank(text);
    let is_key = match question.choices.len() {
        0 => truths::of(key, section.truths, text).is_some(),
        _ => matches!(Label::of(key), Some(Label::Letter(_))),
    };
    (is_key && text.starts_with('_') && !rest.starts_with(char::is_lowercase)).then_some((key, rest))
}

/// The last word of `text`, if brackets, a dash or the end of a sentence set it off, and what stands before.
fn last_word(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_end().trim_end_matches(['.', '。']);
    if let Some((before, inside)) = bracketed(text) {
        return Some((before.trim_end(), inside));
    }
    let (before, word) = text.rsplit_once([' ', '\t'])?;
    let statement = before.trim_end_matches([' ', '\t', '-', '–', '—', '→', '_']);
    (statement.ends_with(['.', '。', '?', '!']) || statement.len() + 1 < before.len())
        .then_some((statement, word.trim_matches('_')))
}

/// Where the letter is in `… is ( B )`. In a script with no spaces, the brackets may be anywhere.
fn letter_in_brackets(text: &str) -> Option<Range<usize>> {
    let mut pairs = text.match_indices(['(', '（']).filter_map(|(at, open)| {
        let start = at + open.len();
        let end = start + text[start..].char_indices().take(16).find(|it| ")）".contains(it.1))?.0;
        let (key, is_last) = (text[start..end].trim(), !text[end..].contains(char::is_alphanumeric));
        let is_key = matches!(Label::of(key), Some(Label::Letter(_))) || is_several(key, 8);
        (is_key && (is_last || text.contains(is_unspaced))).then_some(start..end)
    });
    pairs.next().filter(|_| pairs.next().is_none())
}

/// The answers that are written on blanks. Where blanks `are_asked`, words may be only underlined or coloured.
fn filled_blanks(text: &Text, are_asked: bool) -> Vec<(Range<usize>, KeyFound)> {
    let (all, mut found) = (text.as_str(), Vec::<(Range<usize>, KeyFound)>::new());
    let is_marked = |it: Format| is_coloured(it) || it.style.underline;
    let rows = blanks(all);
    for pair in rows.windows(2) {
        let (inside, before) = (text.slice(pair[0].end..pair[1].start), &all[..pair[0].start]);
        let word = inside.as_str();
        // In `___ and ___` the word is between two blanks.
        let is_joined = word.trim() == word
            && word.chars().count() > 1
            && !word.contains(is_unspaced)
            && !before.ends_with(char::is_alphanumeric);
        let is_set_off = inside.is_all(is_marked) && !text.is_all(is_marked);
        let is_word = word.trim().starts_with(char::is_alphanumeric)
            && word.len() < 60
            && all[pair[0].clone()].starts_with('_');
        if is_word && (is_joined || is_set_off) && found.last().is_none_or(|it| it.0.end <= pair[0].start) {
            found.push((pair[0].start..pair[1].end, KeyFound::AnswerLine));
        }
    }
    if rows.is_empty() && !text.is_all(is_marked) {
        let is_answer = |it: &(&str, Format)| {
            let is_padded = it.1.style.underline && it.0.starts_with(' ') && it.0.ends_with(' ');
            is_marked(it.1) && (are_asked || is_padded) && it.0.contains(char::is_alphanumeric)
        };
        for (run, format) in text.runs().filter(is_answer) {
            let how = if format.style.underline { KeyFound::Underline } else { KeyFound::Colour };
            found.extend(text.offset(run.trim()).map(|at| (at..at + run.trim().len(), how)));
        }
    }
    found
}
