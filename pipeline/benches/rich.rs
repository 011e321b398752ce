//! Times the program on a game with photographs, and on one with formulas. It prints one JSON object.
//!
//! `cargo web-runtime && cargo bench -p pokelenny-pipeline --bench rich`

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "it times the program on a real disk"
)]

use std::error::Error;
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, resize};
use image::{Rgb, RgbImage};
use pokelenny_pack::Pack;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const QUESTIONS: usize = 30;
const PHOTOGRAPHS: usize = 10;
const FORMULAS: usize = 1_000;

fn main() -> Fallible {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    let mut given = 0;
    for index in 0..PHOTOGRAPHS {
        let path = folder.join(format!("{index}.jpg"));
        JpegEncoder::new_with_quality(BufWriter::new(File::create(&path)?), 90)
            .encode_image(&photograph(index as u64))?;
        given += fs::metadata(path)?.len();
    }
    let picture = |index| {
        if index < PHOTOGRAPHS { format!(r#"<img src="{index}.jpg" alt="A view">"#) } else { String::new() }
    };
    write_bank(
        &folder.join("photographs.xml"),
        (0..QUESTIONS).map(|index| format!("What is in view {index}? {}", picture(index))),
    )?;
    write_bank(
        &folder.join("formulas.xml"),
        (0..FORMULAS).map(|index| format!(r"What is \({}\)?", formula(index))),
    )?;

    let import = seconds(folder, "new photographs --from photographs.xml")?;
    let first = seconds(folder, "web photographs -o game.html")?;
    let again = seconds(folder, "web photographs -o game.html")?;
    seconds(folder, "new formulas --from formulas.xml")?;
    // Formulas are not kept between runs, so this typesets every one.
    let formulas = seconds(folder, "build formulas -o formulas.pack")?;

    seconds(folder, "build photographs -o photographs.pack")?;
    let pack = |name: &str| -> Fallible<Pack> { Ok(Pack::from_bytes(&fs::read(folder.join(name))?)?) };
    let counts = (pack("photographs.pack")?.illustrations.len(), pack("formulas.pack")?.formulas.len());
    if counts != (PHOTOGRAPHS, FORMULAS) {
        return Err(format!("the packs have these numbers of pictures and formulas: {counts:?}").into());
    }
    let figures = serde_json::json!({
        "photographs_mb": given as f64 / 1e6,
        "page_mb": fs::metadata(folder.join("game.html"))?.len() as f64 / 1e6,
        "first_s": import + first,
        "again_s": again,
        "formulas_s": formulas,
    });
    println!("{figures}");
    Ok(())
}

/// How long the program takes over these arguments.
fn seconds(folder: &Path, arguments: &str) -> Fallible<f64> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pokelenny-pipeline"));
    command.args(arguments.split(' ')).current_dir(folder);
    let (began, output) = (Instant::now(), command.output()?);
    if !output.status.success() {
        return Err(format!("`{arguments}` failed: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(began.elapsed().as_secs_f64())
}

/// 4096 × 3072 pixels with detail at every scale and grain at the finest, which compress as a landscape does.
fn photograph(seed: u64) -> RgbImage {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut image = RgbImage::from_fn(8, 6, |_, _| Rgb([(); 3].map(|()| random.random_range(50..200))));
    for strength in [36, 30, 26, 22, 18, 15, 12, 9, 5_i8] {
        image = resize(&image, 2 * image.width(), 2 * image.height(), FilterType::Triangle);
        for Rgb(pixel) in image.pixels_mut() {
            let light = random.random_range(-strength..=strength);
            *pixel = pixel.map(|channel| channel.saturating_add_signed(light));
        }
    }
    image
}

fn formula(number: usize) -> String {
    match number % 5 {
        0 => format!(r"\frac{{-b \pm \sqrt{{b^2 - {number}ac}}}}{{2a}}"),
        1 => format!(r"\int_0^{{{number}}} x^2 e^{{-x}} \, dx"),
        2 => format!(r"\sum_{{k=1}}^{{{number}}} \left( \frac{{1}}{{k}} \right)^2"),
        3 => format!(r"\det \begin{{pmatrix}} {number} &amp; \alpha \\ \beta &amp; 1 \end{{pmatrix}}"),
        _ => format!(r"\ce{{{number}H2SO4 + 2NaOH -&gt; Na2SO4 + 2H2O}}"),
    }
}

/// Writes Moodle XML with a single choice for each of `prompts`, which are HTML.
fn write_bank(path: &Path, prompts: impl Iterator<Item = String>) -> Fallible {
    let answers = [(100, "This"), (0, "That"), (0, "Neither")]
        .map(|(fraction, text)| format!(r#"<answer fraction="{fraction}"><text>{text}</text></answer>"#))
        .concat();
    let question = |prompt| {
        let text = format!(r#"<questiontext format="html"><text><![CDATA[{prompt}]]></text></questiontext>"#);
        format!(r#"<question type="multichoice">{text}{answers}</question>"#)
    };
    Ok(fs::write(path, format!("<quiz>{}</quiz>", prompts.map(question).collect::<String>()))?)
}
