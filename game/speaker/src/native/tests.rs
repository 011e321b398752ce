//! A real [`Speaker`] and mixer, with the test in the device's place.

use std::f32::consts::TAU;
use std::io::Cursor;
use std::sync::mpsc;

use hound::{SampleFormat, WavSpec, WavWriter};
use pokelenny_pack::Bytes;

use super::Output;
use super::mixer::{MOST_EFFECTS, Mixer};
use crate::Speaker;
use crate::command::FADE_SECONDS;
use crate::decoder::{Decoder, Frame};

const RATE: u32 = 8_000;
/// Half a second of [`tone`] at 24 kHz.
const VORBIS: &[u8] = include_bytes!("../../tests/fixtures/tone.ogg");

fn rig() -> (Speaker, Mixer) {
    let (sender, commands) = mpsc::channel();
    (Speaker { output: Some(Output(sender)), ..Speaker::silent() }, Mixer::new(commands, RATE))
}

fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<Frame> {
    let mut frames = vec![[9.0; 2]; (seconds * RATE as f32) as usize];
    assert!(frames.chunks_mut(100).all(|block| mixer.fill(block)));
    frames
}

/// Whole numbers of `bits` bits, or floating point where `bits` is 32.
fn wav(rate: u32, channels: u16, bits: u16, samples: impl IntoIterator<Item = f32>) -> Bytes {
    let sample_format = if bits == 32 { SampleFormat::Float } else { SampleFormat::Int };
    let mut file = Cursor::new(Vec::new());
    let spec = WavSpec { channels, sample_rate: rate, bits_per_sample: bits, sample_format };
    let mut writer = WavWriter::new(&mut file, spec).unwrap();
    for sample in samples {
        match sample_format {
            SampleFormat::Float => writer.write_sample(sample).unwrap(),
            SampleFormat::Int => writer.write_sample((sample * (1 << (bits - 1)) as f32) as i32).unwrap(),
        }
    }
    writer.finalize().unwrap();
    file.into_inner().into()
}

fn tone(rate: u32) -> impl Iterator<Item = f32> {
    (0..).map(move |index| 0.5 * (TAU * 200.0 * index as f32 / rate as f32).sin())
}

fn steady(level: f32) -> Bytes {
    wav(RATE, 1, 32, vec![level; RATE as usize])
}

fn assert_close(frames: &[Frame], expected: impl Iterator<Item = f32>, tolerance: f32) {
    for (index, (frame, expected)) in frames.iter().zip(expected).enumerate() {
        assert!((frame[0] - expected).abs() <= tolerance, "frame {index} is {frame:?}, not {expected}");
    }
}

#[test]
fn a_wav_keeps_its_pitch_length_and_level_at_any_rate_and_depth() {
    for (rate, bits) in [(4_000, 8), (8_000, 16), (22_050, 24), (96_000, 32)] {
        let (mut speaker, mut mixer) = rig();
        speaker.play(&wav(rate, 1, bits, tone(rate).take(rate as usize / 2)));
        let heard = listen(&mut mixer, 0.6);
        assert_close(&heard[..3_995], tone(RATE), 0.02);
        assert!(heard[4_001..].iter().all(|frame| *frame == [0.0; 2]), "{rate} Hz lasts too long");
    }
}

#[test]
fn stereo_keeps_its_sides_and_more_channels_are_averaged() {
    for (samples, expected) in [(vec![0.5, -0.25], [0.5, -0.25]), (vec![0.0, 0.0, 0.75], [0.25; 2])] {
        let (mut speaker, mut mixer) = rig();
        speaker.play(&wav(RATE, samples.len() as u16, 16, samples));
        assert_eq!(listen(&mut mixer, 0.01)[0], expected);
    }
}

#[test]
fn music_loops_without_a_seam_and_is_not_restarted() {
    let (mut speaker, mut mixer) = rig();
    let file = wav(11_000, 1, 16, tone(11_000).take(1_100));
    speaker.loop_music(Some(&file));
    let skipped = listen(&mut mixer, 0.0321).len();
    speaker.loop_music(Some(&file.to_vec().into()));
    assert_close(&listen(&mut mixer, 1.0), tone(RATE).skip(skipped), 0.002);
}

