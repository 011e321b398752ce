//! Making sure that the game can play a sound.

use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::limits;

use super::vorbis::{self, Shape};

/// A browser unpacks a whole sound, to two channels of 32-bit samples.
const BYTES_A_SECOND: u64 = 44_100 * 2 * 4;

pub(super) fn verify(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    let bad = |why: &str| {
        let hint = "save it again as mono or stereo Ogg Vorbis or WAV, at 44.1 kHz";
        Diagnostic::error("bad-sound", path, format!("the sound cannot be played: {why}"), hint)
    };
    let shape = if bytes.starts_with(b"OggS") { vorbis::shape(bytes) } else { wav(bytes) };
    let Shape { channels, rate, frames } = shape.map_err(|why| bad(&why))?;
    if !(1..=2).contains(&channels) || !(4_000..=192_000).contains(&rate) || frames == 0 {
        return Err(bad(&format!("it has {channels} channels and {frames} samples at {rate} Hz")));
    }
    if (frames / u64::from(rate.min(44_100))).saturating_mul(BYTES_A_SECOND) > limits::UNPACKED_BYTES as u64 {
        let message = "the sound unpacks to more than the limit of 256 MiB, which is about 12 minutes";
        return Err(Diagnostic::error("limit", path, message, "shorten it; music loops"));
    }
    Ok(())
}

fn wav(bytes: &[u8]) -> Result<Shape, String> {
    let reader = hound::WavReader::new(bytes).map_err(|error| error.to_string())?;
    let (spec, frames) = (reader.spec(), reader.duration().into());
    let length = u64::from(reader.len()) * u64::from(spec.bits_per_sample.div_ceil(8));
    if (reader.into_inner().len() as u64) < length {
        return Err("it is cut short".to_owned());
    }
    Ok(Shape { channels: spec.channels, rate: spec.sample_rate, frames })
}
