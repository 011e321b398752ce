//! What each ink does to the cells that it is put on. The tools and their previews both ask here.

use std::collections::BTreeSet;

use pokelenny_pack::Pos;
use pokelenny_pipeline::map::edit::{Block, Dab, Terrain};

use super::cell::{Cell, cell_of};
use super::gesture::{Ink, Piece};
use super::level::Level;
use super::stamp;
use super::tools::Tool;
use super::view::View;

/// The corner of a block that the pointer holds by its middle.
pub(super) fn corner_of(block: &Block, cell: Cell) -> Cell {
    [0, 1].map(|axis| cell[axis] - block.size[axis] as i32 / 2)
}

/// The dabs that put a piece down with its corner on a cell. `None` for a prop that a larger one is in the way of.
pub(super) fn putting(level: &Level, piece: &Piece, corner: Cell) -> Option<Vec<Dab>> {
    if piece.is_prop {
        return level.kit.place(&level.canvas, &piece.block, corner);
    }
    Some(level.kit.without_cutting(&level.canvas, piece.block.at(corner).collect()))
}

impl View {
    /// The ink of the tool's first button, if it has one whatever the cell.
    pub(super) fn ink(&self) -> Option<Ink> {
        match self.tool {
            Tool::Terrain => Some(Ink::Terrain),
            Tool::Props => Some(Ink::Props),
            Tool::Stamp | Tool::Rectangle | Tool::Fill => Some(Ink::Tiles),
            Tool::Eraser => Some(if self.erases_tiles { Ink::NoTiles } else { Ink::NoProps }),
            _ => None,
        }
    }

    /// The corners of what is covered while the pointer is on `cell`, in a stroke that began on `from`. Stamps and
    /// props are laid whole and side by side.
    pub(super) fn nib(&self, ink: Ink, from: Cell, cell: Cell) -> [Cell; 2] {
        let (size, corner) = match (ink, &self.prop) {
            (Ink::Tiles, _) if self.tool == Tool::Stamp => (self.stamp.size(), self.stamp.corner(from)),
            (Ink::Props, Some(prop)) => (prop.size.map(|it| it as i32), corner_of(prop, from)),
            _ if matches!(self.tool, Tool::Terrain | Tool::Eraser) => {
                return [-self.spread / 2, (self.spread + 1) / 2].map(|reach| cell.map(|it| it + reach));
            }
            _ => return [cell; 2],
        };
        let first = [0, 1].map(|axis| cell[axis] - (cell[axis] - corner[axis]).rem_euclid(size[axis]));
        [first, [0, 1].map(|axis| first[axis] + size[axis] - 1)]
    }

    /// The dabs that put an ink on a rectangle.
    pub(super) fn covering(&self, level: &Level, ink: Ink, [first, last]: [Cell; 2]) -> Vec<Dab> {
        self.inking(level, ink, first, stamp::rectangle(first, last).filter_map(|it| level.pos(it)))
    }

    /// The dabs that put an ink on `cells`. A stamp repeats from `corner`, and a prop has its own there.
    pub(super) fn inking(
        &self,
        level: &Level,
        ink: Ink,
        corner: Cell,
        cells: impl Iterator<Item = Pos>,
    ) -> Vec<Dab> {
        let Level { canvas, kit, .. } = level;
        let (layer, terrain) = (self.layer, kit.terrains().get(self.terrain));
        let whole = |dabs| if self.cuts_props { dabs } else { kit.without_cutting(canvas, dabs) };
        let dabs = match ink {
            Ink::Tiles => {
                let dabs = cells.map(|pos| Dab { layer, pos, gid: self.stamp.gid(corner, cell_of(pos)) });
                Some(whole(dabs.filter(|it| it.gid != 0).collect()))
            }
            Ink::NoTiles => Some(whole(cells.map(|pos| Dab { layer, pos, gid: 0 }).collect())),
            Ink::Terrain => terrain.map(|it| self.laying(level, it, &cells.collect())),
            Ink::NoTerrain => terrain.map(|it| kit.clear(canvas, it, &cells.collect())),
            Ink::Props => self.prop.as_ref().and_then(|prop| kit.place(canvas, prop, corner)),
            Ink::NoProps => Some(kit.lift_props(canvas, cells)),
            Ink::Wall => walling(level, cells),
            Ink::NoWall => {
                let (cells, layers) = (BTreeSet::from_iter(cells), canvas.layers().iter().enumerate());
                let walls = layers.filter(|it| it.1.collision);
                Some(
                    walls
                        .flat_map(|(layer, _)| cells.iter().map(move |&pos| Dab { layer, pos, gid: 0 }))
                        .collect(),
                )
            }
        };
        dabs.unwrap_or_default()
    }

    /// No tree is left in the middle of a path, and no flower in water.
    fn laying(
        &self,
        Level { canvas, kit, .. }: &Level,
        terrain: &Terrain,
        cells: &BTreeSet<Pos>,
    ) -> Vec<Dab> {
        let dabs = kit.lay(canvas, terrain, cells);
        let covered = dabs.iter().filter(|it| canvas.blocks(it.gid)).map(|it| it.pos);
        let mut weeded = if self.spares_plants {
            Vec::new()
        } else {
            kit.weed(canvas, covered.chain(cells.iter().copied()))
        };
        weeded.extend(kit.without_cutting(canvas, dabs));
        weeded
    }
}

fn walling(level: &Level, cells: impl Iterator<Item = Pos>) -> Option<Vec<Dab>> {
    let (layer, walls) = level.canvas.layers().iter().enumerate().find(|it| it.1.collision)?;
    // The designer's own marker tile keeps the layer readable in Tiled.
    let gid = walls
        .gids
        .iter()
        .copied()
        .find(|&gid| gid != 0 && level.swatch(gid).is_some())
        .or(level.first_gid())?;
    Some(cells.filter(|&pos| level.ground.is_walkable(pos)).map(|pos| Dab { layer, pos, gid }).collect())
}
