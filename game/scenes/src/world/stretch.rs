//! Maps that lie edge to edge, and so are shown as one.

use std::ops::Range;

use macroquad::prelude::*;
use pokelenny_pack::{Crossing, Pack, Pos};

/// Whether the map with this index and the next are as wide as each other, and every crossing is a plain step.
pub(crate) fn is_seamless(pack: &Pack, upper: usize) -> bool {
    let layout = pack.layout(upper);
    let is_step = |Crossing { from, to }| from.y + 1 == layout.height && to == Pos::new(from.x, 0);
    layout.width == pack.layout(upper + 1).width && pack.crossings(upper).all(is_step)
}

/// The longest column of maps around one that has only seamless crossings. Any other crossing is a cut.
pub(super) struct Stretch {
    pub(super) maps: Range<usize>,
    /// The first row of each map, and then the number of rows.
    tops: Vec<u32>,
    width: u32,
}

impl Stretch {
    pub(super) fn around(pack: &Pack, map: usize) -> Self {
        let first = (0..map).rfind(|&upper| !is_seamless(pack, upper)).map_or(0, |upper| upper + 1);
        let end = pack.maps.len() - 1;
        let last = (map..end).find(|&upper| !is_seamless(pack, upper)).unwrap_or(end);
        let mut tops = vec![0];
        for map in first..=last {
            tops.push(tops[map - first] + pack.layout(map).height);
        }
        Self { maps: first..last + 1, tops, width: pack.layout(map).width }
    }

    /// Its columns and rows.
    pub(super) fn size(&self) -> UVec2 {
        uvec2(self.width, self.tops[self.maps.len()])
    }

    /// Where `pos` of that map lies, in tiles. A map outside the stretch begins at the stretch's nearer end.
    pub(super) fn tile(&self, map: usize, pos: Pos) -> Vec2 {
        let top = self.tops[map.clamp(self.maps.start, self.maps.end) - self.maps.start];
        uvec2(pos.x, top + pos.y).as_vec2()
    }

    /// The map and tile nearest to a point, in tiles.
    pub(super) fn at(&self, point: Vec2) -> (usize, Pos) {
        let tile = point.as_uvec2().min(self.size() - 1);
        let index = self.tops.partition_point(|&top| top <= tile.y) - 1;
        (self.maps.start + index, Pos::new(tile.x, tile.y - self.tops[index]))
    }

    /// The maps that `view` shows, where a tile is of the size `cell`.
    pub(super) fn maps_in(&self, view: Rect, cell: Vec2) -> Range<usize> {
        self.at(view.point() / cell).0..self.at((view.point() + view.size()) / cell).0 + 1
    }
}

#[cfg(test)]
mod tests {
    use pokelenny_pack::Map;

    use super::*;

    #[test]
    fn maps_of_one_width_are_stacked_and_another_width_is_a_cut() {
        let mut pack = Pack::default();
        (pack.world.width, pack.world.height, pack.maps) = (10, 8, vec![Map::default(); 4]);
        pack.layouts = vec![pack.world.clone(); 2];
        (pack.layouts[0].height, pack.layouts[1].width) = (5, 30);
        (pack.maps[1].layout, pack.maps[3].layout) = (Some(0), Some(1));
        pack.maps[1].crossings = Some(vec![[Pos::new(2, 4), Pos::new(2, 0)].into()]);
        let stretch = Stretch::around(&pack, 1);
        assert_eq!((stretch.maps.clone(), stretch.size()), (0..3, uvec2(10, 21)));
        assert_eq!(stretch.at(stretch.tile(2, Pos::new(3, 1))), (2, Pos::new(3, 1)));
        assert_eq!(stretch.at(vec2(-4.0, 99.0)), (2, Pos::new(0, 7)));
        assert_eq!(Stretch::around(&pack, 3).maps, 3..4);
    }
}
