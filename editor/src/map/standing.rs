//! The opponents and the spawn: who stands where, and moving them.

use pokelenny_pack::{Look, Pos};
use pokelenny_pipeline::arrange;
use pokelenny_pipeline::project::OpponentFile;

use super::base::{Base, write};
use super::cell::{Cell, cell_of};
use crate::document::Document;
use crate::widgets;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Who {
    Spawn,
    /// By id.
    Opponent(String),
}

pub(super) struct Figure<'a> {
    pub(super) who: Who,
    pub(super) name: &'a str,
    pub(super) look: Option<&'a Look>,
    /// `None` for one who has no place on the map.
    pub(super) place: Option<Pos>,
}

/// The opponents of the selected map.
pub(super) fn opponents(document: &Document) -> impl Iterator<Item = &OpponentFile> {
    let project = document.project();
    let map = document.selection.map_index(project).map(|index| &project.maps()[index]);
    map.into_iter().flat_map(|map| &map.opponents).filter_map(|id| project.opponent(id))
}

/// The spawn, and the opponents of the selected map.
pub(super) fn all<'a>(document: &'a Document, base: &Base) -> Vec<Figure<'a>> {
    let look = document.project().manifest().map(|it| &it.player);
    let spawn = Figure { who: Who::Spawn, name: "Spawn", look, place: Some(base.world().spawn) };
    let opponent = |it: &'a OpponentFile| Figure {
        who: Who::Opponent(it.id.clone()),
        name: widgets::or(&it.name, "Unnamed"),
        look: Some(&it.look),
        place: it.place.filter(|&pos| base.world().index(pos).is_some()),
    };
    [spawn].into_iter().chain(opponents(document).map(opponent)).collect()
}

/// The figure whose feet or head are on `cell`, and that cell counted from its own.
pub(super) fn grab(document: &Document, base: &Base, [x, y]: Cell) -> Option<(Who, Cell)> {
    let figures = all(document, base);
    [0, -1].into_iter().find_map(|rise| {
        let figure = figures.iter().rfind(|it| it.place.map(cell_of) == Some([x, y - rise]))?;
        Some((figure.who.clone(), [0, rise]))
    })
}

/// The selected opponent, if they still need a place.
pub(super) fn waiting<'a>(document: &'a Document, base: &Base) -> Option<Figure<'a>> {
    let selected = Who::Opponent(document.selection.opponent.clone()?);
    all(document, base).into_iter().find(|it| it.who == selected && it.place.is_none())
}

/// Selects the figure on `cell`, or with none there takes the one who is waiting.
pub(super) fn pick_up(document: &mut Document, base: &Base, cell: Cell) -> Option<(Who, Cell)> {
    let (who, grip) = grab(document, base, cell).or_else(|| Some((waiting(document, base)?.who, [0; 2])))?;
    if let Who::Opponent(id) = &who {
        select(document, id);
    }
    Some((who, grip))
}

fn select(document: &mut Document, id: &str) {
    let project = document.project().clone();
    document.selection.pick_opponent(&project, id);
}

/// The tile of `cell` if `who` can stand there, or else why not, as the end of a sentence.
pub(super) fn footing(document: &Document, base: &Base, who: &Who, cell: Cell) -> Result<Pos, String> {
    let (world, pos) = (base.world(), base.pos(cell).ok_or("is off the map")?);
    let leads_on = document.project().maps().len() > 1 && (pos.y == 0 || pos.y == world.height - 1);
    match all(document, base).iter().find(|it| it.who != *who && it.place == Some(pos)) {
        Some(Figure { who: Who::Spawn, .. }) => Err("is the spawn".to_owned()),
        Some(other) => Err(format!("is taken by {}", other.name)),
        None if !world.is_walkable(pos) => Err("is blocked".to_owned()),
        None if *who != Who::Spawn && leads_on && world.crossings.contains(&pos.x) => {
            Err("is a crossing between maps".to_owned())
        }
        None => Ok(pos),
    }
}

/// Puts a figure down, or says why it stays where it was.
pub(super) fn put(document: &mut Document, base: &Base, who: &Who, cell: Cell) {
    if all(document, base).iter().any(|it| it.who == *who && it.place.map(cell_of) == Some(cell)) {
        return;
    }
    match (footing(document, base, who, cell), who) {
        (Err(why), _) => document.tell(format!("Not moved: that tile {why}.")),
        (Ok(pos), Who::Spawn) => {
            document.edit("move the spawn", |project| write(project, base.canvas.move_spawn(pos)?));
        }
        (Ok(pos), Who::Opponent(id)) => {
            let map = document.selection.map_index(document.project());
            document.edit("move an opponent", |project| {
                if let Some(map) = map.filter(|&map| project.map_of(id) != Some(map)) {
                    arrange::move_opponent(project, id, map, usize::MAX)?;
                }
                project.edit_opponent(id, |it| it.place = Some(pos))
            });
            select(document, id);
        }
    }
}
