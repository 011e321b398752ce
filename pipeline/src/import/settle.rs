//! Giving new opponents their characters, maps and places.

use std::collections::{HashSet, VecDeque};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::excerpt;
use pokelenny_pack::{Theme, limits};

use super::groups::{Group, Party};
use super::homes::Homes;
use crate::arrange::{Placing, next_map, place, unused_name};
use crate::cast::{Cast, place_name};
use crate::project::{MANIFEST, MapEntry, Project};
use crate::topics::{Grouping, Topic, evenly, questions_on, tally};

/// Where new opponents go.
#[derive(Default)]
pub(super) struct Settler {
    pub(super) homes: Homes,
    pub(super) grouping: Grouping,
    /// The most opponents that it puts on a map.
    pub(super) size: usize,
    /// Opponents who have lost all their questions and are on no map. They serve before any is invented.
    pub(super) idle: VecDeque<String>,
    /// The ids of the maps that those have left empty, which serve before any is added.
    pub(super) vacant: Vec<String>,
}

impl Settler {
    /// Takes those of `ids` who have no questions off their maps.
    pub(super) fn retire<'a>(
        &mut self,
        project: &mut Project,
        ids: impl Iterator<Item = &'a String>,
    ) -> Result<(), Diagnostic> {
        self.idle = ids
            .filter(|id| project.opponent(id).is_some_and(|it| it.questions.is_empty()))
            .cloned()
            .collect();
        let idle: HashSet<_> = self.idle.iter().collect();
        project.edit_manifest(|it| {
            for map in it.maps.iter_mut().filter(|it| !it.opponents.is_empty()) {
                map.opponents.retain(|id| !idle.contains(id));
                self.vacant.extend(map.opponents.is_empty().then(|| map.id.clone()));
            }
        })
    }

    /// Adds an opponent for each group: to its topic's maps until they are full, and then to new ones.
    pub(super) fn add(&mut self, project: &mut Project, parties: Vec<Party>) -> Result<(), Diagnostic> {
        let newcomers: usize = parties.iter().map(|it| it.groups.len()).sum();
        require_within(
            project.opponents().count() + newcomers - newcomers.min(self.idle.len()),
            limits::OPPONENTS,
        )?;
        let before = project.maps().to_vec();
        let (mut maps, mut cast, mut founded) = (before.clone(), Cast::new(project), Vec::new());
        for Party { topic, groups } in parties {
            let topic = self.homes.spelling(&before, topic);
            let ids = groups.into_iter().map(|it| self.recruit(project, &mut cast, it));
            let ids = ids.collect::<Result<Vec<_>, _>>()?;
            founded.extend(
                self.house(project, &mut maps, &topic, ids).into_iter().map(|id| (id, topic.clone())),
            );
            require_within(maps.len(), limits::MAPS)?;
        }
        if before.is_empty() {
            spread_themes(project.themes(), &mut maps);
        }
        name_maps(project, &mut maps, &founded);
        project.edit_manifest(|it| it.maps.clone_from(&maps))?;
        for (index, map) in maps.iter().enumerate() {
            match before.iter().find(|it| it.id == map.id).map_or(0, |it| it.opponents.len()) {
                0 => place(project, index..index + 1, Placing::Everyone, None)?,
                // Whoever was there before stays put, even in a bad place.
                settled => map.opponents[settled..]
                    .iter()
                    .try_for_each(|id| place(project, index..index + 1, Placing::Misplaced, Some(id)))?,
            }
        }
        Ok(())
    }

    fn recruit(
        &mut self,
        project: &mut Project,
        cast: &mut Cast,
        group: Group,
    ) -> Result<String, Diagnostic> {
        let mut opponent = match group.named {
            Some((name, role)) => {
                cast.named(excerpt(&name, limits::NAME_CHARS), excerpt(&role, limits::NAME_CHARS))
            }
            None => match self.idle.pop_front() {
                Some(id) => {
                    project.edit_opponent(&id, |it| (it.questions, it.place) = (group.questions, None))?;
                    return Ok(id);
                }
                None => cast.invent(),
            },
        };
        opponent.questions = group.questions;
        project.insert_opponent(&opponent).map(|()| opponent.id)
    }

    /// Lists `ids` on `maps`. Gives the ids of the maps that were founded for them.
    fn house(
        &mut self,
        project: &Project,
        maps: &mut Vec<MapEntry>,
        topic: &Topic,
        mut ids: Vec<String>,
    ) -> Vec<String> {
        let by_topic = self.grouping == Grouping::Topic && project.quiz().is_some_and(|it| it.any_map_size);
        let is_home =
            |&it: &usize| if by_topic { self.homes.is_home(&maps[it], topic) } else { it + 1 == maps.len() };
        let homes: Vec<_> = (0..maps.len()).filter(is_home).collect();
        let room = |map: &MapEntry| self.size.saturating_sub(map.opponents.len());
        let rest = ids.split_off(ids.len().min(homes.iter().map(|&it| room(&maps[it])).sum()));
        // From the south, so that what is taught later stays behind what was there.
        for &home in homes.iter().rev() {
            let first = ids.len().saturating_sub(room(&maps[home]));
            maps[home].opponents.extend(ids.drain(first..));
        }
        let lots = match by_topic && !topic.is_none() {
            true => evenly(rest.clone(), rest.len().div_ceil(self.size)),
            false => rest.chunks(self.size).map(<[_]>::to_vec).collect(),
        };
        let mut next = homes.last().map(|it| it + 1);
        let mut found = |opponents| {
            let is_vacant = |it: &MapEntry| it.opponents.is_empty() && self.vacant.contains(&it.id);
            let vacant = match next {
                Some(next) => maps.get(next).is_some_and(is_vacant).then_some(next),
                None => maps.iter().position(is_vacant),
            };
            let at = vacant.or(next).unwrap_or(maps.len());
            if vacant.is_none() {
                maps.insert(at, next_map(project, &maps[..at]));
            }
            (maps[at].opponents, next) = (opponents, Some(at + 1));
            self.homes.give(&maps[at], topic);
            maps[at].id.clone()
        };
        lots.into_iter().map(&mut found).collect()
    }
}

