//! The recogniser of a test that is written as prose, whatever file it came in. Aiken is one way to write one.
//!
//! | File | Gives | With the help of |
//! |---|---|---|
//! | `flow` | a `Line` for each thing that the document shows | `tables`, `cuts` |
//! | `outline` | the `Exam`: sections, and each question's lines and written keys | `reader`, `fields`, `answers`, `pools`, `nesting`, `between`, `key_list`, `entry` |
//! | `inline`, `marks` | the keys that stand in prompts, and those that are marked on choices | |
//! | `groups` | a question for each thing that is asked | |
//! | `ask` | its draft and its task | `naming`, `written`, `rich` |
//!
//! `signs`, `blanks`, `headings`, `truths` and `words` say what one line could be, with no regard to the others.

mod answers;
mod ask;
mod between;
mod blanks;
mod cuts;
mod entry;
mod fields;
mod flow;
mod groups;
mod headings;
mod inline;
mod key_list;
mod line;
mod marks;
mod naming;
mod nesting;
mod outline;
mod pools;
mod question;
mod reader;
mod rich;
mod signs;
mod tables;
mod truths;
mod words;
mod written;

use std::collections::HashMap;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::limits;

use crate::collector::{Collector, too_many_questions};
use crate::document::Part;
use crate::markup::Markup;
use crate::note::Note;
use ask::Habits;
use question::{Exam, Question};

/// What was found in a document, which may be no test at all.
pub(crate) struct Test(Exam);

impl Test {
    pub(crate) fn of(parts: &[Part]) -> Self {
        let mut exam = outline::read(&flow::lines(parts));
        exam.questions.iter_mut().for_each(groups::sort_choices);
        let parts = exam.questions.into_iter().flat_map(groups::in_parts);
        exam.questions = parts.take(limits::QUESTIONS + 1).collect();
        for questions in exam.questions.chunk_by_mut(|a, b| a.section == b.section) {
            let section = &mut exam.sections[questions[0].section];
            let has_key = |key: &str| {
                questions
                    .iter()
                    .any(|it| it.choices.is_empty() && it.keys.iter().any(|it| it.0.as_str() == key))
            };
            let initials = ["T", "V"].into_iter().find(|it| has_key(it) && (*it == "T" || has_key("F")));
            section.truths = section.truths.or_else(|| truths::pair_of(initials?, "F"));
            inline::unpack(questions, section);
        }
        marks::read(&mut exam.questions);
        Self(exam)
    }

    /// Whether it asks anything. A letter's numbered points do not, nor does a list of things to do.
    pub(crate) fn is_one(&self) -> bool {
        let questions = &self.0.questions;
        let is_lettered = |it: &Question| it.choices.len() > 1 && it.choices[0].label.is_some();
        let is_sure = |it: &Question| match it.has_key() {
            true => it.asks() || (!it.keys.is_empty() && (it.form.is_some() || !it.choices.is_empty())),
            false => is_lettered(it) && it.asks(),
        };
        let is_likely = |it: &&Question| {
            let is_listed = it.form.is_some()
                && (it.asks() || is_lettered(it) || self.0.sections[it.section].truths.is_some());
            is_listed || (it.asks() && !it.choices.is_empty()) || (is_lettered(it) && it.has_key())
        };
        let likely = questions.iter().filter(is_likely).count();
        questions.iter().any(is_sure) || (likely > 1 && 2 * likely >= questions.len())
    }

    pub(crate) fn is_numbered(&self) -> bool {
        self.is_one() && self.0.questions.iter().any(|it| it.form.is_some())
    }

    /// How many of its questions have choices or a key on further lines, as no row of a sheet has.
    pub(crate) fn evidence(&self) -> usize {
        let is_tall = |it: &&Question| {
            (it.choices.len() > 1 || it.has_key())
                && it.source.lines().any(|own| own.0 > it.prompt.last().map_or(it.line, |it| it.number))
        };
        if self.is_one() { self.0.questions.iter().filter(is_tall).count() } else { 0 }
    }

    /// Hands its questions to the collector. In a file that `is_plain`, tags may be left over from a web page.
    pub(crate) fn collect(self, is_plain: bool, out: &mut Collector) -> Result<(), Diagnostic> {
        let Exam { mut sections, questions, strays } = self.0;
        if questions.len() > limits::QUESTIONS {
            return Err(too_many_questions(out.path));
        }
        name_topics(&mut sections);
        let mut questions = groups::with_matching(questions, &sections);
        groups::drop_unkeyed_copies(&mut questions);
        if !questions.iter().any(|it| it.has_key() || it.fault.is_some()) {
            let hint = "tick the right answers in the editor's import; or mark them in the file, \
                with a line such as Answer: B, in bold, or in a list at the end";
            out.warn("no-keys", "is a test with no key: nothing says which answers are right", hint);
        }
        let keys = || questions.iter().filter(|it| !it.choices.is_empty()).filter_map(|it| it.keys.first());
        let labels = keys().filter(|it| naming::label(it.0.as_str()).is_some()).count();
        let habits = Habits {
            plain: if is_plain { Markup::Undeclared } else { Markup::Plain },
            are_labels: 2 * labels > keys().count(),
        };
        strays.into_iter().for_each(|it| out.note(Note::StrayLine, it));
        for question in questions {
            let section = &sections[question.section];
            let (draft, task) = ask::draft(question, section, habits);
            out.add(draft, task)?;
        }
        Ok(())
    }
}

/// Where every chapter has its "Multiple choice", the topic is the chapter.
fn name_topics(sections: &mut [question::Section]) {
    let mut chapters = HashMap::<String, Vec<usize>>::new();
    let mut chapter = 0;
    let mut above = Vec::new();
    for (index, section) in sections.iter().enumerate() {
        chapter = if headings::is_kind(&section.name) { chapter } else { index };
        above.push(chapter);
        chapters.entry(section.name.clone()).or_default().push(chapter);
    }
    let is_nested =
        chapters.iter().any(|(name, all)| headings::is_kind(name) && all.iter().any(|it| *it != all[0]));
    for (index, chapter) in above.into_iter().enumerate().filter(|_| is_nested) {
        sections[index].name = sections[chapter].name.clone();
    }
}
