//! A map's layout: what is drawn, and where one can walk.

use serde::{Deserialize, Serialize};

use crate::Image;

/// A tile of a segment, counted from its top left corner. Files write it as `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u32; 2]", into = "[u32; 2]")]
pub struct Pos {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Pos {
    /// The tile in column `x` of row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }
}

impl From<[u32; 2]> for Pos {
    fn from([x, y]: [u32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for [u32; 2] {
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y]
    }
}

impl std::fmt::Display for Pos {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A way between a map and the next. The tile south of `from` and the one north of `to` are never walkable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[Pos; 2]", into = "[Pos; 2]")]
pub struct Crossing {
    /// The tile from which a step south leads on.
    pub from: Pos,
    /// The next map's tile on which that step ends. A step north from it leads back.
    pub to: Pos,
}

impl From<[Pos; 2]> for Crossing {
    fn from([from, to]: [Pos; 2]) -> Self {
        Self { from, to }
    }
}

impl From<Crossing> for [Pos; 2] {
    fn from(crossing: Crossing) -> Self {
        [crossing.from, crossing.to]
    }
}

/// The base map, or the layout of a [`Map`](crate::Map) that differs from it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct World {
    /// Columns.
    pub width: u32,
    /// Rows in one segment.
    pub height: u32,
    /// Width and height of a grid cell in pixels.
    pub tile_size: [u32; 2],
    /// Pictures of tiles. Each picture's edge is repeated one pixel outwards, so that no zoom shows seams.
    pub atlases: Vec<Image>,
    /// The tiles that cells refer to.
    pub tiles: Vec<Tile>,
    /// The visible tile layers, lowest first.
    #[serde(deserialize_with = "crate::grid::layers")]
    pub layers: Vec<Layer>,
    /// Whether rows are drawn from the right, which matters where tiles overlap.
    pub right_to_left: bool,
    /// Whether layers are drawn from the bottom row up.
    pub bottom_to_top: bool,
    /// Whether each tile can be stood on, row by row.
    pub walkable: Vec<bool>,
    /// Where a run starts, on the first map.
    pub spawn: Pos,
    /// The columns in which the bottom row would lead to its own top row, in rising order. Between two maps,
    /// ask [`Pack::crossings`](crate::Pack::crossings).
    pub crossings: Vec<u32>,
}

impl World {
    /// The index of `pos` in a row-by-row grid, if it lies on the map.
    pub fn index(&self, pos: Pos) -> Option<usize> {
        (pos.x < self.width && pos.y < self.height).then(|| (pos.y * self.width + pos.x) as usize)
    }

    /// Whether `pos` lies on the map and can be stood on.
    pub fn is_walkable(&self, pos: Pos) -> bool {
        self.index(pos).is_some_and(|index| self.walkable[index])
    }

    /// The tiles of the map that share a side with `pos`.
    pub fn neighbours(&self, Pos { x, y }: Pos) -> impl Iterator<Item = Pos> {
        [(x, y + 1), (x + 1, y), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))]
            .into_iter()
            .map(|(x, y)| Pos { x, y })
            .filter(|pos| pos.x < self.width && pos.y < self.height)
    }

    /// Row by row, whether each tile can be walked to from `start` without entering one of `obstacles`.
    pub fn reachable(&self, start: Pos, obstacles: &[Pos]) -> Vec<bool> {
        let mut open = self.walkable.clone();
        for index in obstacles.iter().filter_map(|&pos| self.index(pos)) {
            open[index] = false;
        }
        let mut reached = vec![false; open.len()];
        let mut pending = vec![start];
        while let Some(pos) = pending.pop() {
            if let Some(index) = self.index(pos).filter(|&index| open[index] && !reached[index]) {
                reached[index] = true;
                pending.extend(self.neighbours(pos));
            }
        }
        reached
    }
}

/// What a cell shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    /// Pixels by which the picture is moved, after its bottom left corner is put on the cell's.
    pub offset: [i32; 2],
    /// One frame for a still tile, several for an animation.
    pub frames: Vec<Frame>,
}

/// One picture of a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// Index into [`World::atlases`].
    pub atlas: usize,
    /// Left, top, width and height in that atlas.
    pub rect: [u32; 4],
    /// How long it shows, in milliseconds.
    pub millis: u32,
}

/// A tile layer, with the offsets, opacity and tint of its groups applied.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    /// Whether it is drawn over the figures.
    pub above: bool,
    /// Pixels by which the whole layer is moved.
    pub offset: [f32; 2],
    /// Red, green, blue and alpha from 0 to 1, by which its pixels are multiplied.
    pub color: [f32; 4],
    /// Its cells, row by row.
    #[serde(with = "crate::grid")]
    pub cells: Vec<Cell>,
}

/// A tile and its flips, or nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(pub(crate) u32);

impl Cell {
    /// A cell with no tile.
    pub const EMPTY: Self = Self(0);

    /// Shows `World::tiles[tile]` with `[horizontal, vertical, diagonal]` flips. As in Tiled, the diagonal
    /// flip, which swaps x and y, is applied first.
    pub fn new(tile: usize, [horizontal, vertical, diagonal]: [bool; 3]) -> Self {
        let flips = u32::from(horizontal) | u32::from(vertical) << 1 | u32::from(diagonal) << 2;
        Self((tile as u32 + 1) << 3 | flips)
    }

    /// Index into [`World::tiles`].
    pub fn tile(self) -> Option<usize> {
        (self.0 >> 3).checked_sub(1).map(|tile| tile as usize)
    }

    /// The horizontal, vertical and diagonal flips.
    pub fn flips(self) -> [bool; 3] {
        [1, 2, 4].map(|bit| self.0 & bit != 0)
    }
}
