//! A Tiled file, and the errors that name a place in it.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::json::Fault;

use super::element::{Attribute, Element};
use super::{json, xml};

/// Elements and attributes in all the files of one map. Layer data does not count.
pub(crate) const ITEMS: usize = 500_000;

/// How a file is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Xml,
    Json,
}

/// A map, tileset or template file.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub path: PathBuf,
    pub text: String,
    pub format: Format,
    pub root: Element,
}

impl Document {
    /// Parses a file whose root must be `kind`: `map`, `tileset` or `template`.
    pub(crate) fn parse(
        path: &Path,
        bytes: &[u8],
        kind: &str,
        items_left: &mut usize,
    ) -> Result<Self, Diagnostic> {
        let text = decode(bytes);
        let start = text.len() - text.trim_start_matches('\u{feff}').trim_start().len();
        let format = if text[start..].starts_with('{') { Format::Json } else { Format::Xml };
        let root = match format {
            Format::Json => json::parse(&text, start, items_left),
            Format::Xml if text[start..].starts_with('<') => xml::parse(&text, start, items_left),
            Format::Xml => Ok(Element::default()),
        };
        let mut document = Self { path: path.to_owned(), text, format, root: Element::default() };
        document.root = root.map_err(|fault| document.explain(fault))?;
        if document.root.name != kind {
            let hint = format!("name a {kind} that Tiled saved as XML or JSON");
            return Err(Diagnostic::error("bad-map", path, format!("this is not a Tiled {kind}"), hint));
        }
        Ok(document)
    }

    pub(crate) fn explain(&self, fault: Fault) -> Diagnostic {
        match fault {
            Fault::Syntax { at, reason } => self.damaged(at, format!("the file is damaged: {reason}")),
            Fault::TooDeep { at } => {
                self.past_limit(at, "it is nested too deep; the limit for groups is 32", "flatten the groups")
            }
            Fault::TooLarge => Diagnostic::error(
                "limit",
                &self.path,
                "the map and its tilesets are past the limit of 500,000 elements and attributes",
                "remove the objects and tilesets that the game does not need",
            ),
        }
    }

    /// The line, from 1, of a byte of the text.
    pub(crate) fn line(&self, at: usize) -> usize {
        1 + self.text.bytes().take(at).filter(|&it| it == b'\n').count()
    }

    pub(crate) fn damaged(&self, at: usize, message: impl Into<String>) -> Diagnostic {
        let hint = "mend that line, or save the file again from Tiled";
        Diagnostic::error("bad-map", &self.path, message, hint).at_line(self.line(at))
    }

    pub(crate) fn past_limit(&self, at: usize, message: impl Into<String>, hint: &str) -> Diagnostic {
        Diagnostic::error("limit", &self.path, message, hint).at_line(self.line(at))
    }

    /// An edit that cannot be made.
    pub(crate) fn refusal(&self, message: &str) -> Diagnostic {
        Diagnostic::error("map-edit", &self.path, message, "make this change in Tiled")
    }

    /// An attribute that is a number, if it is there.
    pub(crate) fn number<T: FromStr>(&self, element: &Element, name: &str) -> Result<Option<T>, Diagnostic> {
        let Some(attribute) = element.attribute(name) else { return Ok(None) };
        // Some exporters write every number as a real one.
        let digits = attribute.value.trim();
        let number = digits.strip_suffix(".0").unwrap_or(digits).parse();
        number.map(Some).map_err(|_| self.bad_value(element, attribute))
    }

    /// An attribute that is a number, and has to be there.
    pub(crate) fn required<T: FromStr>(&self, element: &Element, name: &str) -> Result<T, Diagnostic> {
        self.number(element, name)?
            .ok_or_else(|| self.damaged(element.span.start, format!("the {} has no `{name}`", element.name)))
    }

    pub(crate) fn bad_value(&self, element: &Element, attribute: &Attribute) -> Diagnostic {
        let Attribute { name, value, span } = attribute;
        self.damaged(span.start, format!("the {}'s `{name}` cannot be {}", element.name, quoted(value)))
    }
}

/// A name from a file, made short and printable for a message.
pub(crate) fn quoted(name: &str) -> String {
    let mut shown: String = name.chars().filter(|it| !it.is_control()).take(120).collect();
    if name.chars().nth(120).is_some() {
        shown.push('…');
    }
    format!("\"{shown}\"")
}

/// The file as UTF-8. Tiled writes nothing else, but text editors do.
fn decode(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    let text = encoding_rs::WINDOWS_1252.decode(bytes).0;
    // An edit writes this text back as UTF-8, so its declaration has to say so.
    match text.strip_prefix("<?xml").and_then(|rest| rest.split_once("?>")) {
        Some((_, rest)) => format!("{XML_DECLARATION}{rest}"),
        None => text.into_owned(),
    }
}

pub(crate) const XML_DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
