//! Telling which of a bank's items are questions that are already known.

use std::collections::{HashMap, VecDeque};

use pokelenny_files::wording::tidy;
use pokelenny_pack::Kind;

use crate::media;
use crate::project::QuestionEntry;

/// What a question is known by, in plain text.
struct Likeness {
    id: String,
    prompt: String,
    /// Its kind, its pictures and what it offers, whose order does not matter. An answer to type is not
    /// offered, so correcting one keeps the question.
    setting: Vec<String>,
    /// Its key and explanation.
    outcome: Vec<String>,
}

impl Likeness {
    fn of(question: &QuestionEntry) -> Self {
        let mut body = question.body();
        let explanation = std::mem::take(&mut body.explanation).plain();
        let (kind, summary) = (body.task.kind(), body.task.summary());
        let offered = match kind {
            Kind::Typed | Kind::Number | Kind::Gaps => Vec::new(),
            Kind::Match => summary.stems,
            _ => summary.choices,
        };
        let mut setting: Vec<_> =
            offered.iter().map(|it| tidy(it)).chain(media::pictures_of(&body)).collect();
        setting.sort();
        // Marking a second right choice does not make another question.
        setting.push(if kind == Kind::Multiple { Kind::Single } else { kind }.name().to_owned());
        let outcome = summary.key.iter().chain([&explanation]).map(|it| tidy(it)).collect();
        Self { id: question.id.clone(), prompt: tidy(&body.prompt.plain()), setting, outcome }
    }
}

/// For each of `incoming`, the index in `known` of the same question: by id, else by prompt and choices.
///
/// Nothing is matched twice, so two items of one file are never merged. Where several could match, as when a
/// row was copied with its id, the one that is most alike does.
pub(super) fn pair(known: &[&QuestionEntry], incoming: &[&QuestionEntry]) -> Vec<Option<usize>> {
    let passes: [fn(&Likeness) -> Vec<&String>; 5] = [
        |it| [&it.id, &it.prompt].into_iter().chain(&it.setting).collect(),
        |it| vec![&it.id, &it.prompt],
        |it| vec![&it.id],
        |it| [&it.prompt].into_iter().chain(&it.setting).chain(&it.outcome).collect(),
        |it| [&it.prompt].into_iter().chain(&it.setting).collect(),
    ];
    let (mut pairs, mut is_taken) = (vec![None; incoming.len()], vec![false; known.len()]);
    if known.is_empty() {
        return pairs;
    }
    let known: Vec<_> = known.iter().copied().map(Likeness::of).collect();
    let incoming: Vec<_> = incoming.iter().copied().map(Likeness::of).collect();
    for (pass, key) in passes.into_iter().enumerate() {
        let can_match = |it: &Likeness| pass > 2 || !it.id.is_empty();
        let mut waiting = HashMap::<_, VecDeque<_>>::new();
        for (index, question) in known.iter().enumerate().filter(|&(index, _)| !is_taken[index]) {
            waiting.entry(key(question)).or_default().push_back(index);
        }
        for (pair, question) in
            pairs.iter_mut().zip(&incoming).filter(|(pair, it)| pair.is_none() && can_match(it))
        {
            *pair = waiting.get_mut(&key(question)).and_then(VecDeque::pop_front);
            pair.inspect(|&index| is_taken[index] = true);
        }
    }
    pairs
}
