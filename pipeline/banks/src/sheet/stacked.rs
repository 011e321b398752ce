//! A sheet with a cell to a line, as small quiz programs keep it: a question, its choices, and then its key.

use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;

use crate::document::{Budget, Cell, Grid, Kind};
use crate::label::Label;

/// How many lines a question may take, and how many questions are weighed.
const LENGTHS: std::ops::RangeInclusive<usize> = 4..=10;
const SAMPLE: usize = 50;

/// The rows of `text`, if all its questions take as many lines. What follows a key, such as points, is left out.
pub(super) fn read(path: &Path, text: &str) -> Result<Option<Grid>, Diagnostic> {
    let lines = || (1..).zip(text.lines().map(str::trim)).filter(|it| !it.1.is_empty());
    let sample: Vec<_> = lines().map(|it| it.1).take(SAMPLE * LENGTHS.end()).collect();
    // The first line may be a title, or say how many questions there are.
    let mut shapes = LENGTHS.flat_map(|length| [(0, length), (1, length)]);
    let Some((start, length, key)) = shapes.find_map(|(start, length)| {
        let key = key_line(&Vec::from_iter(sample.get(start..)?.chunks_exact(length)))?;
        (lines().count() - start).is_multiple_of(length).then_some((start, length, key))
    }) else {
        return Ok(None);
    };
    let (mut grid, mut budget, mut number) = (Grid::default(), Budget::new(path), 0);
    for (column, (line, cell)) in (0..length).cycle().zip(lines().skip(start)).filter(|it| it.0 <= key) {
        number = if column == 0 { line } else { number };
        grid.put((number, column), Cell::new(cell, Kind::Plain), &mut budget)?;
    }
    Ok(Some(grid))
}

/// Which line of each of `questions` is its key, if they are questions.
fn key_line(questions: &[&[&str]]) -> Option<usize> {
    let asked = questions.iter().filter(|it| it[0].ends_with(['?', '？', '؟', ':'])).count();
    let last = questions.get(1).filter(|_| 2 * asked >= questions.len())?.len() - 1;
    let is_letter = |lines: &[&str], at: usize| {
        matches!(Label::of(lines[at]), Some(Label::Letter(index)) if index + 1 < at)
            && lines[at + 1..].iter().all(|it| it.parse::<f64>().is_ok())
    };
    let is_last = |lines: &&[&str]| {
        matches!(Label::of(lines[last]), Some(Label::Number(number)) if number < last)
            || lines[1..last].contains(&lines[last])
    };
    let lettered = (3..=last).find(|&at| questions.iter().all(|it| is_letter(it, at)));
    lettered.or_else(|| questions.iter().all(is_last).then_some(last))
}
