//! Edits that keep maps and places in order. Each happens whole or not at all.

use std::collections::HashSet;

use pokelenny_files::diagnostic::{Diagnostic, Fix, Subject};
use pokelenny_files::wording::{count, excerpt};
use pokelenny_pack::{Pos, ThingKind, limits};

use crate::cast::{Cast, place_name};
use crate::place::Ground;
use crate::project::{MANIFEST, MapEntry, Project, ThingEntry, no_such_opponent};
use crate::sharing::{self, Share};
use crate::world::{self, Placed, Stage};
use crate::{check, things};

/// Whom [`auto_place`] moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Placing {
    /// Those who have no place, or cannot be met where they stand.
    Misplaced,
    /// Everybody.
    Everyone,
}

/// Adds an empty map at the south end, with the next theme, and gives its index.
pub fn add_map(project: &mut Project) -> Result<usize, Diagnostic> {
    let map = next_map(project, project.maps());
    project.edit_manifest(|it| it.maps.push(map))?;
    Ok(project.maps().len() - 1)
}

/// Adds an opponent to a map, with a name, lines, look and place but no questions, and gives their id.
pub fn add_opponent(project: &mut Project, map: usize) -> Result<String, Diagnostic> {
    let opponent = Cast::new(project).invent();
    project.transact(|project| {
        project.insert_opponent(&opponent)?;
        move_opponent(project, &opponent.id, map, usize::MAX)?;
        Ok(opponent.id)
    })
}

/// Adds a copy of an opponent after them, with fresh ids and a place of its own, and gives its id.
pub fn duplicate_opponent(project: &mut Project, id: &str) -> Result<String, Diagnostic> {
    let mut copy = project.opponent(id).ok_or_else(|| no_such_opponent(id))?.clone();
    copy.id = project.ids().fresh(&copy.name);
    copy.name = format!("{} (copy)", excerpt(&copy.name, limits::NAME_CHARS - " (copy)".len()));
    copy.place = None;
    copy.questions.iter_mut().for_each(|question| question.id = project.ids().fresh("q"));
    project.transact(|project| {
        project.insert_opponent(&copy)?;
        if let Some(map) = project.map_of(id) {
            let slot = project.maps()[map].opponents.iter().take_while(|it| *it != id).count();
            move_opponent(project, &copy.id, map, slot + 1)?;
        }
        Ok(copy.id)
    })
}

/// Lists an opponent at `slot` of a map, or last if it has fewer. They keep their tile if it is free.
pub fn move_opponent(project: &mut Project, id: &str, map: usize, slot: usize) -> Result<(), Diagnostic> {
    project.require_map(map)?;
    project.transact(|project| {
        let list_at = |project: &mut Project, slot: usize| {
            project.edit_manifest(|it| {
                it.maps.iter_mut().for_each(|map| map.opponents.retain(|it| it != id));
                let listed = &mut it.maps[map].opponents;
                listed.insert(slot.min(listed.len()), id.to_owned());
            })
        };
        // Of two on one tile, the later is the one who gives way.
        list_at(project, usize::MAX)?;
        place(project, map..map + 1, Placing::Misplaced, Some(id))?;
        list_at(project, slot)
    })
}

/// Finds places on one map that are in view, spread out, and in nobody's way.
pub fn auto_place(project: &mut Project, map: usize, whom: Placing) -> Result<(), Diagnostic> {
    project.require_map(map)?;
    project.transact(|project| place(project, map..map + 1, whom, None))
}

/// Shares the opponents out again without merging topics, and places the misplaced.
///
/// Where maps may hold any number, each topic's opponents are spread evenly over its maps, with more if those
/// are overfull. Otherwise this is [`refill`], but refuses to mix topics that are apart.
pub fn rebalance(project: &mut Project) -> Result<(), Diagnostic> {
    project.require_readable()?;
    follow(project, sharing::by_topic(project)?)
}

/// Refills the maps in order, adding or removing maps at the south end, and places the misplaced.
///
/// Opponents who were on no map come last. An id that no file has is dropped.
pub fn refill(project: &mut Project) -> Result<(), Diagnostic> {
    project.require_readable()?;
    follow(project, sharing::in_order(project))
}

fn follow(project: &mut Project, plan: Vec<Share>) -> Result<(), Diagnostic> {
    let mut maps = Vec::new();
    for Share { map, topic, opponents } in plan {
        let mut entry = map.map_or_else(|| next_map(project, &maps), |it| project.maps()[it].clone());
        if map.is_none() && !topic.is_none() {
            entry.name = unused_name(&topic.name, &[project.maps(), &maps].concat());
        }
        entry.opponents = opponents;
        maps.push(entry);
    }
    let before = project.clone();
    project.transact(|project| {
        set_maps(project, maps)?;
        keep_boss_last(project, &before)?;
        place(project, 0..project.maps().len(), Placing::Misplaced, None)
    })
}

