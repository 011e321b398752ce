//! Sorting a test's lines into questions. What a line is depends on the question above it and on a few lines below.

use pokelenny_pack::limits;

use super::between::{Between, introduces};
use super::blanks::{asks, without_points};
use super::headings::{self, stands_out};
use super::key_list;
use super::line::Line;
use super::nesting::{self, Nested};
use super::question::{Exam, Question, Section};
use super::reader::Reader;
use super::signs::{Numbered, Offered};
use crate::document::Role;

use crate::source::KeyFound;

/// The test in `lines`. It ends with the first question past the limit.
pub(super) fn read(lines: &[Line]) -> Exam {
    let exam = Exam { sections: vec![Section::default()], ..Exam::default() };
    let mut reader = Reader { exam, between: Between::default(), is_open: false, explains: false, listed: 0 };
    let (mut rest, mut keys_above) = (lines, None);
    while let [line, below @ ..] = rest
        && reader.exam.questions.len() <= limits::QUESTIONS
    {
        if reader.exam.questions.is_empty()
            && let Some(count) = key_list::above(rest)
        {
            (keys_above, rest) = (Some(&rest[..count]), &rest[count..]);
            continue;
        }
        let taken = reader
            .folded_key(line, below)
            .or_else(|| reader.key_list(rest))
            .or_else(|| reader.statement(line))
            .or_else(|| reader.pools(rest))
            .or_else(|| reader.choice(line, below))
            .or_else(|| reader.numbered(rest))
            .or_else(|| reader.numbered_key(line, below))
            .or_else(|| reader.field(line, below))
            .or_else(|| reader.lone_key(line, below));
        rest = &rest[taken.unwrap_or_else(|| reader.text(line, below))..];
    }
    reader.between.abandon(&mut reader.exam);
    if let Some(keys) = keys_above {
        key_list::read(keys, &mut reader.exam, 0, false);
    }
    reader.exam
}

impl Reader {
    fn key_list(&mut self, lines: &[Line]) -> Option<usize> {
        let is_within = self.open().is_some();
        let taken = key_list::read(lines, &mut self.exam, self.listed, is_within)?;
        self.release(true);
        self.between.abandon(&mut self.exam);
        (self.is_open, self.listed) = (false, self.exam.questions.len());
        Some(taken)
    }

    fn choice(&mut self, line: &Line, below: &[Line]) -> Option<usize> {
        let own = line.offered().filter(|_| line.role != Role::Heading)?;
        let (starts, is_key) = (nesting::starts_choices(own, below), line.key().is_some());
        let is_answer = own.letter == "A" && own.form.stop == ':' && !starts;
        match self.open() {
            _ if is_key && own.label.is_none() && own.ticked.is_none_or(|it| it && !starts) => return None,
            _ if is_answer => return self.key(line, own.rest, below),
            Some(question) if question.is_answered() && !question.choices.is_empty() => {
                // Each part of the question has its own key.
                let [part] = &question.choices[..] else { return self.after_key(own, starts, line, below) };
                if own.index() != part.index().map(|it| it + 1) || own.form != part.form {
                    return self.after_key(own, starts, line, below);
                }
                let next = Question { prompt: question.prompt.clone(), ..Question::default() };
                self.begin(next, std::slice::from_ref(line));
            }
            Some(question) if question.choices.is_empty() && starts && !question.is_answered() => {
                self.part_questions(line)
            }
            Some(question) if nesting::continues(&question.choices, own, below) => {}
            Some(question) if starts && question.keys.is_empty() && own.label.is_some() => {
                question.demote_choices()
            }
            None if starts => self.between.could_ask(below).then(|| self.begin_unnumbered())??,
            _ => return None,
        }
        self.add_choice(line, own);
        Some(1)
    }

    /// Below a key, lettered lines say why each choice is right or wrong.
    fn after_key(&mut self, own: Offered, starts: bool, line: &Line, below: &[Line]) -> Option<usize> {
        let question = self.exam.questions.last_mut()?;
        let is_prompt = below.first().is_some_and(|it| it.is_choice(0));
        (!is_prompt && (self.explains || (starts && own.label.is_some()))).then(|| {
            question.explanation.push(line.clone());
            self.explains = true;
            1
        })
    }

