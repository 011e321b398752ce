//! What a question asks, by its choices and its key.

use pokelenny_pack::{Matching, Multiple, Order, RichText, Shuffle, Single, Task};

use super::blanks::{blanks, with_blanks};
use super::headings::is_instruction;
use super::line::{Line, joined};
use super::naming::{self, Names};
use super::question::{Question, Section};
use super::words::{MATCH, ORDER, SEVERAL};
use super::{rich, truths, written};
use crate::cleaning::fold;
use crate::document::{Role, Text};
use crate::draft::Draft;
use crate::item::Item;
use crate::label::Label;
use crate::markup::Markup;
use crate::note::Note;
use crate::reason::Reason;

/// What holds for all of a test's questions.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// The markup of a text with no formatting.
    pub(super) plain: Markup,
    /// Whether its keys name choices by their labels.
    pub(super) are_labels: bool,
}

pub(super) fn draft(
    mut question: Question,
    section: &Section,
    habits: Habits,
) -> (Draft, Result<Task, Reason>) {
    let category = Some(section.name.clone());
    let item = Item {
        line: question.line,
        category,
        source: std::mem::take(&mut question.source),
        ..Item::default()
    };
    let mut draft = Draft { item, notes: std::mem::take(&mut question.notes), ..Draft::default() };
    if let Some(how) = question.keys.first().map(|it| it.1).or(question.marked.as_ref().map(|it| it.1)) {
        draft.item.key_found = how;
    }
    let pairs = pairs(&mut question, section);
    tidy_prompt(&mut question, section);
    draft.prompt = rich::field(&question.prompt, habits.plain, &mut draft);
    let mut asker = Asker { draft, section, habits, explanation: std::mem::take(&mut question.explanation) };
    if let Some(passage) = &question.passage {
        asker.draft.passage = asker.rich(passage);
    }
    let task = match pairs {
        Some(pairs) => asker.matching(&question, &pairs),
        None if question.choices.is_empty() => asker.written(&question),
        None => asker.chosen(&question),
    };
    let Asker { mut draft, explanation, .. } = asker;
    let lost = draft.lost.take();
    draft.explanation = rich::field(&explanation, habits.plain, &mut draft);
    draft.lost = lost;
    (draft, task.map_err(|it| question.fault.take().unwrap_or(it)))
}

/// Takes off the prompt what only suits paper, and puts the section's instruction above one that says too little.
fn tidy_prompt(question: &mut Question, section: &Section) {
    let is_all = |has: fn(crate::document::Format) -> bool, lines: &[Line]| {
        lines.first().is_some_and(|it| it.text.is_all(has))
    };
    let (bold, italic) = (
        is_all(|it| it.style.bold, &question.prompt),
        is_all(|it| it.style.italic, &question.prompt) && question.prompt.len() == 1,
    );
    for line in
        question.prompt.iter_mut().filter(|it| it.prose().is_some() && !it.text.is_all(|it| it.style.code))
    {
        let mut ranges = blanks(line.as_str());
        // After a question mark, a blank is only room to write.
        if let Some(last) = ranges.pop_if(|it| {
            it.end == line.as_str().len()
                && line.as_str()[..it.start].trim_end().ends_with(['?', '？', '.', '。'])
        }) {
            *line = line.with(&line.as_str()[..last.start]);
            ranges = blanks(line.as_str());
        }
        if let Some(first) = ranges.first().filter(|it| it.start == 0 && section.truths.is_some()) {
            *line = line.with(&line.as_str()[first.end..]);
            ranges = blanks(line.as_str());
        }
        line.text = with_blanks(&line.text, &ranges);
        let is_bold = line.role == Role::Heading || (bold && line.text.is_all(|it| it.style.bold));
        line.text.reformat(|it| {
            (it.style.bold, it.style.italic) = (it.style.bold && !is_bold, it.style.italic && !italic)
        });
    }
    let words: usize = question.prompt.iter().map(|it| it.as_str().split_whitespace().count()).sum();
    let is_short = words <= 3
        && question
            .prompt
            .iter()
            .all(|it| it.as_str().chars().count() < 24 && !it.as_str().contains(super::words::is_unspaced));
    let is_truth = section.truths.is_some()
        || question.keys.iter().any(|it| truths::of(it.0.as_str(), None, "").is_some());
    let is_bare = is_short
        || (question.choices.is_empty()
            && !question.prompt.first().is_some_and(is_instruction)
            && question.has_key()
            && section.instruction.as_ref().is_some_and(|it| words < 8 || is_instruction(it)));
    if is_bare
        && !is_truth
        && !question.asks()
        && question.form.is_some()
        && question.stems.is_empty()
        && question.passage.is_none()
    {
        question.prompt.splice(0..0, section.instruction.clone());
    }
}

