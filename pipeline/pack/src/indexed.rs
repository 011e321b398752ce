//! How a pack's file stores pixel art: a byte for each pixel, and after those the colours that they name.
//!
//! That packs to little over half the size, and sooner. Such an image is known by being shorter than its pixels.

use crate::{Image, Pack, limits};

const COLORS: usize = 256;
/// Places in the table of colours. With so many to spare, a search seldom goes past the first.
const SLOTS: usize = 4096;

fn full_length(image: &Image) -> u64 {
    (u64::from(image.width) * u64::from(image.height)).saturating_mul(4)
}

impl Pack {
    fn images_mut(&mut self) -> impl Iterator<Item = &mut Image> {
        self.images.values_mut().chain(&mut self.world.atlases)
    }

    /// Indexes each image that has few enough colours, and returns the bytes that this saves.
    pub(crate) fn index_images(&mut self) -> usize {
        let shrink = |image: &mut Image| {
            let bytes = indexed(&image.rgba).filter(|it| it.len() < image.rgba.len())?;
            let saved = image.rgba.len() - bytes.len();
            image.rgba = bytes.into();
            Some(saved)
        };
        self.images_mut().filter_map(shrink).sum()
    }

    /// Gives those images their pixels back, unless they would be past the limit. A damaged one stays cut short.
    pub(crate) fn expand_images(&mut self) -> bool {
        let mut short: Vec<_> =
            self.images_mut().filter(|it| (it.rgba.len() as u64) < full_length(it)).collect();
        short.retain(|it| it.rgba.len() as u64 > full_length(it) / 4);
        if short.iter().map(|it| full_length(it)).sum::<u64>() > limits::UNPACKED_BYTES as u64 {
            return false;
        }
        for image in short {
            let (indices, colors) = image.rgba.split_at(full_length(image) as usize / 4);
            let colors = colors.as_chunks::<4>().0;
            if indices.iter().max().is_some_and(|&it| usize::from(it) < colors.len()) {
                image.rgba =
                    Vec::from_iter(indices.iter().map(|&it| colors[usize::from(it)])).into_flattened().into();
            }
        }
        true
    }
}

fn indexed(rgba: &[u8]) -> Option<Vec<u8>> {
    let (mut colors, mut slots) = (Vec::<[u8; 4]>::new(), [None::<u8>; SLOTS]);
    let mut bytes = Vec::with_capacity(rgba.len() / 4 + 4 * COLORS);
    for &color in rgba.as_chunks::<4>().0 {
        let mut slot = (u32::from_le_bytes(color).wrapping_mul(0x9e37_79b1) >> (32 - SLOTS.ilog2())) as usize;
        while slots[slot].is_some_and(|it| colors[usize::from(it)] != color) {
            slot = (slot + 1) % SLOTS;
        }
        if slots[slot].is_none() {
            slots[slot] = Some(colors.len().try_into().ok()?);
            colors.push(color);
        }
        bytes.extend(slots[slot]);
    }
    bytes.extend(colors.as_flattened());
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_colors(count: u32) -> Pack {
        let rgba = Vec::from_iter((0..4096).flat_map(|it: u32| (it % count).to_le_bytes())).into();
        Pack { images: [(String::new(), Image { width: 64, height: 64, rgba })].into(), ..Pack::default() }
    }

    #[test]
    fn an_image_of_up_to_256_colours_shrinks_and_any_comes_back() {
        for (count, saved) in [(1, 3 * 4096 - 4), (256, 3 * 4096 - 1024), (257, 0)] {
            let mut pack = with_colors(count);
            assert_eq!(pack.index_images(), saved);
            assert!(pack.expand_images() && pack == with_colors(count));
        }
    }

    #[test]
    fn an_index_with_no_colour_leaves_the_image_cut_short() {
        let mut pack = with_colors(1);
        pack.images_mut().for_each(|it| it.rgba = vec![1; 4096 + 4].into());
        assert!(pack.expand_images() && pack.images[""].rgba.len() == 4096 + 4);
    }
}
