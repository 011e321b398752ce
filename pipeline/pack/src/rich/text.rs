//! The type that holds markup.

use serde::{Deserialize, Serialize};

use super::block::{Block, Inline, Line, Style, push};
use super::{parse, plain, scan, write};

/// A prompt, a choice or an explanation. Files hold it as its markup.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RichText(String);

impl RichText {
    /// The text that `markup` describes.
    pub fn from_markup(markup: impl Into<String>) -> Self {
        Self(markup.into())
    }

    /// The text that shows `blocks`.
    pub fn from_blocks(blocks: &[Block]) -> Self {
        Self(write::markup(blocks))
    }

    /// Exactly these characters, whatever they look like.
    pub fn literal(text: &str) -> Self {
        if has_signs(text) {
            Self::from_blocks(&[Block::Text(vec![Inline::plain(text)])])
        } else {
            Self(text.into())
        }
    }

    /// These characters, but for TeX between `\(…\)`, `\[…\]`, `$$…$$` or `$…$`, which is a formula.
    pub fn with_formulas(text: &str) -> Self {
        Self::from_blocks(&[Block::Text(Inline::with_formulas(text, Style::default()))])
    }

    /// Its markup.
    pub fn markup(&self) -> &str {
        &self.0
    }

    /// Its markup, for a field to edit.
    pub fn markup_mut(&mut self) -> &mut String {
        &mut self.0
    }

    /// What it shows.
    pub fn blocks(&self) -> Vec<Block> {
        parse::blocks(&self.0)
    }

    /// Its stretches of text, formulas, pictures and gaps, in reading order.
    pub fn inlines(&self) -> Vec<Inline> {
        let mut blocks = self.blocks();
        blocks.iter_mut().flat_map(Block::lines_mut).flat_map(std::mem::take).collect()
    }

    /// The same text, with each of its [`inlines`](Self::inlines) replaced by what `change` gives for it.
    #[must_use]
    pub fn flat_map(&self, mut change: impl FnMut(Inline) -> Line) -> Self {
        let mut blocks = self.blocks();
        for line in blocks.iter_mut().flat_map(Block::lines_mut) {
            *line = std::mem::take(line).into_iter().flat_map(&mut change).collect();
        }
        if blocks == self.blocks() { self.clone() } else { Self::from_blocks(&blocks) }
    }

    /// Readable text with no markup: raised digits as `10²³`, a formula as `\(TeX\)` and a gap as `___`.
    pub fn plain(&self) -> String {
        if has_signs(&self.0) { plain::text(&self.blocks()) } else { self.0.clone() }
    }

    /// Its characters, if it has nothing else: no style, formula, picture, gap or block.
    pub fn as_literal(&self) -> Option<String> {
        match self.blocks().as_slice() {
            [] => Some(String::new()),
            [Block::Text(line)] => match line.as_slice() {
                [Inline::Text { text, style }] if *style == Style::default() => Some(text.clone()),
                _ => None,
            },
            _ => None,
        }
    }

    /// Whether it shows nothing.
    pub fn is_blank(&self) -> bool {
        self.inlines().iter().all(|it| matches!(it, Inline::Text { text, .. } if text.trim().is_empty()))
    }
}

impl Inline {
    /// `text` in `style`, but for what [`RichText::with_formulas`] takes for formulas.
    pub fn with_formulas(mut text: &str, style: Style) -> Line {
        let mut line = Line::new();
        let mut at = 0;
        while let Some(found) = text[at..].find(['$', '\\']) {
            at += found;
            let Some((formula, length)) = scan::formula(&text[at..]) else {
                at += 1;
                continue;
            };
            push(&mut line, Self::Text { text: text[..at].to_owned(), style });
            line.push(formula);
            (text, at) = (&text[at + length..], 0);
        }
        push(&mut line, Self::Text { text: text.to_owned(), style });
        line
    }
}

/// Most texts have nothing that could begin markup, and are spared the parsing.
fn has_signs(text: &str) -> bool {
    text.bytes().any(|it| b"<&$\\".contains(&it))
}