/// Each stem with the label of its partner, if the key pairs numbered lines of the prompt with the choices.
fn pairs(question: &mut Question, section: &Section) -> Option<Vec<(Line, Label)>> {
    if !question.stems.is_empty() {
        return question.stems.iter().map(|it| Some((it.0.clone(), Label::of(it.1.as_str())?))).collect();
    }
    let numbered = || {
        question.prompt.iter().skip(1).filter_map(|it| {
            it.numbered().filter(|it| !it.is_weak).map(|own| (own.number, it.with(own.rest)))
        })
    };
    let stems: Vec<_> = numbered().take(64).collect();
    let labels = naming::labels(
        question.keys.first().filter(|_| stems.len() > 1 && question.choices.len() > 1)?.0.as_str(),
    )?;
    let stem = |number| stems.iter().find(|it| it.0 == number).map(|it| it.1.clone());
    let pair = |pair: &[Label]| match *pair {
        [Label::Number(number), letter @ Label::Letter(_)]
        | [letter @ Label::Letter(_), Label::Number(number)] => Some((stem(number)?, letter)),
        _ => None,
    };
    let in_turn = || {
        let is_said = MATCH.are_in(&question.says()) || MATCH.are_in(&section.says);
        let are_letters =
            labels.len() == stems.len() && labels.iter().all(|it| matches!(it, Label::Letter(_)));
        (is_said && are_letters)
            .then(|| stems.iter().map(|it| it.1.clone()).zip(labels.iter().copied()).collect())
    };
    let pairs =
        labels.chunks(2).map(pair).collect::<Option<Vec<_>>>().filter(|it| it.len() > 1).or_else(in_turn)?;
    let first = question.prompt.remove(0);
    question.prompt.retain(|it| it.numbered().is_none_or(|it| it.is_weak));
    question.prompt.insert(0, first);
    Some(pairs)
}

struct Asker<'a> {
    draft: Draft,
    section: &'a Section,
    habits: Habits,
    explanation: Vec<Line>,
}

