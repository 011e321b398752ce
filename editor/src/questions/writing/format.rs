//! What formatting does to the selected part of some markup.

use std::ops::Range;

use pokelenny_pack::{Block, Inline, RichText};

use crate::widgets;

/// Stands for a place in a text. Nobody can type it.
const MARK: char = '\u{fdd0}';
pub(crate) const GAP: &str = "<gap>";

/// Something that a button or a key does to the selection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// Switches the style with this tag. In a formula, it is the TeX beside it instead.
    Style(&'static str, &'static str),
    CodeBlock,
    /// With the list's tag.
    List(&'static str),
    Table,
    /// TeX in which each `«part»` is to be typed over. The selection becomes the first.
    Tex(&'static str),
    /// A formula on a line of its own.
    Display,
    Gap,
    /// By its name in the project.
    Picture(String),
    /// Begins the next line, item or row of the block that the cursor is in.
    NextLine,
}

/// A text in three parts, of which the middle one is selected.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Selected {
    before: String,
    pub(crate) inside: String,
    after: String,
}

impl Selected {
    /// `range` counts characters.
    pub(crate) fn new(text: &str, range: Range<usize>) -> Self {
        let [start, end] =
            [range.start, range.end].map(|it| text.char_indices().nth(it).map_or(text.len(), |it| it.0));
        Self { before: text[..start].into(), inside: text[start..end].into(), after: text[end..].into() }
    }

    /// The same selection in the markup that shows exactly this text.
    pub(crate) fn escaped(self) -> Self {
        let marked = RichText::literal(&[self.before, self.inside, self.after].join(&MARK.to_string()));
        let mut parts = marked.markup().splitn(3, MARK).map(str::to_owned);
        let [before, inside, after] = [(); 3].map(|()| parts.next().unwrap_or_default());
        Self { before, inside, after }
    }

    pub(crate) fn text(&self) -> String {
        [&self.before, &self.inside, &self.after].map(String::as_str).concat()
    }

    pub(crate) fn range(&self) -> Range<usize> {
        let start = self.before.chars().count();
        start..start + self.inside.chars().count()
    }

    /// Whether it is in a code block, a list or a table.
    pub(crate) fn is_in_block(&self) -> bool {
        ["pre", "li", "tr"].iter().any(|tag| self.is_in(tag))
    }

    pub(crate) fn apply(&mut self, format: &Format) {
        match format {
            Format::Style(_, tex) if self.is_in_formula() => self.tex(tex),
            Format::Style(tag, _) => self.switch(&format!("<{tag}>"), &format!("</{tag}>")),
            Format::CodeBlock => self.block("<pre>", "</pre>"),
            Format::List(tag) => {
                self.inside = self.lines().join("</li>\n<li>");
                self.block(&format!("<{tag}>\n<li>"), &format!("</li>\n</{tag}>"));
            }
            Format::Table => self.table(),
            Format::Tex(tex) => self.tex(tex),
            Format::Display if self.is_in_formula() => {}
            Format::Display => {
                self.inside = widgets::or(&self.inside, "x").to_owned();
                self.wrap("\\[", "\\]");
            }
            Format::Gap => {
                self.trim();
                self.replace(GAP);
            }
            Format::Picture(file) => {
                let picture = Inline::Picture { file: file.clone(), alt: String::new() };
                let line = RichText::from_blocks(&[Block::Text(vec![picture])]);
                self.before.push_str(&std::mem::take(&mut self.inside));
                self.replace(line.markup());
            }
            Format::NextLine => self.next_line(),
        }
    }

    fn is_in(&self, tag: &str) -> bool {
        self.before.rfind(&format!("<{tag}>")) > self.before.rfind(&format!("</{tag}>"))
            && self.after.contains(&format!("</{tag}>"))
    }

    fn is_in_formula(&self) -> bool {
        let marked = RichText::from_markup(format!("{}{MARK}{}{}", self.before, self.inside, self.after));
        marked.inlines().iter().any(|it| matches!(it, Inline::Formula { tex, .. } if tex.contains(MARK)))
    }

    fn wrap(&mut self, open: &str, close: &str) {
        self.before.push_str(open);
        self.after.insert_str(0, close);
    }

    /// Leaves the cursor after `text`.
    fn replace(&mut self, text: &str) {
        self.inside.clear();
        self.before.push_str(text);
    }

    /// Leaves out the spaces that a drag takes in at either end.
    fn trim(&mut self) {
        let whole = std::mem::take(&mut self.inside);
        let rest = whole.trim_start();
        rest.trim_end().clone_into(&mut self.inside);
        self.wrap(&whole[..whole.len() - rest.len()], &rest[self.inside.len()..]);
    }

    fn switch(&mut self, open: &str, close: &str) {
        self.trim();
        let bare = self.inside.strip_prefix(open).and_then(|it| it.strip_suffix(close));
        if let Some(bare) = bare.filter(|it| !it.contains(open)) {
            self.inside = bare.to_owned();
        } else if self.before.ends_with(open) && self.after.starts_with(close) {
            self.before.truncate(self.before.len() - open.len());
            self.after.drain(..close.len());
        } else if self.inside.is_empty() && self.after.starts_with(close) {
            // As in a word processor, a second press ends the style for what is typed next.
            self.before.extend(self.after.drain(..close.len()));
        } else {
            self.inside = self.inside.replace(open, "").replace(close, "");
            self.wrap(open, close);
        }
    }

    /// Wraps the selection, on lines of its own.
    fn block(&mut self, open: &str, close: &str) {
        let start = if self.before.is_empty() || self.before.ends_with('\n') { "" } else { "\n" };
        let end = if self.after.is_empty() || self.after.starts_with('\n') { "" } else { "\n" };
        self.wrap(&format!("{start}{open}"), &format!("{close}{end}"));
    }

