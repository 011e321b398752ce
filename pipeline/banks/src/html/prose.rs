//! A whole web page as a document.

use std::mem::take;
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::{Block, Inline};

use super::look::{Look, Spacing, is_hidden, is_struck_out};
use super::read::{Labels, PARAGRAPHS, cells, read, rows};
use super::tree::{self, Element, Node};
use crate::document::{Budget, Document, Format, Object, Paragraph, Picture, Role, Writer};
use crate::reason::Reason;

/// The paragraphs and tables of `html`.
pub(crate) fn document(path: &Path, html: &str) -> Result<Document, Diagnostic> {
    Budget::admit_tags(path, html)?;
    let root = tree::parse(html).ok_or_else(|| {
        let hint = "copy its questions into a text file or a Word file";
        Diagnostic::error("limit", path, "its HTML is nested deeper than the limit of 200", hint)
    })?;
    let mut reader = Reader {
        html,
        writer: Writer::new(path),
        paragraph: Paragraph::default(),
        role: Role::Text,
        counted: (0, 1),
    };
    reader.children(&root, Look::default(), Format::default())?;
    reader.end()?;
    Ok(Document::of(reader.writer.finish()))
}

/// The picture or the formula that `html`, such as an `img` or a `math` element, shows.
pub(crate) fn object(html: &str) -> Option<Object> {
    let page = read(html, false);
    if let Some(Reason::Malformed(what, hint)) = page.lost {
        return Some(Object::Lost(what, hint));
    }
    page.blocks.iter().flat_map(Block::lines).flatten().find_map(|it| match it.clone() {
        Inline::Formula { tex, display } => Some(Object::Formula { tex, display }),
        Inline::Picture { file, alt } => {
            Some(Object::Picture(Picture { name: file, alt, ..Picture::default() }))
        }
        _ => None,
    })
}

struct Reader<'a> {
    html: &'a str,
    writer: Writer<'a>,
    paragraph: Paragraph,
    role: Role,
    /// Where the last element began, and the line of that.
    counted: (usize, usize),
}

impl Reader<'_> {
    fn children(&mut self, element: &Element, look: Look, format: Format) -> Result<(), Diagnostic> {
        let (labels, mut count) = (Labels::of(element), 0);
        for node in &element.children {
            match node {
                Node::Text(text) => self.text(text, look.spacing, format),
                // Folded details are where a page keeps its answers.
                Node::Element(it) if is_hidden(it) && it.name != "details" => {}
                Node::Element(it) => {
                    if it.name == "li" {
                        self.end()?;
                        self.paragraph.label =
                            if element.name == "ol" { labels.at(count).trim().into() } else { "•".into() };
                        count += 1;
                    }
                    self.element(it, look.within(it), format)?;
                }
            }
        }
        Ok(())
    }

    fn element(&mut self, element: &Element, look: Look, mut format: Format) -> Result<(), Diagnostic> {
        let (name, (from, line)) = (element.name.as_str(), self.counted);
        if let Some(passed) = self.html.get(from..element.span().start) {
            self.counted = (element.span().start, line + passed.matches('\n').count());
        }
        format = formatted(element, look, format);
        let outer = self.role;
        match name {
            "br" => self.text("\n", Spacing::Exact, format),
            "input" if ["radio", "checkbox"].contains(&element.attribute("type").unwrap_or_default()) => {
                self.text(
                    if element.attribute("checked").is_some() { "☒ " } else { "☐ " },
                    look.spacing,
                    format,
                );
            }
            "input" if element.attribute("type").is_none_or(|it| it == "text") => {
                self.text("___", look.spacing, format)
            }
            "img" | "svg" | "math" | "script" | "audio" | "video" | "iframe" => {
                if let Some(object) = self.html.get(element.span()).and_then(object) {
                    self.begin();
                    self.paragraph.text.push_object(object, format);
                }
            }
            "table" => {
                self.end()?;
                self.writer.open_table();
                for row in rows(element) {
                    self.writer.add_row()?;
                    for cell in cells(row) {
                        self.writer.add_cell()?;
                        self.element(cell, look.within(cell), format)?;
                        self.end()?;
                    }
                }
                self.writer.close_table();
            }
            _ if PARAGRAPHS.contains(&name)
                || ["pre", "ol", "ul", "legend", "details", "summary"].contains(&name) =>
            {
                // An item's first paragraph stays beside its label.
                if !self.paragraph.text.is_empty() {
                    self.end()?;
                }
                self.role = match name {
                    "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => Role::Heading,
                    "pre" => Role::Code,
                    "blockquote" => Role::Quote,
                    _ => outer,
                };
                self.children(element, look, format)?;
                self.end()?;
                self.role = outer;
            }
            _ => self.children(element, look, format)?,
        }
        Ok(())
    }

    fn text(&mut self, text: &str, spacing: Spacing, format: Format) {
        let mut shown = String::new();
        let mut last = self.paragraph.text.as_str().chars().next_back();
        for char in text.chars() {
            let is_space = spacing == Spacing::Collapsed && char.is_ascii_whitespace();
            if !(is_space && matches!(last, None | Some(' ' | '\n'))) {
                last = Some(if is_space { ' ' } else { char });
                shown.extend(last);
            }
        }
        if !shown.is_empty() {
            self.begin();
            self.paragraph.text.push(&shown, format);
        }
    }

    fn begin(&mut self) {
        if self.paragraph.line == 0 {
            self.paragraph.line = self.counted.1;
        }
    }

    fn end(&mut self) -> Result<(), Diagnostic> {
        match take(&mut self.paragraph) {
            Paragraph { line: 0, .. } => Ok(()),
            paragraph => self.writer.add(Paragraph { role: self.role, ..paragraph }),
        }
    }
}

/// The format of the text in `element`, which stands in text of the `outer` one.
fn formatted(element: &Element, look: Look, outer: Format) -> Format {
    let mut colours = outer.colours;
    let ink = element.style("color").or(element.attribute("color").map(str::to_lowercase));
    let fill = element.style("background-color").or(element.style("background"));
    colours.ink = ink.map_or(colours.ink, |it| colour(&it));
    colours.fill =
        fill.or((element.name == "mark").then(|| "yellow".into())).map_or(colours.fill, |it| colour(&it));
    Format { style: look.style, colours, is_struck: outer.is_struck || is_struck_out(element) }
}

/// A number for a colour of CSS; 0 for black, white and any name but those that people mark with.
fn colour(css: &str) -> u32 {
    let hex = |it: &str| u32::from_str_radix(it, 16).ok();
    let rgb = match (css.strip_prefix('#'), css.strip_prefix("rgb(")) {
        (Some(short), _) if short.len() == 3 => {
            hex(&short.chars().flat_map(|it| [it, it]).collect::<String>())
        }
        (Some(long), _) => hex(long),
        (_, Some(parts)) => parts
            .split([',', ')'])
            .take(3)
            .try_fold(0, |rgb, it| Some(rgb << 8 | u32::from(it.trim().parse::<u8>().ok()?))),
        _ if css.contains("red") => Some(0xff_0000),
        _ if css.contains("green") || css == "lime" => Some(0x00_8000),
        _ if css.contains("blue") => Some(0x00_00ff),
        _ => (css == "yellow").then_some(0xff_ff00),
    };
    rgb.filter(|&it| it != 0xff_ffff).unwrap_or(0)
}
