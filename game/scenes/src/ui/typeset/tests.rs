use std::sync::Arc;

use macroquad::prelude::{Rect, Vec2};
use pokelenny_pack::{Formula, Illustration, Pack, RichText, Shape, Step};

use super::*;

const UNWRAPPED: Setting = Setting::new(20.0);
const FITTING: Fitting = Fitting { scale: 1.0, gaps: &[], gap_height: 0.0, tallest: 100.0 };

fn within(width: f32) -> Setting {
    Setting { width, ..UNWRAPPED }
}

fn plain(text: &str, setting: Setting) -> Arc<Sheet> {
    Typesetter::new(&Pack::default()).plain(text, setting)
}

/// A formula that is a filled box.
fn block(width: i16) -> Formula {
    let steps =
        vec![Step::Move([0, -1]), Step::Line([width, -1]), Step::Line([width, 1]), Step::Line([0, 1])];
    Formula {
        width: width.into(),
        ascent: 1.0,
        descent: 1.0,
        shapes: vec![Shape { at: [0.0; 2], scale: 1.0, steps }],
    }
}

fn pack() -> Pack {
    let mut pack = Pack::default();
    pack.fonts.push(dejavu::sans_mono::regular().to_vec().into());
    pack.formulas.extend(
        [("x", false, 1), ("x", true, 1), ("wide", false, 90)]
            .map(|(tex, display, width)| (Formula::key(tex, display), block(width))),
    );
    pack.illustrations
        .insert("a.png".into(), Illustration { width: 800, height: 400, ..Illustration::default() });
    pack
}

fn fitted(markup: &str, width: f32, fitting: Fitting) -> Arc<Sheet> {
    Typesetter::new(&pack()).rich(&pack(), &RichText::from_markup(markup), within(width), fitting)
}

fn rich(markup: &str, width: f32) -> Arc<Sheet> {
    fitted(markup, width, FITTING)
}

fn lines(sheet: &Sheet) -> Vec<&str> {
    sheet.lines.iter().map(|line| line.text.as_str()).collect()
}

/// In the order in which they are read.
fn glyphs(sheet: &Sheet) -> Vec<(Vec2, Glyph)> {
    let glyph = |(place, ink): &(Rect, Ink)| {
        if let Ink::Glyph(glyph) = ink { Some((place.point(), *glyph)) } else { None }
    };
    sheet.marks.iter().filter_map(glyph).collect()
}

fn places(sheet: &Sheet, is_wanted: fn(&Ink) -> bool) -> Vec<Rect> {
    sheet.marks.iter().filter(|(_, ink)| is_wanted(ink)).map(|(place, _)| *place).collect()
}

#[test]
fn lines_break_between_words_and_at_line_ends() {
    let width = plain("three four", UNWRAPPED).size.x;
    assert_eq!(
        lines(&plain("one two three four\n\nfive", within(width))),
        ["one two", "three four", "", "five"]
    );
}

#[test]
fn centred_lines_are_balanced() {
    let setting = Setting { align: 0.5, ..within(plain("one two three", UNWRAPPED).size.x) };
    assert_eq!(lines(&plain("one two three six", setting)), ["one two", "three six"]);
}

#[test]
fn no_line_is_too_wide_and_no_character_is_lost() {
    for text in
        ["W", "光合作用需要什么？", "a longer sentence, ", "เมืองหลวงของประเทศไทย", "مَا هِيَ DNA؟ ", "e\u{301}"]
    {
        let text = text.repeat(60);
        let sheet = plain(&text, within(200.0));
        assert!(sheet.lines.len() > 1 && sheet.size.x <= 200.0, "{text}");
        assert_eq!(lines(&sheet).concat().replace(' ', ""), text.replace(' ', ""));
        assert!(lines(&sheet).iter().all(|line| !line.starts_with(['？', '\u{301}', '\u{64e}', 'ื'])));
    }
}

