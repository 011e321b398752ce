//! Telling what a bank is to a project: which questions it has again, and which it has lost.
//!
//! A bank is taken for a new edition of an earlier one by its content, since files are renamed, and different
//! files share a name. Only then are its rewordings trusted, and only then can a question be missing from it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use pokelenny_banks::Skipped;
use pokelenny_files::wording::tidy;

use super::arrival::{Arrival, plain_id};
use super::matching::{self, Likeness};
use super::outcome::{Decisions, Imported, Mention, Resemblance};
use super::rewording::{self, Confidence};
use super::sources::{self, Sources};
use crate::project::QuestionEntry;

pub(super) struct Recognised {
    /// For each item, the index of its question.
    pub(super) pairs: Vec<Option<usize>>,
    /// What the bank is noted as, for the questions that it adds.
    pub(super) source: String,
    /// Whether it has the ids of most of the project's questions.
    pub(super) is_export: bool,
}

/// The questions that came from one source.
#[derive(Default)]
struct Share {
    all: usize,
    /// Those that the bank has word for word.
    exact: usize,
    /// Those that it has in any words.
    found: usize,
}

/// Notes in `imported` the resemblances, and what is missing or spared.
pub(super) fn recognise(
    questions: &[&QuestionEntry],
    (bank, arrivals, unread): (&Path, &[Arrival], &[Skipped]),
    sources: &Sources,
    decisions: &Decisions,
    imported: &mut Imported,
) -> Recognised {
    let known: Vec<_> = questions.iter().copied().map(Likeness::of).collect();
    let incoming: Vec<_> = arrivals.iter().map(|it| Likeness::of(&it.question)).collect();
    let mut pairs = matching::pair(&known, &incoming);
    let mut present: HashSet<_> = pairs.iter().flatten().copied().collect();
    let spared = spare(&known, &present, unread);
    imported.spared = spared.keys().copied().collect();
    present.extend(spared.values());
    let mut candidates = rewording::find(&known, &incoming, &pairs);
    candidates.retain(|it| !present.contains(&it.known));

    let source = |index: usize| sources.of(&known[index].id);
    let likely: HashSet<_> =
        candidates.iter().filter(|it| it.confidence > Confidence::Possible).map(|it| it.known).collect();
    let mut shares = BTreeMap::<_, Share>::new();
    for index in 0..known.len() {
        let share = shares.entry(source(index)).or_default();
        share.all += 1;
        share.exact += usize::from(present.contains(&index));
        share.found += usize::from(present.contains(&index) || likely.contains(&index));
    }
    let by_id = pairs.iter().zip(&incoming).filter(|(pair, it)| pair.is_some_and(|at| known[at].id == it.id));
    let is_export = 2 * by_id.count() > known.len();
    let items = incoming.len() + unread.len();
    let is_mostly_known = 2 * (present.len() + likely.len()) >= items;
    let is_named = |name: &str| !decisions.is_part && sources::is_named(name, bank);
    let is_edition = |name: &str| {
        let Share { all, exact, found } = shares[name];
        let enough = if is_mostly_known { 2 * found >= all } else { 4 * found >= 3 * all };
        is_export || exact > 0 && enough || is_named(name) && found > 0 && 4 * found >= all.min(items)
    };

    for candidate in candidates {
        let (name, confidence) = (source(candidate.known), candidate.confidence);
        let is_revised = is_edition(name) || is_mostly_known && shares[name].exact > 0;
        if !is_revised && confidence == Confidence::Possible && !is_named(name) {
            continue;
        }
        let question = mention(questions[candidate.known]);
        let decided = decisions.is_same.get(&question.id).copied();
        // A wrong guess about a new edition loses only a question that is gone from it anyway.
        let enough = if is_edition(name) { Confidence::Likely } else { Confidence::Sure };
        let is_same = decided.unwrap_or(is_revised && confidence >= enough);
        if is_same {
            pairs[candidate.item] = Some(candidate.known);
            present.insert(candidate.known);
        }
        let is_doubtful = !is_revised || confidence < Confidence::Sure;
        imported.resemblances.push(Resemblance { item: candidate.item, question, is_same, is_doubtful });
    }
    // An export leaves out a question that has no key.
    let is_missing =
        |&at: &usize| !present.contains(&at) && is_edition(source(at)) && questions[at].has_key();
    imported.missing = (0..known.len()).filter(is_missing).map(|at| mention(questions[at])).collect();

    let editions = shares.iter().filter(|(name, _)| !name.is_empty() && is_edition(name));
    let earlier = editions.filter(|(name, _)| !is_export || is_named(name)).max_by_key(|(_, it)| it.found);
    Recognised {
        pairs,
        is_export,
        source: earlier.map_or_else(|| sources.unused_name(bank), |it| (*it.0).to_owned()),
    }
}

pub(super) fn mention(question: &QuestionEntry) -> Mention {
    Mention { id: question.id.clone(), prompt: question.body().prompt.plain() }
}

/// By the index of an unread item, that of the question with its id or its prompt, among those not `taken`.
fn spare(known: &[Likeness], taken: &HashSet<usize>, unread: &[Skipped]) -> BTreeMap<usize, usize> {
    let mut waiting = HashMap::<_, Vec<_>>::new();
    for (index, question) in known.iter().enumerate().filter(|(index, _)| !taken.contains(index)) {
        for name in [&question.id, &question.prompt].into_iter().filter(|it| !it.is_empty()) {
            waiting.entry(name).or_default().push(index);
        }
    }
    let found = unread.iter().enumerate().filter_map(|(index, Skipped { item, .. })| {
        let mut names = [plain_id(item), tidy(&item.prompt)].into_iter();
        Some((index, names.find_map(|name| waiting.get_mut(&name)?.pop())?))
    });
    found.collect()
}
