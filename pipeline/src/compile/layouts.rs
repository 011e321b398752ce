//! Gathering the base map and the maps that differ from it, with one set of tiles for all.

use std::sync::Arc;

use pokelenny_files::diagnostic::{Diagnostic, Subject};
use pokelenny_pack::World;

use crate::project::Project;
use crate::world;

/// The worlds of a pack.
pub(super) struct Layouts {
    pub(super) base: World,
    pub(super) others: Vec<World>,
    /// For each map, its index among `others` unless it is the base map. One that cannot be read stands as that.
    pub(super) of_maps: Vec<Option<usize>>,
}

/// None without a base map. Its problems come first.
pub(super) fn gather(project: &Project, problems: &mut Vec<Diagnostic>) -> Option<Layouts> {
    let base = world::base_sketch(project).map_err(|error| problems.push(error)).ok()?;
    let shared = base.loaded().diagnostics.clone();
    problems.extend(shared.iter().cloned());
    base.loaded().world.as_ref()?;
    let (mut sketches, mut of_maps) = (vec![base], Vec::new());
    for (index, sketch) in world::sketches(project).into_iter().enumerate() {
        let Some(sketch) = sketch.map_err(|error| problems.push(error)).ok() else {
            of_maps.push(None);
            continue;
        };
        let mut position = sketches.iter().position(|it| Arc::ptr_eq(it, &sketch));
        if position.is_none() {
            let map = &project.maps()[index];
            // A painting inherits the base map's problems, and only the first map has any use for its spawn.
            let is_inherited =
                |it: &Diagnostic| map.file.is_none() && shared.iter().any(|old| old.message == it.message);
            let is_news = |it: &&Diagnostic| !is_inherited(it) && (index == 0 || it.code != "spawn-blocked");
            problems.extend(sketch.loaded().diagnostics.iter().filter(is_news).cloned().map(
                |mut problem| {
                    problem.subject = Some(match problem.subject {
                        Some(Subject::Tile(pos)) => Subject::MapTile(map.id.clone(), pos),
                        _ => Subject::Map(map.id.clone()),
                    });
                    problem
                },
            ));
            if sketch.loaded().world.is_some() {
                position = Some(sketches.len());
                sketches.push(sketch);
            }
        }
        of_maps.push(position.and_then(|it| it.checked_sub(1)));
    }
    let worlds = world::library(project).join(&sketches).map_err(|error| problems.push(error)).ok()?;
    let (base, others) = worlds.split_first()?;
    Some(Layouts { base: base.clone(), others: others.to_vec(), of_maps })
}
