//! Seeded mutation fuzzing of each reader. `FUZZ_RUNS=100000` makes it a long run.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::workbooks::{ODS_ROWS, edited, ods, ods_content, with_number};
use super::*;
use crate::{Format, export, preview};

const TOKENS: &[&str] = &[
    "\"",
    "\"\"",
    ",",
    ";",
    "\t",
    "\n",
    "\n\n",
    "\\",
    "{",
    "}",
    "=",
    "~",
    "#",
    "::",
    "%",
    "[",
    "]",
    "<",
    ">",
    "</",
    "&",
    "&#",
    "<sup>",
    "</sup>",
    "é",
    "水",
    "．",
    "、",
    "İ",
    "\u{301}",
    "\u{a0}",
    "\0",
    "0",
    "-1",
    "99",
    "4294967296",
    "1e308",
    "A)",
    "(",
    "ANSWER:",
    "Question",
    "Answer",
    "Option 1",
    "true",
    "[html]",
    "sep=",
    "```",
    "?",
    ".",
    " ",
    "/",
    "E+",
    "yyyy",
    "[h]",
    "|",
    "*",
    "___",
    "->",
    "±",
    "..",
    "_x",
    "->",
    "..",
    "*",
    "$",
    "\\(",
    "\\)",
    "`",
    "{1:MC:",
    "[[1]]",
    "<li>",
    "<td>",
    "<table>",
    "<math>",
    "<svg>",
    "<pre>",
    "\n1. ",
    "\n2) ",
    "\na) ",
    "  B. ",
    "\nAnswers\n",
    "（",
    "☒",
    "**",
    "……",
    "\n## ",
    "- [x] ",
];

const FLAGS: &[&str] = &[
    "",
    "",
    "",
    "",
    "--key index",
    "--header-row 2",
    "--header-row 0",
    "--columns question,choice,choice,choice,key,id",
    "--columns -,right,question,choice --header-row 9",
    "--encoding shift_jis",
    "--pairs match",
    "--pairs type --reverse",
    "--language fr",
];

fn mutate(bytes: &mut Vec<u8>, random: &mut Xoshiro256PlusPlus) {
    for _ in 0..random.random_range(1..=4) {
        let start = random.random_range(0..=bytes.len());
        let reach = [1, 4, 16, 200][random.random_range(0..4)];
        let span = start..bytes.len().min(start + random.random_range(0..=reach));
        let token = TOKENS[random.random_range(0..TOKENS.len())].as_bytes();
        let (range, new) = match random.random_range(0..8) {
            0 => (span, vec![random.random()]),
            1 | 2 => (span, Vec::new()),
            3 | 4 => (span, token.to_vec()),
            5 => (start..start, token.repeat(random.random_range(1..4))),
            _ => {
                let to = random.random_range(0..=bytes.len());
                (to..to, bytes[span].to_vec())
            }
        };
        bytes.splice(range, new);
    }
}

fn check(bytes: &[u8], options: &Options) {
    if let Ok(Some(preview)) = preview(Path::new("bank"), bytes, options) {
        assert!(preview.rows.iter().all(|it| it.1.len() == preview.roles.len()));
    }
    let items = crate::read(Path::new("bank"), bytes, options).unwrap_or_default().items;
    for item in &items {
        assert!(item.body().faults().is_empty() && item.answer < item.choices.len());
    }
    for format in [Format::Moodle, Format::Qti] {
        let back = crate::read(Path::new("bank"), &export(&items, format), &Options::default());
        assert_eq!(back.map(|it| it.items.len()), Ok(items.len()));
    }
}

/// Reads mutations of `seeds`, each made into a file by `wrap`.
fn fuzz(seeds: &[impl AsRef<[u8]>], wrap: impl Fn(usize, Vec<u8>) -> Vec<u8>) {
    let runs = std::env::var("FUZZ_RUNS").map_or(100, |it| it.parse().unwrap());
    let flags: Vec<Options> = FLAGS.iter().map(|it| options(it)).collect();
    let mut failures = Vec::new();
    for run in 0..runs {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(run as u64);
        let mut bytes = seeds[run % seeds.len()].as_ref().to_vec();
        mutate(&mut bytes, &mut random);
        let (file, index) = (wrap(run % seeds.len(), bytes.clone()), random.random_range(0..flags.len()));
        if std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(&file, &flags[index]))).is_err() {
            failures.push((run, FLAGS[index], String::from_utf8_lossy(&bytes).into_owned()));
        }
    }
    assert!(failures.is_empty(), "{} of {runs} runs failed, first {:?}", failures.len(), failures[0]);
}

fn fuzz_text(seeds: &[&str]) {
    fuzz(seeds, |_, bytes| bytes);
}

#[test]
fn sheets() {
    let exported = String::from_utf8(export(&read(examples()[0]).items, Format::Csv)).unwrap();
    let odd =
        ["1,Wet?,\"a, \"\"b\"\"\",c,A\n2,Dry?,a,b,c,C\n", "question,options,answer\nWet?,\"['a', 'b']\",b\n"];
    fuzz_text(&[&examples()[..6], &odd, &[&exported]].concat());
}

#[test]
fn gift() {
    let kinds = super::gift::KINDS.iter().map(|it| it.0);
    fuzz_text(&kinds.chain([super::gift::GIFT]).collect::<Vec<_>>());
}

