//! Telling which of a bank's items are, by their ids or word for word, questions that are already known.

use std::collections::{HashMap, VecDeque};

use pokelenny_files::wording::tidy;
use pokelenny_pack::Kind;

use crate::media;
use crate::project::QuestionEntry;

/// What a question is known by, in plain text.
pub(super) struct Likeness {
    pub(super) id: String,
    pub(super) prompt: String,
    kind: String,
    /// Its choices, items or stems, sorted. An answer to type is not offered, so correcting one keeps the question.
    pub(super) offered: Vec<String>,
    /// The names of its pictures, sorted.
    pub(super) pictures: Vec<String>,
    pub(super) key: Vec<String>,
    explanation: String,
}

impl Likeness {
    pub(super) fn of(question: &QuestionEntry) -> Self {
        let mut body = question.body();
        let explanation = tidy(&std::mem::take(&mut body.explanation).plain());
        let (kind, summary) = (body.task.kind(), body.task.summary());
        let offered = match kind {
            Kind::Typed | Kind::Number | Kind::Gaps => Vec::new(),
            Kind::Match => summary.stems,
            _ => summary.choices,
        };
        let sorted = |texts: Vec<String>| {
            let mut texts: Vec<_> = texts.iter().map(|it| tidy(it)).collect();
            texts.sort();
            texts
        };
        Self {
            id: question.id.clone(),
            prompt: tidy(&body.prompt.plain()),
            // Marking a second right choice does not make another question.
            kind: if kind == Kind::Multiple { Kind::Single } else { kind }.name().to_owned(),
            offered: sorted(offered),
            pictures: sorted(media::pictures_of(&body)),
            key: sorted(summary.key),
            explanation,
        }
    }

    fn wording(&self) -> impl Iterator<Item = &String> {
        [&self.prompt].into_iter().chain(&self.offered).chain(&self.pictures).chain([&self.kind])
    }
}

/// For each of `incoming`, the index in `known` of the same question: by id, else by prompt and choices.
///
/// Nothing is matched twice, so two items of one file are never merged. Where several could match, as when a
/// row was copied with its id, the one that is most alike does.
pub(super) fn pair(known: &[Likeness], incoming: &[Likeness]) -> Vec<Option<usize>> {
    let passes: [fn(&Likeness) -> Vec<&String>; 5] = [
        |it| it.wording().chain([&it.id]).collect(),
        |it| vec![&it.id, &it.prompt],
        |it| vec![&it.id],
        |it| it.wording().chain(&it.key).chain([&it.explanation]).collect(),
        |it| it.wording().collect(),
    ];
    let (mut pairs, mut is_taken) = (vec![None; incoming.len()], vec![false; known.len()]);
    for (pass, key) in passes.into_iter().enumerate() {
        let can_match = |it: &Likeness| pass > 2 || !it.id.is_empty();
        let mut waiting = HashMap::<_, VecDeque<_>>::new();
        for (index, question) in known.iter().enumerate().filter(|&(index, _)| !is_taken[index]) {
            waiting.entry(key(question)).or_default().push_back(index);
        }
        for (pair, question) in
            pairs.iter_mut().zip(incoming).filter(|(pair, it)| pair.is_none() && can_match(it))
        {
            *pair = waiting.get_mut(&key(question)).and_then(VecDeque::pop_front);
            pair.inspect(|&index| is_taken[index] = true);
        }
    }
    pairs
}