#[test]
fn vorbis_loops_at_exactly_its_length() {
    let (mut speaker, mut mixer) = rig();
    speaker.loop_music(Some(&VORBIS.to_vec().into()));
    let skipped = listen(&mut mixer, 0.1).len();
    assert_close(&listen(&mut mixer, 2.0), tone(RATE).skip(skipped), 0.04);
}

#[test]
fn a_vorbis_file_cut_short_leaves_the_mixer_working() {
    let (mut speaker, mut mixer) = rig();
    for length in (0..VORBIS.len()).step_by(61) {
        speaker.play(&VORBIS[..length].to_vec().into());
        listen(&mut mixer, 0.01);
    }
    speaker.play(&steady(0.5));
    assert_eq!(listen(&mut mixer, 0.9).last(), Some(&[0.5; 2]));
}

#[test]
fn vorbis_that_brings_further_headers_is_not_decoded() {
    assert!(Decoder::open(&VORBIS.to_vec().into()).is_some());
    let mut joined = ogg::PacketWriter::new(VORBIS.to_vec());
    joined.write_packet(Box::new([1]), 99, ogg::PacketWriteEndInfo::EndStream, 0).unwrap();
    assert!(Decoder::open(&joined.into_inner().into()).is_none());
}

#[test]
fn music_fades_out_gradually() {
    let (mut speaker, mut mixer) = rig();
    speaker.loop_music(Some(&steady(0.5)));
    listen(&mut mixer, 0.1);
    speaker.loop_music(None);
    let line = (0..).map(|index| (0.5 - 0.5 * index as f32 / (FADE_SECONDS * RATE as f32)).max(0.0));
    assert_close(&listen(&mut mixer, 0.5), line, 0.001);
}

#[test]
fn each_volume_governs_its_own_sounds() {
    let cases =
        [(1.0, 1.0, 0.75), (0.25, 1.0, 0.375), (1.0, 0.0, 0.5), (f32::NAN, 7.0, 0.25), (-1.0, 0.0, 0.0)];
    for (music, effects, expected) in cases {
        let (mut speaker, mut mixer) = rig();
        speaker.loop_music(Some(&steady(0.5)));
        speaker.play(&steady(0.25));
        speaker.set_volumes(music, effects);
        assert_close(&listen(&mut mixer, 0.1)[400..], std::iter::repeat(expected), 1e-6);
    }
}

#[test]
fn a_flood_of_effects_is_bounded() {
    for (level, expected) in [(0.01, 0.01 * MOST_EFFECTS as f32), (0.9, 1.0)] {
        let (mut speaker, mut mixer) = rig();
        let file = steady(level);
        (0..50).for_each(|_| speaker.play(&file));
        assert_close(&listen(&mut mixer, 0.1), std::iter::repeat(expected), 1e-6);
    }
}

#[test]
fn empty_and_senseless_files_are_silence() {
    let files =
        [Bytes::default(), b"OggS".to_vec().into(), wav(RATE, 1, 16, []), wav(RATE, 1, 32, [f32::NAN; 9])];
    for file in files {
        let (mut speaker, mut mixer) = rig();
        speaker.play(&file);
        speaker.loop_music(Some(&file));
        assert!(listen(&mut mixer, 0.1).iter().all(|frame| *frame == [0.0; 2]));
    }
}

#[test]
fn damage_anywhere_in_a_file_leaves_the_mixer_working() {
    let (mut speaker, mut mixer) = rig();
    let file = wav(RATE, 2, 16, tone(RATE).take(40));
    for index in 0..file.len() {
        for byte in [0, 0xff] {
            let mut damaged = file.to_vec();
            damaged[index] = byte;
            speaker.play(&damaged.into());
        }
        speaker.loop_music(Some(&file[..index].to_vec().into()));
        assert!(listen(&mut mixer, 0.02).as_flattened().iter().all(|sample| sample.abs() <= 1.0));
    }
}

#[test]
fn the_mixer_stops_when_the_speaker_is_dropped() {
    let (mut speaker, mut mixer) = rig();
    speaker.loop_music(Some(&steady(0.5)));
    drop(speaker);
    assert!(!mixer.fill(&mut [[0.0; 2]; 8]));
}
