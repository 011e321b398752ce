//! Finding the items that are known questions in other words.
//!
//! The key counts for most: a teacher rewords a prompt or replaces a wrong choice far more often than what is
//! right, while two questions of one pattern differ in little but their keys.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::matching::Likeness;

/// A word or a choice that more questions have than this tells nothing about any of them.
const COMMON: usize = 40;
/// The questions that share most with an item are compared with it in full.
const COMPARED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Confidence {
    /// More likely another question.
    Possible,
    Likely,
    Sure,
}

/// Indices of an item and of the question that it resembles.
pub(super) struct Candidate {
    pub(super) item: usize,
    pub(super) known: usize,
    pub(super) confidence: Confidence,
}

/// Resemblances among the items and questions that `pairs` leaves over. Each is in at most one.
pub(super) fn find(known: &[Likeness], incoming: &[Likeness], pairs: &[Option<usize>]) -> Vec<Candidate> {
    let mut taken: HashSet<_> = pairs.iter().flatten().copied().collect();
    let (mut holders, mut offers) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, usize>::new());
    for (index, question) in known.iter().enumerate() {
        *offers.entry(&question.offered).or_default() += 1;
        if !taken.contains(&index) {
            features(question).into_iter().for_each(|it| holders.entry(it).or_default().push(index));
        }
    }
    holders.retain(|_, it| it.len() <= COMMON);
    let (mut found, mut next) = (Vec::new(), 0);
    for (item, (new, pair)) in incoming.iter().zip(pairs).enumerate() {
        // The question that would be here if the bank had kept its order.
        let here = pair.unwrap_or(next);
        next = here + 1;
        if pair.is_some() {
            continue;
        }
        let mut others = sharing_most(new, &holders);
        others
            .extend(Some(here).filter(|it| *it < known.len() && !taken.contains(it) && !others.contains(it)));
        for index in others {
            let old = &known[index];
            let evidence = Evidence::of(old, new, offers[&old.offered] == 1, index == here);
            let rank = ((evidence.wording * 100.0) as u32, index == here);
            found.extend(
                evidence.weigh().map(|confidence| (Candidate { item, known: index, confidence }, rank)),
            );
        }
    }
    found.sort_by_key(|(it, rank)| Reverse((it.confidence, *rank)));
    let mut chosen = BTreeMap::new();
    for (candidate, _) in found {
        if !chosen.contains_key(&candidate.item) && taken.insert(candidate.known) {
            chosen.insert(candidate.item, candidate);
        }
    }
    chosen.into_values().collect()
}

fn features(question: &Likeness) -> HashSet<String> {
    let texts = question.offered.iter().chain(&question.key).chain([&question.prompt]).map(String::as_str);
    let words = question.prompt.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    texts.chain(words).map(str::to_lowercase).chain([question.offered.join("\n")]).collect()
}

fn sharing_most(item: &Likeness, holders: &HashMap<String, Vec<usize>>) -> Vec<usize> {
    let mut shares = BTreeMap::<usize, usize>::new();
    for sharers in features(item).iter().filter_map(|it| holders.get(it)) {
        sharers.iter().for_each(|&index| *shares.entry(index).or_default() += COMMON / sharers.len());
    }
    let mut shares = Vec::from_iter(shares);
    shares.sort_by_key(|it| Reverse(it.1));
    shares.into_iter().take(COMPARED).map(|it| it.0).collect()
}

/// How two questions compare.
struct Evidence {
    /// How alike their prompts are, from 0 to 1.
    wording: f64,
    same_prompt: bool,
    same_numbers: bool,
    same_key: bool,
    /// They have at least half of their choices in common, or one has none.
    like_choices: bool,
    /// They have the same choices, which no other question has.
    own_choices: bool,
    /// There are two choices, as true and false are, so that equal keys mean little.
    is_toss: bool,
    other_pictures: bool,
    is_in_place: bool,
}

impl Evidence {
    fn of(old: &Likeness, new: &Likeness, is_offer_unique: bool, is_in_place: bool) -> Self {
        let [old_key, new_key] = [old, new].map(|it| it.key.join(" "));
        let shared = new.offered.iter().filter(|it| old.offered.contains(it)).count();
        let (few, many) =
            (old.offered.len().min(new.offered.len()), old.offered.len().max(new.offered.len()));
        Self {
            wording: similarity(&old.prompt, &new.prompt),
            same_prompt: old.prompt == new.prompt,
            same_numbers: numbers(&old.prompt).eq(numbers(&new.prompt)),
            same_key: similarity(&old_key, &new_key) >= 0.65 && numbers(&old_key).eq(numbers(&new_key)),
            like_choices: few == 0 || 2 * shared >= many,
            own_choices: is_offer_unique && few > 2 && old.offered == new.offered,
            is_toss: many == 2,
            other_pictures: old.pictures != new.pictures
                && !old.pictures.is_empty()
                && !new.pictures.is_empty(),
            is_in_place,
        }
    }

    fn weigh(&self) -> Option<Confidence> {
        let Self { wording, same_key, same_numbers, like_choices, own_choices, is_in_place, .. } = *self;
        let has_same_answers = same_key && like_choices && !self.is_toss;
        Some(match () {
            () if self.other_pictures && self.same_prompt && has_same_answers => Confidence::Likely,
            () if self.other_pictures => return (same_key && wording >= 0.9).then_some(Confidence::Possible),
            () if self.same_prompt && (same_key || like_choices) => Confidence::Sure,
            () if self.same_prompt => Confidence::Possible,
            () if same_key && same_numbers && wording >= if own_choices { 0.4 } else { 0.85 } => {
                Confidence::Sure
            }
            () if same_key && own_choices => Confidence::Likely,
            () if !same_numbers => return (same_key && wording >= 0.6).then_some(Confidence::Possible),
            () if has_same_answers && wording >= if is_in_place { 0.2 } else { 0.4 } => Confidence::Likely,
            () if same_key && wording >= if is_in_place { 0.55 } else { 0.7 } => Confidence::Likely,
            () if own_choices && wording >= 0.85 => Confidence::Likely,
            () if same_key && wording >= 0.4 || own_choices || like_choices && wording >= 0.7 => {
                Confidence::Possible
            }
            () => return None,
        })
    }
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_numeric()).filter(|it| !it.is_empty())
}

/// Dice's coefficient of the texts' runs of three characters, which needs no spaces between words.
pub(super) fn similarity(a: &str, b: &str) -> f64 {
    let [a, b] = [a, b].map(|text| {
        let chars: Vec<_> = format!("  {} ", text.to_lowercase()).chars().collect();
        chars.windows(3).map(|it| [it[0], it[1], it[2]]).collect::<HashSet<_>>()
    });
    2.0 * a.intersection(&b).count() as f64 / (a.len() + b.len()) as f64
}
