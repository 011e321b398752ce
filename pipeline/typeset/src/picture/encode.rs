//! Compressing a picture to its share of a page.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, RgbImage};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use pokelenny_files::picture;

/// Bytes for a photograph. Ten of them, in base64, fit a page of 5 MB beside the game.
pub(super) const PHOTOGRAPH_BYTES: usize = 88_000;
/// A drawing may take more, since JPEG would blur its lines.
const DRAWING_BYTES: usize = 128_000;
/// The longer side and the quality to try, from the best down.
const STEPS: [(u32, u8); 6] = [(1280, 80), (1024, 70), (900, 60), (768, 55), (640, 45), (480, 40)];

/// A PNG or JPEG file, with its width and height.
pub(super) type Encoded = (Vec<u8>, [u32; 2]);

/// As a PNG, if that is small.
pub(super) fn drawing(image: &DynamicImage) -> Option<Encoded> {
    let rgb = image.as_rgb8().filter(|it| is_flat(it) || it.len() <= DRAWING_BYTES)?;
    let grey = rgb.pixels().all(|it| it.0 == [it[0]; 3]).then(|| DynamicImage::from(image.to_luma8()));
    let with = |filter| {
        let mut bytes = Vec::new();
        let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, filter);
        grey.as_ref().unwrap_or(image).write_with_encoder(encoder).ok().map(|()| bytes)
    };
    let bytes =
        [FilterType::NoFilter, FilterType::Adaptive].into_iter().filter_map(with).min_by_key(Vec::len)?;
    (bytes.len() <= DRAWING_BYTES).then(|| (bytes, [image.width(), image.height()]))
}

/// Whether a good part of it is areas of one colour, which a camera never gives.
fn is_flat(image: &RgbImage) -> bool {
    let pixels = image.as_chunks::<3>().0;
    pixels.windows(2).filter(|pair| pair[0] == pair[1]).count() * 3 > pixels.len()
}

/// As the best JPEG that fits [`PHOTOGRAPH_BYTES`], or else the smallest.
pub(super) fn photograph(image: &DynamicImage) -> Encoded {
    let mut step = 0;
    loop {
        let (side, quality) = STEPS[step];
        let scaled = picture::shrink(image.clone(), side).into_rgb8();
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, quality);
        encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
        let encoded = encoder.encode(&scaled, scaled.width() as u16, scaled.height() as u16, ColorType::Rgb);
        encoded.expect("a picture of at least one pixel can be encoded into memory");
        if bytes.len() <= PHOTOGRAPH_BYTES || step == STEPS.len() - 1 {
            return (bytes, [scaled.width(), scaled.height()]);
        }
        // No step comes near to leaving a third of the bytes, so the next one may be hopeless.
        step = (step + 1 + usize::from(bytes.len() > 5 * PHOTOGRAPH_BYTES / 2)).min(STEPS.len() - 1);
    }
}
