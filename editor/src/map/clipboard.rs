//! A copied part of a map, which another map may know under other numbers.

use pokelenny_pipeline::map::edit::{Dab, unflipped};

use super::gesture::Piece;
use super::level::Level;

pub(super) struct Clipping {
    piece: Piece,
    /// The names of the layers of the map that it came from.
    layers: Vec<String>,
    /// The name and the first gid of each of its tilesets.
    tilesets: Vec<(String, u32)>,
}

impl Clipping {
    pub(super) fn of(level: &Level, piece: &Piece) -> Self {
        Self {
            piece: piece.clone(),
            layers: level.canvas.layers().iter().map(|it| it.name.clone()).collect(),
            tilesets: level.palettes.iter().map(|it| (it.name.clone(), it.swatches[0].gid)).collect(),
        }
    }

    /// The copy in the numbers of `level`, or else what that lacks.
    pub(super) fn for_level(&self, level: &Level) -> Result<Piece, String> {
        let layers = level.canvas.layers();
        let convert = |dab: &Dab| {
            let name = &self.layers[dab.layer];
            let is_it = |&index: &usize| layers.get(index).is_some_and(|it| it.name == *name);
            let layer = [dab.layer].into_iter().chain(0..layers.len()).find(is_it);
            let layer = layer.ok_or_else(|| format!("no layer named {name}"))?;
            let tileset = self.tilesets.iter().rfind(|it| it.1 <= unflipped(dab.gid));
            let (name, first) = tileset.ok_or("no such tiles")?;
            let here = level.palettes.iter().filter(|it| it.name == *name).map(|it| it.swatches[0].gid);
            let gid = here.min_by_key(|it| it.abs_diff(*first)).map(|here| dab.gid - first + here);
            Ok(Dab { layer, gid: gid.ok_or_else(|| format!("no tileset named {name}"))?, ..*dab })
        };
        let mut piece = self.piece.clone();
        piece.block.tiles = piece.block.tiles.iter().map(convert).collect::<Result<_, String>>()?;
        Ok(piece)
    }
}
