//! Blackboard's upload: a question to a row, which begins with its type. It has no headers.

use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::{Gap, Order, Shuffle, Task};

use crate::blanks;
use crate::cleaning::truth;
use crate::collector::Collector;
use crate::container::delimited;
use crate::credit::{self, Answer};
use crate::document::{Grid, Row};
use crate::draft::{Draft, Field};
use crate::markup::Markup;
use crate::reason::Reason;
use crate::source::Source;

const TYPES: [&str; 14] = [
    "MC",
    "MA",
    "TF",
    "FIB",
    "FIB_PLUS",
    "NUM",
    "ORD",
    "MAT",
    "JUMBLED_SENTENCE",
    "ESS",
    "SR",
    "FIL",
    "OP",
    "QUIZ_BOWL",
];

/// How many rows are weighed to tell an upload from a sheet.
const SAMPLE_ROWS: usize = 200;

/// The rows of the upload that `text` is, if it is one. Its separator is whatever follows the first type.
pub(crate) fn in_text(path: &Path, text: &str) -> Result<Option<Grid>, Diagnostic> {
    let separator = |line: &str| {
        let at = line.find(['\t', ',', ';', '|'])?;
        kind(line[..at].trim_matches(['"', ' '])).and(line[at..].chars().next())
    };
    let Some(separator) = text.lines().filter(|it| !it.trim().is_empty()).take(8).find_map(separator) else {
        return Ok(None);
    };
    Ok(Some(delimited::read(path, text, separator)?).filter(|it| is_upload(&it.rows)))
}

/// Whether `rows` are an upload, and not a sheet whose first column happens to hold such types.
pub(crate) fn is_upload(rows: &[Row]) -> bool {
    let sample: Vec<_> = rows.iter().filter(|it| it.filled() > 1).take(SAMPLE_ROWS).collect();
    let of = |kinds: &'static [&str]| {
        sample.iter().filter(move |it| kind(it.text(0)).is_some_and(|it| kinds.contains(&it)))
    };
    let marked = of(&["MC", "MA"]).filter(|it| mark(it.text(3)).and(mark(it.text(5))).is_some()).count();
    let has_header = sample.first().is_some_and(|it| kind(it.text(0)).is_none());
    of(&TYPES).count() * 2 > sample.len()
        && marked * 2 >= of(&["MC", "MA"]).count()
        && (marked > 0 || !has_header)
}

pub(crate) fn read(rows: &[Row], topic: Option<&str>, out: &mut Collector) -> Result<(), Diagnostic> {
    let is_title = |row: &&Row| kind(row.text(0)).is_none() && row.filled() < 2;
    let sums = || rows.iter().filter(|it| it.filled() > 1).map(|it| checksum(it.text(1)));
    let are_summed =
        sums().all(|it| it.is_some()) && sums().flatten().any(|it| it.0.contains(char::is_alphabetic));
    for row in rows.iter().skip_while(is_title) {
        let prompt = if row.filled() > 1 { row.text(1) } else { row.text(0) };
        let prompt = checksum(prompt).filter(|_| are_summed).map_or(prompt, |it| it.1);
        let mut draft = Draft { prompt: field(prompt), ..Draft::default() };
        (draft.item.line, draft.item.category) = (row.number, topic.map(str::to_owned));
        draft.item.source = Source::of_row(row.number, row.texts());
        let task = task(row.text(0), &row.texts().skip(2).collect::<Vec<_>>(), &mut draft);
        out.add(draft, task)?;
    }
    Ok(())
}

/// The paragraph such as `<p>3fa0_91bc</p>` by which a script tells its questions apart, and the prompt after it.
fn checksum(prompt: &str) -> Option<(&str, &str)> {
    let (sum, rest) = prompt.strip_prefix("<p>")?.split_once("</p>")?;
    let is_group = |it: &str| it.len() == 4 && it.bytes().all(|it| it.is_ascii_hexdigit());
    (sum.contains('_') && sum.split('_').all(is_group) && !rest.trim().is_empty())
        .then(|| (sum, rest.trim_start()))
}

