//! Whole files in, questions out.

mod aiken;
mod blackboard;
mod documents;
mod exam_keys;
mod exam_layouts;
mod fuzz;
mod gift;
mod h5p;
mod habits;
mod home_made;
mod html;
mod keys;
mod limits;
mod moodle;
mod moodle_export;
mod old_workbooks;
mod preview;
mod qti;
mod round_trip;
mod sheet_cells;
mod sheet_export;
mod sheet_kinds;
mod sheet_layouts;
mod sheets;
mod terms;
mod trivia;
mod workbooks;

use std::io::{Cursor, Read, Write};
use std::path::Path;

use clap::Parser;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::{Gap, RichText, Task};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{Bank, Item, Options};

const MANUAL: &str =
    concat!(include_str!("../../../../docs/sheets.md"), include_str!("../../../../docs/question-banks.md"));

/// Options as they are typed on the command line.
fn options(flags: &str) -> Options {
    #[derive(Parser)]
    struct Command {
        #[command(flatten)]
        options: Options,
    }
    Command::parse_from(["questions"].into_iter().chain(flags.split_whitespace())).options
}

fn read_with(bytes: impl AsRef<[u8]>, flags: &str) -> Result<Bank, Diagnostic> {
    let result = super::read(Path::new("bank"), bytes.as_ref(), &options(flags));
    let said = match &result {
        Ok(bank) => bank.skipped.iter().chain(&bank.warnings).collect(),
        Err(error) => vec![error],
    };
    for diagnostic in said.into_iter().filter(|it| it.hint.contains(" --")) {
        assert!(diagnostic.fix.is_some(), "a flag is named with no typed fix: {diagnostic}");
    }
    result
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Bank {
    match read_with(&bytes, "") {
        Ok(bank) => bank,
        Err(error) => panic!("{error}\n{}", String::from_utf8_lossy(bytes.as_ref())),
    }
}

/// Each question as `prompt | wrong | *right`.
fn shown(bank: &Bank) -> Vec<String> {
    let show = |item: &Item| {
        let choice = |(index, text)| format!(" | {}{text}", if index == item.answer { "*" } else { "" });
        item.prompt.clone() + &item.choices.iter().enumerate().map(choice).collect::<String>()
    };
    bank.items.iter().map(show).collect()
}

/// Each question of any kind as its markup and its key.
fn bodies(bank: &Bank) -> Vec<String> {
    bank.items
        .iter()
        .map(Item::body)
        .map(|it| format!("{} | {}", it.prompt.markup(), task(&it.task)))
        .collect()
}

fn task(task: &Task) -> String {
    let marked = |texts: &[RichText], mark: &str, is_right: &dyn Fn(usize) -> bool| {
        let text =
            |(index, it): (usize, &RichText)| [if is_right(index) { mark } else { "" }, it.markup()].concat();
        texts.iter().enumerate().map(text).collect::<Vec<_>>()
    };
    let gap = |gap: &Gap| match gap.clone() {
        Gap::Single(it) => Task::from(it),
        Gap::Typed(it) => it.into(),
        Gap::Number(it) => it.into(),
        _ => unreachable!(),
    };
    let parts = match task {
        Task::Single(it) => marked(&it.choices, "*", &|index| it.key == Some(index)),
        Task::Multiple(it) => marked(&it.choices, "+", &|index| it.key.contains(&index)),
        Task::Typed(it) => {
            let traits = [(it.case_counts, " (case)"), (it.wildcards, " (wildcards)")];
            let traits: String = traits.iter().filter(|it| it.0).map(|it| it.1).collect();
            vec![format!("={}{traits}", it.accepted.join(" ="))]
        }
        Task::Number(it) => {
            vec![format!("#{}±{} {}", it.value, it.tolerance, it.unit).replace("± ", " ").trim().into()]
        }
        Task::Order(it) => vec![marked(&it.items, "", &|_| false).join(" < ")],
        Task::Match(it) => {
            let pairs = it.pairs.iter().map(|it| format!("{} → {}", it.stem.markup(), it.partner.markup()));
            pairs.chain(marked(&it.decoys, "", &|_| false)).collect()
        }
        Task::Gaps(it) => it.gaps.iter().map(|it| format!("[{}]", self::task(&gap(it)))).collect(),
        _ => unreachable!(),
    };
    parts.join(" | ")
}

fn answers(bank: &Bank) -> Vec<&str> {
    bank.items.iter().map(|it| it.choices[it.answer].as_str()).collect()
}

fn warnings(bank: &Bank) -> Vec<&str> {
    bank.warnings.iter().map(|it| it.code).collect()
}

/// Asserts the line of each skipped item, and a part of its reason.
#[track_caller]
fn assert_skipped(bank: &Bank, expected: &[(usize, &str)]) {
    let is_same =
        |(it, (line, why)): (&Diagnostic, &(usize, &str))| it.line == Some(*line) && it.message.contains(why);
    let all_same = bank.skipped.len() == expected.len() && bank.skipped.iter().zip(expected).all(is_same);
    assert!(all_same, "{:#?}", bank.skipped);
}

fn zip(parts: &[(&str, &[u8])], method: CompressionMethod) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        writer.start_file(*name, SimpleFileOptions::default().compression_method(method)).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn unzip(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let unpack = |index| {
        let (mut part, mut bytes) = (archive.by_index(index).ok()?, Vec::new());
        part.read_to_end(&mut bytes).unwrap();
        Some((String::from_utf8_lossy(part.name_raw()).into_owned(), bytes))
    };
    (0..).map_while(unpack).collect()
}

/// The manual's example files that mention `word`.
fn examples_with(word: &str) -> Vec<&'static str> {
    let blocks = MANUAL.split("\n```").skip(1).step_by(2).filter_map(|it| it.split_once('\n'));
    blocks.filter(|it| it.0 != "sh" && it.1.contains(word)).map(|it| it.1).collect()
}

/// The manual's example of each format.
fn examples() -> Vec<&'static str> {
    examples_with("Cairo")
}

#[test]
fn every_example_in_the_manual_reads_however_it_is_saved() {
    assert_eq!(examples().len(), 11);
    for example in examples() {
        let bank = read(example);
        assert_eq!(
            (bank.items[0].prompt.as_str(), answers(&bank)[0]),
            ("Which river flows through Cairo?", "Nile")
        );
        assert_skipped(&bank, &[]);
        let marked = format!("\u{feff}{example}");
        for saved in [
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.into_bytes(),
            encoding_rs::WINDOWS_1252.encode(example).0.into_owned(),
            example.replace('\n', "\r\n").into_bytes(),
            example.replace('\n', "\r").into_bytes(),
            example.replace('\n', "\n\n").into_bytes(),
            format!("```text\n{example}\n```\n").into_bytes(),
        ] {
            assert_eq!(shown(&read(saved)), shown(&bank), "{example}");
        }
    }
}

#[test]
fn what_is_no_bank_is_refused_by_name() {
    for (bytes, code) in [
        (&b""[..], "empty-bank"),
        (b"Dear class\nRead chapter 3 for Monday.", "unknown-format"),
        (b"%PDF-1.7", "unknown-format"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "unknown-format"),
        (b"<?xml version='1.0'?><map/>", "unknown-format"),
        (&zip(&[("word/document.xml", b"<w/>")], CompressionMethod::Stored), "unknown-format"),
        (b"PK\x03\x04 cut short", "bad-archive"),
    ] {
        assert_eq!(read_with(bytes, "").unwrap_err().code, code);
    }
}
