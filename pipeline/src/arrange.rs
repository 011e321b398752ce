//! Edits that keep maps, buckets and places in order. Each happens whole or not at all.

use std::collections::HashSet;

use pokelenny_files::wording::{count, excerpt};
use pokelenny_pack::{Theme, limits};

use crate::check;
use crate::diagnostic::{Diagnostic, Fix, Subject};
use crate::place::Ground;
use crate::project::{MANIFEST, MapEntry, Project, fresh_id};
use crate::starter::{Cast, place_name};

/// Whom [`Project::auto_place`] moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Placing {
    /// Those who have no place, or cannot be met where they stand.
    Misplaced,
    /// Everybody.
    Everyone,
}

impl Project {
    /// Adds an empty map at the south end, with the next theme, and gives its index.
    pub fn add_map(&mut self) -> Result<usize, Diagnostic> {
        let map = next_map(self.themes(), self.maps());
        self.edit_manifest(|it| it.maps.push(map))?;
        Ok(self.maps().len() - 1)
    }

    /// Adds an opponent to a map, with a name, lines, look and place but no questions, and gives their id.
    pub fn add_opponent(&mut self, map: usize) -> Result<String, Diagnostic> {
        let opponent = Cast::new(self).invent();
        self.transact(|project| {
            project.insert_opponent(&opponent)?;
            project.move_opponent(&opponent.id, map, usize::MAX)?;
            Ok(opponent.id)
        })
    }

    /// Adds a copy of an opponent after them, with fresh ids and a place of its own, and gives its id.
    pub fn duplicate_opponent(&mut self, id: &str) -> Result<String, Diagnostic> {
        let mut copy = self.opponent(id).ok_or_else(|| crate::project::no_such_opponent(id))?.clone();
        copy.id = fresh_id(&copy.name);
        copy.name = format!("{} (copy)", excerpt(&copy.name, limits::NAME_CHARS - " (copy)".len()));
        copy.place = None;
        copy.questions.iter_mut().for_each(|question| question.id = fresh_id("q"));
        self.transact(|project| {
            project.insert_opponent(&copy)?;
            if let Some(map) = project.map_of(id) {
                let slot = project.maps()[map].opponents.iter().take_while(|it| *it != id).count();
                project.move_opponent(&copy.id, map, slot + 1)?;
            }
            Ok(copy.id)
        })
    }

    /// Lists an opponent at `slot` of a map, or last if it has fewer. They keep their tile if it is free.
    pub fn move_opponent(&mut self, id: &str, map: usize, slot: usize) -> Result<(), Diagnostic> {
        self.require_map(map)?;
        self.transact(|project| {
            let list_at = |project: &mut Self, slot: usize| {
                project.edit_manifest(|it| {
                    it.maps.iter_mut().for_each(|map| map.opponents.retain(|it| it != id));
                    let bucket = &mut it.maps[map].opponents;
                    bucket.insert(slot.min(bucket.len()), id.to_owned());
                })
            };
            // Of two on one tile, the later is the one who gives way.
            list_at(project, usize::MAX)?;
            project.place(map..map + 1, Placing::Misplaced, Some(id))?;
            list_at(project, slot)
        })
    }

    /// Finds places on one map that are in view, spread out, and in nobody's way.
    pub fn auto_place(&mut self, map: usize, whom: Placing) -> Result<(), Diagnostic> {
        self.require_map(map)?;
        self.transact(|project| project.place(map..map + 1, whom, None))
    }

    /// Refills the buckets in order, adding or removing maps at the south end, and places the misplaced.
    ///
    /// Opponents who were on no map come last. An id that no file has is dropped.
    pub fn rebalance(&mut self) -> Result<(), Diagnostic> {
        self.require_readable()?;
        let listed =
            self.maps().iter().flat_map(|map| &map.opponents).filter(|id| self.opponent(id).is_some());
        let mut seen = HashSet::new();
        let ids = listed.chain(self.opponents().map(|it| &it.id)).filter(|&id| seen.insert(id));
        let ids: Vec<_> = ids.cloned().collect();
        let buckets = ids.chunks(self.bucket_size());
        let mut maps: Vec<_> = self.maps().iter().take(buckets.len().max(1)).cloned().collect();
        maps.iter_mut().for_each(|map| map.opponents.clear());
        for (index, bucket) in buckets.enumerate() {
            if index == maps.len() {
                maps.push(next_map(self.themes(), &maps));
            }
            maps[index].opponents = bucket.to_vec();
        }
        self.transact(|project| {
            project.edit_manifest(|it| it.maps = maps)?;
            project.place(0..project.maps().len(), Placing::Misplaced, None)
        })
    }

