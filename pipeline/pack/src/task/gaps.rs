//! Filling the gaps in a prompt.

use serde::{Deserialize, Serialize};

use super::choice::Single;
use super::fault::{Fault, Flaw, Part, count_fault};
use super::number::Number;
use super::response::{Deal, Filling, Grade, Response, Summary};
use super::rules::{Rules, Shuffler, are_distinct, shuffled};
use super::typed::Typed;
use crate::limits;
use crate::rich::RichText;

/// Gaps that are asked at a time. The rest are shown filled.
const ASKED: usize = 4;

/// The player fills the prompt's gaps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gaps {
    /// One for each gap of the prompt, in order.
    pub gaps: Vec<Gap>,
}

/// How one gap is filled: each is a small task of another kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Gap {
    /// From a list. Of a list longer than a question's choices may be, a part is dealt.
    Single(Single),
    /// By typing a word or a phrase.
    Typed(Typed),
    /// By typing a number.
    Number(Number),
}

impl Gap {
    /// What stands in it when it is shown filled.
    pub fn answer(&self) -> RichText {
        match (self, self.rules().key(&Deal::default())) {
            (Self::Single(list), Response::Choice(key)) => list.choices.get(key).cloned().unwrap_or_default(),
            (_, key) => RichText::literal(&self.rules().describe(&key).concat()),
        }
    }

    fn rules(&self) -> &dyn Rules {
        match self {
            Self::Single(it) => it,
            Self::Typed(it) => it,
            Self::Number(it) => it,
        }
    }

    fn faults(&self) -> Vec<Fault> {
        if let Self::Single(list) = self {
            list.faults_within(2..=limits::ACCEPTED)
        } else {
            self.rules().faults()
        }
    }

    fn deal(&self, shuffle: Shuffler) -> Vec<usize> {
        let Self::Single(list) = self else { return Vec::new() };
        let mut offered = list.deal(shuffle).offered;
        if offered.len() > *limits::CHOICES.end() {
            let wrong = shuffled(offered.len(), shuffle).into_iter().filter(|&it| Some(it) != list.key);
            let dropped: Vec<_> = wrong.skip(limits::CHOICES.end() - 1).collect();
            offered.retain(|it| !dropped.contains(it));
        }
        offered
    }

    fn allows(&self, offered: &[usize]) -> bool {
        let Self::Single(list) = self else { return offered.is_empty() };
        let count = list.choices.len();
        are_distinct(offered, count.min(*limits::CHOICES.end()), count)
            && list.key.is_some_and(|it| offered.contains(&it))
    }
}

impl Gaps {
    /// These gaps, in the prompt's order.
    pub fn new(gaps: Vec<Gap>) -> Self {
        Self { gaps }
    }
}

impl Rules for Gaps {
    fn faults(&self) -> Vec<Fault> {
        let faults = self.gaps.iter().enumerate().flat_map(|(index, gap)| {
            gap.faults()
                .into_iter()
                .map(move |it| Fault::new(Part::Entry(index), Flaw::InGap(it.flaw.into())))
        });
        count_fault("gap", self.gaps.len(), 1..=limits::GAPS).map_or_else(|| faults.collect(), |it| vec![it])
    }

    fn summary(&self) -> Summary {
        let first = |gap: &Gap| gap.rules().summary().key.into_iter().next().unwrap_or_default();
        let mut summary = Summary::of_key(self.gaps.iter().map(first).collect());
        let lists = self.gaps.iter().filter(|it| matches!(it, Gap::Single(_)));
        for choice in lists.flat_map(|it| it.rules().summary().choices) {
            if !summary.choices.contains(&choice) {
                summary.choices.push(choice);
            }
        }
        summary
    }

    fn texts_mut(&mut self) -> Vec<&mut RichText> {
        self.gaps
            .iter_mut()
            .flat_map(|it| if let Gap::Single(list) = it { list.texts_mut() } else { Vec::new() })
            .collect()
    }

    fn deal(&self, shuffle: Shuffler) -> Deal {
        let mut asked = shuffled(self.gaps.len(), shuffle);
        asked.truncate(ASKED);
        asked.sort_unstable();
        Deal {
            lists: asked.iter().map(|&it| self.gaps[it].deal(shuffle)).collect(),
            asked,
            ..Deal::default()
        }
    }

    fn allows(&self, deal: &Deal) -> bool {
        are_distinct(&deal.asked, self.gaps.len().min(ASKED), self.gaps.len())
            && deal.lists.len() == deal.asked.len()
            && deal.asked.iter().zip(&deal.lists).all(|(&gap, list)| self.gaps[gap].allows(list))
    }

    fn key(&self, deal: &Deal) -> Response {
        let filled =
            |&index: &usize| Some((index, filling(self.gaps.get(index)?.rules().key(&Deal::default()))?));
        Response::Gaps(deal.asked.iter().filter_map(filled).collect())
    }

    fn marks(&self, response: &Response) -> Option<Vec<(usize, Grade)>> {
        let Response::Gaps(given) = response else { return None };
        let mark = |(&index, filling): (&usize, &Filling)| {
            Some((index, self.gaps.get(index)?.rules().marks(&filling.clone().into())?.first()?.1))
        };
        given.iter().map(mark).collect::<Option<Vec<_>>>().filter(|it| it.len() >= self.gaps.len().min(ASKED))
    }

    fn describe(&self, response: &Response) -> Vec<String> {
        let Response::Gaps(given) = response else { return Vec::new() };
        let filled = |(&index, filling): (&usize, &Filling)| {
            let text = self.gaps.get(index)?.rules().describe(&filling.clone().into()).concat();
            Some(format!("{} → {text}", index + 1))
        };
        given.iter().filter_map(filled).collect()
    }

    fn recall(&self, parts: &[String]) -> Option<Response> {
        let filled = |part: &String| {
            let (number, text) = part.split_once(" → ")?;
            let index = number.parse::<usize>().ok()?.checked_sub(1)?;
            Some((index, filling(self.gaps.get(index)?.rules().recall(&[text.to_owned()])?)?))
        };
        parts.iter().map(filled).collect::<Option<_>>().map(Response::Gaps)
    }
}

fn filling(response: Response) -> Option<Filling> {
    match response {
        Response::Choice(choice) => Some(Filling::Choice(choice)),
        Response::Text(text) => Some(Filling::Text(text)),
        _ => None,
    }
}
