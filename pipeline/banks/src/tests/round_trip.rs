//! What is exported reads back unchanged.

use calamine::{Data, Reader, Xlsx};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::{Format, export};

/// Pieces that mean something to a spreadsheet, to one of the formats, or to a reader's guesses.
const PIECES: &[&str] = &[
    "=",
    "+",
    "-",
    "@",
    "'",
    "\"",
    ",",
    ";",
    "|",
    "\\",
    "n",
    "~",
    "#",
    "{",
    "}",
    ":",
    "::",
    "//",
    "%50%",
    "->",
    "####",
    "[html]",
    "$CATEGORY:",
    "&amp;",
    "<b>",
    "<r>",
    "</r>",
    "_x000D_",
    "A",
    "B",
    "A) ",
    "B) ",
    "1",
    "2",
    "007",
    "1/2",
    "2024-01-02",
    "1e5",
    "TRUE",
    "false",
    "n/a",
    "C#",
    "é",
    "水",
    "🙂",
    " ",
    "\u{a0}",
    "\t",
    "\n",
    "\n\n",
    "Question",
    "word",
];

fn text() -> impl Strategy<Value = String> {
    let joined = prop::collection::vec(select(PIECES), 1..5).prop_map(|it| it.concat().trim().to_owned());
    joined.prop_filter("is not blank", |it| !it.is_empty())
}

prop_compose! {
    fn item()(
        id in "[a-z0-9][a-z0-9-]{0,4}",
        (prompt, opponent, explanation) in (text(), text(), prop::option::of(text())),
        choices in prop::collection::btree_set(text(), 2..=6).prop_map(Vec::from_iter).prop_shuffle(),
        answer: Index,
    ) -> Item {
        let (answer, explanation) = (answer.index(choices.len()), explanation.unwrap_or_default());
        Item { id: Some(id), prompt, choices, answer, explanation, opponent: Some(opponent), ..Item::default() }
    }
}

fn assert_comes_back(items: &[Item]) {
    for format in [Format::Csv, Format::Gift, Format::Xlsx, Format::Qti] {
        let bank = read(export(items, format));
        let back: Vec<Item> = bank.items.into_iter().map(|it| Item { line: 0, ..it }).collect();
        assert_eq!((back.as_slice(), bank.skipped, bank.warnings), (items, vec![], vec![]), "{format:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_question_comes_back(items in prop::collection::vec(item(), 1..5)) {
        assert_comes_back(&items);
    }
}

fn question(choices: &[&str]) -> Item {
    let choices = choices.iter().map(|&it| it.to_owned()).collect();
    Item {
        id: Some("q1".into()),
        prompt: "=Which?".into(),
        choices,
        opponent: Some("@Reed".into()),
        ..Item::default()
    }
}

#[test]
fn choices_that_look_like_keys_or_markup_come_back() {
    for choices in [
        &["B", "A"][..],
        &["2", "3", "4", "1"],
        &["A) x", "B) y"],
        &["True", "False", "-"],
        &["<r>a</r>", "'+'"],
    ] {
        assert_comes_back(&[
            Item { category: Some("And/or".into()), ..question(choices) },
            question(choices),
        ]);
    }
}

#[test]
fn text_stays_text_in_a_spreadsheet() {
    let items = [question(&["+1", "-2", "1/2", "007"])];
    let csv = String::from_utf8(export(&items, Format::Csv)).unwrap();
    assert_eq!(csv.lines().nth(1), Some(r#""q1","'@Reed","'=Which?","'+1","'-2","'1/2","'007","A","""#));
    let mut workbook = Xlsx::new(Cursor::new(export(&items, Format::Xlsx))).unwrap();
    let cells = workbook.worksheet_range("Questions").unwrap();
    let expected =
        ["q1", "@Reed", "=Which?", "+1", "-2", "1/2", "007", "A"].map(|it| Data::String(it.into()));
    assert_eq!(cells.rows().nth(1).unwrap()[..8], expected);
}

#[test]
fn an_export_survives_editing_in_another_country() {
    let csv = String::from_utf8(export(&[question(&["1/2", "b"])], Format::Csv)).unwrap();
    let edited = csv.replace('"', "").replace(',', ";") + ";Reed;New?;Gobi;Nile;;;Nile;\r\n";
    let bank = read(edited);
    assert_eq!(shown(&bank), ["=Which? | *1/2 | b", "New? | Gobi | *Nile"]);
    assert_eq!((bank.items[0].id.as_deref(), bank.items[1].id.as_deref()), (Some("q1"), None));
}

#[test]
fn a_question_keeps_its_topic_through_every_export() {
    let topics = [Some("Rivers & <seas>"), None, Some("Deserts"), Some("Rivers & <seas>")];
    let items = topics.map(|it| Item { category: it.map(Into::into), ..question(&["a", "b"]) });
    for format in [Format::Csv, Format::Xlsx, Format::Gift, Format::Moodle, Format::Qti] {
        let bank = read(export(&items, format));
        assert_eq!(
            bank.items.iter().map(|it| it.category.as_deref()).collect::<Vec<_>>(),
            topics,
            "{format:?}"
        );
    }
}
