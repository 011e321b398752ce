use pokelenny_pack::Formula;
use proptest::prelude::*;

use super::*;

fn set(tex: &str) -> Formula {
    typeset(tex, false, &[]).unwrap()
}

/// The message, and the part of `tex` that it points at.
fn fault(tex: &str) -> (String, String) {
    let error = typeset(tex, false, &[]).unwrap_err();
    let place = error.place.unwrap_or_default();
    (error.message, tex.chars().skip(place.start).take(place.len()).collect())
}

#[test]
fn a_formula_stands_on_its_baseline() {
    let (letter, tail, raised) = (set("x"), set("y"), set("x^2"));
    assert!(letter.shapes[0].at == [0.0; 2] && letter.descent < 0.02 && (0.4..0.5).contains(&letter.ascent));
    assert!((0.19..0.22).contains(&tail.descent));
    assert!(raised.shapes[1].at[1] < -0.3 && raised.shapes[1].scale < raised.shapes[0].scale);
}

#[test]
fn a_fraction_is_taller_on_display() {
    let [inline, display] = [false, true].map(|it| typeset(r"\frac12", it, &[]).unwrap());
    assert!(inline.shapes.len() == 3 && display.ascent > inline.ascent && display.descent > inline.descent);
}

#[test]
fn chemistry_lowers_its_counts() {
    assert_eq!(Vec::from_iter(set(r"\ce{H2O}").shapes.iter().map(|it| it.at[1] > 0.1)), [false, true, false]);
}

#[test]
fn a_per_cent_sign_hides_nothing() {
    assert_eq!(set("50% + x"), set(r"50\% + x"));
}

#[test]
fn words_in_other_scripts_are_shaped_and_given_room() {
    let inked = |tex| set(tex).shapes.iter().map(|it| it.steps.len()).sum::<usize>();
    for tex in [
        r"\text{скорость}",
        r"\text{سرعة النور}",
        "v_{ср}",
        r"\text{שלום}",
        r"\ce{->[нагрев]}",
        "₹",
        r"\text{tốc độ}",
    ] {
        assert!(inked(tex) > 20 && set(tex).width > 0.4, "{tex}");
    }
    assert!(set(r"\text{ععع}").width < 0.95 * 3.0 * set(r"\text{ع}").width, "the letters join");
}

#[test]
fn no_accent_is_dropped() {
    let steps = |text: &str| {
        set(&format!(r"\mbox{{{text}}}")).shapes.into_iter().map(|it| it.steps).collect::<Vec<_>>()
    };
    let forms = ["o", "ô", "ọ", "ộ", "ố", "ơ", "ớ", "ǫ", "ő", "c", "ç", "ć"].map(steps);
    assert!(forms.iter().enumerate().all(|(index, it)| !forms[..index].contains(it)));
    assert_eq!(steps("o\u{323}\u{302}"), steps("ộ"));
}

#[test]
fn a_character_that_no_font_has_is_an_error_until_one_does() {
    assert_eq!(fault(r"v=\text{速度}"), ("no font has 速 (U+901F)".to_owned(), "速".to_owned()));
    let extra = [crate::font::tests::font_with('速').into()];
    assert!(typeset(r"\text{速}", false, &extra).unwrap().shapes[0].steps.len() > 3);
}

#[test]
fn errors_point_at_their_cause() {
    for (tex, words, part) in [
        (r"é + \frca{1}{2}", r"no command \frca", r"\frca"),
        (r"\text{ср}\frac{1}{2", "never closed", "{"),
        (r"\{ x}", "closes nothing", "}"),
        (r"\text{я} 5% x^2^3", "double superscript", "^"),
    ] {
        let (message, found) = fault(tex);
        assert!(message.contains(words) && found == part, "{tex}: {message} at {found}");
    }
}

#[test]
fn formulas_past_the_limits_are_refused() {
    let nested = |open: &str, close: &str, depth| open.repeat(depth) + "x" + &close.repeat(depth);
    assert!(
        set(&nested(r"\frac1{", "}", 30)).shapes.len() > 60 && set(&"i".repeat(2000)).shapes.len() == 2000
    );
    for tex in [
        "x".repeat(2001),
        nested("{", "}", 900),
        nested(r"\sqrt{", "}", 65),
        nested(r"\left(", r"\right)", 100),
        nested(r"\ce{", "}", 300),
        r"\def\a{\a\a}\a".to_owned(),
        format!(r"\def\a#1{{#1#1#1#1#1#1#1#1}}{}", nested(r"\a{", "}", 20)),
        r"\rule{99999em}{1em}".to_owned(),
        r"\left(\rule{1em}{9999999em}\right|".to_owned(),
    ] {
        assert!(fault(&tex).0.contains("limit"), "{tex:.40}: {:?}", fault(&tex));
    }
}

const PIECES: &[&str] = &[
    "{",
    "}",
    "{",
    "}",
    "^",
    "_",
    "&",
    "%",
    "$",
    "#",
    "'",
    "[",
    "]",
    "(",
    " ",
    "x",
    "2",
    "é",
    "я",
    "ع",
    "\u{301}",
    "漢",
    "->",
    "\\",
    r"\\",
    r"\frac",
    r"\sqrt",
    r"\left",
    r"\right",
    r"\middle",
    r"\text",
    r"\ce",
    r"\pu",
    r"\hat",
    r"\cancel",
    r"\overbrace",
    r"\xrightarrow",
    r"\begin{array}",
    r"\end{array}",
    r"\begin{cases}",
    r"\end{cases}",
    r"\kern",
    "-9em",
    r"\def",
    r"\char",
    r"\color",
    r"\verb",
    r"\tag",
    r"\over",
    r"\big",
    r"\mathbb",
    r"\rule",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3_000,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_typeset_or_refused_at_a_place_within_it(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..9)) {
        let tex = pieces.concat();
        match typeset(&tex, pieces.len() % 2 == 0, &[]) {
            Ok(formula) => prop_assert!([formula.width, formula.ascent, formula.descent].iter().all(|it| (0.0..=1000.0).contains(it))),
            Err(error) => prop_assert!(error.place.is_none_or(|it| it.start <= it.end && it.end <= tex.chars().count())),
        }
    }
}
