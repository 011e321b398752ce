//! The three ways to ask a list. The same list always gives the same questions.

use std::collections::{HashMap, HashSet};
use std::mem::{swap, take};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::excerpt;
use pokelenny_pack::{Inline, Matching, RichText, Single, Task, limits};

use super::card::{ARTICLES, Card, Meanings, unremarked};
use crate::answer;
use crate::collector::Collector;
use crate::draft::{Draft, Field};
use crate::markup::Markup;
use crate::options::{Options, PairStyle};
use crate::reason::Reason;

const WRONG_CHOICES: usize = 3;
/// How far up and down the list wrong choices are looked for. Rows nearby are about the same things, and a
/// change to the list then changes few questions.
const NEARBY: usize = 12;
/// The most pairs that the game deals at a time.
const PAIRS: usize = 5;

pub(crate) fn ask(mut cards: Vec<Card>, options: &Options, out: &mut Collector) -> Result<(), Diagnostic> {
    if options.reverse {
        cards.iter_mut().for_each(|it| swap(&mut it.shown, &mut it.answer));
    }
    let (list, style) = (List::new(&cards), options.pairs.unwrap_or_default());
    let groups =
        if style == PairStyle::Match { list.groups() } else { (0..cards.len()).map(|it| vec![it]).collect() };
    for group in groups {
        let card = &cards[group[0]];
        let (prompt, task, others) = match group[..] {
            [_] if card.shown.is_blank() || card.answer.is_blank() => {
                let reason = Reason::Malformed("it lacks its term or its definition", "give it both");
                (
                    if card.shown.is_blank() { &card.answer } else { &card.shown }.clone(),
                    Err(reason),
                    Vec::new(),
                )
            }
            [only] if style == PairStyle::Type => (card.shown.clone(), list.typed(only), Vec::new()),
            [only] => {
                let wrong = list.wrong(only);
                (card.shown.clone(), list.single(only, &wrong), wrong)
            }
            _ => {
                // The game says what to do with pairs, in the player's language.
                let terms: Vec<_> = group.iter().map(|&it| excerpt(&cards[it].shown.plain(), 30)).collect();
                let pairs = group.iter().map(|&it| (cards[it].shown.clone(), cards[it].answer.clone()));
                (RichText::literal(&terms.join(" · ")), Ok(Matching::new(pairs).into()), group[1..].to_vec())
            }
        };
        let mut draft = copy(&card.draft, group.len() == 1);
        draft.prompt = Field::new(prompt.markup(), Markup::Rich);
        for other in others.into_iter().map(|it| &cards[it]) {
            let shown = if group.len() > 1 { other.shown.inlines() } else { Vec::new() };
            for inline in other.answer.inlines().into_iter().chain(shown) {
                if let Inline::Picture { file, .. } = inline {
                    draft
                        .item
                        .pictures
                        .extend(other.draft.item.pictures.get(&file).cloned().map(|it| (file, it)));
                }
            }
            let lines = other.draft.item.source.lines().filter(|_| group.len() > 1);
            lines.for_each(|(number, text)| draft.item.source.add(number, text));
        }
        out.add(draft, task)?;
    }
    Ok(())
}

/// What a question takes from its first card. A card's explanation is of that card alone.
fn copy(draft: &Draft, is_alone: bool) -> Draft {
    Draft {
        item: draft.item.clone(),
        explanation: if is_alone { draft.explanation.clone() } else { Field::default() },
        notes: draft.notes.clone(),
        lost: draft.lost.clone(),
        ..Draft::default()
    }
}

struct List<'a> {
    cards: &'a [Card],
    meanings: Meanings,
    /// The first few cards whose answers all differ, for where those nearby are all alike.
    different: Vec<usize>,
    /// The cards that show each text.
    alike: HashMap<&'a str, Vec<usize>>,
}

impl<'a> List<'a> {
    fn new(cards: &'a [Card]) -> Self {
        let (meanings, mut seen, mut alike) =
            (Meanings::of(cards), HashSet::new(), HashMap::<_, Vec<_>>::new());
        let is_new = |&it: &usize| meanings.facts[it].is_offered && seen.insert(meanings.answer(it));
        let different = (0..cards.len()).filter(is_new).take(2 * NEARBY).collect();
        for (index, card) in cards.iter().enumerate() {
            alike.entry(card.shown.markup()).or_default().push(index);
        }
        Self { cards, meanings, different, alike }
    }

    fn topic(&self, card: usize) -> &Option<String> {
        &self.cards[card].draft.item.category
    }

