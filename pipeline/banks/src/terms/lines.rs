//! A list of terms that was typed, or exported from Quizlet with signs of its owner's choosing, as rows of two cells.

use std::collections::BTreeMap;
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

use crate::document::{Budget, Cell, Grid, Kind};

/// What may stand between a term and its definition, surest first. Those of a group pass for one another.
const SIGNS: [&[&str]; 13] = [
    &["\t"],
    &["---"],
    &["::"],
    &["=>", "->", "→"],
    &[" -- ", " - ", " – ", " — ", "—", "– ", "- ", " -"],
    &["|"],
    &["="],
    &[": ", "："],
    &["--", "–"],
    &[";"],
    &[":"],
    &[",", "，"],
    &["-"],
];

/// How many lines are weighed.
const SAMPLE: usize = 200;

/// Each way to read `text` as terms and definitions, surest first. A line with no sign is a row of one cell.
///
/// Terms on lines of their own look like any text, so they are looked for only where the designer `says` so.
pub(crate) fn readings<'a>(
    path: &'a Path,
    text: &'a str,
    says: bool,
) -> impl Iterator<Item = Result<Grid, Diagnostic>> + 'a {
    let lines =
        move || (1..).zip(text.lines().map(unmarked)).filter(|it| !it.1.is_empty() && !is_name_line(it));
    let card_sign = lines().nth(2).is_none().then(|| card_sign(text)).flatten();
    let cards = move || -> Box<dyn Iterator<Item = (usize, &'a str)> + 'a> {
        match card_sign {
            Some(sign) => Box::new((1..).zip(text.trim().trim_end_matches(sign).split(sign).map(str::trim))),
            None => Box::new(lines()),
        }
    };
    let sample: Vec<_> = cards().take(SAMPLE).map(|it| it.1).collect();
    let fitting: Vec<_> = SIGNS.into_iter().filter(|it| parts(&sample, it)).collect();
    let parted = fitting.into_iter().map(move |signs| {
        grid(path, cards().map(|(number, line)| (number, halves(line, signs).unwrap_or([line, ""]))))
    });
    let is_signed = card_sign.is_some_and(|it| !it.contains([',', ';', '.', ':']));
    let alternating = std::iter::once_with(move || {
        let (mut cards, mut count) = (cards(), 0);
        let mut pair = || {
            let ((number, term), (_, definition)) = (cards.next()?, cards.next().unwrap_or_default());
            count += 1;
            Some((if is_signed { count } else { number }, [term, definition]))
        };
        grid(path, std::iter::from_fn(&mut pair))
    });
    parted.chain(alternating.take(usize::from(is_signed || (says && lines().count() % 2 == 0))))
}

/// Whether `line` is where a pupil writes their name on a handout.
fn is_name_line((number, line): &(usize, &str)) -> bool {
    *number < 6 && line.contains(": __") && line.ends_with('_')
}

/// The sign between the cards of a list that is all on one line: the commonest that is no ordinary punctuation.
fn card_sign(text: &str) -> Option<&str> {
    let mut counts = BTreeMap::new();
    let sample = &text[..text.floor_char_boundary(1 << 16)];
    for run in sample.split(|it: char| !";|&#$@~*^%+\\/§•".contains(it)).filter(|it| !it.is_empty()) {
        *counts.entry(run).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|it| it.1).filter(|it| it.1 >= 3).map(|it| it.0)
}

/// Whether `signs` part most of `lines`, and stand there for that purpose. The others must be short, as headings are.
fn parts(lines: &[&str], signs: &[&str]) -> bool {
    let parted: Vec<_> = lines.iter().filter_map(|it| halves(it, signs)).collect();
    let is_heading =
        |it: &&&str| halves(it, signs).is_none() && it.len() < 60 && !it.ends_with(['.', ',', '?', '!']);
    let others = lines.len() - parted.len() - lines.iter().filter(is_heading).count();
    let most = |holds: &dyn Fn(&[&str; 2]) -> bool| {
        parted.iter().filter(|it| holds(it)).count() * 5 >= parted.len() * 4
    };
    // A sentence has a space after its comma, and a sheet's row has more cells or none.
    let is_punctuation = signs.iter().any(|it| [",", ";"].contains(it))
        && lines.iter().filter(|it| it.split_once(signs[0]).is_some_and(|it| it.1.starts_with(' '))).count()
            * 2
            > parted.len();
    let has_cells = |text: &str| {
        text.contains(['\t', '|'])
            || text
                .split([',', ';'])
                .skip(1)
                .any(|it| it.starts_with(|it: char| it.is_alphabetic() || it == '"'))
    };
    parted.len() * 3 >= lines.len() * 2
        && others * 5 <= parted.len()
        && !is_punctuation
        && most(&|[term, definition]| !has_cells(term) && !definition.contains(['\t', '|']))
        && (![",", ";"].contains(&signs[0]) || most(&|[_, definition]| !has_cells(definition)))
        && (signs != ["-"] || lines.iter().all(|it| it.matches('-').count() < 2))
}

fn halves<'a>(line: &'a str, signs: &[&str]) -> Option<[&'a str; 2]> {
    let found = signs.iter().filter_map(|sign| Some((line.find(sign)?, sign.len())));
    let (at, length) = found.min_by_key(|&(at, length)| (at, usize::MAX - length))?;
    Some([&line[..at], &line[at + length..]].map(str::trim)).filter(|it| !it[0].is_empty())
}

/// `line` without its bullet or its number.
fn unmarked(line: &str) -> &str {
    let line = line.trim_matches(' ');
    let rest = line.trim_start_matches(|it: char| it.is_ascii_digit());
    let marks: &[&str] = match line.len() - rest.len() {
        0 => &["- ", "* ", "• ", "•\t", "# ", "## ", "### "],
        1..=3 => &[". ", ") ", ".\t", ")\t"],
        _ => &[],
    };
    marks.iter().find_map(|it| rest.strip_prefix(it)).unwrap_or(line).trim()
}

fn grid<'a>(path: &Path, rows: impl Iterator<Item = (usize, [&'a str; 2])>) -> Result<Grid, Diagnostic> {
    let (mut grid, mut budget) = (Grid::default(), Budget::new(path));
    for (number, sides) in rows {
        for (column, side) in sides.into_iter().enumerate() {
            // Chat programs put a term between stars.
            let side = side.trim_start_matches("**").trim_end_matches("**");
            grid.put((number, column), Cell::new(side, Kind::Plain), &mut budget)?;
        }
    }
    Ok(grid)
}
