//! A cell as the text that it shows, and a picture.

use std::ops::Range;

use pokelenny_pack::{Bytes, Style};

/// What a cell's text does not say about it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    Plain,
    /// A whole number, in which a comma or a point only groups the digits.
    Whole,
    Date,
    Error,
    /// A formula whose result was not saved. The text is the formula.
    Formula,
    /// It begins with a quote that nothing closes.
    OpenQuote,
    /// Some of it is struck out.
    Struck,
}

impl Kind {
    /// The kind of a cell that shows `number` as `text`.
    pub(crate) fn of_number(number: f64, text: &str) -> Self {
        if text.replace([',', '.'], "").parse() == Ok(number) { Self::Whole } else { Self::Plain }
    }
}

/// A cell's colours, as numbers that only tell them apart. Black on white is 0 on 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Colours {
    pub(crate) ink: u32,
    pub(crate) fill: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cell {
    /// With no space at either end, and level where it is shown raised or lowered.
    pub(crate) text: String,
    /// Where each run of the text ends, and its style. Empty if all of it is plain.
    pub(super) runs: Box<[(usize, Style)]>,
    /// The spaces that stood before its first line.
    pub(crate) indent: u8,
    pub(crate) kind: Kind,
    pub(crate) colours: Colours,
    /// Whether it is merged with cells to its right.
    pub(crate) is_wide: bool,
    /// Whether it is merged with the cell above, and only repeats that.
    pub(crate) is_copy: bool,
}

impl Cell {
    pub(crate) fn new(text: &str, kind: Kind) -> Self {
        let blank = text[..text.len() - text.trim_start().len()].rsplit('\n').next().unwrap_or_default();
        let indent = blank.chars().map(|it| if it == '\t' { 4 } else { 1 }).fold(0, u8::saturating_add);
        Self { text: text.trim().to_owned(), indent, kind, ..Self::default() }
    }

    pub(crate) fn styled(runs: &[(impl AsRef<str>, Style)], kind: Kind) -> Self {
        if let [(text, style)] = runs
            && *style == Style::default()
        {
            return Self::new(text.as_ref(), kind);
        }
        let text: String = runs.iter().map(|it| it.0.as_ref()).collect();
        let (mut cell, blank) = (Self::new(&text, kind), text.len() - text.trim_start().len());
        let mut end = 0;
        let ends = runs.iter().map(|(text, style)| {
            end += text.as_ref().len();
            (end.saturating_sub(blank).min(cell.text.len()), *style)
        });
        if runs.iter().any(|it| it.1 != Style::default()) {
            cell.runs = ends.collect();
        }
        cell
    }

    #[must_use]
    pub(crate) fn in_colours(self, colours: Colours) -> Self {
        Self { colours, ..self }
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.runs.is_empty()
    }

    /// Its text, in stretches of one style.
    pub(crate) fn runs(&self) -> Vec<(&str, Style)> {
        self.runs_within(0..self.text.len())
    }

    /// The cell that shows only this part of its text.
    pub(crate) fn part(&self, range: Range<usize>) -> Self {
        Self::styled(&self.runs_within(range), self.kind)
    }

    /// A cell for each of `texts`, which follow one another in this one, in the styles that they have here.
    pub(crate) fn parts<'a>(&self, texts: impl IntoIterator<Item = &'a str>) -> Vec<Self> {
        let mut from = 0;
        let part = |text: &str| {
            // A choice such as `B` is not its own label.
            let is_label =
                |at: usize| self.text[at + text.len()..].starts_with([')', '.', ':']) && text.len() == 1;
            let found = self.text[from..].match_indices(text).map(|it| from + it.0).find(|&at| !is_label(at));
            let Some(at) = found else { return Self::new(text, self.kind) };
            from = at + text.len();
            self.part(at..from)
        };
        texts.into_iter().map(part).collect()
    }

    /// Its share of the limit on text.
    pub(crate) fn size(&self) -> usize {
        self.text.len() + size_of_val(&*self.runs)
    }

    pub(crate) fn runs_within(&self, Range { mut start, end }: Range<usize>) -> Vec<(&str, Style)> {
        let whole = [(end, Style::default())];
        let mut runs = Vec::new();
        for &(to, style) in if self.is_plain() { &whole } else { &*self.runs } {
            if to.min(end) > start {
                runs.push((&self.text[start..to.min(end)], style));
                start = to;
            }
        }
        runs
    }
}

/// A picture in a cell, or over it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Picture {
    pub(crate) column: usize,
    pub(crate) name: String,
    /// None if the file only links to it.
    pub(crate) bytes: Option<Bytes>,
    pub(crate) alt: String,
}
