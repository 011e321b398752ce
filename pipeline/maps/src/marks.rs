//! Objects whose class means something to the game: spots, things, the exit and the entrance.

use std::collections::BTreeMap;

use pokelenny_pack::{Pos, ThingKind, World, limits};

use super::normal;
use super::objects::{self, Item};
use super::reading::Reading;

/// As many as a map can have opponents.
const MOST_SPOTS: usize = 1_000;
/// The map's property that, set to false, makes its objects no things whatever their class.
pub(super) const THINGS: &str = "things";

/// An object of the class `spot`: a good place for an opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spot {
    /// The landmark that it belongs to. Several spots may share one.
    pub name: String,
    /// Its tile, which may be blocked or off the map.
    pub pos: Pos,
}

impl Spot {
    /// A spot of the landmark `name`.
    pub fn new(name: &str, pos: Pos) -> Self {
        Self { name: name.to_owned(), pos }
    }
}

/// An object of the class `sign`, `guide`, `boss` or `duellist`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ThingObject {
    /// What a [`Canvas`](crate::edit::Canvas) of the same file knows it by.
    pub object: usize,
    /// Its id in Tiled, or without one a number that no other has.
    pub id: u64,
    /// Its class.
    pub kind: ThingKind,
    /// Its name.
    pub name: String,
    /// Its tile, unless it is off the map.
    pub pos: Option<Pos>,
    /// Its properties, by their names in lower case.
    pub properties: BTreeMap<String, String>,
}

/// An end of the way between two maps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Where a step south leads to the next map.
    Exit,
    /// Where that step arrives.
    Entrance,
}

impl End {
    /// The class of the object that marks it.
    pub const fn class(self) -> &'static str {
        match self {
            Self::Exit => "exit",
            Self::Entrance => "entrance",
        }
    }

    pub(super) fn markers(self, reading: &Reading) -> impl Iterator<Item = Item<'_>> {
        objects::all(reading).filter(move |it| it.class().eq_ignore_ascii_case(self.class()))
    }

    /// The last open tile from `pos` in the direction in which this end leaves the map.
    pub(super) fn against_the_wall(self, world: &World, pos: Pos) -> Pos {
        let step = if self == Self::Exit { 1 } else { -1 };
        let next = |it: &Pos| Some(Pos::new(it.x, it.y.wrapping_add_signed(step)));
        std::iter::successors(Some(pos), next).take_while(|&it| world.is_walkable(it)).last().unwrap_or(pos)
    }
}

/// The object's cell, unless that is north or west of the map.
pub(super) fn pos(item: &Item) -> Option<Pos> {
    let [x, y] = item.cell().map(u32::try_from);
    Some(Pos::new(x.ok()?, y.ok()?))
}

fn kind(class: &str) -> Option<ThingKind> {
    let class = class.to_lowercase().replace("duelist", "duellist");
    ThingKind::ALL.iter().copied().find(|it| it.name() == class)
}

/// Whether an object only marks a place, and so is neither drawn nor a wall.
pub(super) fn is_mark(item: &Item) -> bool {
    let class = item.class().to_lowercase();
    (kind(&class).is_some() && has_things(item.object.map()))
        || (!item.is_tile() && ["spot", "exit", "entrance"].contains(&class.as_str()))
}

fn has_things(map: &tiled::Map) -> bool {
    normal::switched(&map.properties, THINGS) != Some(false)
}

pub(super) fn spots(reading: &Reading) -> Vec<Spot> {
    let spots = objects::all(reading).filter(|it| it.object.user_type.eq_ignore_ascii_case("spot"));
    spots.filter_map(|it| Some(Spot::new(&it.object.name, pos(&it)?))).take(MOST_SPOTS).collect()
}

pub(super) fn things(reading: &Reading) -> Vec<ThingObject> {
    let thing = |(index, item): (u64, Item)| {
        let kind = kind(&item.class())?;
        let named = |name: &String| Some((name.clone(), item.property(name)?.to_owned()));
        let id = item.property(super::reading::ID).and_then(|it| it.parse().ok());
        Some(ThingObject {
            object: item.start(),
            id: id.unwrap_or(u64::from(u32::MAX) + index),
            kind,
            name: item.object.name.clone(),
            pos: pos(&item).filter(|it| it.x < reading.area.width && it.y < reading.area.height),
            properties: item.object.properties.keys().filter_map(named).collect(),
        })
    };
    let objects = (1..).zip(objects::all(reading)).filter(|_| has_things(&reading.map));
    objects.filter_map(thing).take(limits::THINGS + 1).collect()
}
