//! The terrain brush, which finds the tiles that join what is painted to what is there.

use std::collections::{BTreeMap, BTreeSet};

use pokelenny_pack::Pos;

use super::Canvas;
use super::block::{Dab, step};
use super::kit::{Kit, Terrain, pick};
use super::wang::{AROUND, Pattern, WangSet};

/// The pattern of a tile that has none of a set's colours.
const NONE: Pattern = [0; 8];

impl Kit {
    /// Covers `cells` with a terrain, and gives the cells around them its edges.
    pub fn lay(&self, canvas: &Canvas, terrain: &Terrain, cells: &BTreeSet<Pos>) -> Vec<Dab> {
        let layer = terrain.layer;
        let mut dabs = self.colour(canvas, &self.sets[terrain.set], layer, cells, terrain.color);
        // Another terrain that loses a tile needs an edge of its own there.
        let taken: BTreeSet<_> = dabs.iter().map(|it| it.pos).collect();
        for (_, other) in self.sets.iter().enumerate().filter(|it| it.0 != terrain.set) {
            let lost = taken.iter().copied().filter(|&pos| other.has(canvas.gid(layer, pos))).collect();
            dabs.extend(
                self.colour(canvas, other, layer, &lost, 0).iter().filter(|it| !taken.contains(&it.pos)),
            );
        }
        dabs
    }

    /// Takes a terrain off `cells`, and closes its edges around them.
    pub fn clear(&self, canvas: &Canvas, terrain: &Terrain, cells: &BTreeSet<Pos>) -> Vec<Dab> {
        self.colour(canvas, &self.sets[terrain.set], terrain.layer, cells, 0)
    }

    /// Gives terrains an edge where they have been cut off along the sides of the rectangle with these corners.
    pub fn hem(&self, canvas: &Canvas, [[left, top], [right, bottom]]: [[i32; 2]; 2]) -> Vec<Dab> {
        let across = (left - 1..=right + 1).flat_map(|x| [top - 1, top, bottom, bottom + 1].map(|y| [x, y]));
        let down = (top..=bottom).flat_map(|y| [left - 1, left, right, right + 1].map(|x| [x, y]));
        let on_map = |pos: Pos, by| step(pos, by).filter(|&it| canvas.index(it).is_some());
        let seam: BTreeSet<_> = across.chain(down).filter_map(|it| on_map(Pos::default(), it)).collect();
        let dab = |(layer, pos): (usize, Pos)| {
            let set = self.sets.iter().find(|it| it.has(canvas.gid(layer, pos)) && !it.has_edges)?;
            let pattern = |pos| set.pattern(canvas.gid(layer, pos));
            // Each of the three other cells at a corner has it as another of its own.
            let is_shared = |part: usize| {
                let [x, y] = AROUND[part];
                let others = [([x, 0], 8 - part), ([0, y], 12 - part), ([x, y], 4 + part)];
                others
                    .into_iter()
                    .all(|(by, theirs)| on_map(pos, by).is_none_or(|it| pattern(it)[theirs % 8] != 0))
            };
            let wanted: Pattern =
                std::array::from_fn(|part| if is_shared(part) { pattern(pos)[part] } else { 0 });
            let gid = match wanted {
                _ if wanted == pattern(pos) => return None,
                NONE => self.bare(layer, pos),
                _ => Some(pick(&set.nearest(wanted, 0), pos)).filter(|&it| set.pattern(it) == wanted)?,
            };
            Some(Dab { layer, pos, gid })
        };
        (0..canvas.layers().len())
            .flat_map(|layer| seam.iter().map(move |&pos| (layer, pos)))
            .filter_map(dab)
            .collect()
    }

    fn colour(
        &self,
        canvas: &Canvas,
        set: &WangSet,
        layer: usize,
        cells: &BTreeSet<Pos>,
        color: u8,
    ) -> Vec<Dab> {
        let brush = Brush { canvas, set, layer, cells, color };
        let near = |&pos: &Pos| AROUND.into_iter().filter_map(move |it| step(pos, it)).chain([pos]);
        let touched: BTreeSet<_> = cells.iter().flat_map(near).collect();
        let mut nearest = BTreeMap::new();
        let dab = |pos| {
            let (old, wanted) = (canvas.gid(layer, pos), brush.wanted(pos));
            // A lone post has no rail yet, and so no colour, but has to be there for the next to join it.
            let is_lone = color != 0 && cells.contains(&pos) && !set.has(old);
            let gid = match wanted == NONE {
                _ if wanted == set.pattern(old) && !is_lone => return None,
                true if !is_lone => self.bare(layer, pos),
                _ => pick(nearest.entry(wanted).or_insert_with(|| set.nearest(wanted, color)), pos),
            };
            Some(Dab { layer, pos, gid })
        };
        touched.into_iter().filter(|&pos| canvas.index(pos).is_some()).filter_map(dab).collect()
    }
}

#[derive(Clone, Copy)]
struct Brush<'a> {
    canvas: &'a Canvas,
    set: &'a WangSet,
    layer: usize,
    cells: &'a BTreeSet<Pos>,
    /// 0 rubs out.
    color: u8,
}

impl Brush<'_> {
    /// The pattern that a cell has once the brush has been there.
    fn wanted(self, pos: Pos) -> Pattern {
        let old = self.set.pattern(self.canvas.gid(self.layer, pos));
        std::array::from_fn(|part| {
            let [x, y] = AROUND[part];
            // The cells that meet at this side or corner.
            let mut sharers = [[0, 0], [x, 0], [0, y], [x, y]].into_iter().map(|it| step(pos, it));
            let is_used = if part % 2 == 0 { self.set.has_edges } else { self.set.has_corners };
            let is_touched = sharers.clone().flatten().any(|it| self.cells.contains(&it));
            // A corner set spreads from a painted cell. One with edges only joins the cells that have it.
            let joins =
                self.color == 0 || !self.set.has_edges || sharers.all(|it| it.is_some_and(|it| self.has(it)));
            if is_used && is_touched && joins { self.color } else { old[part] }
        })
    }

    fn has(self, pos: Pos) -> bool {
        self.cells.contains(&pos) || self.set.pattern(self.canvas.gid(self.layer, pos)).contains(&self.color)
    }
}
