//! Images, sounds and fonts: good, damaged and oversized.

use std::io::Cursor;
use std::path::Path;

use ab_glyph::Font;
use image::{ImageFormat, RgbImage};
use pokelenny_pack::Sound;
use pokelenny_pipeline::project::{MANIFEST, Project};
use pokelenny_pipeline::{build, build_draft, check};

use crate::yard::{self, ADA, codes, put, with};

pub(crate) fn picture(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_fn(width, height, |x, y| [x as u8, y as u8, 0].into())
        .write_to(&mut bytes, format)
        .unwrap();
    bytes.into_inner()
}

fn wav(channels: u16, sample_rate: u32, samples: usize) -> Vec<u8> {
    let spec =
        hound::WavSpec { channels, sample_rate, bits_per_sample: 8, sample_format: hound::SampleFormat::Int };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    (0..samples).for_each(|_| writer.write_sample(0i8).unwrap());
    writer.finalize().unwrap();
    bytes.into_inner()
}

pub(crate) fn has(font: &[u8], text: &str) -> bool {
    let font = ab_glyph::FontRef::try_from_slice(font).unwrap();
    text.chars().all(|it| font.outline(font.glyph_id(it)).is_some() && font.glyph_id(it).0 != 0)
}

fn codes_with(project: &Project, path: &str, bytes: &[u8]) -> Vec<&'static str> {
    let mut project = project.clone();
    put(&mut project, path, bytes);
    assert!(build_draft(&project).is_ok());
    codes(&check(&project))
}

#[test]
fn a_portrait_is_scaled_and_the_same_file_is_not_where_it_is_a_picture() {
    let (project, _folder) = yard::open();
    let mut project = with(&project, ADA, "\"place\"", r#""portrait": "art\\title.png", "place""#);
    put(&mut project, "assets/art/title.png", picture(300, 600, ImageFormat::Jpeg));
    let pack = build(&project).pack.unwrap();
    let size = |name: &str| [pack.images[name].width, pack.images[name].height];
    assert_eq!(size(pack.maps[0].opponents[0].portrait.as_ref().unwrap()), [96, 192]);
    assert_eq!(size("art/title.png"), [300, 600]);
}

#[test]
fn art_that_is_missing_damaged_or_the_wrong_size_is_named_once() {
    let (mut project, _folder) = yard::open();
    let (body, png) = ("assets/art/figures/body.png", picture(16, 16, ImageFormat::Png));
    assert_eq!(codes_with(&project, body, &png), ["image-size"]);
    assert_eq!(codes_with(&project, body, &png[..png.len() / 2]), ["bad-image"]);
    assert_eq!(codes_with(&project, body, &picture(8_193, 1, ImageFormat::Png)), ["limit"]);
    project.set_file(Path::new("assets/art/gate.png"), None).unwrap();
    assert_eq!(codes(&check(&project)), ["missing-file"]);
}

#[test]
fn a_missing_sound_is_silence_and_a_damaged_one_is_an_error() {
    let (mut project, _folder) = yard::open();
    assert!(build(&project).pack.unwrap().sounds.is_empty());
    assert_eq!(codes_with(&project, "assets/sound/right.wav", &wav(1, 44_100, 10)), ["missing-sound"]);
    for sound in Sound::ALL {
        put(&mut project, &format!("assets/sound/{}.wav", sound.name()), wav(2, 22_050, 10));
    }
    assert_eq!(build(&project).pack.unwrap().sounds.len(), Sound::ALL.len());

    let ogg = std::fs::read(yard::repository().join("assets/sound/victory.ogg")).unwrap();
    let mut scratched = ogg.clone();
    scratched[ogg.len() - 100] ^= 1;
    let code = |bytes: &[u8]| codes_with(&project, "assets/sound/right.ogg", bytes);
    assert!(code(&ogg).is_empty());
    let damaged = [
        &ogg[..ogg.len() - 1],
        &scratched,
        &ogg.repeat(2),
        b"ID3",
        &wav(1, 8_000, 99)[..60],
        &wav(6, 8_000, 6),
    ];
    assert_eq!(damaged.map(code), [["bad-sound"]; 6]);
    assert_eq!(code(&wav(1, 4_000, 4_000 * 60 * 13)), ["limit"]);
}

#[test]
fn a_projects_own_font_supplies_what_the_built_in_one_lacks() {
    let (project, _folder) = yard::open();
    // Only the serif face of DejaVu has the mathematical italics.
    let project = with(&project, ADA, "Ready?", "\u{1d465}");
    assert_eq!(codes(&check(&project)), ["missing-character"]);
    let mut project = with(&project, MANIFEST, "\"reaper\"", "\"font\": \"own.ttf\", \"reaper\"");
    assert_eq!(codes_with(&project, "assets/own.ttf", &dejavu::serif::regular()[..200]), ["bad-font"]);
    put(&mut project, "assets/own.ttf", dejavu::serif::regular());
    let built = build(&project);
    assert_eq!(built.diagnostics, []);
    let font = built.pack.unwrap().font.unwrap();
    assert!(has(&font, "\u{1d465}Aé") && !has(&font, "я"));
}
