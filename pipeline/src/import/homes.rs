//! Which maps each topic is at home on, and which questions have to leave theirs.

use std::collections::{HashMap, HashSet};

use pokelenny_files::diagnostic::Diagnostic;

use super::arrival::Arrival;
use crate::arrange::unused_name;
use crate::project::{MapEntry, Project, QuestionEntry};
use crate::topics::{Topic, questions_on};

/// By a map's id, its topic and its name as one. An export gives that name to a question with no topic.
#[derive(Default)]
pub(super) struct Homes(HashMap<String, [Topic; 2]>);

impl Homes {
    pub(super) fn of(project: &Project) -> Self {
        let home = |map: &MapEntry| (map.id.clone(), [Topic::of_map(project, map), Topic::new(&map.name)]);
        Self(project.maps().iter().map(home).collect())
    }

    pub(super) fn is_home(&self, map: &MapEntry, topic: &Topic) -> bool {
        self.0.get(&map.id).is_some_and(|it| it.contains(topic))
    }

    /// `topic` as the first of `maps` that is its home spells it.
    pub(super) fn spelling(&self, maps: &[MapEntry], topic: Topic) -> Topic {
        let mut known = maps.iter().filter_map(|it| self.0.get(&it.id)).flatten();
        known.find(|it| **it == topic).cloned().unwrap_or(topic)
    }

    /// The keys of the topics that have a home.
    pub(super) fn keys(&self) -> HashSet<String> {
        self.0.values().flatten().map(|it| it.key.clone()).collect()
    }

    pub(super) fn give(&mut self, map: &MapEntry, topic: &Topic) {
        self.0.insert(map.id.clone(), [topic.clone(), topic.clone()]);
    }

    /// Where all of a map's topic has become one that has no home, the map follows. So does its name, unless
    /// the designer has given it another.
    pub(super) fn follow_renamed(
        &mut self,
        project: &mut Project,
        retitled: &HashSet<String>,
    ) -> Result<(), Diagnostic> {
        let (homed, mut maps) = (self.keys(), project.maps().to_vec());
        for (index, map) in project.maps().iter().enumerate() {
            let [old, name] = self.0[&map.id].clone();
            let concerned = questions_on(project, map)
                .filter(|it| retitled.contains(&it.id) || Topic::new(&it.topic) == old);
            let mut topics = concerned.map(|it| Topic::new(&it.topic));
            let Some(new) =
                topics.next().filter(|it| !homed.contains(&it.key) && topics.all(|other| other == *it))
            else {
                continue;
            };
            if name.key.starts_with(&old.key) && name != new {
                maps[index].name = unused_name(&new.name, &maps);
            }
            self.give(map, &new);
        }
        project.edit_manifest(|it| it.maps = maps)
    }

    /// The ids of the questions that are to move: those that are `retitled` and not at home, and those that
    /// had too small a topic for an opponent until now. None moves to a topic that is still too small.
    pub(super) fn leavers(
        &self,
        project: &Project,
        retitled: &HashSet<String>,
        new: &[Arrival],
    ) -> HashSet<String> {
        let (homed, pool, mut away) =
            (self.keys(), project.pool_size(), HashMap::<_, Vec<&QuestionEntry>>::new());
        for map in project.maps() {
            for question in questions_on(project, map) {
                let topic = Topic::new(&question.topic);
                if !topic.is_none() && !self.is_home(map, &topic) {
                    away.entry(topic.key).or_default().push(question);
                }
            }
        }
        let mut arriving = HashMap::<_, usize>::new();
        new.iter()
            .filter(|it| it.asker.is_none())
            .for_each(|it| *arriving.entry(it.topic().key).or_default() += 1);
        let leave = |(key, questions): (String, Vec<&QuestionEntry>)| {
            let (moving, strays): (Vec<_>, Vec<_>) =
                questions.into_iter().map(|it| it.id.clone()).partition(|id| retitled.contains(id));
            let coming = moving.len() + arriving.get(&key).unwrap_or(&0);
            match homed.contains(&key) {
                true => moving,
                false if strays.len() < pool && coming + strays.len() >= pool => [moving, strays].concat(),
                false if coming >= pool => moving,
                false => Vec::new(),
            }
        };
        away.into_iter().flat_map(leave).collect()
    }
}
