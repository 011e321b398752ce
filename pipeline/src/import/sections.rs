//! Sorting arrivals by topic. A section is what gets maps of its own.

use std::collections::{HashMap, HashSet};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::{list, quoted};
use pokelenny_pack::limits;

use super::arrival::{Arrival, in_play};
use crate::project::Project;
use crate::topics::{Grouping, Topic, gather};

#[derive(Default)]
pub(super) struct Section<'a> {
    pub(super) topic: Topic,
    pub(super) arrivals: Vec<Arrival<'a>>,
}

/// The sections in the bank's order. Each fills an opponent, or has a topic that is `homed`, or is the only one
/// that does neither.
pub(super) fn split<'a>(
    project: &Project,
    arrivals: Vec<Arrival<'a>>,
    grouping: Grouping,
    homed: &HashSet<String>,
    warnings: &mut Vec<Diagnostic>,
) -> Vec<Section<'a>> {
    let (pool, total) = (project.pool_size(), arrivals.len());
    let sections = by_topic(arrivals);
    let as_one = |sections: Vec<Section<'a>>| {
        let arrivals: Vec<_> = sections.into_iter().flat_map(|it| it.arrivals).collect();
        Vec::from_iter((total > 0).then_some(Section { topic: Topic::default(), arrivals }))
    };
    if grouping == Grouping::Even {
        return as_one(sections);
    }
    let is_small = |it: &Section| in_play(&it.arrivals) < pool && !homed.contains(&it.topic.key);
    let small: Vec<_> = sections.iter().filter(|it| is_small(it)).collect();
    // Then they are labels for single questions, not a structure.
    let are_too_fine = 2 * small.iter().map(|it| it.arrivals.len()).sum::<usize>() > total;
    let are_too_many =
        project.maps().len() + sections.len() + total / pool / project.map_size() > limits::MAPS;
    let titled = || small.iter().filter(|it| !it.topic.is_none());
    if let Some(first) = titled().next().filter(|_| sections.len() > 1 || !project.maps().is_empty()) {
        let names = list(titled().map(|it| quoted(&it.topic.name)), 10);
        let message =
            format!("topics with fewer than {pool} questions share a map with their neighbours: {names}");
        let hint = format!("for a map of its own, give each at least {pool} questions");
        warnings.push(first.arrivals[0].warning("merged-topics", message, hint));
    } else if are_too_many && sections.len() > 1 {
        let message = "the topics share maps, because a project has at most 1,000".to_owned();
        warnings.push(sections[0].arrivals[0].warning("merged-topics", message, "use broader topics"));
    }
    if are_too_fine && small.len() == sections.len() || are_too_many {
        return as_one(sections);
    }
    if are_too_fine {
        let (small, full): (Vec<_>, Vec<_>) = sections.into_iter().partition(is_small);
        return full.into_iter().chain(as_one(small)).collect();
    }
    let (mut joined, mut leading) = (Vec::<Section>::new(), Vec::new());
    for mut section in sections {
        if is_small(&section) {
            joined.last_mut().map_or(&mut leading, |it| &mut it.arrivals).append(&mut section.arrivals);
        } else {
            section.arrivals.splice(..0, leading.drain(..));
            joined.push(section);
        }
    }
    joined
}

/// An opponent whom the bank names keeps their questions together, under the commonest of their topics.
fn by_topic(arrivals: Vec<Arrival>) -> Vec<Section> {
    let named =
        gather(arrivals.iter().filter(|it| it.asker.is_some()), |it| it.asker_key().unwrap_or_default());
    let of_askers: HashMap<_, _> =
        named.iter().map(|lot| (lot[0].asker_key(), Topic::of(lot.iter().map(|it| &it.question)))).collect();
    let topic = |it: &Arrival| of_askers.get(&it.asker_key()).cloned().unwrap_or_else(|| it.topic());
    let lots = gather(arrivals, |it| topic(it).key);
    lots.into_iter().map(|arrivals| Section { topic: topic(&arrivals[0]), arrivals }).collect()
}
