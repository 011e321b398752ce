use std::collections::BTreeSet;

use kurbo::Shape;
use pokelenny_pack::Bytes;
use resvg::usvg::{self, FontData, FontKey};
use skrifa::instance::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::{MetadataProvider, Tag};

use super::*;
use crate::outline;

fn chars(text: &str) -> BTreeSet<char> {
    text.chars().collect()
}

fn has(font: &[u8], char: char) -> bool {
    face::coverage(&face::first(font).unwrap())(char)
}

fn with_flags(font: &[u8], flags: u16) -> Vec<u8> {
    let mut tables = file::tables(&face::first(font).unwrap(), |_| true);
    tables.get_mut(&Tag::new(b"OS/2")).unwrap()[8..10].copy_from_slice(&flags.to_be_bytes());
    file::assemble(tables)
}

/// A font that has `char`, in the shape of a letter.
pub(crate) fn font_with(char: char) -> Vec<u8> {
    let mut tables = file::tables(&face::first(dejavu::sans::regular()).unwrap(), |_| true);
    tables.insert(Tag::new(b"cmap"), file::character_map(&[(char.into(), 70)].into()));
    file::assemble(tables)
}

/// `text` shaped and drawn in one font alone.
fn drawn(font: &[u8], text: &str) -> Vec<u8> {
    struct Only(Bytes);
    impl usvg::FontResolver for Only {
        fn select_font(&self, _: &usvg::Font) -> Option<FontKey> {
            Some(FontKey(0))
        }
        fn select_fallback(&self, _: char, _: &usvg::Font, _: &[FontKey]) -> Option<FontKey> {
            None
        }
        fn load(&self, _: FontKey) -> Option<FontData> {
            Some(FontData::new(self.0.to_vec(), 0))
        }
    }
    let svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg"><text y="40" font-size="40">{text}</text></svg>"#);
    let resolvers = usvg::Resolvers { font: &Only(font.to_vec().into()), ..Default::default() };
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &resolvers).unwrap();
    let mut pixmap = resvg::tiny_skia::Pixmap::new(600, 60).unwrap();
    resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
    pixmap.pixels().iter().map(|it| it.alpha()).collect()
}

#[track_caller]
fn assert_cut_draws_alike(font: &[u8], text: &str) -> usize {
    let cut = cut(font, &chars(text)).unwrap();
    let (whole, part) = (drawn(font, text), drawn(&cut, text));
    assert!(whole.contains(&255), "{text} shows");
    assert!(whole.iter().zip(part).all(|(whole, part)| whole.abs_diff(part) <= 80), "{text}");
    cut.len()
}

#[test]
fn a_cut_font_shapes_and_draws_as_the_whole_one() {
    for text in ["السَّلام عليكم لا", "שָׁלוֹם", "office AVA Việt"] {
        assert!(assert_cut_draws_alike(dejavu::sans::regular(), text) < dejavu::sans::regular().len() / 4);
    }
}

#[test]
fn a_cut_font_keeps_outlines_widths_and_its_pitch_and_drops_the_rest() {
    let whole = dejavu::sans_mono::regular();
    let part = cut(whole, &chars("g@é")).unwrap();
    let measure = |font| {
        let font = face::first(font).unwrap();
        let glyph = font.charmap().map('é').unwrap();
        let outline = outline::of(&font.outline_glyphs(), glyph, LocationRef::default()).unwrap();
        let width = font.glyph_metrics(Size::unscaled(), LocationRef::default()).advance_width(glyph);
        (
            outline.control_box().round(),
            (outline.area() / 10_000.0).round(),
            width,
            font.post().unwrap().is_fixed_pitch(),
        )
    };
    assert_eq!(measure(&part), measure(whole));
    assert!(has(&part, '@') && !has(&part, 'z'));
}

#[test]
fn a_script_in_use_keeps_its_whole_alphabet_and_its_marks() {
    let kept = with_alphabets(dejavu::sans::regular(), &chars("ب?"));
    assert!(chars("بغ\u{64e}؟?").is_subset(&kept) && chars("aяש").is_disjoint(&kept));
}

#[test]
fn licence_flags_are_respected() {
    let font = |flags| with_flags(dejavu::serif::regular(), flags);
    assert_eq!([0, 2, 4, 8, 6, 0x200].map(|it| may_embed(&font(it))), [true, false, true, true, true, false]);
    assert!(cut(&font(0x100), &chars("a")).is_none() && cut(&font(8), &chars("a")).is_some());
}

#[test]
fn the_plainest_font_that_has_the_characters_and_may_be_embedded_is_found() {
    let names = |fonts: &[&[u8]], text| {
        let mut installed = fontdb::Database::new();
        fonts.iter().for_each(|it| installed.load_font_data(it.to_vec()));
        Vec::from_iter(installed::find(&installed, chars(text)).into_iter().map(|it| it.name))
    };
    let (sans, bold, serif) = (dejavu::sans::regular(), dejavu::sans::bold(), dejavu::serif::regular());
    assert_eq!(names(&[bold, serif, sans], "яש漢"), ["DejaVuSans.ttf"]);
    assert_eq!(names(&[&with_flags(sans, 2), serif], "яש"), ["DejaVuSerif.ttf"]);
    assert!(names(&[sans], "漢").is_empty());
}

#[test]
fn a_free_font_is_named_for_each_script() {
    let names = |text| Vec::from_iter(suggested(&chars(text)));
    assert_eq!(names("กक"), ["Noto Sans Devanagari", "Noto Sans Thai"]);
    assert_eq!(
        ["漢字かな", "汉语", "漢語", "한"].map(names).concat(),
        ["JP", "SC", "TC", "KR"].map(|it| format!("Noto Sans {it}"))
    );
}

#[test]
fn a_damaged_font_is_cut_or_left_and_never_panics() {
    use rand::{RngExt, SeedableRng};
    let mut random = rand::rngs::SmallRng::seed_from_u64(1);
    for _ in 0..100 {
        let mut font = dejavu::sans_mono::regular().to_vec();
        for reach in [400, 400, 20_000, 20_000, font.len()] {
            font[random.random_range(..reach)] = random.random();
        }
        if let Some(part) = cut(&font, &chars("aéب")) {
            assert!(face::first(&part).is_some());
        }
    }
}

#[test]
#[ignore = "needs fonts-noto-core and fonts-noto-cjk"]
fn installed_fonts_are_found_and_cut() {
    for (text, name) in
        [("क्षत्रिय हिन्दी", "NotoSansDevanagari-Regular.ttf"), ("日本語のクイズ", "NotoSansCJKjp-Regular.otf")]
    {
        let found = find_installed(&chars(&text.replace(' ', "")), &[]);
        assert_eq!(Vec::from_iter(found.iter().map(|it| &it.name)), [name]);
        assert!(assert_cut_draws_alike(&found[0].bytes, text) < 900_000);
    }
}