    fn lines(&self) -> Vec<&str> {
        self.inside.lines().filter(|it| !it.trim().is_empty()).collect()
    }

    /// Each selected line is a row, whose cells are parted by tabs or bars.
    fn table(&mut self) {
        let row = |line: &str| Vec::from_iter(line.split(['\t', '|']).map(str::trim)).join("</td><td>");
        let rows = Vec::from_iter(self.lines().into_iter().map(row)).join("</td></tr>\n<tr><td>");
        let blanks = if rows.is_empty() { "</td><td></td></tr>\n<tr><td></td><td>" } else { "" };
        self.inside = rows;
        self.block("<table>\n<tr><td>", &format!("{blanks}</td></tr>\n</table>"));
    }

    /// In a table, it goes to the next cell, and after the last adds a row.
    fn next_line(&mut self) {
        if self.is_in("pre") {
            return self.replace("\n");
        }
        if self.is_in("li") {
            return self.replace("</li>\n<li>");
        }
        self.before.push_str(&std::mem::take(&mut self.inside));
        let end = self.after.find("</table>").unwrap_or(self.after.len());
        if !self.after[..end].contains("<td>") {
            let row = self.before.rsplit("<tr>").next().unwrap_or_default();
            let cells = "<td></td>".repeat(row.matches("<td>").count().max(1));
            self.after.insert_str(end, &format!("<tr>{cells}</tr>\n"));
        }
        let next = self.after.find("<td>").map_or(0, |it| it + "<td>".len());
        self.before.extend(self.after.drain(..next));
        self.inside = self.after.drain(..self.after.find("</td>").unwrap_or(0)).collect();
    }

    fn tex(&mut self, template: &str) {
        if !self.is_in_formula() {
            self.trim();
            self.wrap("\\(", "\\)");
        }
        let mut parts: Vec<_> = template.split(['«', '»']).map(str::to_owned).collect();
        // A letter that is typed next must not run into a command's name.
        if let [command] = &mut parts[..] {
            command.push(' ');
        }
        let is_used = !self.inside.is_empty() && parts.len() > 1;
        if is_used {
            parts[1] = self.inside.clone();
        }
        let chosen = (if is_used { 3 } else { 1 }).min(parts.len());
        self.before.extend(parts.drain(..chosen));
        let mut rest = parts.into_iter();
        self.inside = rest.next().unwrap_or_default();
        self.after.insert_str(0, &rest.collect::<String>());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Texts have their selection between `⟦` and `⟧`.
    fn applied(text: &str, formats: &[Format]) -> String {
        let parts: Vec<_> = text.split(['⟦', '⟧']).collect();
        let mut selected =
            Selected { before: parts[0].into(), inside: parts[1].into(), after: parts[2].into() };
        formats.iter().for_each(|it| selected.apply(it));
        format!("{}⟦{}⟧{}", selected.before, selected.inside, selected.after)
    }

    #[test]
    fn a_style_is_switched_on_and_off() {
        for (text, expected) in [
            ("a⟦ wide ⟧river", "a <b>⟦wide⟧</b> river"),
            ("a <b>⟦wide⟧</b>", "a ⟦wide⟧"),
            ("a ⟦<b>wide</b>⟧", "a ⟦wide⟧"),
            ("⟦<b>a</b> and <b>b</b>⟧", "<b>⟦a and b⟧</b>"),
            ("<b>wide⟦⟧</b>", "<b>wide</b>⟦⟧"),
            ("\\(2⟦x⟧\\)", "\\(2\\mathbf{x}⟦⟧\\)"),
        ] {
            assert_eq!(applied(text, &[Format::Style("b", "\\mathbf{«x»}")]), expected);
        }
    }

    #[test]
    fn formulas_nest_and_take_the_selection() {
        let (fraction, root) = (Format::Tex("\\frac{«a»}{«b»}"), Format::Tex("\\sqrt{«x»}"));
        assert_eq!(applied("Is ⟦1⟧?", &[fraction, root]), "Is \\(\\frac{1}{\\sqrt{b}⟦⟧}\\)?");
        assert_eq!(applied("⟦⟧", &[Format::Tex("\\pi")]), "\\(\\pi ⟦⟧\\)");
    }

    #[test]
    fn selected_lines_become_a_list_or_a_table() {
        let plain = |format| {
            RichText::from_markup(applied("See ⟦a\tb\nc | d⟧", &[format]).replace(['⟦', '⟧'], "")).plain()
        };
        assert_eq!(plain(Format::List("ol")), "See \n1. a\tb\n2. c | d");
        assert_eq!(plain(Format::Table), "See \na | b\nc | d");
    }

    #[test]
    fn enter_walks_a_table_and_adds_a_row() {
        let table = "<table>\n<tr><td>a⟦⟧</td><td>b</td></tr>\n</table>";
        assert!(applied(table, &[Format::NextLine]).contains("<td>⟦b⟧</td>"));
        let grown = applied(table, &[Format::NextLine, Format::NextLine]);
        assert!(grown.ends_with("b</td></tr>\n<tr><td>⟦⟧</td><td></td></tr>\n</table>"), "{grown}");
    }

    #[test]
    fn formatting_a_literal_text_leaves_its_signs_as_they_are() {
        let mut selected = Selected::new("Is $x$ <i>é</i> now", 16..19).escaped();
        selected.apply(&Format::Style("b", ""));
        let markup = RichText::from_markup(selected.text());
        assert_eq!((markup.plain().as_str(), markup.inlines().len()), ("Is $x$ <i>é</i> now", 2));
    }
}