#[test]
fn arabic_letters_join_even_across_a_change_of_style() {
    let ids = |sheet: &Sheet| glyphs(sheet).iter().map(|(_, glyph)| glyph.id).collect::<Vec<_>>();
    let (alone, joined) = (ids(&plain("ب", UNWRAPPED))[0], ids(&plain("ببب", UNWRAPPED)));
    assert!(!joined.contains(&alone) && joined[0] != joined[1] && joined[1] != joined[2]);
    assert_eq!(ids(&rich("ب<u>ب</u>ب", 300.0)), joined);
}

#[test]
fn a_hebrew_paragraph_runs_from_the_right_and_its_numbers_from_the_left() {
    let x: Vec<f32> = glyphs(&plain("אב 12 ג", within(300.0))).iter().map(|(at, _)| at.x).collect();
    assert!(x[0] > 280.0 && x[0] > x[1] && x[1] > x[3] && x[3] > x[2] && x[2] > x[4], "{x:?}");
}

#[test]
fn the_first_word_gives_the_direction_unless_it_is_far_outnumbered() {
    assert_eq!(is_rtl("What does שלום עליכם mean?"), Some(false));
    assert_eq!(is_rtl("DNA هو اختصار لأي شيء؟"), Some(true));
    assert_eq!(is_rtl("שלום is a greeting"), Some(false));
    assert_eq!(is_rtl("3 + 4"), None);
    assert_eq!(is_rtl("\u{2068}Ada Lee\u{2069} هنا"), Some(true), "a name is set apart");
    assert_eq!(is_rtl("«\u{2068}مرحبا\u{2069}»"), Some(true), "a quotation is all that there is");
}

#[test]
fn the_caret_stands_between_letters_in_either_direction() {
    for (text, step) in [("fit e\u{301} ", 1.0), ("שלום ", -1.0)] {
        let sheet = plain(text, UNWRAPPED);
        assert!(sheet.stops.windows(2).all(|pair| (pair[1].1 - pair[0].1) * step > 0.0));
        assert_eq!((sheet.caret_x(text.len()) - sheet.caret_x(0)) * step, sheet.size.x);
        assert!(
            sheet.stops.iter().all(|&(byte, x)| sheet.caret_x(byte) == x && sheet.caret_at(x + 1.0) == byte)
        );
    }
    assert_eq!(
        plain("fit e\u{301}", UNWRAPPED).stops.iter().map(|it| it.0).collect::<Vec<_>>(),
        [0, 1, 2, 3, 4, 7]
    );
    assert_eq!((plain("", UNWRAPPED).caret_x(0), plain("", UNWRAPPED).caret_at(9.0)), (0.0, 0));
}

#[test]
fn a_character_that_the_built_in_font_lacks_comes_from_the_packs() {
    let [(_, lacking), (_, found)] = [plain("⌔", UNWRAPPED), rich("⌔", 99.0)].map(|sheet| glyphs(&sheet)[0]);
    assert!(lacking.id == 0 && found.id != 0 && found.face != lacking.face);
}

#[test]
fn rich_text_without_markup_is_laid_out_as_plain_text_is() {
    let text = "A question of some length,\n\nover lines";
    assert_eq!(rich(text, 150.0).marks, plain(text, within(150.0)).marks);
}

#[test]
fn raised_and_lowered_text_is_smaller_and_leaves_the_line_as_it_was() {
    let sheet = rich("x<sup>2</sup><sub>2</sub>", 300.0);
    let [(base, large), (raised, small), (lowered, _)] = glyphs(&sheet)[..] else { panic!() };
    assert!(raised.y < base.y && base.y < lowered.y && small.cut.pixels < large.cut.pixels);
    assert_eq!(sheet.size.y, plain("x", UNWRAPPED).size.y);
}

