//! Edits that change what a map is made of: its size, its file and its tilesets. Nobody is left stranded by one.

use std::cmp::Reverse;
use std::path::Path;

use pokelenny_pack::{Bytes, Pos, World};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::map::edit::{Canvas, Cutting, Kit};
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::{Placing, arrange, layouts, things};

use super::cast::is_spawn_lost;
use super::cell::Cell;
use super::target::Target;

/// Resizes a map's own file or the base map, and moves all that is on it by `shift`.
pub(super) fn resize(
    project: &mut Project,
    target: Target,
    size: [u32; 2],
    shift: Cell,
) -> Result<(), Diagnostic> {
    let kit = Kit::of(&target.open(project)?);
    let resized = |canvas: &Canvas| canvas.resize(&kit, size, shift);
    match target {
        Target::Base => layouts::repaint(project, |project| target.change(project, resized), resized)?,
        Target::Map(_) => target.change(project, resized)?,
    }
    rescue_spawn(project, target)?;
    shift_places(project, target, shift, size)?;
    replace_stranded(project, &target.maps(project))
}

/// Keeps everybody on the ground that they stood on, now that its cells are counted from another corner. Those whose
/// ground has gone have no place.
pub(super) fn shift_places(
    project: &mut Project,
    target: Target,
    [x, y]: Cell,
    size: [u32; 2],
) -> Result<(), Diagnostic> {
    let moved = |pos: Pos| {
        let pos = Pos::new(pos.x.checked_add_signed(x)?, pos.y.checked_add_signed(y)?);
        (pos.x < size[0] && pos.y < size[1]).then_some(pos)
    };
    for map in target.maps(project) {
        let entry = project.maps()[map].clone();
        for id in &entry.opponents {
            if project.opponent(id).is_some() {
                project.edit_opponent(id, |it| it.place = it.place.and_then(moved))?;
            }
        }
        entry
            .things
            .iter()
            .try_for_each(|it| things::edit(project, &it.id, |it| it.place = it.place.and_then(moved)))?;
    }
    Ok(())
}

/// A spawn that has been cut off goes to the largest open area, and not to whatever nook is nearest.
fn rescue_spawn(project: &mut Project, target: Target) -> Result<(), Diagnostic> {
    let loaded = target.load(project)?;
    let place = loaded.world.as_ref().filter(|_| is_spawn_lost(&loaded)).and_then(roomiest);
    place.map_or(Ok(()), |pos| target.change(project, |it| it.move_spawn(pos)))
}

/// The tile of the largest open area that is nearest to the spawn.
fn roomiest(world: &World) -> Option<Pos> {
    let mut cells =
        Vec::from_iter((0..world.height).flat_map(|y| (0..world.width).map(move |x| Pos::new(x, y))));
    cells.sort_by_key(|it| it.x.abs_diff(world.spawn.x) + it.y.abs_diff(world.spawn.y));
    let mut unseen = world.walkable.clone();
    let area = |start: Pos| {
        let (mut pending, mut size) = (vec![start], 0);
        while let Some(pos) = pending.pop() {
            if world.index(pos).is_some_and(|index| std::mem::take(&mut unseen[index])) {
                size += 1;
                pending.extend(world.neighbours(pos));
            }
        }
        (Reverse(size), start)
    };
    cells.into_iter().map(area).min_by_key(|it| it.0).map(|it| it.1)
}

/// Finds places for those who cannot be met on these maps, and on their neighbours, whose ways may have moved.
pub(super) fn replace_stranded(project: &mut Project, maps: &[usize]) -> Result<(), Diagnostic> {
    let is_near = |map: &usize| maps.iter().any(|it| it.abs_diff(*map) <= 1);
    (0..project.maps().len())
        .filter(is_near)
        .try_for_each(|map| arrange::auto_place(project, map, Placing::Misplaced))
}

/// Gives a map a file of its own, with the base map's tilesets and layers and nothing on it.
pub(super) fn blank(project: &mut Project, map: usize, size: [u32; 2]) -> Result<(), Diagnostic> {
    let base = Target::Base.open(project)?;
    layouts::give_own(project, map, base.blank(&Kit::of(&base), size)?.bytes)?;
    replace_stranded(project, &[map])
}

/// Copies a picture to beside the target's file, and makes it a tileset there.
pub(super) fn add_tileset(
    project: &mut Project,
    target: Target,
    (source, picture): (&Path, Bytes),
    mut cutting: Cutting,
) -> Result<(), Diagnostic> {
    let ending = source.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let ending: String = ending.chars().filter(char::is_ascii_alphanumeric).collect();
    cutting.source =
        format!("{}.{ending}", project.ids().fresh(&cutting.name)).trim_end_matches('.').to_owned();
    let change = target.open(project)?.add_tileset(&cutting)?;
    project.set_file(&change.path.with_file_name(&cutting.source), Some(picture))?;
    target.write(project, change)
}
