//! Telling which of a bank's items are questions that are already known.

use std::collections::{HashMap, VecDeque};

use pokelenny_files::wording::tidy;

use crate::project::QuestionEntry;

/// For each of `incoming`, the index in `known` of the same question: by id, else by prompt and choices.
///
/// Nothing is matched twice, so two items of one file are never merged. Where several could match, as when a
/// row was copied with its id, the one that is most alike does.
pub(super) fn pair(known: &[&QuestionEntry], incoming: &[QuestionEntry]) -> Vec<Option<usize>> {
    let passes: [fn(&QuestionEntry) -> Vec<String>; 5] = [
        |it| [vec![it.id.clone()], wording(it)].concat(),
        |it| vec![it.id.clone(), tidy(&it.prompt)],
        |it| vec![it.id.clone()],
        |it| [vec![tidy(&it.answer), tidy(&it.explanation)], wording(it)].concat(),
        wording,
    ];
    let (mut pairs, mut is_taken) = (vec![None; incoming.len()], vec![false; known.len()]);
    for (pass, key) in passes.into_iter().enumerate() {
        let can_match = |it: &QuestionEntry| pass > 2 || !it.id.is_empty();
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

/// The prompt and the choices, whose order does not matter.
fn wording(question: &QuestionEntry) -> Vec<String> {
    let mut wording: Vec<_> = question.choices.iter().map(|it| tidy(it)).collect();
    wording.sort();
    wording.push(tidy(&question.prompt));
    wording
}
