//! The list of who and what is on the map. Picking one walks there, so nobody has to find the way by sight.

use std::cell::Cell;
use std::rc::Rc;

use pokelenny_pack::{Pos, Thing, ThingKind};
use pokelenny_rules::quiz::{Direction, Run};
use pokelenny_words::tr;

use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Ui};

/// Where the list leaves the map and the tile that were picked.
pub(super) type Errand = Rc<Cell<Option<(usize, Pos)>>>;

pub(super) struct Places {
    /// Each with its label. Whoever is nearest comes first, and the ways off the map last.
    places: Vec<(String, (usize, Pos))>,
    errand: Errand,
}

impl Places {
    pub(super) fn new(run: &Run, errand: &Errand) -> Self {
        let map = run.map();
        let things = run.things(map).map(|(_, it)| (label(it), it.place));
        let standing = run.live(map).map(|(_, it)| (it.name.clone(), it.place)).chain(things);
        let mut found: Vec<_> = standing
            .filter_map(|(name, place)| Some((run.route(|pos| pos == place)?.len(), name, place)))
            .collect();
        found.sort_by_key(|(steps, ..)| *steps);
        let mut places: Vec<_> = found
            .into_iter()
            .map(|(steps, name, place)| (tr!("places-away", name, steps), (map, place)))
            .collect();
        places.extend([Direction::South, Direction::North].into_iter().filter_map(|way| exit(run, way)));
        Self { places, errand: Rc::clone(errand) }
    }
}

fn label(thing: &Thing) -> String {
    let kind = match thing.kind {
        ThingKind::Boss => tr!("boss"),
        ThingKind::Duellist => tr!("duellist"),
        ThingKind::Guide => tr!("guide"),
        _ => tr!("sign"),
    };
    if thing.name.is_empty() { kind.to_owned() } else { tr!("places-thing", kind, name = thing.name) }
}

/// The way off the player's map at this `edge`, if there is one.
fn exit(run: &Run, edge: Direction) -> Option<(String, (usize, Pos))> {
    let map = run.map().checked_add_signed(edge.offset()[1] as isize)?;
    let name = &run.pack().maps.get(map)?.name;
    let label = match edge {
        Direction::North => tr!("places-back", name),
        _ if run.is_open(map) => tr!("places-onward", name),
        _ => tr!("places-locked").to_owned(),
    };
    Some((label, (map, run.arrival(edge)?)))
}

impl Screen for Places {
    fn name(&self, _game: &Game) -> &'static str {
        "Places"
    }

    fn frame(&mut self, ui: &mut Ui, _game: &mut Game) -> Next {
        let buttons: Vec<_> =
            self.places.iter().map(|(label, _)| label.as_str()).chain([tr!("close")]).collect();
        let blocks = vec![Block::Heading(tr!("places").to_owned())];
        let columns = if ui.is_narrow() || ui.is_short() { 1 } else { 2 };
        let pressed = Card { width: 720.0, columns, ..Card::new(blocks, &buttons) }.show(ui);
        self.errand.set(pressed.and_then(|it| self.places.get(it)).map(|(_, place)| *place));
        Next::pop_if(pressed.is_some() || ui.cancelled())
    }
}