/// What a row of the type `name` asks. Its `cells` are those after the prompt.
fn task(name: &str, cells: &[&str], draft: &mut Draft) -> Result<Task, Reason> {
    let filled: Vec<&str> = cells.iter().copied().filter(|it| !it.is_empty()).collect();
    // An empty cell ends each group of a gap's name and its answers, or of a word and its gaps.
    let groups = || cells.split(|it| it.is_empty()).filter_map(<[_]>::split_first);
    match kind(name) {
        Some(kind @ ("MC" | "MA")) => {
            let answer = |pair: &[&str]| Some(Answer::new(field(pair[0]), mark(pair.get(1)?)?));
            let pairs = cells.chunks(2).filter(|it| it.iter().any(|it| !it.is_empty()));
            let answers: Vec<_> = pairs.map(answer).collect::<Option<_>>().ok_or(Reason::Malformed(
                "one of its choices is marked neither correct nor incorrect",
                "put correct or incorrect in the cell after each choice",
            ))?;
            credit::choice(draft, &answers, (kind == "MA").then_some(true), Shuffle::All)
        }
        Some("TF") => {
            let (pair, side) = filled.first().and_then(|it| truth(it)).ok_or(Reason::NoKey)?;
            let answers = [0, 1].map(|it| Answer::new(field(pair[it]), it == side));
            credit::choice(draft, &answers, Some(false), Shuffle::All)
        }
        Some("FIB") => Ok(blanks::typed(&filled, false)?.into()),
        Some("NUM") if filled.is_empty() => Err(Reason::NoKey),
        Some("NUM") => Ok(credit::number(&[Answer::new(field(&filled.join(":")), true)])?.into()),
        Some("ORD") => Ok(Order::new(filled.iter().map(|it| draft.rich(&field(it))).collect()).into()),
        Some("MAT") => {
            let pair = |it: &[&str]| (field(it[0]), field(it.get(1).unwrap_or(&"")));
            Ok(credit::matching(draft, &cells.chunks(2).map(pair).collect::<Vec<_>>()))
        }
        Some("FIB_PLUS") => {
            let gaps =
                groups().map(|(name, answers)| Ok((bare(name), Gap::Typed(blanks::typed(answers, false)?))));
            blanks::named(draft, &gaps.collect::<Result<Vec<_>, Reason>>()?)
        }
        Some("JUMBLED_SENTENCE") => {
            let mut gaps = Vec::new();
            for name in groups().flat_map(|it| it.1) {
                let words = groups().map(|(word, names)| (field(word), names.contains(name)));
                gaps.push((bare(name), blanks::list(draft, words, Shuffle::All)?));
            }
            blanks::named(draft, &gaps)
        }
        Some("ESS" | "SR") => Err(Reason::essay()),
        Some("FIL") => Err(Reason::kind("a file to hand in")),
        Some(kind) => Err(Reason::of_type(kind)),
        None => Err(Reason::Malformed(
            "its row does not begin with a type of question",
            "keep each question on one line, which begins with a type such as MC, TF or FIB",
        )),
    }
}

fn kind(name: &str) -> Option<&'static str> {
    TYPES.into_iter().find(|it| it.eq_ignore_ascii_case(name))
}

/// Whether `cell` says that the choice before it is right.
fn mark(cell: &str) -> Option<bool> {
    ["incorrect", "correct"].iter().position(|it| it.eq_ignore_ascii_case(cell)).map(|it| it == 1)
}

fn bare(name: &str) -> &str {
    name.trim_matches(['[', ']'])
}

/// Blackboard shows every text as HTML, but people also type a bare `<` or a tag that they ask about.
fn field(text: &str) -> Field {
    let has_tags = ["</", "<br", "<img "].iter().any(|it| text.contains(it));
    Field::new(text, if has_tags { Markup::Html } else { Markup::Entities })
}
