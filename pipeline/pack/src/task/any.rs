//! A task of any kind, and the one judge of responses.

use serde::{Deserialize, Serialize};

use super::choice::{Multiple, Single};
use super::fault::Fault;
use super::gaps::{Gap, Gaps};
use super::matching::Matching;
use super::number::Number;
use super::order::Order;
use super::response::{Deal, Filling, Grade, Response, Summary};
use super::rules::Rules;
use super::typed::Typed;
use crate::rich::RichText;

/// Declares [`Kind`] and [`Task`] from one list, so that they cannot drift apart.
macro_rules! kinds {
    ($($variant:ident($type:ty) = $name:literal,)*) => {
        named! {
            /// A kind of question.
            Kind { $($variant = $name,)* }
        }

        /// What a question asks for, and what is right. It may be a broken draft.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Task {
            $(#[doc = concat!("`", $name, "`")] #[serde(rename = $name)] $variant($type),)*
        }

        impl Task {
            /// Its kind.
            pub fn kind(&self) -> Kind {
                match self { $(Self::$variant(_) => Kind::$variant,)* }
            }

            fn rules(&self) -> &dyn Rules {
                match self { $(Self::$variant(it) => it,)* }
            }

            fn rules_mut(&mut self) -> &mut dyn Rules {
                match self { $(Self::$variant(it) => it,)* }
            }
        }

        $(impl From<$type> for Task {
            fn from(task: $type) -> Self {
                Self::$variant(task)
            }
        })*
    };
}

kinds! {
    Single(Single) = "single",
    Multiple(Multiple) = "multiple",
    Typed(Typed) = "typed",
    Number(Number) = "number",
    Order(Order) = "order",
    Match(Matching) = "match",
    Gaps(Gaps) = "gaps",
}

/// Whether `response` is right. There are no part marks.
pub fn grade(task: &Task, response: &Response) -> Grade {
    task.marks(response).into_iter().map(|it| it.1).max().unwrap_or(Grade::Unfinished)
}

impl Task {
    /// What to show of it. `shuffle` puts indices in a random order.
    pub fn deal(&self, mut shuffle: impl FnMut(&mut [usize])) -> Deal {
        self.rules().deal(&mut shuffle)
    }

    /// Whether it can be asked as `deal` says. A saved deal may be for a task that has been edited since.
    pub fn allows(&self, deal: &Deal) -> bool {
        self.rules().allows(deal)
    }

    /// The right response to `deal`.
    pub fn key(&self, deal: &Deal) -> Response {
        self.rules().key(deal)
    }

    /// The [`grade`] of each part of a finished response, by the index of its choice, item, stem or gap.
    ///
    /// A single choice has only the one picked, and typed text has the one part 0.
    pub fn marks(&self, response: &Response) -> Vec<(usize, Grade)> {
        self.rules().marks(response).unwrap_or_default()
    }

    /// `response` in plain text, a line for each of its parts.
    pub fn describe(&self, response: &Response) -> Vec<String> {
        self.rules().describe(response)
    }

    /// The response that [`describe`](Self::describe) gave as `parts`, even if the task has been rearranged since.
    ///
    /// None if it names what the task no longer has, or what reads the same as something else.
    pub fn recall(&self, parts: &[String]) -> Option<Response> {
        self.rules().recall(parts)
    }

    /// Its choices and its key in plain text.
    pub fn summary(&self) -> Summary {
        self.rules().summary()
    }

    /// Its parts that are typed as words: itself, or some of its gaps.
    pub fn typed(&self) -> Vec<&Typed> {
        match self {
            Self::Typed(it) => vec![it],
            Self::Gaps(it) => it
                .gaps
                .iter()
                .filter_map(|it| if let Gap::Typed(it) = it { Some(it) } else { None })
                .collect(),
            _ => Vec::new(),
        }
    }

    pub(crate) fn faults(&self) -> Vec<Fault> {
        self.rules().faults()
    }

    pub(crate) fn texts_mut(&mut self) -> Vec<&mut RichText> {
        self.rules_mut().texts_mut()
    }
}

impl Default for Task {
    fn default() -> Self {
        Single::default().into()
    }
}

impl Deal {
    /// Whether `response`, finished or not, uses only what was dealt.
    pub fn admits(&self, response: &Response) -> bool {
        let is_offered = |index: &usize| self.offered.contains(index);
        match response {
            Response::Choice(index) => is_offered(index),
            Response::Choices(ticked) => ticked.iter().all(is_offered),
            Response::Text(_) => *self == Self::default(),
            Response::Order(order) => super::rules::are_distinct(order, order.len(), self.offered.len()),
            Response::Pairs(pairs) => {
                pairs.iter().all(|(stem, it)| self.asked.contains(stem) && is_offered(it))
            }
            Response::Gaps(gaps) => gaps.iter().all(|(gap, filling)| {
                let list = self.asked.iter().zip(&self.lists).find(|it| it.0 == gap);
                list.is_some_and(|(_, list)| match filling {
                    Filling::Choice(index) => list.contains(index),
                    Filling::Text(_) => list.is_empty(),
                })
            }),
        }
    }
}
