//! Plans for sharing a project's opponents out among its maps again.

use std::collections::HashSet;

use pokelenny_files::diagnostic::{Diagnostic, Fix};
use pokelenny_files::wording::quoted;

use crate::project::{MANIFEST, OpponentFile, Project};
use crate::topics::{Topic, evenly};

/// One map of a plan.
pub(crate) struct Share {
    /// The index of the map as it is now; none for a new one.
    pub(crate) map: Option<usize>,
    /// What a new one is named after.
    pub(crate) topic: Topic,
    pub(crate) opponents: Vec<String>,
}

/// Maps in a row that have one topic.
struct Run {
    topic: Topic,
    maps: Vec<usize>,
    opponents: Vec<String>,
}

/// Full maps, in order. A project with no opponents keeps its first map.
pub(crate) fn in_order(project: &Project) -> Vec<Share> {
    let ids: Vec<_> = everybody(project).map(|(_, it)| it.id.clone()).collect();
    let mut lots: Vec<_> = ids.chunks(project.map_size()).map(<[_]>::to_vec).collect();
    lots.resize(lots.len().max(project.maps().len().min(1)), Vec::new());
    let share = |(index, opponents)| {
        let map = (index < project.maps().len()).then_some(index);
        Share { map, topic: Topic::default(), opponents }
    };
    lots.into_iter().enumerate().map(share).collect()
}

/// A plan that leaves every topic maps of its own.
pub(crate) fn by_topic(project: &Project) -> Result<Vec<Share>, Diagnostic> {
    if !project.quiz().is_some_and(|it| it.any_map_size) || project.opponents().next().is_none() {
        let plan = in_order(project);
        return refuse_mixing(project, &plan).map(|()| plan);
    }
    let share_out = |Run { topic, maps, opponents }| {
        let lots = maps.len().max(opponents.len().div_ceil(project.map_size())).min(opponents.len());
        let share = |(index, opponents): (usize, _)| Share {
            map: maps.get(index).copied(),
            topic: topic.clone(),
            opponents,
        };
        evenly(opponents, lots).into_iter().enumerate().map(share).collect::<Vec<_>>()
    };
    Ok(runs(project).into_iter().flat_map(share_out).collect())
}

/// Each id once, with the index of its map.
fn everybody(project: &Project) -> impl Iterator<Item = (Option<usize>, &OpponentFile)> {
    let mut seen = HashSet::new();
    project.in_order().filter(move |(_, it)| seen.insert(&it.id))
}

fn runs(project: &Project) -> Vec<Run> {
    let (mut runs, mut run_of_map) = (Vec::<Run>::new(), Vec::new());
    for (index, map) in project.maps().iter().enumerate() {
        let topic = Topic::of_map(project, map);
        match runs.last_mut().filter(|it| it.topic == topic) {
            Some(run) => run.maps.push(index),
            None => runs.push(Run { topic, maps: vec![index], opponents: Vec::new() }),
        }
        run_of_map.push(runs.len() - 1);
    }
    for (map, opponent) in everybody(project) {
        let index = map.map(|it| run_of_map[it]).unwrap_or_else(|| {
            let topic = Topic::of(&opponent.questions);
            runs.iter().rposition(|it| it.topic == topic).unwrap_or_else(|| {
                runs.push(Run { topic, maps: Vec::new(), opponents: Vec::new() });
                runs.len() - 1
            })
        });
        runs[index].opponents.push(opponent.id.clone());
    }
    runs
}

/// Refuses a plan that puts two topics on one map, in a project where no map has two.
fn refuse_mixing(project: &Project, plan: &[Share]) -> Result<(), Diagnostic> {
    let two_topics = |ids: &Vec<String>| {
        let topics = ids.iter().filter_map(|id| project.opponent(id)).map(|it| Topic::of(&it.questions));
        let mut topics = topics.filter(|it| !it.is_none());
        let first = topics.next()?;
        let other = topics.find(|it| *it != first)?;
        Some([first.name, other.name].map(|it| quoted(&it)))
    };
    let are_apart = project.maps().iter().all(|it| two_topics(&it.opponents).is_none());
    let mixed = plan.iter().filter(|_| are_apart).find_map(|it| two_topics(&it.opponents));
    let Some([first, other]) = mixed else { return Ok(()) };
    let message = format!("filling every map would put the topics {first} and {other} on one");
    let hint = "set \"any_map_size\" in assets/quiz.json, or mix the topics with `arrange --group even`";
    Err(Diagnostic::error("merged-topics", MANIFEST, message, hint).fixed_by(Fix::AllowAnyMapSize))
}