impl Asker<'_> {
    fn rich(&mut self, lines: &[Line]) -> RichText {
        let field = rich::field(lines, self.habits.plain, &mut self.draft);
        self.draft.rich(&field)
    }

    /// Adds what a key says besides its answer. A test bank's codes, such as `PTS: 1`, explain nothing.
    fn remark(&mut self, remark: Text) {
        let is_noted =
            super::signs::field(remark.as_str()).is_some_and(|it| it.0 == crate::heading::Heading::Unused);
        self.explanation.splice(0..0, (!remark.is_empty() && !is_noted).then(|| Line::new(0, remark)));
    }

    fn matching(&mut self, question: &Question, pairs: &[(Line, Label)]) -> Result<Task, Reason> {
        let names = Names::new(&question.choices, true);
        let unknown = || {
            Reason::Malformed(
                "its key names a letter that its list does not have",
                "give each item one of the list's letters",
            )
        };
        let partners = pairs
            .iter()
            .map(|it| names.labelled("", it.1).ok_or_else(unknown))
            .collect::<Result<Vec<_>, _>>()?;
        let choices: Vec<_> = question.choices.iter().map(|it| self.rich(&it.lines)).collect();
        let stem = |line: &Line| line.with(line.as_str().trim_matches(['_', ' ', '\t']));
        let mut task = Matching::new(
            pairs.iter().zip(&partners).map(|(it, &at)| (self.rich(&[stem(&it.0)]), choices[at].clone())),
        );
        task.decoys =
            (0..choices.len()).filter(|it| !partners.contains(it)).map(|it| choices[it].clone()).collect();
        Ok(task.into())
    }

    fn written(&mut self, question: &Question) -> Result<Task, Reason> {
        let said = truths::named_in(&question.says()).or(self.section.truths);
        if let Some(pair) = said {
            self.draft.offer_choices(pair.map(RichText::literal).into(), false);
        }
        // A worked solution stands beside the answer, and is the longer.
        let key = &question.keys.iter().min_by_key(|it| it.0.as_str().len()).ok_or(Reason::NoKey)?.0;
        let side = |key: &Text| truths::of(key.as_str(), said, "").map(|it| it.1);
        let is_same = |it: &Text| {
            fold(it.as_str()) == fold(key.as_str()) || (side(it).is_some() && side(it) == side(key))
        };
        for (other, _) in question.keys.iter().filter(|it| !is_same(&it.0)) {
            if !other.as_str().contains(key.as_str()) && other.as_str().split_whitespace().count() < 6 {
                return Err(disagreement());
            }
            self.remark(other.clone());
        }
        let (task, remark) = written::task(&mut self.draft, joined(&question.prompt).as_str(), key, said)?;
        self.remark(key.piece(remark));
        Ok(task)
    }

    fn chosen(&mut self, question: &Question) -> Result<Task, Reason> {
        let choices: Vec<_> = question.choices.iter().map(|it| self.rich(&it.lines)).collect();
        let says =
            |words: &super::words::Words| words.are_in(&question.says()) || words.are_in(&self.section.says);
        let (is_several, is_order) = (says(&SEVERAL), says(&ORDER));
        self.draft.offer_choices(choices.clone(), is_several);
        if choices.len() < 2 {
            return Err(Reason::TooFewChoices);
        }
        let right = self.right(question)?;
        for &at in &right {
            self.explanation.extend_from_slice(&question.choices[at].remark);
        }
        let (choices, right) = self.without_repeats(choices, right);
        let is_all = right.len() == choices.len() && !question.keys.is_empty();
        Ok(match right[..] {
            _ if is_all && (is_order || !right.is_sorted()) && !is_several => {
                Order::new(right.iter().map(|&it| choices[it].clone()).collect()).into()
            }
            // `A  B  C  D` is there to be circled.
            _ if is_all && question.keys[0].0.as_str().split_whitespace().all(|it| it.len() == 1) => {
                return Err(Reason::NoKey);
            }
            [key] if !SEVERAL.are_in(&question.says()) => Single::new(choices, key).into(),
            _ => Multiple::new(choices, right).into(),
        })
    }

    /// Leaves out a wrong choice that repeats another wrong one, since that takes nothing from the question.
    fn without_repeats(&mut self, all: Vec<RichText>, right: Vec<usize>) -> (Vec<RichText>, Vec<usize>) {
        let is_repeat =
            |at: usize| !right.contains(&at) && (0..at).any(|it| all[it] == all[at] && !right.contains(&it));
        let kept: Vec<_> = (0..all.len()).filter(|&it| !is_repeat(it)).collect();
        let cites_letters =
            || Shuffle::of(&all.iter().map(RichText::plain).collect::<Vec<_>>()) == Shuffle::Never;
        if kept.len() == all.len() || cites_letters() {
            return (all, right);
        }
        self.draft.notes.insert(Note::RepeatedChoice);
        (
            kept.iter().map(|&it| all[it].clone()).collect(),
            right.iter().filter_map(|it| kept.binary_search(it).ok()).collect(),
        )
    }

    /// The choices that are right. All that says so must agree.
    fn right(&mut self, question: &Question) -> Result<Vec<usize>, Reason> {
        let names = Names::new(&question.choices, self.habits.are_labels);
        let (mut found, mut failure) = (Vec::new(), None);
        for (key, _) in &question.keys {
            let written = key.written("");
            match names.named(&written) {
                Ok((right, remark)) => {
                    let is_tail = key.as_str().ends_with(remark);
                    self.remark(if is_tail {
                        key.part(key.as_str().len() - remark.len()..key.as_str().len())
                    } else {
                        Text::plain(remark)
                    });
                    found.push(right);
                }
                // A worked solution names no choice.
                Err(Reason::UnknownKey(_))
                    if written.split_whitespace().count() > 5
                        && (question.keys.len() > 1 || question.marked.is_some()) =>
                {
                    self.remark(key.clone());
                }
                Err(reason) => failure = Some(reason),
            }
        }
        found.extend(question.marked.iter().map(|it| it.0.clone()));
        let is_same =
            |a: &Vec<usize>, b: &Vec<usize>| a.len() == b.len() && a.iter().all(|it| b.contains(it));
        match (failure, &found[..]) {
            (Some(reason), _) => Err(reason),
            (None, []) => Err(Reason::NoKey),
            (None, [first, others @ ..]) if others.iter().all(|it| is_same(first, it)) => Ok(first.clone()),
            _ => Err(disagreement()),
        }
    }
}

fn disagreement() -> Reason {
    Reason::Malformed("it has two keys that disagree", "keep only the right one")
}
