//! The column of maps: each one's layout, and how it leads to the next.

use crate::{Crossing, Pack, Pos, World};

impl Pack {
    /// The size, layers and walls of the map with this index. Its cells show the tiles of [`Self::world`].
    pub fn layout(&self, map: usize) -> &World {
        self.maps.get(map).and_then(|it| self.layouts.get(it.layout?)).unwrap_or(&self.world)
    }

    /// The ways from the map with this index to the next, from west to east.
    pub fn crossings(&self, map: usize) -> impl Iterator<Item = Crossing> {
        let (own, columns): (&[_], &[_]) = match self.maps.get(map..).unwrap_or_default() {
            [this, _, ..] => this.crossings.as_ref().map_or((&[], &self.world.crossings), |it| (it, &[])),
            _ => (&[], &[]),
        };
        let straight = |&x: &u32| Crossing { from: Pos::new(x, self.world.height - 1), to: Pos::new(x, 0) };
        own.iter().copied().chain(columns.iter().map(straight))
    }

    /// Where the player comes onto the map with this index: the middle one of the ways in, or else the spawn.
    pub fn entrance(&self, map: usize) -> Pos {
        let middle = |before| self.crossings(before).nth(self.crossings(before).count() / 2);
        map.checked_sub(1).and_then(middle).map_or(self.layout(map).spawn, |it| it.to)
    }

    /// Turns the layouts' cells into their differences from the base map's, or back.
    ///
    /// What is the same becomes zeros, which pack to almost nothing.
    pub(crate) fn toggle_differences(&mut self) {
        let base = &self.world;
        for layout in self.layouts.iter_mut().filter(|it| it.width == base.width) {
            for (own, shared) in layout.layers.iter_mut().zip(&base.layers) {
                own.cells.iter_mut().zip(&shared.cells).for_each(|(own, shared)| own.0 ^= shared.0);
            }
        }
    }
}
