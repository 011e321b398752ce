//! Where a run starts.

use pokelenny_pack::{Pos, World};
use tiled::{Object, ObjectAlignment, ObjectShape, PropertyValue};

use super::layers::{self, Leaf};
use super::reading::{ALIGNMENT, Reading};

/// As many as a map can have opponents.
const MOST_SPOTS: usize = 1_000;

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

/// The object that marks the spawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Marker {
    /// The byte at which it starts in the map's text.
    pub start: usize,
    /// The cell that it marks, counted from the world's corner. It may lie off the map.
    pub cell: [i64; 2],
}

/// How surely an object is the player's spawn, surest lowest; `None` if it is no spawn.
pub(super) fn rank(object: &Object) -> Option<u8> {
    let rank = |label: &String| {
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
    };
    // A tile object with no class of its own has its tile's.
    let tile = object.get_tile().and_then(|it| it.get_tile()).filter(|_| object.user_type.is_empty());
    let class = tile.as_ref().map_or(&object.user_type, |it| &it.user_type);
    // Among objects of the class "spawn", the name tells the player's from an enemy's.
    let is_players = [&object.name, class].iter().any(|it| it.eq_ignore_ascii_case("player"));
    let best = rank(&object.name).into_iter().chain(rank(class)).min();
    best.map(|rank| if is_players { 0 } else { rank })
}

pub(super) fn is_tile(object: &Object) -> bool {
    object.tile_data().is_some() || object.properties.contains_key(ALIGNMENT)
}

/// Every object, with its layer's offset.
fn objects(reading: &Reading) -> impl Iterator<Item = (Object<'_>, [f32; 2])> {
    layers::leaves(&reading.map).into_iter().flat_map(|Leaf { layer, style }| {
        layer.as_object_layer().into_iter().flat_map(|it| it.objects()).map(move |it| (it, style.offset))
    })
}

/// The first of the objects that are most surely the spawn.
pub(super) fn marker(reading: &Reading) -> Option<Marker> {
    let ranked = objects(reading).filter_map(|(object, offset)| Some((rank(&object)?, object, offset)));
    let (_, object, offset) = ranked.min_by_key(|(rank, ..)| *rank)?;
    let cell = marked_cell(reading, &object, offset);
    Some(Marker { start: object.id() as usize, cell })
}

pub(super) fn spots(reading: &Reading) -> Vec<Spot> {
    let spots = objects(reading).filter(|(object, _)| object.user_type.eq_ignore_ascii_case("spot"));
    let spot = |(object, offset): (Object, _)| {
        let [x, y] = marked_cell(reading, &object, offset).map(u32::try_from);
        Some(Spot { name: object.name.clone(), pos: Pos::new(x.ok()?, y.ok()?) })
    };
    spots.filter_map(spot).take(MOST_SPOTS).collect()
}

fn marked_cell(reading: &Reading, object: &Object, offset: [f32; 2]) -> [i64; 2] {
    let cell = [reading.map.tile_width as f32, reading.map.tile_height as f32];
    let [x, y] = footing(object, cell);
    let (sin, cos) = object.rotation.to_radians().sin_cos();
    let point = [object.x + offset[0] + x * cos - y * sin, object.y + offset[1] + x * sin + y * cos];
    let origin = [reading.area.left, reading.area.top].map(i64::from);
    [0, 1].map(|axis| (point[axis] / cell[axis]).floor() as i64 - origin[axis])
}

/// The point that an object marks, from its anchor: a shape's middle, or a tile's bottom left cell.
fn footing(object: &Object, cell: [f32; 2]) -> [f32; 2] {
    let (ObjectShape::Rect { width, height } | ObjectShape::Text { width, height, .. }) = object.shape else {
        return [0.0; 2];
    };
    if !is_tile(object) {
        return [width / 2.0, height / 2.0];
    }
    let alignment = match object.properties.get(ALIGNMENT) {
        Some(PropertyValue::StringValue(name)) => name.parse().ok(),
        _ => object.get_tile().map(|it| it.get_tileset().object_alignment),
    };
    let [across, down] = match alignment.unwrap_or_default() {
        ObjectAlignment::TopLeft => [0.0, 0.0],
        ObjectAlignment::Top => [0.5, 0.0],
        ObjectAlignment::TopRight => [1.0, 0.0],
        ObjectAlignment::Left => [0.0, 0.5],
        ObjectAlignment::Center => [0.5, 0.5],
        ObjectAlignment::Right => [1.0, 0.5],
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => [0.0, 1.0],
        ObjectAlignment::Bottom => [0.5, 1.0],
        ObjectAlignment::BottomRight => [1.0, 1.0],
    };
    // Old files give a tile object no size.
    let [width, height] = if width > 0.0 && height > 0.0 { [width, height] } else { cell };
    [width.min(cell[0]) / 2.0 - width * across, height * (1.0 - down) - height.min(cell[1]) / 2.0]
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