#[test]
fn code_keeps_its_columns_and_a_long_line_hangs_below_its_start() {
    let at: Vec<Vec2> = glyphs(&rich("<pre>iiWWx\n\ty</pre>", 400.0)).iter().map(|it| it.0).collect();
    assert!(at[5].x == at[4].x && at[5].y > at[4].y);
    let long = rich(&format!("<pre>  {}</pre>", "call(x); ".repeat(20)), 200.0);
    let at = glyphs(&long);
    assert!(at.len() == 160 && long.size.x <= 200.0);
    assert!(at.iter().all(|(it, _)| it.y == at[0].0.y || it.x > at[0].0.x));
}

#[test]
fn a_lists_items_hang_beside_their_markers_on_the_side_that_they_start_from() {
    let sheet = rich("<ol><li>one two three</li><li>four</li></ol>", 140.0);
    assert_eq!(lines(&sheet), ["1.", "one two", "three", "2.", "four"]);
    let at = glyphs(&rich("<ul><li>אב</li></ul>", 140.0));
    assert!(at[0].0.x > at[1].0.x && at[0].0.x < 140.0 && at[0].0.y == at[1].0.y);
}

#[test]
fn a_table_keeps_its_columns_and_shrinks_before_it_splits_a_word() {
    let table =
        "<table><tr><td>Element</td><td>Symbol</td><td>Number</td></tr><tr><td>Iron</td></tr></table>";
    for width in [600.0, 240.0] {
        let sheet = rich(table, width);
        assert_eq!(lines(&sheet), ["Element", "Symbol", "Number", "Iron"]);
        assert!(sheet.size.x <= width && glyphs(&sheet)[0].0.x == glyphs(&sheet)[19].0.x);
    }
}

#[test]
fn a_formula_sits_on_the_baseline_and_shrinks_to_the_line() {
    let sheet = rich(r"a \(x\) b", 300.0);
    let (place, Ink::Formula { ascent, .. }) = &sheet.marks[1] else { panic!() };
    assert_eq!(place.y + ascent, sheet.lines[0].baseline);
    assert!(place.y >= 0.0 && place.bottom() <= sheet.size.y);
    let wide = rich(r"\(wide\)?", 300.0);
    assert!(wide.lines.len() == 1 && (290.0..=300.0).contains(&wide.size.x));
    assert_eq!(lines(&rich(r"So \[x\]. Then", 300.0)), ["So", "\u{fffc}.", "Then"]);
    let (image, corner) = formula::rasterize(&block(2), 10.0);
    assert_eq!(image.rgba.as_chunks::<4>().0.iter().filter(|it| it[3] == 255).count(), 20 * 20);
    assert_eq!(corner, Vec2::new(-5.0, -15.0));
}