#[test]
fn aiken() {
    fuzz_text(&[
        examples()[7],
        "Title\n\nOne:\n\nx = 1\na. b\nwrapped\n(b) c\nAnswer: b) c\nFeedback: d\nTwo\nA) a\nB) b\n",
    ]);
}

#[test]
fn tests_as_text() {
    let cases = exam_keys::CASES.iter().chain(exam_layouts::CASES).map(|it| it.0);
    fuzz_text(&cases.chain(exam_layouts::manual()).collect::<Vec<_>>());
}

#[test]
fn tests_as_documents() {
    fuzz(&[documents::word_body()], |_, body| documents::word(&String::from_utf8_lossy(&body)));
    fuzz_text(&[documents::FLAT_ODT, documents::PAGE]);
}

#[test]
fn moodle_xml() {
    let kinds = moodle::kinds().into_iter().map(|it| it.0);
    fuzz(&kinds.chain([moodle::XML.into()]).collect::<Vec<_>>(), |_, bytes| bytes);
}

#[test]
fn html_and_markdown() {
    fuzz(&html::PAGES.iter().map(|it| it.0).collect::<Vec<_>>(), |index, bytes| {
        let quiz = html::asking(&String::from_utf8_lossy(&bytes));
        quiz.replace("'html'", ["'html'", "'html'", "'markdown'", "''"][(index + bytes.len()) % 4]).into()
    });
}

#[test]
fn json() {
    let encoded = r#"[{"question": "V2V0Pw==", "correct_answer": "YQ==", "incorrect_answers": ["Yg=="]}]"#;
    fuzz_text(&[examples()[9], examples()[10], encoded]);
}

#[test]
fn home_made_json() {
    fuzz_text(
        &home_made::SHAPES
            .iter()
            .map(|it| it.0)
            .chain(home_made::TRANSLATED.iter().copied())
            .collect::<Vec<_>>(),
    );
}

#[test]
fn qti_items() {
    let seeds: Vec<_> =
        qti::first_version().into_iter().chain(qti::later_versions()).map(|it| it.0).collect();
    fuzz(&seeds, |_, bytes| zip(&[("a.xml", &bytes)], CompressionMethod::Stored));
}

#[test]
fn h5p_and_blackboard() {
    fuzz_text(&[&h5p::content().to_string(), blackboard::UPLOAD]);
}

#[test]
fn lists_of_terms() {
    fuzz(&terms::lists(), |_, bytes| bytes);
}

#[test]
fn old_workbook_records() {
    let (mut file, mut stream) =
        (cfb::CompoundFile::open(Cursor::new(old_workbooks::WORKBOOK)).unwrap(), Vec::new());
    file.open_stream("Workbook").unwrap().read_to_end(&mut stream).unwrap();
    fuzz(&[stream], |_, stream| {
        let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
        file.create_stream("Workbook").unwrap().write_all(&stream).unwrap();
        file.into_inner().into_inner()
    });
}

#[test]
fn sheets_of_every_kind() {
    let exported = String::from_utf8(export(&read(crate::template()).items, Format::Csv)).unwrap();
    let odd = [
        "Passage,Question,Answer,Tolerance,Unit,Image\nA b.,\"```\n x\n```\",1..2,5%,m,a.png\n,Who?,a|b {case},,,",
        "Type,Question,Options,Answer\ngaps,[[1]] ___ [a|*b],c;d,\norder,By?,a;b,B>A\nmatch,Pair,a=b;c->d,",
        "1. Tree?,B,\n(A) Cod (B) Oak,,\nAnswer: B,,\n2. Fish?,,\nA,*Cod,x\nB,Oak,\n",
    ];
    fuzz_text(&[&examples_with("Lima")[..1], &examples_with("Eel"), &odd, &[&exported]].concat());
}

#[test]
fn opendocument() {
    fuzz(&[ods_content(ODS_ROWS), sheet_cells::ods_styled()], |_, content| ods(&content));
}

#[test]
fn archives() {
    fuzz(&[with_number(1.5, "0.00"), old_workbooks::WORKBOOK.into()], |_, bytes| bytes);
}

#[test]
fn workbook_parts() {
    for workbook in [with_number(45_000.5, "d-mmm"), sheet_cells::styled(), sheet_cells::illustrated()] {
        let (names, parts): (Vec<_>, Vec<_>) = unzip(&workbook)
            .into_iter()
            .filter(|it| it.0.starts_with("xl/") && !it.0.contains("theme"))
            .unzip();
        let small = edited(&workbook, "xl/theme/theme1.xml", |_| b"<theme/>".into());
        fuzz(&parts, |index, bytes| edited(&small, &names[index], |_| bytes.clone()));
    }
}

#[test]
fn number_formats() {
    const NUMBERS: [f64; 7] = [0.0, -0.004, 0.75, 45_000.999_999, -9.9e11, 9.9e14, 1e300];
    let codes = [
        "#,##0.00;[Red](#,##0.00)",
        "# ??/??",
        "0.00E+00",
        "[$-409]d mmm yyyy h:mm:ss.00 AM/PM",
        "[h]:mm",
        "[<1]0%;0,,",
    ];
    fuzz(&codes.repeat(NUMBERS.len()), |index, code| {
        with_number(NUMBERS[index % NUMBERS.len()], &String::from_utf8_lossy(&code))
    });
}
