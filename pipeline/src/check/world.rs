//! Whether the world can be walked: from map to map, and up to every opponent.

use std::collections::BTreeMap;
use std::path::Path;

use pokelenny_files::diagnostic::{Diagnostic, Fix, Subject};
use pokelenny_files::wording::{count, list};
use pokelenny_maps::tiles_to_clear;
use pokelenny_pack::{Pos, World, limits};

use super::parsed::Parsed;
use crate::media;
use crate::place::{objection, stacked};
use crate::project::Project;

const MOVE: &str = "choose another \"place\", as [column, row], or run `pokelenny-pipeline arrange`";

pub(super) fn check(project: &Project, problems: &mut Vec<Diagnostic>) {
    let (Ok(path), Ok(loaded)) = (media::base_map_path(project), media::base_map(project)) else { return };
    let Some(world) = &loaded.world else { return };
    if project.maps().len() > 1 && world.crossings.is_empty() {
        problems.push(no_crossing(&path, world));
    }
    for index in 0..project.maps().len().min(limits::MAPS) {
        problems.extend(misplaced(project, world, index));
    }
}

/// The error for a base map that does not lead from one segment to the next.
pub(crate) fn no_crossing(path: &Path, world: &World) -> Diagnostic {
    let tiles = tiles_to_clear(world);
    let message =
        "no column can be walked to on both the top and the bottom row, so no map leads to the next";
    let hint = format!("clear {}: {}", count(tiles.len(), "tile"), list(&tiles, 40));
    let mut error = Diagnostic::error("no-crossing", path, message, hint);
    error.subject = tiles.first().copied().map(Subject::Tile);
    error
}

/// An error for each opponent of a map who stands where they cannot be met.
pub(crate) fn misplaced(project: &Project, world: &World, map: usize) -> Vec<Diagnostic> {
    let world = &stacked(world, project.maps().len());
    let ids = project.maps()[map].opponents.iter();
    let mut standing = BTreeMap::<Pos, Parsed>::new();
    let mut problems = Vec::new();
    for opponent in ids.filter_map(|id| Parsed::of(project.opponent_document(id)?)) {
        let mut report = |code, what: String| {
            problems.push(
                opponent
                    .error(code, "place", format!("{} {what}", opponent.name()), MOVE)
                    .fixed_by(Fix::MoveOpponent),
            );
        };
        let Some(pos) = opponent.file.place else {
            report("no-place", "has no place".to_owned());
            continue;
        };
        match (objection(world, pos), standing.get(&pos)) {
            (Some(why), _) => report("bad-place", format!("stands at {pos}, which {why}")),
            (None, Some(other)) if other.file.id != opponent.file.id => {
                report("bad-place", format!("stands at {pos}, and so does {}", other.name()));
            }
            (None, _) => drop(standing.insert(pos, opponent)),
        }
    }
    let reached = reached(world, map, &standing.keys().copied().collect::<Vec<_>>());
    for (&pos, opponent) in &standing {
        if !world.neighbours(pos).any(|it| world.index(it).is_some_and(|index| reached[index])) {
            let message = format!("{} at {pos} cannot be reached with the others in place", opponent.name());
            problems.push(opponent.error("unreachable", "place", message, MOVE).fixed_by(Fix::MoveOpponent));
        }
    }
    problems
}

/// The tiles that a player can walk to, who starts the first map at the spawn and the others at the top.
fn reached(world: &World, map: usize, opponents: &[Pos]) -> Vec<bool> {
    let mut entrances = world.crossings.iter().filter(|_| map > 0).map(|&x| Pos::new(x, 0));
    let mut reached = world.reachable(entrances.next().unwrap_or(world.spawn), opponents);
    for entrance in entrances {
        if world.index(entrance).is_some_and(|index| !reached[index]) {
            reached.iter_mut().zip(world.reachable(entrance, opponents)).for_each(|(old, new)| *old |= new);
        }
    }
    reached
}
