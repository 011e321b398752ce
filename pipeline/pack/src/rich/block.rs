//! What markup means.

/// Things that follow one another in a line, and wrap.
pub type Line = Vec<Inline>;

/// A part of a text that begins on a line of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Block {
    /// Running text, which may have line breaks.
    Text(Line),
    /// Code, whose spaces and line breaks matter.
    Code(Line),
    /// A list.
    List {
        /// Whether its items have numbers instead of bullets.
        numbered: bool,
        /// Its items.
        items: Vec<Line>,
    },
    /// Rows of cells.
    Table(Vec<Vec<Line>>),
}

/// One thing in a [`Line`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Inline {
    /// Characters in one style.
    Text {
        /// The characters, with `\n` for a line break.
        text: String,
        /// How they look.
        style: Style,
    },
    /// A formula.
    Formula {
        /// Its source, without the signs round it.
        tex: String,
        /// Whether it is set large, on a line of its own.
        display: bool,
    },
    /// A picture.
    Picture {
        /// Its name: in a project, its path below `assets`.
        file: String,
        /// What it shows, in words.
        alt: String,
    },
    /// The place of the task's next gap.
    Gap,
}

/// How characters look. The default is plain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Style {
    /// `<b>`
    pub bold: bool,
    /// `<i>`
    pub italic: bool,
    /// `<u>`
    pub underline: bool,
    /// `<sup>`
    pub raised: bool,
    /// `<sub>`
    pub lowered: bool,
    /// `<code>`
    pub code: bool,
}

impl Style {
    /// Each style's tag and switch, outermost first.
    pub(super) fn switches(&mut self) -> [(&'static str, &mut bool); 6] {
        let Self { bold, italic, underline, raised, lowered, code } = self;
        [("b", bold), ("i", italic), ("u", underline), ("sup", raised), ("sub", lowered), ("code", code)]
    }
}

impl Inline {
    /// Characters with no style.
    pub fn plain(text: impl Into<String>) -> Self {
        Self::Text { text: text.into(), style: Style::default() }
    }
}

impl Block {
    /// Its lines in reading order: itself, its items or its cells.
    pub fn lines(&self) -> Vec<&Line> {
        match self {
            Self::Text(line) | Self::Code(line) => vec![line],
            Self::List { items, .. } => items.iter().collect(),
            Self::Table(rows) => rows.iter().flatten().collect(),
        }
    }

    /// The same, to change them.
    pub fn lines_mut(&mut self) -> Vec<&mut Line> {
        match self {
            Self::Text(line) | Self::Code(line) => vec![line],
            Self::List { items, .. } => items.iter_mut().collect(),
            Self::Table(rows) => rows.iter_mut().flatten().collect(),
        }
    }
}

/// Adds `inline` to `line`, joining text to text of the same style.
pub(super) fn push(line: &mut Line, inline: Inline) {
    match (line.last_mut(), inline) {
        (_, Inline::Text { text, .. }) if text.is_empty() => {}
        (Some(Inline::Text { text, style }), Inline::Text { text: more, style: next }) if *style == next => {
            text.push_str(&more);
        }
        (_, inline) => line.push(inline),
    }
}
