//! The four ways to face.

use pokelenny_pack::Pos;

/// One of the four ways to face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the next map.
    South,
    /// To the left.
    West,
    /// To the right.
    East,
    /// Towards the map before.
    North,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::South, Self::West, Self::East, Self::North];

    /// The change in column and row.
    pub fn offset(self) -> [i32; 2] {
        match self {
            Self::South => [0, 1],
            Self::West => [-1, 0],
            Self::East => [1, 0],
            Self::North => [0, -1],
        }
    }

    /// The way back.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// The tile next to `pos` in this direction. Past the top or left edge it lies far off any map.
    pub fn from(self, pos: Pos) -> Pos {
        let [x, y] = self.offset();
        Pos::new(pos.x.wrapping_add_signed(x), pos.y.wrapping_add_signed(y))
    }

    /// The direction from `pos` to `neighbour`, if they share a side.
    pub fn between(pos: Pos, neighbour: Pos) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.from(pos) == neighbour)
    }
}