    /// Places opponents on some maps: all that `whom` covers, or `only` one of those.
    pub(crate) fn place(
        &mut self,
        maps: std::ops::Range<usize>,
        whom: Placing,
        only: Option<&str>,
    ) -> Result<(), Diagnostic> {
        // Without a world there is nowhere to stand, which the checks report.
        let Ok(loaded) = self.base_map() else { return Ok(()) };
        let Some(world) = &loaded.world else { return Ok(()) };
        let ground = Ground::new(world, &loaded.spots);
        for map in maps {
            let astray: Vec<_> =
                check::misplaced(self, world, map).iter().filter_map(|it| it.subject.clone()).collect();
            let moves = |id: &str| {
                only.is_none_or(|it| it == id)
                    && (whom == Placing::Everyone || astray.contains(&Subject::Opponent(id.into())))
            };
            let bucket = self.maps()[map].opponents.iter().filter_map(|id| self.opponent(id));
            let (moving, staying): (Vec<_>, Vec<_>) = bucket.partition(|it| moves(&it.id));
            if moving.is_empty() {
                continue;
            }
            let taken: Vec<_> = staying.iter().filter_map(|it| it.place).collect();
            let mut places = ground.choose(&taken, moving.len(), map as u64);
            if places.len() < moving.len() {
                // A lone map's edges are kept free for a second map only while there is room elsewhere.
                let world = crate::place::stacked(world, self.maps().len());
                places = Ground::new(&world, &loaded.spots).choose(&taken, moving.len(), map as u64);
            }
            if places.len() < moving.len() {
                let message = format!(
                    "map {} has room for only {}",
                    map + 1,
                    count(taken.len() + places.len(), "opponent")
                );
                let hint = "clear more ground on the base map, or lower \"opponents_per_map\"";
                return Err(
                    Diagnostic::error("no-room", MANIFEST, message, hint).fixed_by(Fix::LowerOpponentsPerMap)
                );
            }
            let ids: Vec<_> = moving.into_iter().map(|it| it.id.clone()).collect();
            ids.iter()
                .zip(places)
                .try_for_each(|(id, place)| self.edit_opponent(id, |it| it.place = Some(place)))?;
        }
        Ok(())
    }

    pub(crate) fn bucket_size(&self) -> usize {
        self.quiz().map_or(1, |it| it.opponents_per_map.max(1) as usize)
    }

    /// Refuses to go on where a file that does not parse could make an edit wrong.
    pub(crate) fn require_readable(&self) -> Result<(), Diagnostic> {
        self.manifest.parsed()?;
        self.quiz.parsed()?;
        self.opponent_documents().try_for_each(|it| it.parsed().map(drop))
    }

    fn require_map(&self, map: usize) -> Result<(), Diagnostic> {
        if map < self.manifest.parsed()?.maps.len() {
            return Ok(());
        }
        Err(Diagnostic::error("no-maps", MANIFEST, format!("there is no map {}", map + 1), "add a map first"))
    }
}

/// An empty map to follow `maps`, named after the theme that follows the last one's.
pub(crate) fn next_map(themes: &[Theme], maps: &[MapEntry]) -> MapEntry {
    let last = maps.last().and_then(|map| themes.iter().position(|theme| theme.id == map.theme));
    let theme = themes.get(last.map_or(0, |index| (index + 1) % themes.len()));
    let name = unused_name(theme.map_or("Map", place_name), maps);
    MapEntry {
        id: fresh_id("map"),
        name,
        theme: theme.map(|it| it.id.clone()).unwrap_or_default(),
        opponents: Vec::new(),
    }
}

/// `name`, with a number after it if one of `maps` has it already.
pub(crate) fn unused_name(name: &str, maps: &[MapEntry]) -> String {
    let name = excerpt(name, limits::NAME_CHARS - " 1000".len());
    let taken: HashSet<_> = maps.iter().map(|map| &map.name).filter(|it| it.starts_with(&name)).collect();
    let numbered = (2..).map(|number| format!("{name} {number}"));
    std::iter::once(name.clone()).chain(numbered).find(|it| !taken.contains(it)).unwrap_or_default()
}
