//! Putting figures down: where each may stand, and the edit that moves it.

use pokelenny_pack::{Pos, ThingKind};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::map::End;
use pokelenny_pipeline::project::{Project, ThingEntry};
use pokelenny_pipeline::{arrange, things};

use super::cast::{Figure, Who};
use super::cell::{Cell, cell_of};
use super::level::Level;
use super::target::Target;
use crate::document::Document;
use crate::things::kind_name;

/// The opponent or the thing that is selected, if it is on this map.
pub(super) fn selected<'a>(document: &Document, level: &'a Level) -> Option<&'a Figure> {
    level.cast.figures.iter().find(|it| match &it.who {
        Who::Opponent(id) => document.selection.opponent.as_ref() == Some(id),
        Who::Thing(id, _) => document.selection.thing.as_ref() == Some(id),
        _ => false,
    })
}

/// The same, if it still needs a place.
pub(super) fn waiting<'a>(document: &Document, level: &'a Level) -> Option<&'a Figure> {
    selected(document, level).filter(|it| it.place.is_none())
}

/// Selects the figure on `cell`, or with none there takes the one who is waiting.
pub(super) fn pick_up(document: &mut Document, level: &Level, cell: Cell) -> Option<(Who, Cell)> {
    let (who, grip) =
        level.cast.grab(cell).or_else(|| Some((waiting(document, level)?.who.clone(), [0; 2])))?;
    select(document, &who);
    Some((who, grip))
}

fn select(document: &mut Document, who: &Who) {
    let project = document.project().clone();
    match who {
        Who::Opponent(id) => document.selection.pick_opponent(&project, id),
        Who::Thing(id, _) => document.selection.pick_thing(&project, id),
        _ => {}
    }
}

/// The tile of `cell` if `who` can stand there, or else why not, as the end of a sentence.
pub(super) fn footing(level: &Level, who: &Who, cell: Cell) -> Result<Pos, String> {
    let (cast, pos) = (&level.cast, level.pos(cell).ok_or("is off the map")?);
    let is_mark = |who: &Who| matches!(who, Who::Spawn | Who::End(_));
    let is_in_the_way =
        |it: &&Figure| it.who != *who && it.place == Some(pos) && !(is_mark(who) && is_mark(&it.who));
    match cast.figures.iter().rfind(is_in_the_way) {
        Some(other) if is_mark(&other.who) => Err(format!("is the {}", other.name.to_lowercase())),
        Some(other) => Err(format!("is taken by {}", other.name)),
        // A sign may stand for one that is painted on the map.
        None if !level.ground.is_walkable(pos) && !matches!(who, Who::Thing(_, ThingKind::Sign)) => {
            Err("is blocked".to_owned())
        }
        None if !is_mark(who) && cast.ways_in.iter().chain(&cast.ways_out).any(|&it| it == pos) => {
            Err("is a crossing between maps".to_owned())
        }
        None if !is_mark(who) && pos == level.ground.spawn => Err("is kept free for the start".to_owned()),
        None => Ok(pos),
    }
}

/// Puts a figure down, or says why it stays where it was.
pub(super) fn put(document: &mut Document, level: &Level, who: &Who, cell: Cell) {
    if level.cast.figure(who).is_some_and(|it| it.place.map(cell_of) == Some(cell)) {
        return;
    }
    let (map, target) = (level.which.map, level.which.target);
    let pos = match footing(level, who, cell) {
        Ok(pos) => pos,
        Err(why) => return document.tell(format!("Not moved: that tile {why}.")),
    };
    match who {
        Who::Spawn => {
            document.edit("move the start", |project| target.change(project, |it| it.move_spawn(pos)))
        }
        Who::End(end) => {
            let label = format!("move the {}", end.class());
            document.edit(&label, |project| target.mark(project, |it| it.move_end(*end, pos)))
        }
        Who::Thing(id, kind) => {
            let label = format!("move the {}", kind.name());
            document.edit(&label, |project| match object(project, map, id) {
                Some((target, object)) => target.change(project, |it| it.move_object(object, pos)),
                None => things::edit(project, id, |it| it.place = Some(pos)),
            })
        }
        Who::Opponent(id) => document.edit("move an opponent", |project| {
            if let Some(map) = map.filter(|&map| project.map_of(id) != Some(map)) {
                arrange::move_opponent(project, id, map, usize::MAX)?;
            }
            project.edit_opponent(id, |it| it.place = Some(pos))
        }),
    };
    select(document, who);
}

/// Gives a map with a closed border an exit or an entrance, as far south or north as the player can walk.
pub(super) fn mark_end(document: &mut Document, level: &Level, end: End) {
    let (ground, who) = (&level.ground, Who::End(end));
    let reached = (0..).zip(ground.reachable(level.cast.start, &[])).filter(|it| it.1);
    let cells = reached.map(|(index, _): (u32, _)| Pos::new(index % ground.width, index / ground.width));
    let edge = if end == End::Exit { ground.height } else { 0 };
    let free = cells.filter(|&it| footing(level, &who, cell_of(it)).is_ok());
    if let Some(pos) = free.min_by_key(|it| (it.y.abs_diff(edge), it.x.abs_diff(ground.width / 2))) {
        put(document, level, &who, cell_of(pos));
    }
}

/// The file and the object of a thing that was placed in Tiled.
fn object(project: &Project, map: Option<usize>, id: &str) -> Option<(Target, usize)> {
    let object = things::of(project, map?).into_iter().find(|it| it.entry.id == id)?.object?;
    let is_painted = project.maps()[map?].painted.is_some();
    Some((if is_painted { Target::Map(map?) } else { Target::under(project, map) }, object))
}

/// Takes a thing off the map, wherever it is kept.
pub(super) fn remove_thing(project: &mut Project, map: Option<usize>, id: &str) -> Result<(), Diagnostic> {
    match object(project, map, id) {
        Some((target, object)) => target.change(project, |it| it.remove_object(object)),
        None => things::remove(project, id),
    }
}

/// Adds a thing on a cell, and gives its id.
pub(super) fn add_thing(
    document: &mut Document,
    level: &Level,
    kind: ThingKind,
    cell: Cell,
) -> Option<String> {
    let (map, mut entry) = (level.which.map?, ThingEntry::default());
    let place = footing(level, &Who::Thing(String::new(), kind), cell);
    let place = place.map_err(|why| document.tell(format!("Not placed: that tile {why}."))).ok()?;
    (entry.kind, entry.place) = (kind, Some(place));
    let id = document.edit(&format!("add a {}", kind.name()), |project| things::add(project, map, entry))?;
    select(document, &Who::Thing(id.clone(), kind));
    document.tell(format!("{} placed. Fill in its form on the right.", kind_name(kind)));
    Some(id)
}
