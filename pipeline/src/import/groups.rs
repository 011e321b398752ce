//! Sharing new questions among new opponents.

use std::collections::HashMap;

use pokelenny_banks::Item;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::{list, quoted, tidy};

use super::arrival::Arrival;
use crate::project::QuestionEntry;

/// The questions of one opponent to be.
#[derive(Debug, Default)]
pub(crate) struct Group {
    /// The name and role that the bank gives them.
    pub(crate) named: Option<(String, String)>,
    /// The topic of each question that has one.
    pub(crate) topics: Vec<String>,
    pub(crate) questions: Vec<QuestionEntry>,
    /// How many of them have their pictures.
    pub(crate) in_play: usize,
}

/// An item's category, without the broader ones before it.
pub(crate) fn topic(item: &Item) -> Option<&str> {
    let category = item.category.as_deref()?;
    let narrowest = category.strip_prefix("Entertainment: ").or(category.strip_prefix("Science: "));
    Some(narrowest.unwrap_or(category).trim()).filter(|it| !it.is_empty())
}

/// What tells an opponent's name from others. Spacing and letter case do not.
pub(super) fn name_key(name: &str) -> String {
    tidy(&pokelenny_files::wording::excerpt(name, pokelenny_pack::limits::NAME_CHARS)).to_lowercase()
}

/// Groups of at least `pool` questions, unless there are fewer in all: one for each name, and one for every
/// `pool` questions that have none, but no more than `room` if that can be helped.
pub(super) fn share(
    arrivals: Vec<Arrival>,
    pool: usize,
    room: usize,
    warnings: &mut Vec<Diagnostic>,
) -> Vec<Group> {
    let (arrivals, waiting): (Vec<_>, Vec<_>) = arrivals.into_iter().partition(|it| it.is_in_play);
    let (named, unnamed): (Vec<_>, Vec<_>) = arrivals.into_iter().partition(|it| name(it).is_some());
    let mut lots = gather(named, |it| name(it).map(name_key));
    let unnamed: Vec<_> =
        gather(unnamed, |it| topic(it.item).map(str::to_owned)).into_iter().flatten().collect();
    let total = unnamed.len();
    let opponents = (total / pool).min(room.saturating_sub(lots.len())).max(1).min(total);
    let mut unnamed = unnamed.into_iter();
    let size = |index: usize| total / opponents + usize::from(index < total % opponents);
    lots.extend((0..opponents).map(|index| unnamed.by_ref().take(size(index)).collect()));

    let short: Vec<_> = lots.iter().filter(|lot| lot.len() < pool).map(|lot| &lot[0]).collect();
    if let Some(first) = short.iter().find(|it| name(it).is_some()) {
        let names = list(short.iter().filter_map(|it| name(it)).map(quoted), 10);
        let message = format!("opponents with fewer than {pool} questions were merged with others: {names}");
        let hint = format!("to keep them apart, give each at least {pool} questions");
        warnings.push(
            Diagnostic::warning("merged-opponents", first.bank, message, hint).at_line(first.item.line),
        );
    }
    let mut lots = merge_short(lots, pool);
    deal_out(waiting, &mut lots);
    lots.into_iter().map(group).collect()
}

/// Adds questions that are out of play, and so fill no pool, to the lots of their opponent or their topic.
fn deal_out<'a>(waiting: Vec<Arrival<'a>>, lots: &mut Vec<Vec<Arrival<'a>>>) {
    let kin = |it: &Arrival| name(it).map(name_key).or_else(|| topic(it.item).map(str::to_owned));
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

fn name<'a>(arrival: &Arrival<'a>) -> Option<&'a str> {
    arrival.item.opponent.as_deref().filter(|it| !it.trim().is_empty())
}

/// The arrivals with each key, in the order in which the keys first appear.
fn gather<'a>(arrivals: Vec<Arrival<'a>>, key: impl Fn(&Arrival) -> Option<String>) -> Vec<Vec<Arrival<'a>>> {
    let (mut lots, mut indices) = (Vec::<Vec<_>>::new(), HashMap::new());
    for arrival in arrivals {
        let index = *indices.entry(key(&arrival)).or_insert(lots.len());
        lots.resize_with(lots.len().max(index + 1), Vec::new);
        lots[index].push(arrival);
    }
    lots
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
    let role = |it: &Arrival| it.item.opponent_role.clone().unwrap_or_default();
    Group {
        named: lot.iter().find_map(|it| Some((name(it)?.to_owned(), role(it)))),
        topics: lot.iter().filter_map(|it| topic(it.item)).map(str::to_owned).collect(),
        in_play: lot.iter().filter(|it| it.is_in_play).count(),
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
