//! Formatting, formulas and pictures in a question.

use std::io::Cursor;
use std::path::Path;

use egui::{Event, Key};
use pokelenny_editor::platform::Pasted;
use pokelenny_pack::{Block, Inline, RichText};

use crate::desk::{CTRL, Desk, RIVERS};

fn png() -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::RgbImage::new(40, 30).write_to(&mut bytes, image::ImageFormat::Png).expect("room in memory");
    bytes.into_inner()
}

/// With Ada's last question open.
fn at_last_question() -> (Desk, std::sync::Arc<crate::pocket::Pocket>) {
    let (mut desk, pocket) = Desk::in_memory();
    desk.click("3. Ada asks 3?");
    (desk, pocket)
}

fn picture_files(desk: &mut Desk) -> usize {
    desk.document().project().paths().filter(|it| it.starts_with("assets/pictures")).count()
}

#[test]
fn a_plain_question_stays_literal_and_of_format_1_until_it_is_formatted() {
    let (mut desk, pocket) = at_last_question();
    desk.document().edit("go back to format 1", |project| {
        project.edit_manifest(|it| {
            it.maps.iter_mut().for_each(|map| (map.things, map.painted) = Default::default());
            it.format = 1;
        })
    });
    let typed = "Is $x$ in <b>bold</b> now?";
    desk.fill("Question", typed);
    desk.press(CTRL, Key::S);
    assert_eq!((desk.text_of("Question").as_str(), desk.body().prompt), (typed, RichText::literal(typed)));
    assert_eq!(pocket.project(RIVERS).manifest().unwrap().format, 1);
    desk.select("Question", "now");
    desk.click("Italic");
    assert_eq!((desk.body().prompt.plain().as_str(), desk.body().prompt.inlines().len()), (typed, 3));
    desk.press(CTRL, Key::Z);
    assert!(!desk.document().is_unsaved());
}

#[test]
fn what_looks_like_a_formula_becomes_one_on_request() {
    let (mut desk, _) = at_last_question();
    desk.fill("Question", "$x^2$");
    desk.click("Show them as formulas and formatting");
    assert_eq!(desk.body().prompt.inlines(), [Inline::Formula { tex: "x^2".into(), display: false }]);
}

#[test]
fn each_style_works_on_the_field_that_was_last_written_in() {
    let (mut desk, _) = at_last_question();
    for (button, tag) in [
        ("Bold", "b"),
        ("Italic", "i"),
        ("Underline", "u"),
        ("Raised", "sup"),
        ("Lowered", "sub"),
        ("Code", "code"),
    ] {
        desk.select("Choice 2", "a");
        desk.click(button);
        assert_eq!(desk.text_of("Choice 2"), format!("n<{tag}>a</{tag}>y"));
        desk.click(button);
    }
    assert_eq!(desk.text_of("Choice 2"), "nay");
    desk.fill("Explanation", "It is ");
    for words in ["very", " wet."] {
        desk.press(CTRL, Key::B);
        desk.type_in(words);
    }
    assert_eq!(desk.body().explanation.markup(), "It is <b>very</b> wet.");
}

#[test]
fn enter_continues_a_list_a_table_and_code() {
    let line = |text: &str| vec![Inline::plain(text)];
    for (item, block) in [
        ("Numbered list", Block::List { numbered: true, items: ["a", "b", "c", " d"].map(line).into() }),
        ("Table", Block::Table(vec![["a", "b"].map(line).into(), ["c", " d"].map(line).into()])),
        ("Code block", Block::Code(line("a\nb\nc\n d"))),
    ] {
        let (mut desk, _) = at_last_question();
        desk.fill("Question", "See:");
        desk.choose("Insert", item);
        desk.type_in("a\nb\nc\n d");
        assert_eq!(desk.body().prompt.blocks(), [Block::Text(line("See:")), block]);
    }
}

#[test]
fn a_formula_comes_from_a_button_and_its_error_shows_at_its_field() {
    let (mut desk, _) = at_last_question();
    desk.select("Choice 1", "yes");
    desk.choose("Formula", "Fraction");
    desk.type_in("\\oops");
    assert_eq!(desk.text_of("Choice 1"), r"\(\frac{yes}{\oops}\)");
    assert!(desk.shows(r"✖ In the formula \frac{yes}{\oops}"));
    desk.select("Choice 1", r"\oops");
    desk.type_in("2");
    assert!(!desk.shows("✖"));
}

#[test]
fn a_picture_is_chosen_dropped_or_pasted_in_one_step_and_goes_with_its_use() {
    let (mut desk, pocket) = at_last_question();
    pocket.offer("/pocket/notes.png", "no picture");
    desk.click("Picture…");
    desk.settle();
    assert!(desk.shows("Could not add the picture") && !desk.document().is_unsaved());
    desk.click("OK");
    pocket.offer("/pocket/delta.png", png());
    desk.click("Picture…");
    desk.fill("Alt text 1", "A \"delta\"");
    assert_eq!(desk.body().prompt.plain(), "Ada asks 3?[picture: A \"delta\"]");
    desk.drop_file("/pocket/delta.png");
    pocket.put_on_clipboard(Pasted::Picture(png().into()));
    desk.send(Event::Paste(String::new()));
    desk.settle();
    assert_eq!(picture_files(&mut desk), 3);
    (0..2).for_each(|_| desk.press(CTRL, Key::Z));
    assert_eq!((picture_files(&mut desk), desk.body().prompt.inlines().len()), (1, 2));
    desk.click("Remove picture");
    assert_eq!((picture_files(&mut desk), desk.body().prompt.markup()), (0, "Ada asks 3?"));
}

#[test]
fn a_missing_picture_is_added_or_declared_not_needed() {
    let (mut desk, pocket) = at_last_question();
    let (ada, mut body) = (desk.opponent("Ada").id, desk.body());
    body.prompt = RichText::from_markup("Which?<img src=\"pictures/lost.png\" alt=\"A map\">");
    desk.document().edit("test", |it| it.edit_opponent(&ada, |it| it.questions[2].set_body(body)));
    desk.settle();
    desk.click("It is not needed");
    assert_eq!(desk.body().prompt.markup(), "Which?");
    desk.press(CTRL, Key::Z);
    pocket.offer("/pocket/found.png", png());
    desk.click("Add the picture…");
    desk.settle();
    assert!(desk.document().project().contains(Path::new("assets/pictures/lost.png")));
    assert!(desk.shows("Problems: none"));
}

#[test]
fn a_script_that_needs_a_font_gets_a_button_for_one() {
    let (mut desk, pocket) = at_last_question();
    // DejaVu has this italic capital only in its serif face.
    desk.fill("Question", "Is 𝐴 a set?");
    pocket.offer("/pocket/serif.ttf", dejavu::serif::regular());
    desk.click("Add a font");
    desk.settle();
    assert!(desk.shows("Problems: none"));
}
