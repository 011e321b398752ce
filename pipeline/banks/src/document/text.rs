//! Formatted text as one string, so that a recogniser can search it and cut it anywhere.

use std::ops::Range;

use pokelenny_pack::Style;

use super::cell::{Cell, Colours, Kind, Picture};
use crate::cleaning::visible;

/// Stands in a text's string for an [`Object`].
pub(crate) const OBJECT: char = '\u{fffc}';

/// How characters look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Format {
    pub(crate) style: Style,
    pub(crate) colours: Colours,
    pub(crate) is_struck: bool,
}

/// What stands among characters, and is none.
#[derive(Clone, Debug)]
pub(crate) enum Object {
    Formula {
        tex: String,
        display: bool,
    },
    Picture(Picture),
    /// What the game cannot show, and what to do about it.
    Lost(&'static str, &'static str),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Text {
    string: String,
    /// Where each run ends, and its format.
    runs: Vec<(usize, Format)>,
    /// Each object, by its place in the string.
    objects: Vec<(usize, Object)>,
}

impl Text {
    pub(crate) fn plain(text: &str) -> Self {
        let mut plain = Self::default();
        plain.push(text, Format::default());
        plain
    }

    /// Appends what can be seen of `text`.
    pub(crate) fn push(&mut self, text: &str, format: Format) {
        match visible(text) {
            text if text.is_ascii() => self.put(&text, format),
            text => self.put(&text.replace(OBJECT, "").replace(['\u{a0}', '\u{202f}'], " "), format),
        }
    }

    pub(crate) fn push_object(&mut self, object: Object, format: Format) {
        self.objects.push((self.string.len(), object));
        self.put(OBJECT.encode_utf8(&mut [0; 3]), format);
    }

    pub(crate) fn append(&mut self, other: &Self) {
        self.extend(other, 0..other.string.len());
    }

    /// `texts`, with `sign` between them.
    pub(crate) fn joined<'a>(texts: impl IntoIterator<Item = &'a Self>, sign: &str) -> Self {
        let mut joined = Self::default();
        for (index, text) in texts.into_iter().enumerate() {
            joined.put(if index > 0 { sign } else { "" }, Format::default());
            joined.append(text);
        }
        joined
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.string
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.string.is_empty()
    }

    /// Exactly this range of it.
    pub(crate) fn slice(&self, range: Range<usize>) -> Self {
        let mut slice = Self::default();
        slice.extend(self, range);
        slice
    }

    /// This range of it, with no space at either end.
    pub(crate) fn part(&self, range: Range<usize>) -> Self {
        // The marks of direction that right-to-left text is full of are as good as spaces there.
        let is_space =
            |it: char| it.is_whitespace() || matches!(it, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}');
        let rest = self.string[range.clone()].trim_start_matches(is_space);
        let start = range.end - rest.len();
        self.slice(start..start + rest.trim_end_matches(is_space).len())
    }

    /// The part of it that `piece`, which is cut from its own string, shows.
    pub(crate) fn piece(&self, piece: &str) -> Self {
        match self.offset(piece) {
            Some(start) => self.part(start..start + piece.len()),
            None => Self::plain(piece.trim()),
        }
    }

    /// Where `piece` begins, if it is cut from its own string.
    pub(crate) fn offset(&self, piece: &str) -> Option<usize> {
        let start = piece.as_ptr().addr().checked_sub(self.string.as_ptr().addr())?;
        (start + piece.len() <= self.string.len()).then_some(start)
    }

    pub(crate) fn trimmed(&self) -> Self {
        self.part(0..self.string.len())
    }

    /// Its stretches of one format.
    pub(crate) fn runs(&self) -> impl Iterator<Item = (&str, Format)> {
        let starts = [0].into_iter().chain(self.runs.iter().map(|it| it.0));
        starts.zip(&self.runs).map(|(start, &(end, format))| (&self.string[start..end], format))
    }

    pub(crate) fn objects(&self) -> impl Iterator<Item = &Object> {
        self.objects.iter().map(|it| &it.1)
    }

    pub(crate) fn reformat(&mut self, change: impl Fn(&mut Format)) {
        self.runs.iter_mut().for_each(|it| change(&mut it.1));
    }

    /// Whether nearly all its letters and digits have a format that `is_so`. A hand on a mouse misses a few.
    pub(crate) fn is_all(&self, is_so: impl Fn(Format) -> bool) -> bool {
        let has_words = self.string.contains(|it: char| it.is_alphanumeric() || it == OBJECT);
        let counts = |it: &char| it.is_alphanumeric() || *it == OBJECT || !(has_words || it.is_whitespace());
        let (mut all, mut so) = (0, 0);
        for (text, format) in self.runs() {
            let count = text.chars().filter(counts).count();
            (all, so) = (all + count, so + if is_so(format) { count } else { 0 });
        }
        all > 0 && 5 * so >= 4 * all
    }

    /// Its characters, with a formula as its TeX and `picture` for each picture.
    pub(crate) fn written(&self, picture: &str) -> String {
        let names = self.objects().map(|it| match it {
            Object::Formula { tex, .. } => format!("\\({tex}\\)"),
            _ => picture.to_owned(),
        });
        self.string
            .split(OBJECT)
            .zip(names.chain([String::new()]))
            .flat_map(|it| [it.0.to_owned(), it.1])
            .collect()
    }

    /// The cell that shows it, but for its pictures.
    pub(crate) fn cell(&self) -> Cell {
        let mut start = 0;
        let run = |(text, format): (&str, Format)| {
            start += text.len();
            (self.slice(start - text.len()..start).written(""), format.style)
        };
        let runs: Vec<_> = self.runs().map(run).collect();
        let kind = if self.runs().any(|it| it.1.is_struck) { Kind::Struck } else { Kind::Plain };
        let colours =
            self.runs().map(|it| it.1.colours).next().filter(|&it| self.is_all(|all| all.colours == it));
        Cell::styled(&runs, kind).in_colours(colours.unwrap_or_default())
    }

    fn extend(&mut self, other: &Self, Range { mut start, end }: Range<usize>) {
        let objects = other.objects[other.objects.partition_point(|it| it.0 < start)..].iter();
        let length = self.string.len();
        self.objects
            .extend(objects.take_while(|it| it.0 < end).map(|it| (it.0 - start + length, it.1.clone())));
        for &(to, format) in &other.runs[other.runs.partition_point(|it| it.0 <= start)..] {
            if start >= end {
                break;
            }
            self.put(&other.string[start..to.min(end)], format);
            start = to;
        }
    }

    fn put(&mut self, text: &str, format: Format) {
        self.string.push_str(text);
        match self.runs.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.1 == format => last.0 = self.string.len(),
            Some(_) => self.runs.push((self.string.len(), format)),
            None => self.runs = vec![(self.string.len(), format)],
        }
    }
}
