//! Sharing new questions among new opponents.

use std::collections::HashMap;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::{list, quoted};

use super::arrival::Arrival;
use super::sections::Section;
use crate::project::QuestionEntry;
use crate::topics::{Topic, evenly, gather};

/// The questions of one opponent to be.
#[derive(Debug, Default)]
pub(crate) struct Group {
    /// The name and role that the bank gives them.
    pub(crate) named: Option<(String, String)>,
    pub(crate) questions: Vec<QuestionEntry>,
}

/// The opponents to be of one section.
#[derive(Debug, Default)]
pub(crate) struct Party {
    pub(crate) topic: Topic,
    pub(crate) groups: Vec<Group>,
}

/// A party for each section, of which each fills a `pool`. They have no more than `room` opponents in all, if
/// that can be helped.
pub(super) fn parties(
    sections: Vec<Section>,
    pool: usize,
    room: usize,
    warnings: &mut Vec<Diagnostic>,
) -> Vec<Party> {
    let (total, mut short) = (sections.iter().map(|it| it.arrivals.len()).sum::<usize>(), Vec::new());
    let party = |Section { topic, arrivals }| {
        let room = room * arrivals.len() / total;
        Party { topic, groups: share(arrivals, pool, room, &mut short) }
    };
    let parties = sections.into_iter().map(party).collect();
    if let Some(first) = short.first() {
        let names = list(short.iter().filter_map(|it| it.asker).map(|it| quoted(it.0)), 10);
        let message = format!("opponents with fewer than {pool} questions were merged with others: {names}");
        let hint = format!("to keep them apart, give each at least {pool} questions");
        warnings.push(first.warning("merged-opponents", message, hint));
    }
    parties
}

/// A group for each name, and one for every `pool` questions that have none. The first question of each named
/// opponent who has too few is added to `short`.
fn share<'a>(
    arrivals: Vec<Arrival<'a>>,
    pool: usize,
    room: usize,
    short: &mut Vec<Arrival<'a>>,
) -> Vec<Group> {
    let (arrivals, waiting): (Vec<_>, Vec<_>) = arrivals.into_iter().partition(|it| it.is_in_play);
    let (named, unnamed): (Vec<_>, Vec<_>) = arrivals.into_iter().partition(|it| it.asker.is_some());
    let mut lots = gather(named, kin);
    short.extend(lots.iter().filter(|lot| lot.len() < pool).map(|lot| lot[0].clone()));
    let opponents = (unnamed.len() / pool).min(room.saturating_sub(lots.len())).max(1).min(unnamed.len());
    lots.extend(evenly(unnamed, opponents));
    let mut lots = merge_short(lots, pool);
    deal_out(waiting, &mut lots);
    lots.into_iter().map(group).collect()
}

fn kin(arrival: &Arrival) -> String {
    arrival.asker_key().unwrap_or_else(|| arrival.topic().key)
}

/// Adds questions that are out of play, and so fill no pool, to the lots of their opponent or their topic.
fn deal_out<'a>(waiting: Vec<Arrival<'a>>, lots: &mut Vec<Vec<Arrival<'a>>>) {
    let mut homes = HashMap::<_, Vec<_>>::new();
    for (index, lot) in lots.iter().enumerate() {
        lot.iter().for_each(|it| homes.entry(kin(it)).or_default().push(index));
    }
    homes.values_mut().for_each(Vec::dedup);
    for (turn, arrival) in waiting.into_iter().enumerate() {
        lots.resize_with(lots.len().max(1), Vec::new);
        let index = homes.get(&kin(&arrival)).map_or(turn % lots.len(), |it| it[turn % it.len()]);
        lots[index].push(arrival);
    }
}

/// Joins short lots to each other. One that is still short at the end joins its neighbour.
fn merge_short<T>(lots: Vec<Vec<T>>, pool: usize) -> Vec<Vec<T>> {
    let (mut merged, mut open) = (Vec::<Vec<T>>::new(), None);
    for lot in lots {
        let index = open.filter(|_| lot.len() < pool).unwrap_or(merged.len());
        merged.resize_with(merged.len().max(index + 1), Vec::new);
        merged[index].extend(lot);
        if merged[index].len() < pool {
            open = Some(index);
        } else if open == Some(index) {
            open = None;
        }
    }
    if let Some(index) = open.filter(|_| merged.len() > 1) {
        let lot = merged.remove(index);
        merged[index.saturating_sub(1)].extend(lot);
    }
    merged
}

fn group(lot: Vec<Arrival>) -> Group {
    Group {
        named: lot.iter().find_map(|it| it.asker).map(|(name, role)| (name.to_owned(), role.to_owned())),
        questions: lot.into_iter().map(|it| it.question).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(lots: &[usize]) -> Vec<usize> {
        merge_short(lots.iter().map(|&size| vec![(); size]).collect(), 3).iter().map(Vec::len).collect()
    }

    #[test]
    fn short_lots_join_each_other_before_a_full_one() {
        assert_eq!(sizes(&[1, 5, 2, 3]), [3, 5, 3]);
        assert_eq!(sizes(&[4, 5, 2]), [4, 7]);
        assert_eq!(sizes(&[1, 3]), [4]);
        assert_eq!(sizes(&[1, 1]), [2]);
    }
}
