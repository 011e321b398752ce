//! What the maps of other games mean by their names.

use std::collections::BTreeSet;
use std::path::Path;

use pokelenny_files::store::Source;
use pokelenny_pack::{Pos, World};
use serde_json::Value;

use super::reading::Reading;
use super::wall::Wall;
use super::{links, spawn, walls};

/// How words for a wall begin.
const STEMS: [&str; 8] = ["colli", "obstac", "block", "solid", "impass", "unpass", "unwalk", "barrier"];
/// Words that take a name's meaning away.
const DENIALS: [&str; 8] = ["no", "non", "not", "without", "shadow", "shadows", "decor", "decoration"];
/// Folders above a map in which its Tiled project is looked for.
const PROJECT_DEPTH: usize = 4;
/// The fewest tiles that make a room.
const ROOM: usize = 9;

/// Whether a name, in lower case, speaks of walls. `isSolid` and `wallLayer` have lost their humps by now.
fn means_wall(name: &str) -> bool {
    let is_wall = |word: &str| {
        let word = ["is", "has", "can"].iter().find_map(|it| word.strip_prefix(it)).unwrap_or(word);
        STEMS.iter().any(|it| word.starts_with(it))
            || (word.starts_with("wall") && !word.starts_with("wallp") && !word.starts_with("wallet"))
            || ["wall", "walls", "collision", "collisions", "collider", "colliders", "blocker", "blocking"]
                .iter()
                .any(|it| {
                    word.strip_suffix(it)
                        .is_some_and(|rest| !["no", "non", "not", "un"].iter().any(|it| rest.ends_with(it)))
                })
    };
    let words = || super::layers::words(name);
    words().any(is_wall) && !words().any(|it| DENIALS.contains(&it))
}

/// What a map most likely means for walls, but for its empty cells.
pub(super) fn walls(reading: &Reading, solid_classes: &BTreeSet<String>) -> Vec<Wall> {
    let is_taken = |wall: &Wall| match wall {
        Wall::TileObjects => true,
        Wall::Class(class) if solid_classes.contains(class) => true,
        _ => wall.name().is_some_and(means_wall),
    };
    walls::candidates(reading).into_iter().filter(is_taken).collect()
}

/// The classes that are walls by default, according to the nearest `.tiled-project`.
pub(super) fn solid_classes(source: &dyn Source, map: &Path) -> BTreeSet<String> {
    let folders =
        std::iter::successors(Some(links::folder(map).to_owned()), |it| Some(links::tidy(&it.join(".."))));
    let project = folders.take(PROJECT_DEPTH).find_map(|folder| {
        let name = source.names(&folder).into_iter().find(|it| it.ends_with(".tiled-project"))?;
        serde_json::from_slice::<Value>(&source.read(&folder.join(name)).ok()?).ok()
    });
    let items = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let name = |value: &Value| value["name"].as_str().unwrap_or_default().to_lowercase();
    let is_solid = |class: &&Value| {
        items(&class["members"]).iter().any(|it| it["value"] == true && means_wall(&name(it)))
    };
    items(&project.unwrap_or_default()["propertyTypes"]).iter().filter(is_solid).map(name).collect()
}

/// Whether the ground is a room with walls, and nothing beyond them. `is_marked` says that the spawn was given.
pub(super) fn is_closed_room(mut world: World, is_marked: bool) -> bool {
    let void = walls::void(&world);
    if !void.iter().zip(&world.walkable).any(|(&void, &open)| void && open) {
        return false;
    }
    world.walkable.iter_mut().zip(&void).for_each(|(open, void)| *open &= !void);
    let start = if is_marked { Some(world.spawn) } else { spawn::fallback(&world) };
    let Some(start) = start else { return false };
    let room = world.reachable(start, &[]);
    let inside = (0..)
        .zip(&room)
        .filter(|it| *it.1)
        .map(|(index, _)| Pos::new(index % world.width, index / world.width));
    let beside = inside.clone().flat_map(|it| world.neighbours(it)).filter_map(|it| world.index(it));
    let (gaps, walls): (Vec<_>, Vec<_>) = beside.filter(|&it| !room[it]).partition(|&it| void[it]);
    // A doorway leaves a room a room.
    inside.count() >= ROOM && walls.len() > 3 * gaps.len()
}
