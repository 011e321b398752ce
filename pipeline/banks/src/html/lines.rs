//! Running text, spaced and broken as a browser shows it, but with no empty lines between paragraphs.

use pokelenny_pack::{Inline, Line};

use super::look::{Look, Spacing};
use crate::cleaning::visible;

#[derive(Default)]
pub(super) struct Lines {
    /// Each inline, and whether it is literal.
    inlines: Vec<(Inline, bool)>,
    /// Whether the line holds a list item's label and nothing else yet.
    after_label: bool,
}

impl Lines {
    pub(super) fn text(&mut self, text: &str, look: Look) {
        for char in visible(text).chars() {
            match (char, look.spacing) {
                (_, Spacing::Exact) => self.put(char, look),
                ('\u{a0}' | '\u{202f}', _) => self.put(' ', look),
                ('\t', Spacing::Code) => (0..4).for_each(|_| self.put(' ', look)),
                ('\n', Spacing::Lines) => self.end_line(),
                (' ' | '\t' | '\n', Spacing::Collapsed | Spacing::Lines) => {
                    if !matches!(self.last(), None | Some(' ' | '\n')) {
                        self.put(' ', look);
                    }
                }
                _ => self.put(char, look),
            }
        }
    }

    pub(super) fn push(&mut self, inline: Inline) {
        self.after_label = false;
        self.inlines.push((inline, true));
    }

    /// Begins a line with a list item's label. The item's first paragraph stays on that line.
    pub(super) fn label(&mut self, label: &str) {
        self.end_line();
        self.push(Inline::plain(label));
        self.after_label = true;
    }

    /// Goes to a new line, unless this one is empty.
    pub(super) fn end_line(&mut self) {
        self.break_line(Look::default());
    }

    /// The same within a paragraph, where the break has the look of the text around it.
    pub(super) fn break_line(&mut self, look: Look) {
        if !self.after_label {
            self.trim_end();
            if self.last().is_some() {
                self.put('\n', look);
            }
        }
    }

    /// What has been written, with its formulas found. Code keeps the indentation of its first line.
    pub(super) fn finish(mut self, is_code: bool) -> Line {
        self.trim_end();
        let is_blank = |it: &Inline| matches!(it, Inline::Text { text, .. } if text.trim().is_empty());
        let has_lines =
            self.inlines.iter().any(|it| matches!(&it.0, Inline::Text { text, .. } if text.contains('\n')));
        let start = self.inlines.iter().position(|it| !is_blank(&it.0)).unwrap_or_default();
        let mut indent = String::new();
        for (inline, _) in self.inlines.iter_mut().take(start + 1) {
            if let Inline::Text { text, .. } = inline {
                indent.extend(text.drain(..text.len() - text.trim_start().len()));
            }
        }
        let indent = indent.rsplit('\n').next().filter(|it| is_code || (has_lines && *it != " "));
        let found = self.inlines.into_iter().flat_map(|(inline, is_literal)| match inline {
            Inline::Text { text, style } if !is_literal => Inline::with_formulas(&text, style),
            _ => vec![inline],
        });
        let line = indent.map(Inline::plain).into_iter().chain(found);
        line.filter(|it| !matches!(it, Inline::Text { text, .. } if text.is_empty())).collect()
    }

    fn put(&mut self, char: char, look: Look) {
        self.after_label = false;
        match self.inlines.last_mut() {
            Some((Inline::Text { text, style }, literal))
                if (*style, *literal) == (look.style, look.is_literal) =>
            {
                text.push(char);
            }
            _ => self.inlines.push((Inline::Text { text: char.into(), style: look.style }, look.is_literal)),
        }
    }

    fn last(&self) -> Option<char> {
        match &self.inlines.last()?.0 {
            Inline::Text { text, .. } => text.chars().last(),
            _ => Some(char::REPLACEMENT_CHARACTER),
        }
    }

    fn trim_end(&mut self) {
        while let Some((Inline::Text { text, .. }, _)) = self.inlines.last_mut() {
            text.truncate(text.trim_end().len());
            if !text.is_empty() {
                break;
            }
            self.inlines.pop();
        }
    }
}
