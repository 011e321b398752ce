//! Decoding designers' images within the limits.

use std::io::Cursor;
use std::path::Path;

use image::error::{LimitError, LimitErrorKind};
use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, RgbaImage};
use pokelenny_pack::{Image, limits};

use crate::diagnostic::Diagnostic;

/// Decodes a PNG, JPEG, GIF, BMP or WebP file, whatever its name says.
pub fn decode(path: &Path, bytes: &[u8]) -> Result<RgbaImage, Diagnostic> {
    decode_with_orientation(path, bytes).map(|(image, _)| image.into_rgba8())
}

/// The same, with how it is to be turned. Phones store a photograph sideways, with a note that says so.
pub fn decode_with_orientation(path: &Path, bytes: &[u8]) -> Result<(DynamicImage, Orientation), Diagnostic> {
    let mut bounds = Limits::default();
    bounds.max_image_width = Some(limits::IMAGE_SIDE);
    bounds.max_image_height = Some(limits::IMAGE_SIDE);
    bounds.max_alloc = Some(limits::UNPACKED_BYTES as u64);
    let mut decode = || {
        let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
        reader.limits(bounds.clone());
        let mut decoder = reader.into_decoder()?;
        bounds.reserve(decoder.total_bytes())?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        Ok((DynamicImage::from_decoder(decoder)?, orientation))
    };
    decode().map_err(|error| unreadable(path, error))
}

/// An image scaled down smoothly until neither side is longer than `most`.
pub fn shrink(mut image: DynamicImage, most: u32) -> DynamicImage {
    let (width, height) = (image.width(), image.height());
    let side = width.max(height);
    if side <= most {
        return image;
    }
    let fit = |most: u32| [width, height].map(|it| (it * most / side).max(1));
    // Averaging whole boxes first is far quicker than filtering a photograph.
    if let box_side @ 2.. = side / most {
        let [width, height] = fit(side / box_side);
        image = image.thumbnail_exact(width, height);
    }
    let [width, height] = fit(most);
    image.resize_exact(width, height, FilterType::CatmullRom)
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