    fn numbered(&mut self, lines: &[Line]) -> Option<usize> {
        let (line, below) = lines.split_first()?;
        let own = nesting::item(line)?;
        if let Some(taken) = self.worked_step(own, line, below) {
            return Some(taken);
        }
        let last = self.exam.questions.last().and_then(|it| it.number);
        if own.is_first() && line.role != Role::Heading {
            self.release(true);
            match nesting::nested(self.open().map(|it| &*it), lines) {
                Nested::Choices(count) if self.open().is_some() || self.begin_asked().is_some() => {
                    self.open()?.demote_choices();
                    lines[..count]
                        .iter()
                        .filter_map(|it| Some((it, nesting::as_choice(it)?)))
                        .for_each(|it| self.add_choice(it.0, it.1));
                    return Some(count);
                }
                Nested::Statements(count) => {
                    lines[..count].iter().for_each(|it| self.add_to_prompt(it));
                    return Some(count);
                }
                Nested::Questions => self.demote_to_heading(),
                _ => {}
            }
        }
        if !nesting::is_question(own, line, last, below) {
            return None;
        }
        self.release(false);
        self.begin_numbered(line, own);
        Some(1)
    }

    fn begin_numbered(&mut self, line: &Line, own: Numbered) {
        if own.form.has_word {
            self.between.leave_exercise(&mut self.exam);
        }
        let mut question = Question { number: Some(own.number), form: Some(own.form), ..Question::default() };
        question
            .prompt
            .extend(Some(without_points(own.rest)).filter(|it| !it.is_empty()).map(|it| line.with(it)));
        question
            .keys
            .extend((!own.filled.is_empty()).then(|| (line.text.piece(own.filled), KeyFound::AnswerLine)));
        question.is_keyed_early = !question.keys.is_empty();
        self.begin(question, std::slice::from_ref(line));
    }

    /// Takes a heading or a passage off the end of a question that has no choices to end it.
    fn release(&mut self, restarts: bool) {
        let Some(question) = self.open().filter(|it| it.choices.is_empty()) else { return };
        let count = question.prompt.len();
        let is_next = |at: &usize| {
            let line = &question.prompt[*at];
            let is_heading = match (restarts, line.after_blank) {
                (true, true) => headings::could_be(line) && !line.as_str().ends_with(':'),
                (false, false) => {
                    stands_out(line)
                        && (headings::is_kind(&headings::name(line.as_str()))
                            || (headings::is_instruction(line) && !stands_out(&question.prompt[0])))
                }
                _ => stands_out(line) && !line.as_str().ends_with(':'),
            };
            (at + 2 >= count && is_heading) || (!restarts && line.after_blank && introduces(line))
        };
        if let Some(at) = (count.saturating_sub(64).max(1)..count).find(is_next) {
            self.between.lines = question.prompt.split_off(at);
        }
    }

    fn text(&mut self, line: &Line, below: &[Line]) -> usize {
        let explains = self.explains;
        let Some(question) = self.open() else {
            self.between.lines.push(line.clone());
            return 1;
        };
        let is_heading = nesting::ends(question, line, below);
        let has_no_words = question.choices.is_empty() && question.prompt.is_empty();
        let is_keyed_early =
            question.is_keyed_early && question.choices.is_empty() && !line.after_blank && !stands_out(line);
        let feedback = line.as_str().strip_prefix("... ").filter(|it| it.starts_with(char::is_uppercase));
        let ends_block = below.first().is_none_or(|it| it.after_blank && it.offered().is_none());
        let is_reason = (question.number.is_some() || ends_block)
            && question.is_answered()
            && !line.after_blank
            && line.as_str().ends_with(['.', '。'])
            && !headings::is_instruction(line)
            && !introduces(line)
            && !below.first().is_some_and(Line::is_exhibit);
        let is_lead_in = line.as_str().ends_with([':', '：'])
            && below.first().is_some_and(|it| it.numbered().is_none() || !asks(it.as_str()));
        let is_remark = line.role == Role::Quote
            || is_reason
            || (explains
                && question.form.is_some()
                && (!line.after_blank || question.explanation.is_empty())
                && (!stands_out(line) || (!line.after_blank && is_lead_in)));
        if has_no_words || (!is_heading && feedback.is_none() && (question.is_bare() || is_keyed_early)) {
            self.add_to_prompt(line);
        } else if is_heading {
            self.between.lines.push(line.clone());
            self.is_open = false;
        } else if !question.is_answered() && !explains && nesting::wraps(question, line, below) {
            question.cite(line, false);
            question.choices.last_mut().into_iter().for_each(|it| it.lines.push(line.clone()));
        } else if is_remark || feedback.is_some() {
            question.cite(line, false);
            let remark = line.with(feedback.unwrap_or(line.as_str()));
            match question.choices.last_mut().filter(|_| question.keys.is_empty() && !explains) {
                Some(choice) => choice.remark.push(remark),
                None => question.explanation.push(remark),
            }
        } else {
            self.between.lines.push(line.clone());
        }
        1
    }
}
