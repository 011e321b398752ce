//! Pairing stems with partners.

use serde::{Deserialize, Serialize};

use super::fault::{Fault, Flaw, Part, count_fault, list_faults, look, text_fault};
use super::response::{Deal, Grade, Response, Summary};
use super::rules::{Rules, Shuffler, are_distinct, shuffled, the_one};
use crate::limits;
use crate::rich::RichText;

/// Stems that are dealt at a time.
const STEMS: usize = 5;
/// Decoys that are dealt with them.
const DECOYS: usize = 3;

/// The player gives each stem its partner. Equal partners are offered once, and serve several stems.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Matching {
    /// What belongs together.
    pub pairs: Vec<Pair>,
    /// Partners of no stem.
    pub decoys: Vec<RichText>,
}

/// A stem and its partner.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    /// The left-hand side.
    pub stem: RichText,
    /// The right-hand side.
    pub partner: RichText,
}

impl Matching {
    /// Stems with their partners, and no decoys.
    pub fn new(pairs: impl IntoIterator<Item = (RichText, RichText)>) -> Self {
        Self {
            pairs: pairs.into_iter().map(|(stem, partner)| Pair { stem, partner }).collect(),
            decoys: Vec::new(),
        }
    }

    /// The right-hand sides as deals and responses count them: the pairs' partners, then the decoys.
    pub fn partners(&self) -> Vec<&RichText> {
        self.pairs.iter().map(|it| &it.partner).chain(&self.decoys).collect()
    }

    /// For each of the partners, the first that looks the same.
    fn firsts(&self) -> Vec<usize> {
        let looks: Vec<_> = self.partners().into_iter().map(look).collect();
        looks.iter().map(|it| looks.iter().position(|other| other == it).unwrap_or_default()).collect()
    }
}

impl Rules for Matching {
    fn faults(&self) -> Vec<Fault> {
        if let Some(fault) = count_fault("pair", self.pairs.len(), 2..=limits::PAIRS)
            .or_else(|| count_fault("decoy", self.decoys.len(), 0..=limits::PAIRS))
        {
            return vec![fault];
        }
        let stems: Vec<_> = self.pairs.iter().map(|it| it.stem.clone()).collect();
        let mut faults = list_faults("stem", &stems, 2..=limits::PAIRS);
        faults.extend(self.partners().into_iter().enumerate().filter_map(|(index, it)| {
            Some(Fault::new(Part::Entry(index), text_fault("partner", it, limits::CHOICE_CHARS)?))
        }));
        if faults.is_empty() && self.firsts().iter().all(|&it| it == 0) {
            faults.push(Fault::new(Part::List, Flaw::OnePartner));
        }
        faults
    }

    fn summary(&self) -> Summary {
        let (partners, firsts) = (self.partners(), self.firsts());
        Summary {
            choices: (0..firsts.len())
                .filter(|&it| firsts[it] == it)
                .map(|it| partners[it].plain())
                .collect(),
            key: firsts[..self.pairs.len()].iter().map(|&it| partners[it].plain()).collect(),
            stems: self.pairs.iter().map(|it| it.stem.plain()).collect(),
        }
    }

    fn texts_mut(&mut self) -> Vec<&mut RichText> {
        self.pairs.iter_mut().flat_map(|it| [&mut it.stem, &mut it.partner]).chain(&mut self.decoys).collect()
    }

    fn deal(&self, shuffle: Shuffler) -> Deal {
        let (firsts, count) = (self.firsts(), self.pairs.len());
        let stems = shuffled(count, shuffle);
        let (asked, others) = stems.split_at(count.min(STEMS));
        let decoys = shuffled(self.decoys.len(), shuffle).into_iter().take(DECOYS).map(|it| it + count);
        let mut offered: Vec<_> = asked.iter().copied().chain(decoys).map(|it| firsts[it]).collect();
        offered.sort_unstable();
        offered.dedup();
        // Stems that all share a partner still need a wrong one beside it.
        if let [only] = offered[..] {
            let rest = others.iter().copied().chain(count..firsts.len());
            offered.extend(rest.map(|it| firsts[it]).find(|&it| it != only));
        }
        shuffle(&mut offered);
        Deal { offered, asked: asked.to_vec(), ..Deal::default() }
    }

    fn allows(&self, deal: &Deal) -> bool {
        let (firsts, count) = (self.firsts(), self.pairs.len());
        are_distinct(&deal.asked, count.min(STEMS), count)
            && are_distinct(&deal.offered, deal.offered.len().min(STEMS + DECOYS), firsts.len())
            && deal.asked.iter().all(|&stem| deal.offered.contains(&firsts[stem]))
    }

    fn key(&self, deal: &Deal) -> Response {
        let firsts = self.firsts();
        Response::Pairs(deal.asked.iter().filter_map(|&stem| Some((stem, *firsts.get(stem)?))).collect())
    }

    fn marks(&self, response: &Response) -> Option<Vec<(usize, Grade)>> {
        let Response::Pairs(given) = response else { return None };
        let (firsts, count) = (self.firsts(), self.pairs.len());
        let mark = |(&stem, &partner): (&usize, &usize)| {
            Some((stem, Grade::right_if(firsts[..count].get(stem)? == firsts.get(partner)?)))
        };
        given.iter().map(mark).collect::<Option<Vec<_>>>().filter(|it| it.len() >= count.min(STEMS))
    }

    fn describe(&self, response: &Response) -> Vec<String> {
        let Response::Pairs(given) = response else { return Vec::new() };
        let partners = self.partners();
        let pair = |(&stem, &partner): (&usize, &usize)| {
            Some(format!("{} → {}", self.pairs.get(stem)?.stem.plain(), partners.get(partner)?.plain()))
        };
        given.iter().filter_map(pair).collect()
    }

    fn recall(&self, parts: &[String]) -> Option<Response> {
        let stems: Vec<_> = self.pairs.iter().map(|it| format!("{} → ", it.stem.plain())).collect();
        let partners: Vec<_> = self.partners().into_iter().map(RichText::plain).zip(self.firsts()).collect();
        let pair = |part: &String| {
            let rests =
                stems.iter().enumerate().filter_map(|(stem, it)| Some((stem, part.strip_prefix(it)?)));
            the_one(rests.flat_map(|(stem, rest)| {
                partners.iter().filter(move |it| it.0 == rest).map(move |it| (stem, it.1))
            }))
        };
        parts.iter().map(pair).collect::<Option<_>>().map(Response::Pairs)
    }
}
