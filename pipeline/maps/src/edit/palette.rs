//! Tilesets as an editor offers them.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::picture;
use pokelenny_pack::Image;

use crate::data::TILE_BITS;
use crate::tilesets::Tilesets;

/// Columns in which a collection of images is laid out.
const COLLECTION_COLUMNS: usize = 8;
/// Swatches in all the palettes of a map. Tiny tiles on a huge image would make many millions.
const SWATCHES: usize = 1 << 20;

/// The tiles of one tileset.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Palette {
    /// The tileset's name.
    pub name: String,
    /// Swatches in a row; at least 1. Those cut from one image keep its layout.
    pub columns: usize,
    /// Its tiles, row by row.
    pub swatches: Vec<Swatch>,
}

/// A tile that can be painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Swatch {
    /// What a layer holds to show it.
    pub gid: u32,
    /// The index of its image among the map's, and the colour that is transparent there.
    pub image: (usize, Option<[u8; 3]>),
    /// Left, top, width and height in that image.
    pub rect: [u32; 4],
    /// The width and height at which the map draws it.
    pub size: [u32; 2],
}

pub(super) fn all(tilesets: &Tilesets, cell: [u32; 2]) -> Vec<Palette> {
    let mut left = SWATCHES;
    let palette = |(set, tileset): (usize, &std::sync::Arc<tiled::Tileset>)| {
        let (columns, ids) = match tilesets.grid(set) {
            Some([columns, rows]) => (columns as usize, Vec::from_iter((0..columns * rows).take(left))),
            None => {
                let mut ids: Vec<_> = tileset.tiles().map(|(id, _)| id).collect();
                ids.sort_unstable();
                (ids.len().min(COLLECTION_COLUMNS), ids)
            }
        };
        left = left.saturating_sub(ids.len());
        // An image that has grown holds tiles whose gids the next tileset has taken.
        let end = tilesets.first_gids.get(set + 1).copied().unwrap_or(TILE_BITS);
        let swatch = |id| {
            let gid = tilesets.first_gids[set].checked_add(id).filter(|&gid| gid < end)?;
            let (cutout, _) = tilesets.placed((set, id), cell)?;
            Some(Swatch {
                gid,
                image: (cutout.sheet, cutout.transparent),
                rect: cutout.rect,
                size: cutout.size,
            })
        };
        let swatches = ids.into_iter().filter_map(swatch).collect();
        Palette { name: tileset.name.clone(), columns: columns.max(1), swatches }
    };
    tilesets.parsed.iter().enumerate().map(palette).filter(|it| !it.swatches.is_empty()).collect()
}

pub(super) fn image(tilesets: &Tilesets, swatch: &Swatch) -> Result<Image, Diagnostic> {
    let (sheet, transparent) = swatch.image;
    let stale = || Diagnostic::error("map-edit", "", "the tileset has changed", "choose the tile again");
    let sheet = tilesets.sheets.get(sheet).ok_or_else(stale)?;
    let mut image = picture::decode(&sheet.path, &sheet.bytes)?;
    if let Some([red, green, blue]) = transparent {
        image.pixels_mut().filter(|it| it.0 == [red, green, blue, 255]).for_each(|it| it.0 = [0; 4]);
    }
    Ok(picture::packed(image))
}
