//! A question's content, whether it is in a bank, a project or a pack.

use serde::{Deserialize, Serialize};

use crate::limits;
use crate::rich::{Inline, RichText};
use crate::shuffle::Shuffle;
use crate::task::{Fault, Flaw, Part, Single, Task, text_fault, too_long};

/// What is asked, what is right, and why. It may be a broken draft.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Body {
    /// What is asked.
    pub prompt: RichText,
    /// What the player does, and what is right.
    pub task: Task,
    /// Shown after the answer; may be blank.
    pub explanation: RichText,
}

/// A question in the terms of a single choice in plain text, for whatever knows no other kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlainView {
    /// What is asked.
    pub prompt: String,
    /// The choices of the task's [`Summary`](crate::Summary).
    pub choices: Vec<String>,
    /// The index among them of the first of its key.
    pub answer: Option<usize>,
    /// Shown after the answer.
    pub explanation: String,
    /// Which choices may move.
    pub shuffle: Shuffle,
}

impl Body {
    /// A question with no explanation.
    pub fn new(prompt: RichText, task: impl Into<Task>) -> Self {
        Self { prompt, task: task.into(), explanation: RichText::default() }
    }

    /// Every reason that it cannot be asked.
    pub fn faults(&self) -> Vec<Fault> {
        let prompt = text_fault("prompt", &self.prompt, limits::PROMPT_CHARS).or_else(|| self.gap_flaw());
        let explanation = text_fault("explanation", &self.explanation, limits::EXPLANATION_CHARS);
        let explanation = explanation.filter(|it| !matches!(it, Flaw::Empty(_)));
        let mut faults: Vec<_> = prompt.map(|it| Fault::new(Part::Prompt, it)).into_iter().collect();
        faults.extend(self.task.faults());
        faults.extend(explanation.map(|it| Fault::new(Part::Explanation, it)));
        if faults.is_empty() {
            faults.extend(self.picture_flaw().map(|it| Fault::new(Part::Prompt, it)));
        }
        faults
    }

    /// The prompt, the task's texts and the explanation.
    pub fn texts_mut(&mut self) -> Vec<&mut RichText> {
        [&mut self.prompt].into_iter().chain(self.task.texts_mut()).chain([&mut self.explanation]).collect()
    }

    /// The stretches of text, formulas, pictures and gaps of all its [texts](Self::texts_mut).
    pub fn inlines(&self) -> Vec<Inline> {
        self.clone().texts_mut().into_iter().flat_map(|it| it.inlines()).collect()
    }

    /// Which choices may move. Items, partners and gaps always do.
    pub fn shuffle(&self) -> Shuffle {
        match &self.task {
            Task::Single(it) => it.shuffle,
            Task::Multiple(it) => it.shuffle,
            _ => Shuffle::All,
        }
    }

    /// The nearest single choice in plain text.
    pub fn plain_view(&self) -> PlainView {
        let summary = self.task.summary();
        let answer = match &self.task {
            Task::Single(it) => it.key,
            _ => summary.choices.iter().position(|it| Some(it) == summary.key.first()),
        };
        let (prompt, explanation) = (self.prompt.plain(), self.explanation.plain());
        PlainView { prompt, choices: summary.choices, answer, explanation, shuffle: self.shuffle() }
    }

    fn gap_flaw(&self) -> Option<Flaw> {
        let marked = self.prompt.inlines().iter().filter(|it| **it == Inline::Gap).count();
        match &self.task {
            Task::Gaps(it) => (marked != it.gaps.len()).then_some(Flaw::GapCount(marked, it.gaps.len())),
            _ => (marked > 0).then_some(Flaw::StrayGap),
        }
    }

    fn picture_flaw(&self) -> Option<Flaw> {
        let alt = |it| if let Inline::Picture { alt, .. } = it { Some(alt) } else { None };
        let alts: Vec<_> = self.inlines().into_iter().filter_map(alt).collect();
        let count = (alts.len() > limits::PICTURES).then_some(Flaw::Count(
            "picture",
            alts.len(),
            0..=limits::PICTURES,
        ));
        count.or_else(|| alts.iter().find_map(|it| too_long("alt text", it, limits::EXPLANATION_CHARS)))
    }
}

/// A single choice whose text is literal.
impl From<PlainView> for Body {
    fn from(view: PlainView) -> Self {
        let mut task =
            Single::new(view.choices.iter().map(|it| RichText::literal(it)).collect(), view.answer);
        task.shuffle = view.shuffle;
        Self {
            prompt: RichText::literal(&view.prompt),
            task: task.into(),
            explanation: RichText::literal(&view.explanation),
        }
    }
}
