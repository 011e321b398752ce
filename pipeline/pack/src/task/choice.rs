//! Picking one choice, or ticking several.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::fault::{Fault, Flaw, Part, list_faults};
use super::response::{Deal, Grade, Response, Summary};
use super::rules::{Rules, Shuffler, are_distinct, indices_of, plain_at};
use crate::limits;
use crate::rich::RichText;
use crate::shuffle::Shuffle;

/// The player picks one choice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Single {
    /// The choices in the designer's order.
    pub choices: Vec<RichText>,
    /// The right one. A draft may have none.
    pub key: Option<usize>,
    /// Which choices may move.
    pub shuffle: Shuffle,
}

/// The player ticks exactly the right choices.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Multiple {
    /// The choices in the designer's order.
    pub choices: Vec<RichText>,
    /// The right ones.
    pub key: BTreeSet<usize>,
    /// Which choices may move.
    pub shuffle: Shuffle,
}

impl Single {
    /// Choices that may all move, and the right one.
    pub fn new(choices: Vec<RichText>, key: impl Into<Option<usize>>) -> Self {
        Self { choices, key: key.into(), shuffle: Shuffle::All }
    }

    pub(super) fn faults_within(&self, range: RangeInclusive<usize>) -> Vec<Fault> {
        faults(&self.choices, range, self.key.is_some_and(|it| it < self.choices.len()))
    }
}

impl Multiple {
    /// Choices that may all move, and the right ones.
    pub fn new(choices: Vec<RichText>, key: impl IntoIterator<Item = usize>) -> Self {
        Self { choices, key: key.into_iter().collect(), shuffle: Shuffle::All }
    }
}

impl Rules for Single {
    fn faults(&self) -> Vec<Fault> {
        self.faults_within(limits::CHOICES)
    }

    fn summary(&self) -> Summary {
        summary(&self.choices, &self.key)
    }

    fn texts_mut(&mut self) -> Vec<&mut RichText> {
        self.choices.iter_mut().collect()
    }

    fn deal(&self, shuffle: Shuffler) -> Deal {
        deal(self.choices.len(), self.shuffle, shuffle)
    }

    fn allows(&self, deal: &Deal) -> bool {
        allows(self.choices.len(), self.shuffle, deal)
    }

    fn key(&self, _: &Deal) -> Response {
        Response::Choice(self.key.unwrap_or_default())
    }

    fn marks(&self, response: &Response) -> Option<Vec<(usize, Grade)>> {
        let &Response::Choice(picked) = response else { return None };
        (picked < self.choices.len()).then(|| vec![(picked, Grade::right_if(Some(picked) == self.key))])
    }

    fn describe(&self, response: &Response) -> Vec<String> {
        if let Response::Choice(picked) = response { plain_at(&self.choices, [picked]) } else { Vec::new() }
    }

    fn recall(&self, parts: &[String]) -> Option<Response> {
        let [picked] = indices_of::<Vec<_>>(&self.choices, parts)?[..] else { return None };
        Some(Response::Choice(picked))
    }
}

impl Rules for Multiple {
    fn faults(&self) -> Vec<Fault> {
        faults(&self.choices, limits::CHOICES, self.key.last().is_some_and(|&it| it < self.choices.len()))
    }

    fn summary(&self) -> Summary {
        summary(&self.choices, &self.key)
    }

    fn texts_mut(&mut self) -> Vec<&mut RichText> {
        self.choices.iter_mut().collect()
    }

    fn deal(&self, shuffle: Shuffler) -> Deal {
        deal(self.choices.len(), self.shuffle, shuffle)
    }

    fn allows(&self, deal: &Deal) -> bool {
        allows(self.choices.len(), self.shuffle, deal)
    }

    fn key(&self, _: &Deal) -> Response {
        Response::Choices(self.key.clone())
    }

    fn marks(&self, response: &Response) -> Option<Vec<(usize, Grade)>> {
        let Response::Choices(ticked) = response else { return None };
        let mark = |index| (index, Grade::right_if(ticked.contains(&index) == self.key.contains(&index)));
        (*ticked.last()? < self.choices.len()).then(|| (0..self.choices.len()).map(mark).collect())
    }

    fn describe(&self, response: &Response) -> Vec<String> {
        if let Response::Choices(ticked) = response { plain_at(&self.choices, ticked) } else { Vec::new() }
    }

    fn recall(&self, parts: &[String]) -> Option<Response> {
        indices_of(&self.choices, parts).map(Response::Choices)
    }
}

fn faults(choices: &[RichText], range: RangeInclusive<usize>, has_key: bool) -> Vec<Fault> {
    let mut faults = list_faults("choice", choices, range);
    faults.extend((!has_key).then(|| Fault::new(Part::Key, Flaw::NoKey)));
    faults
}

fn summary<'a>(choices: &[RichText], key: impl IntoIterator<Item = &'a usize>) -> Summary {
    Summary {
        choices: choices.iter().map(RichText::plain).collect(),
        ..Summary::of_key(plain_at(choices, key))
    }
}

/// How many of the choices, from the first, may change places.
fn movable(count: usize, rule: Shuffle) -> usize {
    match rule {
        Shuffle::All => count,
        Shuffle::KeepLast => count.saturating_sub(1),
        Shuffle::Never => 0,
    }
}

fn deal(count: usize, rule: Shuffle, shuffle: Shuffler) -> Deal {
    let mut offered: Vec<usize> = (0..count).collect();
    shuffle(&mut offered[..movable(count, rule)]);
    Deal { offered, ..Deal::default() }
}

fn allows(count: usize, rule: Shuffle, deal: &Deal) -> bool {
    are_distinct(&deal.offered, count, count)
        && (movable(count, rule)..count).all(|at| deal.offered[at] == at)
}
