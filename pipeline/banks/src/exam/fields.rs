//! The steps for lines that say what they are: `Answer: B`, `Explanation:`, `Q:` and `( T )`.

use super::blanks::{asks, has_blank, without_points};
use super::headings::{self, stands_out};
use super::line::Line;
use super::question::Question;
use super::reader::{MOST_CHOICES, Reader};
use super::signs::{self, Form, Offered};
use super::truths;
use crate::cleaning::truth;
use crate::document::Text;
use crate::heading::Heading;
use crate::label::Label;
use crate::source::KeyFound;

impl Reader {
    /// A statement with no number, and its key before it: `( T ) Ice is cold.`
    pub(super) fn statement(&mut self, line: &Line) -> Option<usize> {
        let (key, rest) = signs::leading_blank(line.prose()?);
        if key.is_empty() || rest.is_empty() || line.numbered().is_some() {
            return None;
        }
        let is_told = || truths::named_in(&self.exam.questions.last()?.says()).filter(|_| self.is_open);
        let pair = self.between.truths(&self.exam).or_else(is_told)?;
        let keys = vec![(Text::plain(pair[truths::side(key, pair)?]), KeyFound::AnswerLine)];
        if self.open().is_some_and(|it| it.is_bare()) {
            self.demote_to_heading();
        }
        let question = Question {
            prompt: vec![line.with(rest)],
            keys,
            form: Some(Form::default()),
            ..Question::default()
        };
        self.begin(question, std::slice::from_ref(line));
        Some(1)
    }

    pub(super) fn field(&mut self, line: &Line, below: &[Line]) -> Option<usize> {
        let is_title = || {
            line.prose()
                .and_then(|it| signs::meaning(it).filter(|_| it.len() < 30))
                .filter(|&it| signs::is_key(it))
        };
        let has_choices = self.open().is_some_and(|it| !it.choices.is_empty());
        let is_asked = has_choices
            || self.open().is_some_and(|it| {
                it.asks() && it.prompt.len() == 1 && line.prose().and_then(truth).is_none()
            });
        let (meaning, rest) = line.field().or_else(|| Some((is_asked.then(is_title)??, "")))?;
        let before_choices = below.first().is_some_and(|it| it.is_choice(0));
        let is_in_prompt = self.open().is_some_and(|it| it.is_bare());
        // Where questions have no numbers, `Time: 5 s` may begin the next one.
        let may_be_prompt = is_in_prompt
            || before_choices
            || (line.after_blank && self.exam.questions.last().is_some_and(|it| it.form.is_none()));
        match meaning {
            Heading::Answer | Heading::Key(_)
                if has_choices || !before_choices || Label::of(rest).is_some() =>
            {
                return self.key(line, rest, below);
            }
            Heading::Question
                if self
                    .open()
                    .is_some_and(|it| it.is_bare() && it.form.is_some() && it.prompt.is_empty()) =>
            {
                self.add_to_prompt(&line.with(rest));
            }
            Heading::Question if !(is_in_prompt && before_choices && self.open()?.number.is_some()) => {
                let prompt = Vec::from_iter((!rest.is_empty()).then(|| line.with(rest)));
                self.begin(
                    Question { prompt, form: Some(Form::default()), ..Question::default() },
                    std::slice::from_ref(line),
                );
            }
            Heading::Explanation if !before_choices && !is_in_prompt => {
                let question = self.exam.questions.last_mut().filter(|_| self.is_open)?;
                question.cite(line, false);
                question.explanation.extend((!rest.is_empty()).then(|| line.with(rest)));
                self.explains = true;
            }
            Heading::Choice(label @ Some(_))
                if line.offered().is_none() && line.numbered().is_none() && !rest.is_empty() =>
            {
                if self.open().is_none() {
                    self.begin_asked()?;
                }
                self.add_choice(line, Offered { label, rest, ..Offered::default() });
            }
            Heading::Choice(None) if rest.is_empty() => {}
            Heading::Unused | Heading::Type | Heading::Id | Heading::Text
                if !may_be_prompt && rest.len() < 120 && !asks(rest) =>
            {
                self.explains = false;
            }
            _ => return None,
        }
        Some(1)
    }

    /// Takes the `key` on `line`, or if that is empty, on the line below.
    pub(super) fn key(&mut self, line: &Line, key: &str, below: &[Line]) -> Option<usize> {
        self.part_questions(line);
        let awaits = self.is_open && self.exam.questions.last().is_some_and(|it| it.keys.is_empty());
        let is_own = self.open().is_some() || (awaits && Label::of(key).is_some());
        let has_question = is_own || self.begin_asked().is_some() || awaits;
        if !has_question {
            self.between.abandon(&mut self.exam);
            self.exam.strays.push(line.number);
            return Some(1);
        }
        self.between.abandon(&mut self.exam);
        let question = self.exam.questions.last_mut()?;
        let is_answer = |it: &&Line| {
            let is_next =
                it.numbered().is_some_and(|it| !it.is_weak) || headings::is_plain(it) || asks(it.as_str());
            // With no colon, "Answer" heads an answer, and is no place for a pupil to write one.
            let is_close = !it.after_blank || line.field().is_none();
            let is_near = is_close && !stands_out(it) && !headings::is_instruction(it);
            key.is_empty()
                && !is_next
                && it.field().is_none_or(|it| signs::is_key(it.0))
                && (is_near || !question.choices.is_empty())
        };
        let next = below.first().filter(is_answer);
        let (holder, key) = next.map_or((line, key), |it| (it, it.key().unwrap_or(it.as_str())));
        question.cite(holder, true);
        // In a test bank, a further `KEY:` lists keywords.
        let are_keywords = line.as_str().starts_with("KEY:") && !question.keys.is_empty();
        let key = if are_keywords { "" } else { signs::without_ticks(signs::without_codes(key)) };
        if !has_blank(key) && !without_points(key).is_empty() && question.keys.len() < MOST_CHOICES {
            question.is_keyed_early = question.choices.is_empty()
                && Label::of(key).is_some()
                && below.first().is_some_and(|it| it.is_choice(0));
            question.keys.push((holder.text.piece(without_points(key)), KeyFound::AnswerLine));
        }
        self.explains = false;
        Some(1 + usize::from(next.is_some()))
    }
}
