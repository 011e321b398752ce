//! Reads a sound file a little at a time.

use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};

use hound::{SampleFormat, WavReader};
use lewton::inside_ogg::OggStreamReader;
use lewton::samples::InterleavedSamples;
use pokelenny_pack::{Bytes, vorbis_headers_fit};

/// One sample each for left and right, from -1 to 1.
pub(crate) type Frame = [f32; 2];

/// Above any real recording. It bounds the work that one second of output can cost.
const HIGHEST_RATE: u32 = 768_000;
const WAV_BLOCK_FRAMES: usize = 1024;

/// The frames of a file, up to its end or to the first damage.
pub(crate) struct Decoder {
    reader: Reader,
    rate: u32,
    block: std::vec::IntoIter<Frame>,
}

enum Reader {
    /// With the number of frames that it has given.
    Vorbis(Box<OggStreamReader<Cursor<Bytes>>>, u64),
    Wav(WavReader<Cursor<Bytes>>),
}

impl Decoder {
    pub(crate) fn open(file: &Bytes) -> Option<Self> {
        let cursor = Cursor::new(file.clone());
        let (rate, reader) = contained(|| {
            Some(if file.starts_with(b"OggS") {
                check_headers(file)?;
                let reader = OggStreamReader::new(cursor).ok()?;
                (reader.ident_hdr.audio_sample_rate, Reader::Vorbis(Box::new(reader), 0))
            } else {
                let reader = WavReader::new(cursor).ok()?;
                (reader.spec().sample_rate, Reader::Wav(reader))
            })
        })?;
        (1..=HIGHEST_RATE).contains(&rate).then(|| Self { reader, rate, block: Vec::new().into_iter() })
    }

    /// Frames a second.
    pub(crate) fn rate(&self) -> u32 {
        self.rate
    }
}

/// Fails for headers that ask for too much memory, and for a second stream, which would bring more headers.
/// A pack need not have come through the pipeline, and a failed allocation cannot be caught.
fn check_headers(file: &[u8]) -> Option<()> {
    let mut reader = ogg::PacketReader::new(Cursor::new(file));
    let mut packets = std::iter::from_fn(|| reader.read_packet().ok()?);
    let (_, comments, setup) = (packets.next()?, packets.next()?, packets.next()?);
    let is_one_stream =
        [&comments, &setup].iter().all(|it| !it.first_in_stream()) && packets.all(|it| !it.first_in_stream());
    (is_one_stream && vorbis_headers_fit(&comments.data, &setup.data)).then_some(())
}

impl Iterator for Decoder {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        // Vorbis packets may be empty.
        while self.block.len() == 0 {
            self.block = contained(|| self.reader.next_block())?.into_iter();
        }
        self.block.next()
    }
}

impl Reader {
    fn next_block(&mut self) -> Option<Vec<Frame>> {
        match self {
            Self::Vorbis(reader, given) => {
                let on_first_page = reader.get_last_absgp().is_none();
                let packet: InterleavedSamples<f32> = reader.read_dec_packet_generic().ok()??;
                let mut block = frames(&packet.samples, packet.channel_count);
                // lewton leaves the encoder's padding on a file of one page, where it would break a loop.
                if on_first_page && let Some(length) = reader.get_last_absgp() {
                    block.truncate(usize::try_from(length.saturating_sub(*given)).unwrap_or(usize::MAX));
                }
                *given += block.len() as u64;
                Some(block)
            }
            Self::Wav(reader) => {
                let spec = reader.spec();
                let channels = usize::from(spec.channels);
                let count = WAV_BLOCK_FRAMES * channels;
                let samples: Vec<f32> = match spec.sample_format {
                    SampleFormat::Float => reader.samples().take(count).map_while(Result::ok).collect(),
                    SampleFormat::Int => {
                        let full_scale = 2f32.powi(i32::from(spec.bits_per_sample) - 1);
                        let whole = reader.samples::<i32>().take(count).map_while(Result::ok);
                        whole.map(|sample| sample as f32 / full_scale).collect()
                    }
                };
                (!samples.is_empty()).then(|| frames(&samples, channels))
            }
        }
    }
}

/// Stereo stays as it is. Any other number of channels is averaged, so that none goes missing.
fn frames(samples: &[f32], channels: usize) -> Vec<Frame> {
    let tame = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
    let frame = |samples: &[f32]| match *samples {
        [left, right] => [tame(left), tame(right)],
        _ => [tame(samples.iter().sum::<f32>() / channels as f32); 2],
    };
    samples.chunks_exact(channels.max(1)).map(frame).collect()
}

/// A decoder that panics on a damaged file ends that sound, and not all sound.
fn contained<T>(decode: impl FnOnce() -> Option<T>) -> Option<T> {
    catch_unwind(AssertUnwindSafe(decode)).ok().flatten()
}