fn require_within(number: usize, limit: usize) -> Result<(), Diagnostic> {
    if number <= limit {
        return Ok(());
    }
    let message = "the project would be past the limit of 10,000 opponents or 1,000 maps";
    Err(Diagnostic::error("limit", MANIFEST, message, "split the questions into several games"))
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

/// Names each map that was `founded` after its topic, or else after most of its questions or its scenery.
fn name_maps(project: &Project, maps: &mut [MapEntry], founded: &[(String, Topic)]) {
    let index_of = |id: &String| maps.iter().position(|it| it.id == *id);
    let founded: Vec<_> = founded.iter().filter_map(|(id, topic)| Some((index_of(id)?, topic))).collect();
    founded.iter().for_each(|&(index, _)| maps[index].name.clear());
    for (index, topic) in founded {
        let theme = project.themes().iter().find(|it| it.id == maps[index].theme);
        let scenery = theme.map_or("Map".to_owned(), |it| place_name(project, it));
        let subject = if topic.is_none() { subject(project, &maps[index]) } else { Some(topic.name.clone()) };
        maps[index].name = unused_name(subject.as_deref().unwrap_or(&scenery), maps);
    }
}

/// The topic, or the two, that most of a map's questions have.
fn subject(project: &Project, map: &MapEntry) -> Option<String> {
    let mut topics = tally(questions_on(project, map));
    topics.retain(|it| !it.0.is_none());
    let is_most = |questions: usize| 3 * questions >= 2 * questions_on(project, map).count();
    match &topics[..] {
        [(most, questions), ..] if is_most(*questions) => Some(most.name.clone()),
        [(most, questions), (next, more), ..] if is_most(questions + more) => {
            Some(format!("{} & {}", excerpt(&most.name, 35), excerpt(&next.name, 35)))
        }
        _ => None,
    }
}
