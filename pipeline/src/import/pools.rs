//! Taking questions from opponents and giving them others, so that each is left enough for an encounter.

use std::collections::{BTreeMap, HashMap, HashSet};

use pokelenny_files::diagnostic::Diagnostic;

use super::arrival::{Arrival, is_in_play, name_key};
use super::homes::Homes;
use super::sections::Section;
use crate::project::{OpponentFile, Project, QuestionEntry};
use crate::topics::Topic;

/// The id of each opponent who has lost questions, from north to south, with the topic that they stand for.
pub(super) type Thinned = Vec<(String, Topic)>;

/// Takes out the questions with these ids.
pub(super) fn take(
    project: &mut Project,
    ids: &HashSet<String>,
) -> Result<(Vec<QuestionEntry>, Thinned), Diagnostic> {
    let (before, mut taken, mut thinned) = (project.clone(), Vec::new(), Vec::new());
    for (_, opponent) in
        before.in_order().filter(|(_, it)| it.questions.iter().any(|it| ids.contains(&it.id)))
    {
        let (gone, left): (Vec<_>, Vec<_>) =
            opponent.questions.iter().cloned().partition(|it| ids.contains(&it.id));
        thinned.push((opponent.id.clone(), Topic::of(&left)));
        project.edit_opponent(&opponent.id, |it| it.questions = left)?;
        taken.extend(gone);
    }
    Ok((taken, thinned))
}

/// Gives arrivals to the opponents whom they name, and gives back those that name nobody here.
pub(super) fn give_to_named<'a>(
    project: &mut Project,
    arrivals: Vec<Arrival<'a>>,
) -> Result<Vec<Arrival<'a>>, Diagnostic> {
    let ids: HashMap<_, _> = project.opponents().map(|it| (name_key(&it.name), it.id.clone())).collect();
    let (mut given, mut rest) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for arrival in arrivals {
        match arrival.asker_key().and_then(|name| ids.get(&name)) {
            Some(id) => given.entry(id).or_default().push(arrival.question),
            None => rest.push(arrival),
        }
    }
    given.into_iter().try_for_each(|(id, new)| give(project, id, new))?;
    Ok(rest)
}

/// Fills up the `thinned` from the arrivals of their own topic, or their map's.
pub(super) fn top_up(
    project: &mut Project,
    thinned: &Thinned,
    homes: &Homes,
    sections: &mut [Section],
) -> Result<(), Diagnostic> {
    for (id, topic) in thinned {
        let is_at_home =
            |it: &Topic| project.map_of(id).is_some_and(|map| homes.is_home(&project.maps()[map], it));
        let mut fitting =
            sections.iter_mut().filter(|it| is_at_home(&it.topic) || !topic.is_none() && it.topic == *topic);
        let Some(section) = fitting.next() else { continue };
        let free = section.arrivals.extract_if(.., |it| it.is_in_play && it.asker.is_none());
        let questions = free.take(lack(project, id)).map(|it| it.question).collect();
        give(project, id, questions)?;
    }
    Ok(())
}

/// Who takes in questions that are too few for an opponent: the one with fewest among those of their topic, or
/// else on their topic's maps, or else on the last map.
pub(super) fn host(project: &Project, homes: &Homes, topic: &Topic) -> Option<String> {
    let is_home = |map: Option<usize>| map.is_some_and(|it| homes.is_home(&project.maps()[it], topic));
    let hosts = project.in_order().filter(|(_, it)| !it.questions.is_empty());
    let best = hosts.min_by_key(|&(map, it)| {
        let is_kin = it.questions.iter().any(|it| Topic::new(&it.topic) == *topic);
        let distance = if is_home(map) || is_kin { 0 } else { project.maps().len() - map.unwrap_or(0) };
        (distance, !is_kin, it.questions.len())
    });
    best.map(|(_, it)| it.id.clone())
}

/// Leaves none of the `thinned` with too few questions. They borrow what others of their topic can spare, or
/// else hand theirs to a neighbour and go. Gives the names of those who have gone.
pub(super) fn mend(project: &mut Project, thinned: &Thinned) -> Result<Vec<String>, Diagnostic> {
    let mut gone = Vec::new();
    for (id, _) in thinned.iter().rev() {
        let Some(opponent) = project.opponent(id).filter(|_| lack(project, id) > 0).cloned() else {
            continue;
        };
        let (home, topic) = (project.map_of(id), Topic::of(&opponent.questions));
        let is_other = |(_, it): &(_, &OpponentFile)| it.id != *id && !it.questions.is_empty();
        let listed = home.into_iter().flat_map(|map| &project.maps()[map].opponents);
        let mut others: Vec<_> =
            listed.filter_map(|id| Some((home, project.opponent(id)?))).filter(is_other).collect();
        if others.is_empty() {
            others = project.in_order().filter(is_other).collect();
        }
        let kin = others.iter().filter(|(map, it)| *map == home && Topic::of(&it.questions) == topic);
        let spare = kin.flat_map(|(_, it)| {
            it.questions.iter().filter(|it| is_in_play(project, it)).skip(project.pool_size())
        });
        let borrowed: HashSet<_> = spare.take(lack(project, id)).map(|it| it.id.clone()).collect();
        if borrowed.len() == lack(project, id) {
            let (questions, _) = take(project, &borrowed)?;
            give(project, id, questions)?;
            continue;
        }
        let heir = others.iter().min_by_key(|(map, it)| {
            let distance = map.zip(home).map_or(usize::MAX, |(a, b)| a.abs_diff(b));
            (Topic::of(&it.questions) != topic, distance, it.questions.len())
        });
        // The last opponent stays, and the checks say what they lack.
        if let Some(heir) = heir.map(|(_, it)| it.id.clone()) {
            give(project, &heir, opponent.questions)?;
            project.remove_opponent(id)?;
            gone.push(opponent.name);
        }
    }
    Ok(gone)
}

pub(super) fn give(project: &mut Project, id: &str, questions: Vec<QuestionEntry>) -> Result<(), Diagnostic> {
    project.edit_opponent(id, |it| it.questions.extend(questions))
}

/// How many more questions in play the opponent needs.
fn lack(project: &Project, id: &str) -> usize {
    let questions = project.opponent(id).into_iter().flat_map(|it| &it.questions);
    project.pool_size().saturating_sub(questions.filter(|it| is_in_play(project, it)).count())
}