/// Replaces the list of maps with one that may lack some. What stood on those goes to the map before.
pub(crate) fn set_maps(project: &mut Project, maps: Vec<MapEntry>) -> Result<(), Diagnostic> {
    let (before, mut heir) = (project.maps().to_vec(), 0);
    project.edit_manifest(|it| it.maps = maps)?;
    for map in before {
        if let Some(index) = project.maps().iter().position(|it| it.id == map.id) {
            heir = index;
            continue;
        }
        for thing in map.things {
            if thing.kind != ThingKind::Boss || boss_of(project, heir).is_none() {
                things::add(project, heir, ThingEntry { place: None, ..thing })?;
            }
        }
    }
    Ok(())
}

/// A game whose one boss ended it `before` still ends with them, though maps have been added.
pub(crate) fn keep_boss_last(project: &mut Project, before: &Project) -> Result<(), Diagnostic> {
    let mut bosses = (0..before.maps().len()).filter_map(|map| Some((map, boss_of(before, map)?)));
    let (Some((map, Placed { entry, object: None, .. })), None) = (bosses.next(), bosses.next()) else {
        return Ok(());
    };
    let last = project.maps().len().saturating_sub(1);
    if map + 1 == before.maps().len() && boss_of(project, last).is_none() {
        things::remove(project, &entry.id)?;
        things::add(project, last, ThingEntry { place: None, ..entry })?;
    }
    Ok(())
}

pub(crate) fn boss_of(project: &Project, map: usize) -> Option<Placed> {
    things::of(project, map).into_iter().find(|it| it.entry.kind == ThingKind::Boss)
}

/// Places opponents and things on some maps: all that `whom` covers, or `only` one of those.
pub(crate) fn place(
    project: &mut Project,
    maps: std::ops::Range<usize>,
    whom: Placing,
    only: Option<&str>,
) -> Result<(), Diagnostic> {
    for map in maps {
        // Without a world there is nowhere to stand, which the checks report.
        let Ok(stage) = world::stage(project, map) else { continue };
        let astray: Vec<_> =
            check::misplaced(project, &stage, map).iter().filter_map(|it| it.subject.clone()).collect();
        let moves = |id: &str, subject: fn(String) -> Subject| {
            only.is_none_or(|it| it == id)
                && (whom == Placing::Everyone || astray.contains(&subject(id.into())))
        };
        let (moving_things, things): (Vec<_>, Vec<_>) = things::of(project, map)
            .into_iter()
            .partition(|it| it.object.is_none() && moves(&it.entry.id, Subject::Thing));
        let listed = project.maps()[map].opponents.iter().filter_map(|id| project.opponent(id));
        let (moving, staying): (Vec<_>, Vec<_>) = listed.partition(|it| moves(&it.id, Subject::Opponent));
        let taken: Vec<_> = things
            .iter()
            .map(|it| it.entry.place)
            .chain(staying.iter().map(|it| it.place))
            .flatten()
            .collect();
        let ids: Vec<_> = moving.into_iter().map(|it| it.id.clone()).collect();
        for (id, place) in ids.iter().zip(find_places(&stage, map, &taken, ids.len())?) {
            project.edit_opponent(id, |it| it.place = Some(place))?;
        }
        moving_things.iter().try_for_each(|it| things::edit(project, &it.entry.id, |it| it.place = None))?;
        for thing in moving_things {
            let place = things::find_place(project, map, &thing.entry)?;
            things::edit(project, &thing.entry.id, |it| it.place = Some(place))?;
        }
    }
    Ok(())
}

fn find_places(stage: &Stage, map: usize, taken: &[Pos], wanted: usize) -> Result<Vec<Pos>, Diagnostic> {
    let mut places = Vec::new();
    // A lone map's edges are kept free for a second map only while there is room elsewhere.
    for site in [stage.growing_site(), stage.site()] {
        if places.len() < wanted {
            places = Ground::new(site).choose(taken, wanted, map as u64);
        }
    }
    if places.len() == wanted {
        return Ok(places);
    }
    let message =
        format!("map {} has room for only {}", map + 1, count(taken.len() + places.len(), "opponent"));
    let hint = "clear more ground on the map, or lower \"opponents_per_map\"";
    Err(Diagnostic::error("no-room", MANIFEST, message, hint).fixed_by(Fix::LowerOpponentsPerMap))
}

/// An empty map to follow `maps`, named after the theme that follows the last one's.
pub(crate) fn next_map(project: &Project, maps: &[MapEntry]) -> MapEntry {
    let themes = project.themes();
    let last = maps.last().and_then(|map| themes.iter().position(|theme| theme.id == map.theme));
    let theme = themes.get(last.map_or(0, |index| (index + 1) % themes.len()));
    let name = unused_name(&theme.map_or("Map".to_owned(), |it| place_name(project, it)), maps);
    MapEntry {
        id: project.ids().fresh("map"),
        name,
        theme: theme.map(|it| it.id.clone()).unwrap_or_default(),
        ..MapEntry::default()
    }
}

/// `name`, with a number after it if one of `maps` has it already.
pub(crate) fn unused_name(name: &str, maps: &[MapEntry]) -> String {
    let name = excerpt(name, limits::NAME_CHARS - " 1000".len());
    let taken: HashSet<_> = maps.iter().map(|map| &map.name).filter(|it| it.starts_with(&name)).collect();
    let numbered = (2..).map(|number| format!("{name} {number}"));
    std::iter::once(name.clone()).chain(numbered).find(|it| !taken.contains(it)).unwrap_or_default()
}
