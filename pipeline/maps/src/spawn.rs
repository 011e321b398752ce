//! Where a run starts.

use pokelenny_pack::{Pos, World};

use super::objects::{self, Item};
use super::reading::Reading;
use super::{layers, normal};

/// The map's property that gives the name, class or layer by which its spawn is known.
pub(super) const SPAWN: &str = "spawn";

/// The object that marks the spawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Marker {
    /// The byte at which it starts in the map's text.
    pub start: usize,
    /// The cell that it marks, counted from the world's corner. It may lie off the map.
    pub cell: [i64; 2],
}

/// How surely a name is the player's spawn's, surest lowest; `None` if it is no spawn's.
fn rank_of(label: &str) -> Option<u8> {
    let label = label.to_lowercase();
    let is_key = |word: &str| matches!(word, "spawn" | "start" | "spawnpoint");
    let is_plain = |word| is_key(word) || matches!(word, "player" | "point" | "position");
    match () {
        () if !label.contains("spawn") && !label.contains("start") => None,
        () if label.contains("player") => Some(0),
        () if layers::words(&label).all(is_plain) => Some(1),
        () if layers::words(&label).any(is_key) => Some(2),
        () => Some(3),
    }
}

/// The same for an object, by its name and its class.
fn rank(item: &Item) -> Option<u8> {
    let labels = [item.object.name.clone(), item.class()];
    // Among objects of the class "spawn", the name tells the player's from an enemy's.
    let is_players = labels.iter().any(|it| it.eq_ignore_ascii_case("player"));
    labels.iter().filter_map(|it| rank_of(it)).min().map(|rank| if is_players { 0 } else { rank })
}

/// Its name, its class, its property `type` and its layer's name.
fn labels(item: &Item) -> [String; 4] {
    let by_property = item.property("type").unwrap_or_default().trim().to_owned();
    [item.object.name.clone(), item.class(), by_property, item.leaf.layer.name.clone()]
}

fn is_named_by_map(item: &Item) -> bool {
    let label = normal::text(&item.object.map().properties, SPAWN).map(str::trim).filter(|it| !it.is_empty());
    label.is_some_and(|label| labels(item).iter().any(|it| it.eq_ignore_ascii_case(label)))
}

/// Whether an object stands for somebody's spawn, and so is not drawn.
pub(super) fn is_spawn(item: &Item) -> bool {
    is_named_by_map(item) || rank(item).is_some()
}

/// The first object that the map's property names, or else the first of those that are most surely the spawn.
pub(super) fn marker(reading: &Reading) -> Option<Marker> {
    let surest = || objects::all(reading).filter_map(|it| Some((rank(&it)?, it))).min_by_key(|it| it.0);
    let item = objects::all(reading).find(is_named_by_map).or_else(|| Some(surest()?.1))?;
    Some(Marker { start: item.start(), cell: item.cell() })
}

/// What the map's property should name, if its spawn is marked in a way that other games have.
pub(super) fn label(reading: &Reading) -> Option<String> {
    if normal::text(&reading.map.properties, SPAWN).is_some() {
        return None;
    }
    let loosely = |(index, label): (usize, String)| {
        let lower = label.to_lowercase();
        let is_player = layers::words(&lower).eq(["player"]);
        let rank = rank_of(&label).or(lower.contains("player").then_some(if is_player { 1 } else { 3 }))?;
        // A layer's name says less of an object than its own names do.
        Some((2 * rank + if index == 3 { 3 } else { 1 }, label))
    };
    let strictly = objects::all(reading).filter_map(|it| rank(&it)).min().map_or(u8::MAX, |it| 2 * it);
    let ranked = objects::all(reading).flat_map(|it| labels(&it).into_iter().enumerate().filter_map(loosely));
    ranked.min_by_key(|it| it.0).filter(|it| it.0 < strictly).map(|it| it.1)
}

/// The walkable tile of the largest area that lies nearest the top centre.
pub(super) fn fallback(world: &World) -> Option<Pos> {
    let mut unseen = world.walkable.clone();
    let mut best = None;
    for start in cells(world) {
        let mut area = Vec::new();
        let mut pending = vec![start];
        while let Some(pos) = pending.pop() {
            if world.index(pos).is_some_and(|index| std::mem::take(&mut unseen[index])) {
                area.push(pos);
                pending.extend(world.neighbours(pos));
            }
        }
        let size = std::cmp::Reverse(area.len());
        let nearest =
            area.into_iter().map(|pos| (size, distance(pos, [(world.width / 2).into(), 0]), pos)).min();
        best = best.into_iter().chain(nearest).min();
    }
    best.map(|(.., pos)| pos)
}

/// The walkable tile nearest to a cell.
pub(super) fn nearest(world: &World, cell: [i64; 2]) -> Option<Pos> {
    cells(world).filter(|&pos| world.is_walkable(pos)).min_by_key(|&pos| distance(pos, cell))
}

fn cells(world: &World) -> impl Iterator<Item = Pos> {
    (0..world.height).flat_map(|y| (0..world.width).map(move |x| Pos { x, y }))
}

/// The square of the distance.
fn distance(pos: Pos, [x, y]: [i64; 2]) -> i128 {
    i128::from(i64::from(pos.x) - x).pow(2) + i128::from(i64::from(pos.y) - y).pow(2)
}
