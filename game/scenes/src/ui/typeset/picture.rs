//! Decoding a pack's illustrations, at about the size at which they are shown.

use pokelenny_pack::Image;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::outline::LARGEST_SIDE;

/// The pixels of a PNG or JPEG file, with each side halved `halvings` times, unless it is damaged or too large.
///
/// They lie on white, since a drawing with a clear background is made for paper and would be lost on a dark panel.
pub(crate) fn decode(file: &[u8], halvings: u32) -> Option<Image> {
    let (width, height, samples) = if file.starts_with(b"\x89PNG") { png(file) } else { jpeg(file) }?;
    let channels = samples.len().checked_div(width * height).filter(|it| (1..=4).contains(it))?;
    let step = 1 << halvings.min(12);
    let [columns, rows] = [width, height].map(|side| side.div_ceil(step));
    let mut rgba = Vec::with_capacity(columns * rows * 4);
    for band in samples.chunks(step * width * channels).take(rows) {
        let mut sums = vec![[0_u32; 4]; columns];
        for row in band.chunks(width * channels) {
            for (x, pixel) in row.chunks_exact(channels).enumerate() {
                let ([red, green, blue], sum) = (on_white(pixel), &mut sums[x / step]);
                *sum = [sum[0] + red, sum[1] + green, sum[2] + blue, sum[3] + 1];
            }
        }
        for [color @ .., count] in sums {
            rgba.extend(color.map(|it| (it / count.max(1)) as u8).into_iter().chain([255]));
        }
    }
    Some(Image { width: columns as u32, height: rows as u32, rgba: rgba.into() })
}

fn on_white(pixel: &[u8]) -> [u32; 3] {
    let (color, alpha) = match *pixel {
        [grey] => ([grey; 3], 255),
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue] => ([red, green, blue], 255),
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        _ => ([0; 3], 0),
    };
    color.map(|it| 255 - u32::from(255 - it) * u32::from(alpha) / 255)
}

fn png(file: &[u8]) -> Option<(usize, usize, Vec<u8>)> {
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().ok()?.size();
    if width.max(height) as f32 > LARGEST_SIDE {
        return None;
    }
    let mut reader = decoder.read_info().ok()?;
    let mut samples = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut samples).ok()?;
    samples.truncate(frame.buffer_size());
    Some((frame.width as usize, frame.height as usize, samples))
}

fn jpeg(file: &[u8]) -> Option<(usize, usize, Vec<u8>)> {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB);
    let options = options.set_max_width(LARGEST_SIDE as usize).set_max_height(LARGEST_SIDE as usize);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    let samples = decoder.decode().ok()?;
    let (width, height) = decoder.dimensions()?;
    Some((width, height, samples))
}
