//! Small files that describe enormous ones.

use pokelenny_pack::limits;

use super::workbooks::{ods, ods_content, with_number};
use super::*;

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, words: &str) {
    let error = read_with(bytes, "").unwrap_err();
    assert!(error.message.contains(words), "{error}");
}

/// `archive` with the size that its directory claims for its first part changed.
fn claiming(mut archive: Vec<u8>, size: u32) -> Vec<u8> {
    let entry = archive.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    archive[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
    archive
}

#[test]
fn a_workbook_that_unpacks_to_too_much_is_refused_whatever_it_claims() {
    assert_refused(claiming(with_number(1.0, "0"), 1 << 30), "limit of 256 MiB");
    let padding = zip(&[("xl/workbook.xml", &vec![b' '; 1 << 20])], CompressionMethod::Deflated);
    assert_refused(claiming(padding, 100), "damaged");
}

#[test]
fn repeated_cells_are_counted() {
    let rows = |rows: u64, columns: u64, text: &str| {
        let cell = format!(
            "<table:table-cell table:number-columns-repeated='{columns}'><text:p>{text}</text:p></table:table-cell>"
        );
        ods(ods_content(&format!(
            "<table:table-row table:number-rows-repeated='{rows}'>{cell}</table:table-row>"
        ))
        .as_bytes())
    };
    assert_refused(rows(u64::MAX, 1, "x"), "limit of 100000");
    assert_refused(rows(1 << 40, u64::MAX, &"x".repeat(10_000)), "limit of 64 MiB");
}

#[test]
fn xml_neither_expands_nor_nests_without_end() {
    assert_refused("<!DOCTYPE quiz [<!ENTITY a \"aa\"><!ENTITY b \"&a;&a;\">]><quiz>&b;</quiz>", "entities");
    assert_refused(format!("<quiz><question>{}", "<a>".repeat(100_000)), "ends too soon");
    assert_refused(format!("<quiz {}/>", "a='' ".repeat(1_001)), "limit of 1,000");
    let deep = ["<text>".repeat(100_000), "</text>".repeat(100_000)].concat();
    assert_skipped(
        &read(super::moodle::quiz("truefalse", "Q", &format!("<answer>{deep}</answer>"))),
        &[(1, "no key")],
    );
    for tag in ["<b>", "<math><mrow>", "<ul><li>", "<table><tr><td>"] {
        assert_skipped(&read(super::html::asking(&tag.repeat(50_000))), &[(1, "limit of 200")]);
    }
}

#[test]
fn a_flood_of_lines_or_tags_is_refused_unparsed() {
    let flood = |start: &str, sign: &str| [start, &sign.repeat(20 * limits::QUESTIONS + 1)].concat();
    assert_refused(flood("<html>", "<i>"), "more tags than the limit");
    assert_refused(flood("1. Tree?\na) Cod\n*b) Oak", "\n"), "more lines than the limit");
    assert_refused(flood("Question,Answer\n", "word "), "line longer than the limit");
}

#[test]
fn json_neither_sprawls_nor_nests_without_end() {
    assert_refused("[".repeat(100_000), "recursion limit");
    assert_refused(format!("[{}]", "{},".repeat(7 * limits::QUESTIONS)), "limit of 100000");
}

#[test]
fn a_long_explanation_is_cut_and_its_question_kept() {
    let bank = read(format!("Wet? {{=Nile ~Gobi ####{}}}", "é".repeat(4_001)));
    assert_eq!(
        (bank.items[0].explanation.chars().count(), warnings(&bank)),
        (4_000, vec!["long-explanation"])
    );
}

#[test]
fn a_thirteenth_choice_skips_its_question() {
    assert_skipped(&read("Which? {=a ~b ~c ~d ~e ~f ~g ~h ~i ~j ~k ~l ~m}"), &[(1, "limit is 12")]);
}
