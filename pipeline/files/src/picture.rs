//! Decoding designers' images within the limits.

use std::io::Cursor;
use std::path::Path;

use image::error::{LimitError, LimitErrorKind};
use image::{ImageError, ImageReader, Limits, RgbaImage};
use pokelenny_pack::{Image, limits};

use crate::diagnostic::Diagnostic;

/// Decodes a PNG, JPEG, GIF, BMP or WebP file, whatever its name says.
pub fn decode(path: &Path, bytes: &[u8]) -> Result<RgbaImage, Diagnostic> {
    let mut bounds = Limits::default();
    bounds.max_image_width = Some(limits::IMAGE_SIDE);
    bounds.max_image_height = Some(limits::IMAGE_SIDE);
    bounds.max_alloc = Some(limits::UNPACKED_BYTES as u64);
    let decoded = ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()
        .map_err(ImageError::from)
        .and_then(|mut reader| {
            reader.limits(bounds);
            reader.decode()
        });
    decoded.map(image::DynamicImage::into_rgba8).map_err(|error| unreadable(path, error))
}

/// An image's width and height, from its header alone.
pub fn size(path: &Path, bytes: &[u8]) -> Result<[u32; 2], Diagnostic> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(ImageError::from);
    let size = reader.and_then(ImageReader::into_dimensions).and_then(|(width, height)| {
        let too_large = || ImageError::Limits(LimitError::from_kind(LimitErrorKind::DimensionError));
        (width.max(height) <= limits::IMAGE_SIDE).then_some([width, height]).ok_or_else(too_large)
    });
    size.map_err(|error| unreadable(path, error))
}

fn unreadable(path: &Path, error: ImageError) -> Diagnostic {
    match error {
        ImageError::Limits(_) => {
            Diagnostic::error("limit", path, "the image is past the limit of 8,192 × 8,192", "scale it down")
        }
        error => Diagnostic::error(
            "bad-image",
            path,
            format!("the image cannot be read: {error}"),
            "save it again as a PNG",
        ),
    }
}

/// The pack's form of an image.
pub fn packed(image: RgbaImage) -> Image {
    Image { width: image.width(), height: image.height(), rgba: image.into_raw().into() }
}
