//! From a designer's file to an [`Illustration`].

use std::path::Path;

use image::{DynamicImage, Pixel, Rgb, RgbImage, RgbaImage};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::picture;
use pokelenny_pack::{Bytes, Illustration};

use super::{encode, svg};
use crate::lettering::Lettering;

/// Pixels along the longer side.
const SIDE: u32 = 1280;
const PAPER: Rgb<u8> = Rgb([255; 3]);
const SLATE: Rgb<u8> = Rgb([32, 36, 48]);

/// A PNG, JPEG, GIF, BMP, WebP or SVG file, whatever its name says: upright, opaque, scaled, compressed and
/// without its metadata. Text in an SVG is set in DejaVu, and then in `fonts`.
pub fn illustrate(path: &Path, bytes: &[u8], fonts: &[Bytes]) -> Result<Illustration, Diagnostic> {
    let image = match svg::source(bytes) {
        Some(text) => on_ground(&svg::draw(path, &text, SIDE, &Lettering(fonts))?).into(),
        None => raster(path, bytes)?,
    };
    let lossless = if is_jpeg(bytes) { None } else { encode::drawing(&image) };
    let (bytes, [width, height]) = lossless.unwrap_or_else(|| encode::photograph(&image));
    Ok(Illustration { width, height, bytes: bytes.into() })
}

/// The text that [`illustrate`] needs fonts for. Only an SVG has any.
pub fn lettering(bytes: &[u8]) -> String {
    svg::source(bytes).map(|text| svg::words(&text)).unwrap_or_default()
}

fn raster(path: &Path, bytes: &[u8]) -> Result<DynamicImage, Diagnostic> {
    let refuse = |message, hint| Err(Diagnostic::error("bad-image", path, message, hint));
    if bytes.get(4..8) == Some(b"ftyp") {
        return refuse("the picture is HEIC or AVIF, which cannot be read", "export it as a JPEG");
    }
    if is_jpeg(bytes) && !has_end(bytes) {
        return refuse("the picture is cut short", "copy or download it again");
    }
    let (image, orientation) = picture::decode_with_orientation(path, bytes)?;
    let opaque = if image.has_alpha() { on_ground(&image.into_rgba8()) } else { image.into_rgb8() };
    // A large photograph will not keep that many pixels anyway, and a whole fraction of it is quickest to make.
    let side = opaque.width().max(opaque.height());
    let most = if is_jpeg(bytes) && side > 2 * SIDE { side / side.div_ceil(SIDE) } else { SIDE };
    let mut image = picture::shrink(opaque.into(), most);
    image.apply_orientation(orientation);
    Ok(image)
}

fn is_jpeg(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0xff, 0xd8])
}

/// Whether a JPEG has its end marker, without which the decoder would fill the rest with grey.
fn has_end(jpeg: &[u8]) -> bool {
    // The segments before the first scan may hold a thumbnail, with an end of its own.
    let mut rest = &jpeg[2..];
    while let [0xff, 0xc0..=0xcf | 0xdb..=0xfe, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|it| it == [0xff, 0xd9])
}

/// What is transparent was meant for white paper, unless the ink itself is white.
fn on_ground(image: &RgbaImage) -> RgbImage {
    let (mut ink, mut pale) = (0, 0);
    for &[red, green, blue, alpha] in image.as_chunks().0 {
        ink += u64::from(alpha);
        pale += if red.min(green).min(blue) > 200 { u64::from(alpha) } else { 0 };
    }
    // Mostly opaque and pale is paper already, with rounded corners or the like.
    let is_sparse = ink * 2 < image.len() as u64 / 4 * 255;
    let ground = if is_sparse && pale * 20 > ink * 19 { SLATE } else { PAPER };
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let pixel = image[(x, y)];
        let alpha = u32::from(pixel[3]);
        pixel.to_rgb().map2(&ground, |ink, ground| {
            ((u32::from(ink) * alpha + u32::from(ground) * (255 - alpha)) / 255) as u8
        })
    })
}
