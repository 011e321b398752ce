//! Packing the pictures of the tiles in use into atlases.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use image::RgbaImage;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::picture;
use pokelenny_pack::{Image, limits};

use super::tilesets::{Cutout, Sheet};

/// The side of an atlas, unless one tile needs more. Every WebGL device takes it.
const SIDE: u32 = 2048;
/// Pixels in all the images that are decoded, and in all the atlases.
const PIXELS: u64 = limits::UNPACKED_BYTES as u64 / 4;
/// Images of no more pixels than this, together, stay decoded.
const KEPT_PIXELS: u64 = 2048 * 2048;

/// An atlas by its index, and the left, top, width and height of a picture in it.
pub(super) type Slot = (usize, [u32; 4]);

/// Packs `cutouts`, each with its edge repeated one pixel outwards. Equal input gives equal atlases.
pub(super) fn pack(
    map: &Path,
    sheets: &[Sheet],
    cutouts: &BTreeSet<Cutout>,
) -> Result<(Vec<Image>, BTreeMap<Cutout, Slot>), Diagnostic> {
    let (sizes, slots) = arrange(cutouts);
    let used: BTreeSet<_> = cutouts.iter().map(|it| it.sheet).collect();
    check_sizes(map, used.iter().map(|&index| sheets[index].size), &sizes)?;
    let mut atlases: Vec<_> = sizes.iter().map(|&[width, height]| RgbaImage::new(width, height)).collect();
    let are_small = used.iter().map(|&index| pixels(sheets[index].size)).sum::<u64>() <= KEPT_PIXELS;
    // Cutouts are ordered by sheet, so only one large image is held at a time.
    for of_sheet in Vec::from_iter(&slots).chunk_by(|a, b| a.0.sheet == b.0.sheet) {
        let Sheet { path, bytes, size, kept } = &sheets[of_sheet[0].0.sheet];
        let image = kept.get().cloned().map_or_else(|| picture::decode(path, bytes).map(Arc::new), Ok)?;
        if are_small {
            kept.get_or_init(|| Arc::clone(&image));
        }
        if [image.width(), image.height()] != *size {
            let message = "the image is not of the size that its header gives";
            return Err(Diagnostic::error("bad-image", path, message, "save it again as a PNG"));
        }
        for &(cutout, &(atlas, [left, top, ..])) in of_sheet {
            copy(&image, cutout, &mut atlases[atlas], [left, top]);
        }
    }
    Ok((atlases.into_iter().map(picture::packed).collect(), slots))
}

fn pixels([width, height]: [u32; 2]) -> u64 {
    u64::from(width) * u64::from(height)
}

fn check_sizes(
    map: &Path,
    images: impl Iterator<Item = [u32; 2]>,
    atlases: &[[u32; 2]],
) -> Result<(), Diagnostic> {
    let message = if atlases.iter().flatten().any(|&side| side > limits::IMAGE_SIDE) {
        "a tile is past the limit of 8,190 pixels a side"
    } else if images.map(pixels).sum::<u64>().max(atlases.iter().copied().map(pixels).sum()) > PIXELS {
        "the images that the map uses unpack to more than the limit of 256 MiB"
    } else {
        return Ok(());
    };
    Err(Diagnostic::error("limit", map, message, "use fewer or smaller images"))
}

/// Puts the cutouts on shelves, tallest first. Returns each atlas's size, and each cutout's slot.
fn arrange(cutouts: &BTreeSet<Cutout>) -> (Vec<[u32; 2]>, BTreeMap<Cutout, Slot>) {
    let padded = |cutout: &Cutout| cutout.size.map(|side| side + 2);
    let mut order = Vec::from_iter(cutouts);
    order.sort_by_key(|it| Reverse(it.size[1]));
    let total: u64 = cutouts.iter().map(|it| pixels(padded(it))).sum();
    let shelf_width = total.isqrt().next_power_of_two().min(SIDE.into()) as u32;
    let (mut sizes, mut slots) = (Vec::<[u32; 2]>::new(), BTreeMap::new());
    let [mut x, mut y] = [0, 0];
    for cutout in order {
        let [width, height] = padded(cutout);
        if x > 0 && x + width > shelf_width {
            [x, y] = [0, sizes.last().map_or(0, |size| size[1])];
        }
        if sizes.is_empty() || (x == 0 && y + height > SIDE) {
            sizes.push([0, 0]);
            y = 0;
        }
        let atlas = sizes.len() - 1;
        sizes[atlas] = [sizes[atlas][0].max(x + width), sizes[atlas][1].max(y + height)];
        slots.insert(*cutout, (atlas, [x + 1, y + 1, width - 2, height - 2]));
        x += width;
    }
    (sizes, slots)
}

/// Copies a cutout to `[left, top]` of `atlas`, with its border.
fn copy(image: &RgbaImage, cutout: &Cutout, atlas: &mut RgbaImage, [left, top]: [u32; 2]) {
    let [x, y, source_width, source_height] = cutout.rect.map(|it| it as usize);
    let [width, height] = cutout.size.map(|it| it as usize);
    let nearest = |index: usize, of: usize, source: usize| (2 * index + 1) * source / (2 * of);
    let (source_stride, stride) = (image.width() as usize, atlas.width() as usize);
    let (source, target) = (image.as_chunks::<4>().0, atlas.as_chunks_mut::<4>().0);
    for row in 0..height + 2 {
        let source_row = y + nearest(row.clamp(1, height) - 1, height, source_height);
        let from = &source[source_row * source_stride + x..][..source_width];
        let to = &mut target[(top as usize - 1 + row) * stride + left as usize - 1..][..width + 2];
        if width == source_width {
            to[1..=width].copy_from_slice(from);
        } else {
            (0..width).for_each(|column| to[column + 1] = from[nearest(column, width, source_width)]);
        }
        (to[0], to[width + 1]) = (to[1], to[width]);
        if let Some([red, green, blue]) = cutout.transparent {
            to.iter_mut().filter(|it| **it == [red, green, blue, 255]).for_each(|it| *it = [0; 4]);
        }
    }
}
