//! Keys that are only marked: by bold, a colour or a star.

use std::collections::BTreeMap;

use super::cells::whole;
use crate::document::Cell;
use crate::source::KeyFound;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Bold,
    Underline,
    Italic,
    Star,
    Fill(u32),
    Ink(u32),
}

impl Mark {
    fn all_of(cell: &Cell) -> impl Iterator<Item = Self> {
        let (style, colours) = (whole(cell), cell.colours);
        let marks = [
            (Self::Bold, style.bold),
            (Self::Underline, style.underline),
            (Self::Italic, style.italic),
            (Self::Star, unstarred(&cell.text).is_some()),
            (Self::Fill(colours.fill), colours.fill != 0),
            (Self::Ink(colours.ink), colours.ink != 0),
        ];
        marks.into_iter().filter(|it| it.1 && !cell.text.is_empty()).map(|it| it.0)
    }

    /// The choices that it singles out; none if it is on them all.
    fn among(self, choices: &[Cell]) -> Vec<usize> {
        let marked: Vec<_> =
            (0..choices.len()).filter(|&it| Self::all_of(&choices[it]).any(|it| it == self)).collect();
        if marked.len() < filled(choices) { marked } else { Vec::new() }
    }
}

/// The marks by which a sheet with no keys shows its right choices.
#[derive(Default)]
pub(super) struct Marks(Vec<Mark>);

impl Marks {
    /// Those that single out the lesser part of the choices in most `rows`, and not always the same ones.
    pub(super) fn of(rows: &[Vec<Cell>]) -> Self {
        let rows: Vec<_> = rows.iter().filter(|it| filled(it) > 1).collect();
        let mut counts = BTreeMap::new();
        for mark in rows.iter().copied().flatten().flat_map(Mark::all_of) {
            *counts.entry(mark).or_insert(0) += 1;
        }
        let is_key = |&(mark, count): &(Mark, usize)| {
            if 2 * count <= rows.len() {
                return false;
            }
            let marked: Vec<_> = rows.iter().map(|it| mark.among(it)).filter(|it| !it.is_empty()).collect();
            let is_column =
                marked.len() > 1 && marked.iter().all(|it| *it == marked[0]) && mark != Mark::Star;
            let choices: usize = rows.iter().map(|it| filled(it)).sum();
            2 * marked.len() > rows.len() && 2 * marked.concat().len() <= choices && !is_column
        };
        Self(counts.into_iter().filter(is_key).map(|it| it.0).collect())
    }

    /// What they are, in words, if there are any.
    pub(super) fn name(&self) -> Option<&'static str> {
        Some(match self.0.first()? {
            Mark::Bold => "in bold",
            Mark::Underline => "underlined",
            Mark::Italic => "in italics",
            Mark::Star => "with a star",
            Mark::Fill(_) | Mark::Ink(_) => "in colour",
        })
    }

    /// The same, for a preview.
    pub(super) fn found(&self) -> Option<KeyFound> {
        Some(match self.0.first()? {
            Mark::Bold => KeyFound::Bold,
            Mark::Underline => KeyFound::Underline,
            Mark::Italic => KeyFound::Italic,
            Mark::Star => KeyFound::Star,
            Mark::Fill(_) | Mark::Ink(_) => KeyFound::Colour,
        })
    }

    /// The indexes of the right `choices`, which lose their stars. None are right where two marks disagree.
    pub(super) fn take(&self, choices: &mut [Cell]) -> Vec<usize> {
        let mut marked: Vec<_> =
            self.0.iter().map(|it| it.among(choices)).filter(|it| !it.is_empty()).collect();
        marked.dedup();
        for choice in choices.iter_mut().filter(|_| self.0.contains(&Mark::Star)) {
            if let Some(bare) = unstarred(&choice.text).and_then(|it| choice.parts([it]).pop()) {
                *choice = bare;
            }
        }
        if marked.len() == 1 { marked.concat() } else { Vec::new() }
    }
}

fn filled(choices: &[Cell]) -> usize {
    choices.iter().filter(|it| !it.text.is_empty()).count()
}

fn unstarred(text: &str) -> Option<&str> {
    text.strip_prefix('*').or(text.strip_suffix('*')).filter(|it| !it.is_empty() && !it.contains('*'))
}
