//! Scaling a designer's picture, of any size, to stand in for a battle figure.

use std::path::Path;

use image::{DynamicImage, RgbaImage};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::picture;
use pokelenny_pack::Image;

/// The side of the square that a battle figure fills.
const PIXEL_ART_SIDE: u32 = 96;
/// Photographs keep twice the detail, since the game enlarges every figure.
const SMOOTH_SIDE: u32 = 192;

pub(super) fn load(path: &Path, bytes: &[u8]) -> Result<Image, Diagnostic> {
    let (image, orientation) = picture::decode_with_orientation(path, bytes)?;
    let mut image = DynamicImage::from(scale(image.into_rgba8()));
    image.apply_orientation(orientation);
    Ok(picture::packed(image.into_rgba8()))
}

fn scale(image: RgbaImage) -> RgbaImage {
    let (width, height) = image.dimensions();
    let side = width.max(height);
    if side <= PIXEL_ART_SIDE {
        return image;
    }
    let mut zooms =
        (side.div_ceil(PIXEL_ART_SIDE)..=side / 16).filter(|it| width % it == 0 && height % it == 0);
    if let Some(zoom) = zooms.find(|&zoom| is_enlarged(&image, zoom)) {
        return RgbaImage::from_fn(width / zoom, height / zoom, |x, y| image[(x * zoom, y * zoom)]);
    }
    if side <= SMOOTH_SIDE { image } else { shrink(image) }
}

/// Whether the image is pixel art in which every pixel has become a square of `zoom`.
fn is_enlarged(image: &RgbaImage, zoom: u32) -> bool {
    image.enumerate_pixels().all(|(x, y, pixel)| *pixel == image[(x - x % zoom, y - y % zoom)])
}

fn shrink(mut image: RgbaImage) -> RgbaImage {
    // Colours are weighted by their alpha, or invisible pixels would bleed into the outline.
    for pixel in image.pixels_mut().filter(|pixel| pixel[3] < 255) {
        let [red, green, blue, alpha] = pixel.0;
        let weighted = |it: u8| (u32::from(it) * u32::from(alpha) / 255) as u8;
        pixel.0 = [weighted(red), weighted(green), weighted(blue), alpha];
    }
    let mut small = picture::shrink(image.into(), SMOOTH_SIDE).into_rgba8();
    for pixel in small.pixels_mut() {
        let [red, green, blue, alpha] = pixel.0;
        let straight = |it: u8| (u32::from(it) * 255 / u32::from(alpha.max(1))).min(255) as u8;
        pixel.0 = [straight(red), straight(green), straight(blue), alpha];
    }
    small
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    fn pattern(width: u32, height: u32, zoom: u32) -> RgbaImage {
        RgbaImage::from_fn(width, height, |x, y| Rgba([(x / zoom) as u8, (y / zoom) as u8, 0, 255]))
    }

    #[test]
    fn pixel_art_keeps_its_pixels() {
        assert_eq!(scale(pattern(64, 96, 1)), pattern(64, 96, 1));
        assert_eq!(scale(pattern(192, 288, 3)), pattern(64, 96, 1));
    }

    #[test]
    fn a_photograph_fits_192_and_keeps_its_shape() {
        assert_eq!(scale(pattern(800, 400, 1)).dimensions(), (192, 96));
        assert_eq!(scale(pattern(1, 4000, 1)).dimensions(), (1, 192));
    }

    #[test]
    fn invisible_pixels_do_not_tint_the_outline() {
        let image =
            RgbaImage::from_fn(301, 20, |x, _| Rgba(if x < 150 { [255, 0, 0, 255] } else { [0, 255, 0, 0] }));
        assert!(scale(image).pixels().all(|pixel| pixel[1] == 0));
    }
}
