//! Tiled's files as trees that remember where each part stands in the text.
//!
//! XML and JSON give the same tree, under the names that TMX uses, so the rest of the module is written once.

pub(super) mod json;
mod json_tree;
mod xml;

use std::fmt::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use pokelenny_files::diagnostic::Diagnostic;
use quick_xml::escape::escape;

/// Elements and attributes in all the files of one map. Layer data does not count.
pub(super) const ITEMS: usize = 500_000;
/// Depth of elements or JSON values. It bounds every recursion over a tree.
const DEPTH: usize = 100;

/// Bytes of a [`Document`]'s text.
pub(super) type Span = Range<usize>;

/// How a file is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Xml,
    Json,
}

/// An XML element, or the JSON object that stands for one.
#[derive(Clone, Debug, Default)]
pub(super) struct Element {
    pub name: String,
    pub attributes: Vec<Attribute>,
    pub children: Vec<Element>,
    /// Its text, unescaped. Layer data that is a list of tiles or numbers is here as CSV.
    pub text: String,
    pub span: Span,
    /// What lies between its tags or brackets. `None` for `<a/>`.
    pub inside: Option<Span>,
}

#[derive(Clone, Debug)]
pub(super) struct Attribute {
    pub name: String,
    pub value: String,
    /// The value as written, with its quotes.
    pub span: Span,
}

impl Element {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub(super) fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|it| it.name == name)
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.attribute(name).map(|it| it.value.as_str())
    }

    pub(super) fn set(&mut self, name: &str, value: impl ToString) {
        let value = value.to_string();
        match self.attributes.iter_mut().find(|it| it.name == name) {
            Some(attribute) => attribute.value = value,
            None => self.attributes.push(Attribute { name: name.to_owned(), value, span: 0..0 }),
        }
    }

    #[must_use]
    pub(super) fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, value);
        self
    }

    #[must_use]
    pub(super) fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub(super) fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |it| it.name == name)
    }

    pub(super) fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|it| it.name == name)
    }

    /// The `<property>` called `name`, in any case.
    pub(super) fn property(&self, name: &str) -> Option<&Self> {
        let is_named = |it: &&Self| it.get("name").is_some_and(|it| it.trim().eq_ignore_ascii_case(name));
        self.child("properties")?.children.iter().find(is_named)
    }

    /// This element and all below it, parents first.
    pub(super) fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let element = pending.pop()?;
            pending.extend(element.children.iter().rev());
            Some(element)
        })
    }

    /// The element at or below this one that is called `name` and starts at a byte.
    pub(super) fn at(&self, name: &str, start: usize) -> Option<&Self> {
        self.descendants().find(|it| it.span.start == start && it.name == name)
    }

    /// Appends it as XML, indented as Tiled does.
    pub(super) fn write_xml(&self, depth: usize, out: &mut String) {
        let _ = write!(out, "{:depth$}<{}", "", self.name);
        for Attribute { name, value, .. } in &self.attributes {
            let _ = write!(out, " {name}=\"{}\"", escape(value).replace('\n', "&#10;"));
        }
        if !self.children.is_empty() {
            out.push_str(">\n");
            self.children.iter().for_each(|child| child.write_xml(depth + 1, out));
            let _ = writeln!(out, "{:depth$}</{}>", "", self.name);
        } else if self.text.trim().is_empty() {
            out.push_str("/>\n");
        } else {
            let _ = writeln!(out, ">{}</{}>", escape(&self.text), self.name);
        }
    }
}

/// Why a text is not a tree.
#[derive(Debug)]
pub(super) enum Fault {
    Syntax { at: usize, reason: String },
    TooDeep { at: usize },
    TooLarge,
}

/// Takes `count` from a budget of [`ITEMS`].
pub(super) fn spend(items_left: &mut usize, count: usize) -> Result<(), Fault> {
    *items_left = items_left.checked_sub(count).ok_or(Fault::TooLarge)?;
    Ok(())
}

/// A map, tileset or template file.
#[derive(Clone, Debug)]
pub(super) struct Document {
    pub path: PathBuf,
    pub text: String,
    pub format: Format,
    pub root: Element,
}

impl Document {
    /// Parses a file whose root must be `kind`: `map`, `tileset` or `template`.
    pub(super) fn parse(
        path: &Path,
        bytes: &[u8],
        kind: &str,
        items_left: &mut usize,
    ) -> Result<Self, Diagnostic> {
        let text = decode(bytes);
        let start = text.len() - text.trim_start_matches('\u{feff}').len();
        let format = if text[start..].trim_start().starts_with('{') { Format::Json } else { Format::Xml };
        let root = match format {
            Format::Json => json_tree::parse(&text, start, items_left),
            Format::Xml if text[start..].trim_start().starts_with('<') => {
                xml::parse(&text, start, items_left)
            }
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

    pub(super) fn explain(&self, fault: Fault) -> Diagnostic {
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
    pub(super) fn line(&self, at: usize) -> usize {
        1 + self.text.bytes().take(at).filter(|&it| it == b'\n').count()
    }

    pub(super) fn damaged(&self, at: usize, message: impl Into<String>) -> Diagnostic {
        let hint = "mend that line, or save the file again from Tiled";
        Diagnostic::error("bad-map", &self.path, message, hint).at_line(self.line(at))
    }

    pub(super) fn past_limit(&self, at: usize, message: impl Into<String>, hint: &str) -> Diagnostic {
        Diagnostic::error("limit", &self.path, message, hint).at_line(self.line(at))
    }

    /// An attribute that is a number, if it is there.
    pub(super) fn number<T: FromStr>(&self, element: &Element, name: &str) -> Result<Option<T>, Diagnostic> {
        let Some(attribute) = element.attribute(name) else { return Ok(None) };
        // Some exporters write every number as a real one.
        let digits = attribute.value.trim();
        let number = digits.strip_suffix(".0").unwrap_or(digits).parse();
        number.map(Some).map_err(|_| self.bad_value(element, attribute))
    }

    /// An attribute that is a number, and has to be there.
    pub(super) fn required<T: FromStr>(&self, element: &Element, name: &str) -> Result<T, Diagnostic> {
        self.number(element, name)?
            .ok_or_else(|| self.damaged(element.span.start, format!("the {} has no `{name}`", element.name)))
    }

    pub(super) fn bad_value(&self, element: &Element, attribute: &Attribute) -> Diagnostic {
        let Attribute { name, value, span } = attribute;
        self.damaged(span.start, format!("the {}'s `{name}` cannot be {}", element.name, quoted(value)))
    }
}

/// A name from a file, made short and printable for a message.
pub(super) fn quoted(name: &str) -> String {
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

pub(super) const XML_DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
