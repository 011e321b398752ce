//! Where an item came from, and how its key was found.

/// How much of a file is kept for one item, and for one of its lines.
const MOST_BYTES: usize = 2_000;
const LINE_BYTES: usize = 600;

/// The lines of a file that an item came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source {
    /// The worksheet or the archive's entry, where a line's number does not say enough.
    pub place: String,
    text: String,
    numbers: Vec<usize>,
}

impl Source {
    /// The lines of `text`, the first of which has the number `line`.
    pub(crate) fn of(line: usize, text: &str) -> Self {
        let mut source = Self::default();
        for (number, text) in (line..).zip(text.lines()) {
            if source.is_full() {
                break;
            }
            source.add(number, text);
        }
        source
    }

    /// The row with that `number`.
    pub(crate) fn of_row<'a>(number: usize, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let mut source = Self::default();
        source.add(number, &Vec::from_iter(cells).join(" | "));
        source
    }

    /// Appends what stands on a line, in a row or in a paragraph, cut if it is long.
    pub(crate) fn add(&mut self, number: usize, text: &str) {
        let start = &text[..text.floor_char_boundary(LINE_BYTES)];
        if !start.trim().is_empty() {
            self.text.extend(start.trim_end().chars().map(|it| if it.is_control() { ' ' } else { it }));
            self.text.push_str(if start.len() < text.len() { "…\n" } else { "\n" });
            self.numbers.push(number);
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.text.len() >= MOST_BYTES
    }

    /// Each line, row or paragraph with its number. A long item has only its first ones, and those of its key.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.numbers.iter().copied().zip(self.text.lines())
    }

    /// Whether it has no lines.
    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty()
    }
}

/// How an item's key was found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum KeyFound {
    /// The format has a field for it.
    #[default]
    Stated,
    /// A sheet has a column for it.
    Column,
    /// The question has a line such as `Answer: B`, or the answer in its blank.
    AnswerLine,
    /// The test has a list or a table of keys.
    KeyList,
    /// The right choice has an asterisk.
    Star,
    /// The right choice has a tick, or a word such as "(correct)".
    Tick,
    /// The right choice is bold.
    Bold,
    /// The right choice is underlined.
    Underline,
    /// The right choice is in italics.
    Italic,
    /// The right choice is coloured or highlighted.
    Colour,
    /// A term stands beside its definition.
    Pair,
}

impl KeyFound {
    /// In a few words, for a preview.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Stated => "Key stated in the file",
            Self::Column => "Key from its column",
            Self::AnswerLine => "Key written with the question",
            Self::KeyList => "Key from the list of answers",
            Self::Star => "Key marked by an asterisk",
            Self::Tick => "Key ticked",
            Self::Bold => "Key in bold",
            Self::Underline => "Key underlined",
            Self::Italic => "Key in italics",
            Self::Colour => "Key in colour",
            Self::Pair => "Key from its pair",
        }
    }
}
