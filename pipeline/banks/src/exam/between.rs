//! The lines between questions: headings, instructions, a passage, or the prompt of a question with no number.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::blanks::asks;
use super::headings::{self, is_form, is_instruction, stands_out};
use super::line::Line;
use super::question::{Exam, Section};
use super::signs::digits;
use super::truths::{self, Pair};
use super::words::{QUESTIONS, READ, WORD_BANK};
use crate::cleaning::fold;
use crate::document::Role;
use crate::heading::{self, Heading};

/// No passage is shared by more questions, or is longer than a prompt may be by more lines.
const MOST_SHARING: usize = 30;
const MOST_LINES: usize = 200;

/// Lines that wait for the next question, and what earlier ones left for it.
#[derive(Default)]
pub(super) struct Between {
    pub(super) lines: Vec<Line>,
    passage: Option<Passage>,
    /// The topic above the exercise that heads the last questions.
    outer: Option<String>,
}

struct Passage {
    lines: Rc<[Line]>,
    /// The questions that it says it is for.
    numbers: Option<RangeInclusive<usize>>,
    left: usize,
}

impl Between {
    /// Whether a lettered line with these `below` it could be a choice. Sections are lettered too.
    pub(super) fn could_ask(&self, below: &[Line]) -> bool {
        let is_close =
            below.first().is_some_and(|it| it.offered().is_some() || it.key().is_some() || it.is_exhibit());
        self.lines.last().is_some_and(|it| {
            is_close || (!is_form(it) && (it.is_exhibit() || asks(it.as_str()) || !headings::could_be(it)))
        })
    }

    /// Takes the last lines, which are the prompt of a question that has no number.
    pub(super) fn take_prompt(&mut self) -> Vec<Line> {
        let lines = &self.lines;
        let heading = lines.iter().rposition(|it| it.role == Role::Heading);
        let asked = heading.filter(|&at| {
            let is_alone = lines[at + 1..].iter().all(|it| it.is_exhibit() || it.role == Role::Quote);
            is_alone || asks(lines[at].as_str()) || lines[at].as_str().ends_with(':')
        });
        let belongs = |above: &Line, line: &Line| {
            let text = line.as_str();
            let is_code = text.contains(['=', '(', '{', ';']) && !text.ends_with('?');
            let is_shown =
                is_code || line.is_exhibit() || line.numbered().is_some() || text.starts_with("I.");
            let leads = above.as_str().ends_with(':')
                || above.is_exhibit()
                || (above.as_str().ends_with('?') && is_shown);
            let is_apart = (headings::is_plain(above) && !above.as_str().starts_with('I'))
                || stands_out(above)
                || is_form(above);
            !is_apart && (!line.after_blank || leads || line.is_exhibit())
        };
        let start = asked.or_else(|| (1..lines.len()).rfind(|&at| !belongs(&lines[at - 1], &lines[at])));
        self.lines.split_off(start.unwrap_or(0))
    }

    /// Sorts the lines above a question with this `number`, and gives the passage that goes with it.
    pub(super) fn settle(&mut self, exam: &mut Exam, number: Option<usize>) -> Option<Rc<[Line]>> {
        let (lines, is_front) = (std::mem::take(&mut self.lines), exam.questions.is_empty());
        let exhibits: Vec<_> = lines.iter().map(Line::is_exhibit).collect();
        let (count, mut rest) = (lines.len(), Vec::<Line>::new());
        for (index, line) in lines.into_iter().enumerate() {
            let is_placed = index + 2 >= count && number == Some(1);
            let is_lettered = line.offered().is_some_and(|it| it.label.is_some() && it.form.stop != ' ')
                && number.is_some();
            let is_caption = exhibits.get(index + 1) == Some(&true) && !is_front;
            let is_guessed = (stands_out(&line) && !is_caption)
                || (is_placed && (is_lettered || (!is_front && headings::could_be(&line))));
            let is_in_passage = line.role != Role::Heading && rest.first().is_some_and(introduces);
            if (headings::is_plain(&line) || (is_guessed && !is_instruction(&line))) && !is_in_passage {
                exam.strays.extend(rest.drain(..).filter(|it| is_stray(it, is_front)).map(|it| it.number));
                (self.passage, self.outer) = (None, None);
                open_section(exam, &line);
                rest.extend(introduces(&line).then_some(line));
            } else if !is_form(&line) {
                rest.push(line);
            }
        }
        self.share(exam, rest, is_front);
        let passage = self.passage.as_mut().filter(|it| it.left > 0)?;
        passage.left -= 1;
        let is_for = passage.numbers.as_ref().zip(number).is_none_or(|(all, it)| all.contains(&it));
        is_for.then(|| passage.lines.clone())
    }

