//! Changing a question's kind, keeping what can be kept.

use crate::body::Body;
use crate::rich::{Inline, RichText};
use crate::task::{Gap, Gaps, Kind, Matching, Multiple, Number, Order, Single, Task, Typed};

/// What any task can be made from: texts, and which of them are right.
struct Entries {
    texts: Vec<RichText>,
    right: Vec<usize>,
}

impl Body {
    /// The same question as a draft of another kind.
    #[must_use]
    pub fn with_kind(&self, kind: Kind) -> Self {
        if kind == self.task.kind() {
            return self.clone();
        }
        let entries = Entries::of(&self.task);
        let mut prompt =
            self.prompt.flat_map(|it| vec![if it == Inline::Gap { Inline::plain("___") } else { it }]);
        let task = match kind {
            Kind::Single => Task::Single(Single { shuffle: self.shuffle(), ..entries.single() }),
            Kind::Multiple => Task::Multiple(Multiple {
                shuffle: self.shuffle(),
                ..Multiple::new(entries.at_least_two(), entries.right)
            }),
            Kind::Typed => entries.typed().into(),
            Kind::Number => Number::new(entries.typed().accepted.swap_remove(0)).into(),
            Kind::Order => Order::new(entries.at_least_two()).into(),
            Kind::Match => {
                Matching::new(entries.at_least_two().into_iter().map(|it| (it, RichText::default()))).into()
            }
            Kind::Gaps => {
                prompt = with_gap(&prompt);
                Gaps::new(vec![entries.gap(&self.task)]).into()
            }
        };
        let task = match (&self.task, task) {
            // A question that was made one with a gap becomes what it was.
            (Task::Gaps(old), task) => {
                old.gaps.first().map(alone).filter(|it| it.kind() == kind).unwrap_or(task)
            }
            (_, task) => task,
        };
        Self { prompt, task, explanation: self.explanation.clone() }
    }
}

impl Entries {
    fn of(task: &Task) -> Self {
        let all_right = |texts: Vec<RichText>| Self { right: (0..texts.len()).collect(), texts };
        match task {
            Task::Single(it) => Self { texts: it.choices.clone(), right: it.key.into_iter().collect() },
            Task::Multiple(it) => Self { texts: it.choices.clone(), right: it.key.iter().copied().collect() },
            Task::Order(it) => Self { texts: it.items.clone(), right: Vec::new() },
            Task::Match(it) => {
                Self { texts: it.pairs.iter().map(|it| it.stem.clone()).collect(), right: Vec::new() }
            }
            Task::Gaps(it) => all_right(it.gaps.iter().map(Gap::answer).collect()),
            Task::Typed(_) | Task::Number(_) => {
                all_right(task.summary().key.iter().map(|it| RichText::literal(it)).collect())
            }
        }
    }

    fn at_least_two(&self) -> Vec<RichText> {
        let mut texts = self.texts.clone();
        texts.resize(texts.len().max(2), RichText::default());
        texts
    }

    /// With several right, the designer has to say which one stays so.
    fn single(&self) -> Single {
        Single::new(self.at_least_two(), if let [only] = self.right[..] { Some(only) } else { None })
    }

    /// It has at least one answer, which may be empty.
    fn typed(&self) -> Typed {
        let mut typed =
            Typed::new(self.right.iter().filter_map(|&it| self.texts.get(it)).map(RichText::plain));
        typed.accepted.resize(typed.accepted.len().max(1), String::new());
        typed
    }

    fn gap(&self, old: &Task) -> Gap {
        match old {
            Task::Typed(it) => Gap::Typed(it.clone()),
            Task::Number(it) => Gap::Number(it.clone()),
            Task::Single(it) if it.choices.iter().any(|it| !it.is_blank()) => Gap::Single(it.clone()),
            Task::Single(_) => Gap::Typed(self.typed()),
            _ => Gap::Single(self.single()),
        }
    }
}

fn alone(gap: &Gap) -> Task {
    match gap.clone() {
        Gap::Single(it) => it.into(),
        Gap::Typed(it) => it.into(),
        Gap::Number(it) => it.into(),
    }
}

/// `prompt` with a gap for its first blank, or else at its end.
fn with_gap(prompt: &RichText) -> RichText {
    RichText::from_markup(match prompt.markup().split_once("___") {
        Some((before, after)) => format!("{before}<gap>{}", after.trim_start_matches('_')),
        None => format!("{} <gap>", prompt.markup()).trim_start().to_owned(),
    })
}
