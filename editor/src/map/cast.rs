//! Who and what stands on a map, and its ways in and out.

use pokelenny_pack::{Look, Pos, ThingKind};
use pokelenny_pipeline::layouts;
use pokelenny_pipeline::map::{End, Loaded};
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::things::{self, Placed};

use super::cell::{Cell, cell_of};
use super::target::Target;
use crate::things::title;
use crate::widgets;

/// Something that is dragged from tile to tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Who {
    Spawn,
    End(End),
    /// By id.
    Opponent(String),
    /// By id.
    Thing(String, ThingKind),
}

pub(super) struct Figure {
    pub(super) who: Who,
    pub(super) name: String,
    pub(super) look: Option<Look>,
    /// `None` for one who has no place on the map.
    pub(super) place: Option<Pos>,
}

#[derive(Default)]
pub(super) struct Cast {
    pub(super) figures: Vec<Figure>,
    pub(super) things: Vec<Placed>,
    /// Where the player comes from.
    pub(super) start: Pos,
    pub(super) ways_in: Vec<Pos>,
    pub(super) ways_out: Vec<Pos>,
    /// Whether a map comes before it, and no way leads here from there.
    pub(super) is_shut_out: bool,
    /// Whether another map follows.
    pub(super) leads_on: bool,
    /// Whether the base map is shown in place of one that differs from it, on which nobody stands.
    pub(super) is_absent: bool,
}

/// Whether a map's spawn is marked on a wall, or off the map.
pub(super) fn is_spawn_lost(loaded: &Loaded) -> bool {
    loaded.diagnostics.iter().any(|it| it.code == "spawn-blocked")
}

impl Cast {
    /// Those of a map, as they are shown on the target.
    pub(super) fn of(project: &Project, map: Option<usize>, target: Target, loaded: &Loaded) -> Self {
        let Some(shown) = &loaded.world else { return Self::default() };
        let look = project.manifest().map(|it| it.player.clone());
        let spawn = Figure { who: Who::Spawn, name: "Start".to_owned(), look, place: Some(shown.spawn) };
        let map = map.filter(|&it| target != Target::Base || project.maps()[it].painted.is_none());
        let Some((map, stage)) = map.and_then(|it| Some((it, layouts::stage(project, it).ok()?))) else {
            let row = |y| Vec::from_iter(shown.crossings.iter().map(|&x| Pos::new(x, y)));
            let (ways_in, ways_out) = (row(0), row(shown.height - 1));
            let (figures, leads_on) = (vec![spawn], project.maps().len() > 1 && !ways_out.is_empty());
            return Self {
                figures,
                start: shown.spawn,
                ways_in,
                ways_out,
                leads_on,
                is_absent: true,
                ..Self::default()
            };
        };
        let end = |(end, name, ways): (End, &str, &[Pos])| {
            let place = Some(*ways.get(ways.len() / 2)?);
            Some(Figure { who: Who::End(end), name: name.to_owned(), look: None, place })
        };
        let ends =
            [(End::Entrance, "Entrance", &stage.ways_in[..]), (End::Exit, "Exit", &stage.ways_out[..])];
        // Only the first map starts at its spawn. Another's is shown when a warning asks for it to be moved.
        let has_spawn = map == 0 || is_spawn_lost(loaded);
        let mut figures = Vec::from_iter(ends.into_iter().filter_map(end).chain(has_spawn.then_some(spawn)));
        let on_map = |place: Option<Pos>| place.filter(|&pos| shown.index(pos).is_some());
        figures.extend(project.maps()[map].opponents.iter().filter_map(|id| project.opponent(id)).map(
            |it| Figure {
                who: Who::Opponent(it.id.clone()),
                name: widgets::or(&it.name, "Unnamed").to_owned(),
                look: Some(it.look.clone()),
                place: on_map(it.place),
            },
        ));
        let things = things::of(project, map);
        figures.extend(things.iter().map(|Placed { entry, .. }| Figure {
            who: Who::Thing(entry.id.clone(), entry.kind),
            name: title(entry),
            look: things::look(project, entry),
            place: on_map(entry.place),
        }));
        let (start, leads_on) = (stage.start(), map + 1 < project.maps().len());
        Self {
            figures,
            things,
            start,
            ways_in: stage.ways_in.clone(),
            ways_out: stage.ways_out.clone(),
            leads_on,
            is_shut_out: map > 0 && stage.ways_in.is_empty(),
            is_absent: false,
        }
    }

    pub(super) fn figure(&self, who: &Who) -> Option<&Figure> {
        self.figures.iter().find(|it| it.who == *who)
    }

    pub(super) fn thing(&self, id: &str) -> Option<&Placed> {
        self.things.iter().find(|it| it.entry.id == id)
    }

    /// The figure whose feet or head are on a cell, and that cell counted from its own.
    pub(super) fn grab(&self, [x, y]: Cell) -> Option<(Who, Cell)> {
        let at = |rise: i32| {
            let is_there = |it: &&Figure| {
                it.place.map(cell_of) == Some([x, y - rise]) && (rise == 0 || it.look.is_some())
            };
            Some((self.figures.iter().rfind(is_there)?.who.clone(), [0, rise]))
        };
        let way = |(end, ways): (End, &Vec<Pos>)| {
            let is_there = ways.iter().any(|&it| cell_of(it) == [x, y]) && !self.is_absent;
            is_there.then_some((Who::End(end), [0; 2]))
        };
        let ends = [(End::Entrance, &self.ways_in), (End::Exit, &self.ways_out)];
        at(0).or_else(|| at(-1)).or_else(|| ends.into_iter().find_map(way))
    }

    /// The tiles that are taken while the opponents stand, and those that are taken for ever. A boss waits for the
    /// opponents, and a duellist can be beaten first.
    pub(super) fn obstacles(&self) -> [Vec<Pos>; 2] {
        let stays = |who: &Who, is_for_ever: bool| match who {
            Who::Thing(_, kind) => kind.has_pages() || *kind == ThingKind::Boss && !is_for_ever,
            _ => matches!(who, Who::Opponent(_)) && !is_for_ever,
        };
        [false, true].map(|when| {
            self.figures.iter().filter(|it| stays(&it.who, when)).filter_map(|it| it.place).collect()
        })
    }
}
