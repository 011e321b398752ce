//! Giving new opponents their characters, maps and places.

use std::cmp::Reverse;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::excerpt;
use pokelenny_pack::{Theme, limits};

use super::groups::Group;
use crate::arrange::{Placing, next_map, place, unused_name};
use crate::cast::{Cast, place_name};
use crate::project::{MANIFEST, MapEntry, Project};

/// Adds an opponent for each group: to the last map until it is full, and then to new maps.
pub(crate) fn add_opponents(project: &mut Project, groups: Vec<Group>) -> Result<(), Diagnostic> {
    let (size, mut maps) = (project.map_size(), project.maps().to_vec());
    let (old_maps, mut cast) = (maps.len(), Cast::new(project));
    let spare = maps.last().map_or(0, |map| size.saturating_sub(map.opponents.len()));
    let new_maps = groups.len().saturating_sub(spare).div_ceil(size);
    if project.opponents().count() + groups.len() > limits::OPPONENTS || old_maps + new_maps > limits::MAPS {
        let message = "the project would be past the limit of 10,000 opponents or 1,000 maps";
        return Err(Diagnostic::error("limit", MANIFEST, message, "split the questions into several games"));
    }
    let mut topics = vec![Vec::new(); old_maps + new_maps];
    let mut ids = Vec::new();
    for group in groups {
        let mut opponent = match group.named {
            Some((name, role)) => {
                cast.named(excerpt(&name, limits::NAME_CHARS), excerpt(&role, limits::NAME_CHARS))
            }
            None => cast.invent(),
        };
        opponent.questions = group.questions;
        project.insert_opponent(&opponent)?;
        if maps.last().is_none_or(|map| map.opponents.len() >= size) {
            maps.push(next_map(project, &maps));
        }
        let last = maps.len() - 1;
        topics[last].extend(group.topics);
        maps[last].opponents.push(opponent.id.clone());
        ids.push(opponent.id);
    }
    if old_maps == 0 {
        spread_themes(project.themes(), &mut maps);
    }
    name_maps(project.themes(), &mut maps, &topics, old_maps);
    project.edit_manifest(|it| it.maps = maps)?;
    // Whoever was there before stays put, even in a bad place.
    for id in ids.iter().take(spare) {
        place(project, old_maps - 1..old_maps, Placing::Misplaced, Some(id))?;
    }
    place(project, old_maps..old_maps + new_maps, Placing::Everyone, None)
}

/// Makes a short journey run from the first theme to the last, as a long one does.
fn spread_themes(themes: &[Theme], maps: &mut [MapEntry]) {
    let length = maps.len();
    if (2..themes.len()).contains(&length) {
        for (index, map) in maps.iter_mut().enumerate() {
            map.theme.clone_from(&themes[index * (themes.len() - 1) / (length - 1)].id);
        }
    }
}

/// Names the maps from `first` on after their topics. Where several share one, the scenery tells them apart.
fn name_maps(themes: &[Theme], maps: &mut [MapEntry], topics: &[Vec<String>], first: usize) {
    let subjects: Vec<_> = topics.iter().map(|it| subject(it)).collect();
    for index in first..maps.len() {
        let scenery = themes.iter().find(|it| it.id == maps[index].theme).map_or("Map", place_name);
        let name = match &subjects[index] {
            Some(subject) if subjects.iter().flatten().filter(|it| *it == subject).count() == 1 => {
                subject.clone()
            }
            Some(subject) => format!("{}: {scenery}", excerpt(subject, 40)),
            None => scenery.to_owned(),
        };
        maps[index].name = unused_name(&name, &maps[..index]);
    }
}

/// The topic, or the two, that most of a map's questions have.
fn subject(topics: &[String]) -> Option<String> {
    let mut sorted: Vec<_> = topics.iter().collect();
    sorted.sort();
    let mut runs: Vec<_> = sorted.chunk_by(|a, b| a == b).collect();
    runs.sort_by_key(|run| Reverse(run.len()));
    let is_most = |questions: usize| 3 * questions >= 2 * topics.len();
    match runs[..] {
        [most, ..] if is_most(most.len()) => Some(most[0].clone()),
        [most, next, ..] if is_most(most.len() + next.len()) => {
            Some(format!("{} & {}", excerpt(most[0], 35), excerpt(next[0], 35)))
        }
        _ => None,
    }
}
