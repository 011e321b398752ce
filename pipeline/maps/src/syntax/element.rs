//! An element of a Tiled file, as read or to be written.

use std::fmt::Write;
use std::ops::Range;

/// Bytes of a file's text.
pub(crate) type Span = Range<usize>;

/// The names of the elements that are layers.
pub(crate) const LAYERS: &[&str] = &["layer", "objectgroup", "imagelayer", "group"];

/// An XML element, or the JSON object that stands for one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Element {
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
pub(crate) struct Attribute {
    pub name: String,
    pub value: String,
    /// The value as written, with its quotes.
    pub span: Span,
}

impl Element {
    pub(crate) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub(crate) fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|it| it.name == name)
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.attribute(name).map(|it| it.value.as_str())
    }

    pub(crate) fn set(&mut self, name: &str, value: impl ToString) {
        let value = value.to_string();
        match self.attributes.iter_mut().find(|it| it.name == name) {
            Some(attribute) => attribute.value = value,
            None => self.attributes.push(Attribute { name: name.to_owned(), value, span: 0..0 }),
        }
    }

    #[must_use]
    pub(crate) fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, value);
        self
    }

    #[must_use]
    pub(crate) fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub(crate) fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |it| it.name == name)
    }

    pub(crate) fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|it| it.name == name)
    }

    /// The `<property>` called `name`, in any case.
    pub(crate) fn property(&self, name: &str) -> Option<&Self> {
        let is_named = |it: &&Self| it.get("name").is_some_and(|it| it.trim().eq_ignore_ascii_case(name));
        self.child("properties")?.children.iter().find(is_named)
    }

    /// What a `<property>` holds. Tiled writes several lines as its text.
    pub(crate) fn value(&self) -> &str {
        self.get("value").unwrap_or(&self.text)
    }

    /// This element and all below it, parents first.
    pub(crate) fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let element = pending.pop()?;
            pending.extend(element.children.iter().rev());
            Some(element)
        })
    }

    /// The element at or below this one that is called `name` and starts at a byte.
    pub(crate) fn at(&self, name: &str, start: usize) -> Option<&Self> {
        self.descendants().find(|it| it.span.start == start && it.name == name)
    }

    /// Appends it as XML, indented as Tiled does.
    pub(crate) fn write_xml(&self, depth: usize, out: &mut String) {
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

pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