#[test]
fn what_the_pack_lacks_is_shown_in_words() {
    let sheet = rich(r#"\(y^2\) <img src="b.png" alt="A cell">"#, 400.0);
    assert_eq!(lines(&sheet), ["\u{2066}y^2\u{2069} [A cell]"]);
}

#[test]
fn a_picture_fits_the_width_and_the_height_on_a_line_of_its_own() {
    for (width, size) in [(600.0, Vec2::new(200.0, 100.0)), (106.0, Vec2::new(100.0, 50.0))] {
        let sheet = rich(r#"See <img src="a.png" alt=""> now"#, width);
        assert_eq!(lines(&sheet), ["See", "\u{fffc}", "now"]);
        assert_eq!(places(&sheet, |ink| matches!(ink, Ink::Picture { .. }))[0].size(), size);
    }
}

#[test]
fn gaps_come_back_in_the_order_in_which_they_are_read() {
    let fitting = Fitting { gaps: &[40.0, 50.0, 60.0, 70.0], ..FITTING };
    let sheet = fitted(
        "אב <gap> גד <gap><table><tr><td><gap></td></tr></table><pre><gap></pre><gap>",
        400.0,
        fitting,
    );
    let gaps = places(&sheet, |ink| *ink == Ink::Gap);
    assert_eq!(gaps.iter().map(|it| it.w).collect::<Vec<_>>(), fitting.gaps);
    assert!(gaps[0].x > gaps[1].x && gaps[1].bottom() < gaps[2].y);
}

/// A seeded stream of numbers below a bound.
fn dice() -> impl FnMut(usize) -> usize {
    let mut state = 1_u64;
    move |bound| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    }
}

#[test]
fn any_markup_in_any_width_is_laid_out() {
    let pieces: Vec<&str> = "<b>|</b>|<code>|</code>|<pre>|</pre>|<ul><li>|</li></ul>|<table><tr><td>|</td><td>|</td></tr></table>|<gap>|\
        \\(wide\\)|\\[x\\]|<img src=\"a.png\" alt=\"\">|\n|\r|\t| |word|.|שלום|لا|\u{202e}|\u{2029}|\u{301}|\u{200d}|\u{0}|ก|水|\u{fffc}"
        .split('|')
        .collect();
    let (pack, mut roll) = (pack(), dice());
    let mut typesetter = Typesetter::new(&pack);
    for _ in 0..1_500 {
        let markup: String = (0..roll(25)).map(|_| pieces[roll(pieces.len())]).collect();
        let width = [-5.0, 0.0, 30.0, 300.0, f32::INFINITY][roll(5)];
        let sheet = typesetter.rich(&pack, &RichText::from_markup(&*markup), within(width), FITTING);
        assert!(
            sheet.size.is_finite() && sheet.marks.iter().all(|it| it.0.point().is_finite()),
            "{markup:?}"
        );
        assert!(width != 300.0 || sheet.size.x <= width, "{markup:?}");
        assert!(typesetter.plain(&markup, within(width)).size.is_finite());
    }
}

#[test]
fn a_damaged_font_leaves_text_that_can_be_drawn() {
    let (whole, mut roll) = (dejavu::serif::regular(), dice());
    for round in 0..60 {
        let mut bytes = whole[..if round % 4 == 0 { roll(whole.len()) } else { whole.len() }].to_vec();
        let (reach, length) = ([400, 30_000, whole.len()][round % 3], bytes.len());
        (0..reach / 40).for_each(|_| bytes[roll(reach.min(length))] = roll(256) as u8);
        let mut pack = Pack::default();
        pack.font = Some(bytes.into());
        let mut typesetter = Typesetter::new(&pack);
        for (_, glyph) in glyphs(&typesetter.plain("Quiz é\u{323} AV Жук", within(100.0))) {
            assert!(typesetter.fonts.rasterize(glyph).0.width <= 240);
        }
    }
}

#[test]
fn a_picture_is_averaged_down_onto_white_and_a_damaged_one_is_refused() {
    let pixels = [[0, 0, 0, 255], [9, 9, 9, 0], [200, 0, 0, 255]].concat();
    let png = crate::gpu::png(3, 1, &pixels).unwrap();
    assert_eq!(*decode(&png, 1).unwrap().rgba, [127, 127, 127, 255, 200, 0, 0, 255]);
    assert!(decode(&crate::gpu::png(5_000, 1, &[0; 20_000]).unwrap(), 0).is_none());
    let jpeg = include_bytes!("../../../tests/fixtures/orange.jpg");
    let image = decode(jpeg, 0).unwrap();
    assert!((image.width, image.height) == (24, 16) && image.rgba[0] > 240 && image.rgba[2] < 15);
    let mut roll = dice();
    for file in [&png[..], jpeg] {
        assert!(decode(&file[..40], 0).is_none());
        for _ in 0..500 {
            let mut bytes = file.to_vec();
            bytes[roll(file.len())] = roll(256) as u8;
            assert!(decode(&bytes, 1).is_none_or(|it| it.rgba.len() == (it.width * it.height * 4) as usize));
        }
    }
}
