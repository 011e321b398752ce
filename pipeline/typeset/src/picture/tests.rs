use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::Illustration;
use rand::{RngExt, SeedableRng};

use super::*;

fn saved(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn made(bytes: impl AsRef<[u8]>) -> Result<Illustration, Diagnostic> {
    illustrate(Path::new("picture"), bytes.as_ref(), &[])
}

fn shown(bytes: impl AsRef<[u8]>) -> (ImageFormat, RgbImage) {
    let made = made(bytes).unwrap();
    let image = image::load_from_memory(&made.bytes).unwrap().into_rgb8();
    assert_eq!(image.dimensions(), (made.width, made.height));
    (image::guess_format(&made.bytes).unwrap(), image)
}

fn noise(width: u32, height: u32) -> RgbImage {
    let mut random = rand::rngs::SmallRng::seed_from_u64(1);
    RgbImage::from_fn(width, height, |_, _| Rgb(random.random()))
}

/// Red on the left, and blue on the right.
fn flag() -> RgbImage {
    RgbImage::from_fn(64, 32, |x, _| Rgb(if x < 32 { [255, 0, 0] } else { [0, 0, 255] }))
}

fn svg(content: &str) -> String {
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"100\" height=\"50\">\n{content}</svg>")
}

#[test]
fn a_drawing_keeps_its_pixels_from_any_format() {
    for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::WebP, ImageFormat::Bmp] {
        assert_eq!(shown(saved(flag(), format)), (ImageFormat::Png, flag()), "{format:?}");
    }
}

#[test]
fn a_photograph_fits_its_share_of_a_page_even_from_a_png() {
    let made = made(saved(noise(900, 600), ImageFormat::Png)).unwrap();
    assert!(made.bytes.starts_with(&[0xff, 0xd8]) && made.bytes.len() <= encode::PHOTOGRAPH_BYTES);
    assert_eq!(made.width * 2 / 3, made.height);
}

#[test]
fn a_long_thin_picture_is_scaled_and_keeps_a_pixel() {
    assert_eq!(shown(saved(RgbImage::new(8000, 1), ImageFormat::Png)).1.dimensions(), (1280, 1));
}

#[test]
fn rotation_is_applied_and_metadata_removed() {
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0 taken at home";
    let mut file = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, 90);
    encoder.add_exif_metadata(exif).unwrap();
    encoder.encode(&flag(), 64, 32, jpeg_encoder::ColorType::Rgb).unwrap();
    let (_, image) = shown(&file);
    assert_eq!(image.dimensions(), (32, 64));
    assert!(image[(16, 8)][0] > 240 && image[(16, 56)][2] > 240, "red is on top");
    assert!(!made(file).unwrap().bytes.windows(4).any(|it| it == b"Exif" || it == b"home"));
}

#[test]
fn ink_on_nothing_gets_a_ground_that_it_shows_on() {
    for ink in [0, 255] {
        let line = RgbaImage::from_fn(9, 9, |x, _| Rgba([ink, ink, ink, if x == 4 { 255 } else { 0 }]));
        let (_, image) = shown(saved(line, ImageFormat::Png));
        assert!(image[(4, 4)][0] == ink && image[(0, 0)][0].abs_diff(ink) > 200);
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::WebP] {
        let file = saved(noise(64, 64), format);
        for length in [0, 2, 30, file.len() / 2] {
            assert_eq!(made(&file[..length]).unwrap_err().code, "bad-image", "{format:?} at {length}");
        }
    }
    assert!(made(b"\0\0\0\x18ftypheic").unwrap_err().message.contains("HEIC"));
}

#[test]
fn a_huge_picture_is_refused() {
    assert_eq!(made(saved(RgbImage::new(8193, 1), ImageFormat::Png)).unwrap_err().code, "limit");
}

#[test]
fn an_svg_is_drawn_with_its_text_however_it_was_saved() {
    let plain = svg(
        r#"<rect width="50" height="50" fill="red"/><text x="55" y="40" font-size="40" font-family="Arial">Ж</text>"#,
    );
    let (format, image) = shown(&plain);
    assert_eq!((format, image.dimensions(), image[(9, 9)]), (ImageFormat::Png, (400, 200), Rgb([255, 0, 0])));
    assert!(image.pixels().any(|it| it.0 == [0; 3]));
    assert_eq!(lettering(plain.as_bytes()), "Ж");
    let with_entity = format!(r#"<!DOCTYPE svg [<!ENTITY ink "red">]>{}"#, plain.replace("red", "&ink;"));
    let utf16 = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [with_entity.into_bytes(), format!("\u{feff}\r\n{plain}").into_bytes(), utf16] {
        assert_eq!(shown(file).1, image);
    }
}

#[test]
fn a_script_or_an_outside_file_is_refused_at_its_line() {
    for (content, word) in [
        ("<script>alert(1)</script>", "script"),
        (r#"<g onload="alert(1)"/>"#, "script"),
        (r#"<image href="beside.png"/>"#, "another file"),
        (r##"<use xmlns:x="http://www.w3.org/1999/xlink" x:href="other.svg#a"/>"##, "another file"),
        ("<foreignObject><p>Nucleus</p></foreignObject>", "HTML"),
        ("<g></a>", "cannot be read"),
    ] {
        let error = made(svg(content)).unwrap_err();
        assert!(error.message.contains(word) && error.line == Some(2), "{error}");
    }
    assert!(
        made(svg(r#"<image href="data:image/png;base64,AAAA"/>"#)).unwrap_err().message.contains("inside")
    );
    assert!(made("<html></html>").unwrap_err().message.contains("web page"));
}

#[test]
fn an_svg_that_would_take_for_ever_is_refused() {
    let doubling: String = (0..40)
        .map(|it| format!(r##"<g id="g{}"><use href="#g{it}"/><use href="#g{it}"/></g>"##, it + 1))
        .collect();
    let whole = r#"<rect width="100" height="50" fill="url(#a)"/>"#;
    let blurred = r#"<rect width="100" height="50" filter="blur(9px)"/>"#;
    let tile = format!(
        r#"<pattern id="a" width="9000" height="9000" patternUnits="userSpaceOnUse"><circle r="1"/></pattern>{whole}"#
    );
    let laughs = format!(r#"<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>{}"#, svg("&b;"));
    let deep = "<g>".repeat(5000) + &"</g>".repeat(5000);
    for file in [svg(&doubling), svg(&blurred.repeat(100)), svg(&tile), laughs, svg(&deep)] {
        assert_eq!(made(&file).unwrap_err().code, "limit", "{file:.200}");
    }
}