    /// The cards whose answers are the wrong choices of `card`.
    fn wrong(&self, card: usize) -> Vec<usize> {
        let (facts, own) = (&self.meanings.facts, &self.meanings.facts[card]);
        let mut nearby: Vec<_> = (card.saturating_sub(NEARBY)..facts.len().min(card + NEARBY + 1)).collect();
        let mixed = |it: usize| (facts[it].hash ^ own.hash).wrapping_mul(0x9e37_79b9);
        nearby
            .sort_by_key(|&it| (self.topic(it) != self.topic(card), facts[it].shape != own.shape, mixed(it)));
        let mut wrong: Vec<usize> = Vec::new();
        for other in nearby.into_iter().chain(self.different.iter().copied()) {
            // A picture that is missing would keep this question out of play too.
            let is_usable = facts[other].is_offered && (own.shape.0 || !facts[other].shape.0);
            let is_new = || wrong.iter().all(|&it| self.meanings.answer(it) != self.meanings.answer(other));
            if wrong.len() < WRONG_CHOICES && is_usable && !self.meanings.fits(card, other) && is_new() {
                wrong.push(other);
            }
        }
        wrong
    }

    fn single(&self, card: usize, wrong: &[usize]) -> Result<Task, Reason> {
        if wrong.is_empty() {
            let why = "no other definition in its list could be a wrong choice";
            return Err(Reason::Malformed(why, "add terms that mean other things"));
        }
        let mut choices: Vec<_> = wrong.iter().map(|&it| self.cards[it].answer.clone()).collect();
        let key = (self.meanings.facts[card].hash >> 8) as usize % (wrong.len() + 1);
        choices.insert(key, self.cards[card].answer.clone());
        Ok(Single::new(choices, key).into())
    }

    /// It accepts the answer of every card that shows the same, and each of the words that such an answer lists.
    fn typed(&self, card: usize) -> Result<Task, Reason> {
        let others = self.alike[self.cards[card].shown.markup()].iter().copied().take(limits::ACCEPTED);
        let mut typed =
            answer::typed([card].into_iter().chain(others).map(|it| self.cards[it].answer.clone()))?;
        let mut seen = HashSet::new();
        typed.accepted = take(&mut typed.accepted)
            .iter()
            .flat_map(|it| ways(it))
            .filter(|it| seen.insert(it.clone()))
            .collect();
        typed.accepted.truncate(limits::ACCEPTED);
        if answer::is_prose(&typed) { Err(Reason::LongDefinition) } else { Ok(typed.into()) }
    }

    /// The cards in groups of one topic, in which each has only one right partner.
    fn groups(&self) -> Vec<Vec<usize>> {
        let (all, mut groups) = (Vec::from_iter(0..self.cards.len()), Vec::<Vec<usize>>::new());
        for run in all.chunk_by(|&a, &b| self.topic(a) == self.topic(b)) {
            let (first, size) = (groups.len(), run.len().div_ceil(run.len().div_ceil(PAIRS)));
            for &card in run {
                let is_apart = |&other: &usize| {
                    [card, other].iter().all(|&it| self.meanings.facts[it].is_offered)
                        && !self.meanings.fits(card, other)
                        && !self.meanings.fits(other, card)
                };
                let recent = first.max(groups.len().saturating_sub(NEARBY));
                match groups[recent..].iter_mut().find(|it| it.len() < size && it.iter().all(is_apart)) {
                    Some(group) => group.push(card),
                    None => groups.push(vec![card]),
                }
            }
        }
        groups
    }
}

/// The ways to type `answer`: "love, like (a person)" is also "love, like", "love" and "like".
fn ways(answer: &str) -> Vec<String> {
    // In `f(x)` the brackets are no remark.
    let bare =
        if answer.contains(" (") || answer.contains(") ") { unremarked(answer) } else { answer.to_owned() };
    let parts: Vec<_> =
        bare.replace("; ", ", ").replace(" / ", ", ").split(", ").map(str::to_owned).collect();
    // "Paris, France" and "a small, furry animal" are each one answer.
    let is_word = |it: &String| it.split(' ').count() <= 3 && it.starts_with(char::is_lowercase);
    let has_article = |it: &String| ARTICLES[1..].iter().any(|article| it.starts_with(article));
    let is_list =
        parts.iter().all(is_word) && (parts.iter().all(has_article) || !parts.iter().any(has_article));
    let all = [answer.to_owned(), bare].into_iter().chain(parts.into_iter().filter(|_| is_list));
    all.filter(|it| !it.is_empty()).collect()
}