    /// Makes a passage or an instruction of the `lines` between the last heading and a question.
    fn share(&mut self, exam: &mut Exam, mut lines: Vec<Line>, is_front: bool) {
        let is_fresh = exam.questions.last().is_none_or(|it| it.section + 1 < exam.sections.len());
        let is_long = |it: &Line| it.as_str().len() > 250 && !is_instruction(it);
        let is_bank = |it: &Line| {
            it.as_str()
                .split_once([':', '：'])
                .is_some_and(|it| it.0.len() < 40 && WORD_BANK.has(&fold(it.0)))
        };
        let is_told = exam.sections.last().is_some_and(|it| READ.are_in(&it.says));
        let has_text = |from: usize| {
            lines[from..].iter().any(Line::is_exhibit)
                || lines[from..].iter().map(|it| it.as_str().len()).sum::<usize>() > 60
        };
        let introduced = lines.iter().position(introduces).filter(|&at| has_text(at + 1));
        // At the top, a picture is the school's badge and a long paragraph its rules.
        let is_shown = |it: &Line| {
            is_bank(it) || ((is_told || !is_front) && (it.is_exhibit() || (is_long(it) && is_fresh)))
        };
        let start = introduced.map(|it| it + 1).or_else(|| lines.iter().position(is_shown));
        if let Some(start) = start {
            let numbers = lines.iter().find_map(cited);
            let mut shown = lines.split_off(start);
            shown.truncate(MOST_LINES);
            let is_for_one = introduced.is_none() && !is_fresh && numbers.is_none() && !is_bank(&shown[0]);
            self.passage = Some(Passage {
                lines: shown.into(),
                numbers,
                left: if is_for_one { 1 } else { MOST_SHARING },
            });
        }
        for line in lines {
            if start.is_some() && stands_out(&line) {
                // It is the caption of what is shown.
            } else if is_fresh || is_instruction(&line) || introduces(&line) {
                instruct(exam, &line);
                exam.strays.extend(
                    (is_stray(&line, true) || (is_long(&line) && start.is_none())).then_some(line.number),
                );
            } else {
                exam.strays.push(line.number);
            }
        }
    }

    /// Takes a question that turns out to head others. Its `prompt` is their instruction or their passage.
    pub(super) fn head(&mut self, exam: &mut Exam, title: &Line, prompt: Vec<Line>) {
        self.outer = exam.sections.last().map(|it| it.name.clone());
        open_section(exam, title);
        let is_shared =
            prompt.iter().any(|it| it.is_exhibit() || it.as_str().chars().count() > 150) || prompt.len() > 2;
        prompt.iter().for_each(|it| instruct(exam, it));
        let lines = prompt.into_iter().take(MOST_LINES).collect();
        self.passage = is_shared.then_some(Passage { lines, numbers: None, left: MOST_SHARING });
    }

    /// Ends the exercise that heads the last questions, if one does.
    pub(super) fn leave_exercise(&mut self, exam: &mut Exam) {
        if let Some(name) = self.outer.take() {
            exam.sections.push(Section { name, ..Section::default() });
            self.passage = None;
        }
    }

    /// The words for true and false, if the questions below these lines are to be answered so.
    pub(super) fn truths(&self, exam: &Exam) -> Option<Pair> {
        let told = self.lines.iter().rev().take(2).filter(|it| it.as_str().len() < 300);
        told.into_iter().find_map(|it| truths::named_in(&fold(it.as_str()))).or(exam.sections.last()?.truths)
    }

    /// Gives up the lines that no question follows.
    pub(super) fn abandon(&mut self, exam: &mut Exam) {
        let lines =
            self.lines.drain(..).filter(|it| !headings::is_plain(it) && !is_form(it) && !stands_out(it));
        exam.strays.extend(lines.map(|it| it.number));
    }
}

/// Above the first question, only what asks something is worth a warning.
fn is_stray(line: &Line, is_front: bool) -> bool {
    !is_front || (line.as_str().ends_with(['?', '？']) && !headings::is_kind(line.as_str()))
}

fn open_section(exam: &mut Exam, line: &Line) {
    let text = line.as_str().trim();
    let counted = line
        .numbered()
        .filter(|it| it.form.has_word)
        .map(|it| (&text[..text.len() - it.rest.len()], it.rest));
    let (marker, rest) = headings::marker(text).or(counted).unwrap_or(("", text));
    let name = headings::name(text);
    let told = rest.strip_prefix(&name).and_then(|it| it.strip_prefix(['.', ':'])).filter(|it| it.len() > 8);
    let name = if heading::of(&name) == Some(Heading::Question) { String::new() } else { name };
    exam.sections.push(Section { marker: fold(marker), name, ..Section::default() });
    [rest].into_iter().chain(told).for_each(|it| instruct(exam, &line.with(it)));
}

/// Notes what `line` says of the questions below it, which are a section of their own from here on.
fn instruct(exam: &mut Exam, line: &Line) {
    let last = exam.sections.len() - 1;
    if exam.questions.last().is_some_and(|it| it.section == last) {
        let Section { marker, name, .. } = exam.sections[last].clone();
        exam.sections.push(Section { marker, name, ..Section::default() });
    }
    let (Some(section), Some(text)) = (exam.sections.last_mut(), line.prose()) else { return };
    if text.len() < 300 && section.says.len() < 1_000 {
        section.says = format!("{} {}", section.says, fold(text)).trim().to_owned();
        section.truths = truths::named_in(&section.says);
        if is_instruction(line) || (text.ends_with([':', '.', '：', '。']) && text.len() < 160) {
            section.instruction = Some(line.clone());
        }
    }
}

/// Whether `line` says that what follows is for the questions below it.
pub(super) fn introduces(line: &Line) -> bool {
    let is_told =
        |text: &str| text.len() < 250 && READ.are_in(&fold(text)) && !fold(text).contains("carefully");
    cited(line).is_some() || (is_instruction(line) && line.prose().is_some_and(is_told))
}

/// The numbers in "Use the map for questions 3 to 5".
fn cited(line: &Line) -> Option<RangeInclusive<usize>> {
    let text = line
        .prose()
        .filter(|it| it.len() < 250 && it.contains(char::is_numeric) && QUESTIONS.are_in(&fold(it)))?;
    let mut rest = &text[text.find(char::is_numeric)?..];
    let mut numbers = Vec::new();
    while let Some((number, after)) = digits(rest) {
        numbers.push(number);
        let next = after.char_indices().take(10).find(|it| it.1.is_numeric());
        rest = next.map_or("", |it| &after[it.0..]);
    }
    match numbers[..] {
        [first, .., last] if first < last && last - first < MOST_SHARING => Some(first..=last),
        _ => None,
    }
}
