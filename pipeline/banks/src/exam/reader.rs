//! A test as far as it has been read, and the ways in which it grows.

use super::between::Between;
use super::blanks::asks;
use super::headings;
use super::line::Line;
use super::question::{Choice, Exam, Question};
use super::signs::Offered;
use super::words::OPEN_TASK;
use crate::document::Text;
use crate::note::Note;

/// More choices than this are not kept, since the question is past the limit anyway.
pub(super) const MOST_CHOICES: usize = 64;

/// Each of its steps takes the lines that it understands, and says how many they were.
pub(super) struct Reader {
    pub(super) exam: Exam,
    pub(super) between: Between,
    /// Whether the last question may go on.
    pub(super) is_open: bool,
    /// Whether the last line was part of an explanation.
    pub(super) explains: bool,
    /// How many questions stand above the last list of keys.
    pub(super) listed: usize,
}

impl Reader {
    /// The last question, if nothing has come between it and this line.
    pub(super) fn open(&mut self) -> Option<&mut Question> {
        self.exam.questions.last_mut().filter(|_| self.is_open && self.between.lines.is_empty())
    }

    pub(super) fn begin(&mut self, mut question: Question, cited: &[Line]) {
        question.passage = self.between.settle(&mut self.exam, question.number);
        (question.section, question.line) = (self.exam.sections.len() - 1, cited[0].number);
        cited.iter().for_each(|it| question.cite(it, false));
        self.exam.questions.push(question);
        (self.is_open, self.explains) = (true, false);
    }

    /// Begins a question with the lines that are waiting, if there are any.
    pub(super) fn begin_unnumbered(&mut self) -> Option<()> {
        let prompt = Some(self.between.take_prompt()).filter(|it| !it.is_empty())?;
        self.begin(Question { prompt: prompt.clone(), ..Question::default() }, &prompt);
        Some(())
    }

    /// Begins a question with no number, if the last line that waits asks something.
    pub(super) fn begin_asked(&mut self) -> Option<()> {
        self.between.lines.last().filter(|it| asks(it.as_str()) && !headings::is_form(it))?;
        self.begin_unnumbered()
    }

    /// Parts a numbered question from one with no number below it, to which the choice or key on `line` belongs.
    ///
    /// A prompt may also ask twice, as in two languages. So where the layout does not tell, it only gets a warning.
    pub(super) fn part_questions(&mut self, line: &Line) {
        let is_habit = self.exam.questions.iter().rev().take(5).any(|it| it.form.is_none() && it.has_key());
        let Some(question) = self.open().filter(|it| it.is_bare() && it.number.is_some()) else { return };
        let [first, last] = &question.prompt[..] else { return };
        let is_asked = |it: &Line| it.prose().is_some_and(|it| it.ends_with(['?', '？', '؟']));
        let is_task = || first.as_str().ends_with('.') && OPEN_TASK.begin(&question.says());
        let goes_on = last.as_str().trim_start().starts_with(char::is_lowercase);
        if !is_asked(last) || goes_on || !(is_asked(first) || is_task()) {
            return;
        }
        if is_habit || (last.after_blank && !line.after_blank) {
            let prompt = question.prompt.split_off(1);
            self.begin(Question { prompt: prompt.clone(), ..Question::default() }, &prompt);
        } else {
            question.notes.insert(Note::TwoQuestions);
        }
    }

    pub(super) fn add_to_prompt(&mut self, line: &Line) {
        match self.open() {
            Some(question) => {
                question.cite(line, false);
                question.prompt.push(line.clone());
            }
            None => self.between.lines.push(line.clone()),
        }
    }

    pub(super) fn add_choice(&mut self, line: &Line, own: Offered) {
        if let Some(question) = self.open().filter(|it| it.choices.len() < MOST_CHOICES) {
            question.cite(line, false);
            question.choices.push(Choice::new(line, own));
        }
        self.explains = false;
    }

    /// `Exercise 2: Fill in the blanks` turns out to head questions of its own.
    pub(super) fn demote_to_heading(&mut self) {
        let Some(question) = self.exam.questions.pop() else { return };
        let title = question.source.lines().next().map(|it| Text::plain(it.1)).unwrap_or_default();
        self.between.head(&mut self.exam, &Line::new(question.line, title), question.prompt);
        self.is_open = false;
        self.listed = self.listed.min(self.exam.questions.len());
    }
}
