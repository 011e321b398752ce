//! Changing parts of a file's text, and keeping every other byte.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::json::Json;

use super::syntax::{self, Document, Element, Format, Span};

/// Changes to a document. Their spans are in the original text, and do not overlap.
pub(super) struct Splices<'a> {
    pub document: &'a Document,
    changes: Vec<(Span, String)>,
}

impl<'a> Splices<'a> {
    pub(super) fn new(document: &'a Document) -> Self {
        Self { document, changes: Vec::new() }
    }

    pub(super) fn replace(&mut self, span: Span, text: impl Into<String>) {
        self.changes.push((span, text.into()));
    }

    pub(super) fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// The JSON value that an element was made from.
    pub(super) fn json(&self, element: &Element) -> Result<Json, Diagnostic> {
        let mut items_left = syntax::ITEMS;
        Json::parse(&self.document.text, element.span.clone(), &mut items_left)
            .map_err(|it| self.document.explain(it))
    }

    /// Sets an attribute to a number or a Boolean, adding it to an element that has others.
    pub(super) fn set(&mut self, element: &Element, name: &str, value: impl std::fmt::Display) {
        let last = element.attributes.iter().map(|it| it.span.end).max().unwrap_or(element.span.start);
        match (element.attribute(name), self.document.format) {
            (Some(old), Format::Xml) => self.replace(old.span.clone(), format!("\"{value}\"")),
            (Some(old), Format::Json) => self.replace(old.span.clone(), value.to_string()),
            (None, Format::Xml) => self.insert(last, format!(" {name}=\"{value}\"")),
            (None, Format::Json) => self.insert(last, format!(", \"{name}\":{value}")),
        }
    }

    /// Sets an attribute to a text.
    pub(super) fn set_text(&mut self, element: &Element, name: &str, text: &str) {
        match self.document.format {
            Format::Xml => self.set(element, name, syntax::escape(text)),
            Format::Json => self.set(element, name, serde_json::json!(text)),
        }
    }

    /// Sets an attribute that says yes or no.
    pub(super) fn set_flag(&mut self, element: &Element, name: &str, is_on: bool) {
        match self.document.format {
            Format::Xml => self.set(element, name, u8::from(is_on)),
            Format::Json => self.set(element, name, is_on),
        }
    }

    /// Removes an element with its indentation, and in JSON with the comma that parts it from the next.
    pub(super) fn remove(&mut self, element: &Element) {
        let (text, is_json) = (&self.document.text, self.document.format == Format::Json);
        let (before, after) = (text[..element.span.start].trim_end(), text[element.span.end..].trim_start());
        let span = match (before.strip_suffix(','), after.strip_prefix(',')) {
            (Some(before), _) if is_json => before.len()..element.span.end,
            (_, Some(after)) if is_json => before.len()..text.len() - after.len(),
            _ => before.len()..element.span.end,
        };
        self.replace(span, "");
    }

    /// Sets a text property of the map, adding it if need be.
    pub(super) fn set_property(&mut self, name: &str, value: &str) -> Result<(), Diagnostic> {
        let (map, quoted) = (&self.document.root, serde_json::json!(value).to_string());
        let xml = Element::new("property").with("name", name).with("value", value);
        let json = format!(r#"{{"name":"{name}","type":"string","value":{quoted}}}"#);
        match (self.document.format, map.property(name), map.child("properties")) {
            (Format::Xml, Some(old), _) => {
                let mut text = String::new();
                xml.write_xml(0, &mut text);
                self.replace(old.span.clone(), text.trim_end());
            }
            (Format::Xml, None, Some(others)) => self.add_children(others, usize::MAX, &[xml]),
            (Format::Xml, None, None) => {
                self.add_children(map, 0, &[Element::new("properties").holding([xml])])
            }
            (Format::Json, Some(old), _) => {
                let is_listed = self.document.text[old.span.clone()].starts_with('{');
                self.replace(old.span.clone(), if is_listed { json } else { quoted });
            }
            (Format::Json, None, _) => {
                let map = self.json(map)?;
                match map.get("properties").filter(|it| !it.members().is_empty()) {
                    Some(table) => self.append(table, &format!("\"{name}\":{quoted}")),
                    None => self.append_to(&map, "properties", &json),
                }
            }
        }
        Ok(())
    }

    /// Adds XML elements before the child of `parent` with an index, or after the last.
    pub(super) fn add_children(&mut self, parent: &Element, index: usize, children: &[Element]) {
        let text = &self.document.text;
        let indent = text[..parent.span.start].bytes().rev().take_while(|&it| it == b' ').count().min(64);
        let mut xml = String::from("\n");
        children.iter().for_each(|child| child.write_xml(indent + 1, &mut xml));
        xml.pop();
        let (span, xml) = match (&parent.inside, parent.children.iter().take(index).next_back()) {
            (_, Some(before)) => (before.span.end..before.span.end, xml),
            (Some(inside), None) => (inside.start..inside.start, xml),
            (None, None) => {
                (parent.span.end - 2..parent.span.end, format!(">{xml}\n{:indent$}</{}>", "", parent.name))
            }
        };
        self.replace(span, if text.contains("\r\n") { xml.replace('\n', "\r\n") } else { xml });
    }

    /// Adds an item to a JSON array, or a member to an object.
    pub(super) fn append(&mut self, container: &Json, entry: &str) {
        let Some(inside) = container.inside() else { return };
        let old = &self.document.text[inside.clone()];
        if old.trim().is_empty() {
            return self.insert(inside.start, entry);
        }
        let indent = &old[..old.len() - old.trim_start().len()];
        self.insert(inside.start + old.trim_end().len(), format!(",{indent}{entry}"));
    }

    /// Adds an item to the array `key` of a JSON object, making the array if there is none.
    pub(super) fn append_to(&mut self, object: &Json, key: &str, item: &str) {
        match object.get(key) {
            Some(array) if self.document.text[array.span.clone()].starts_with('[') => {
                self.append(array, item)
            }
            Some(empty) => self.replace(empty.span.clone(), format!("[{item}]")),
            None => self.append(object, &format!("\"{key}\":[{item}]")),
        }
    }

    /// The file with the changes made.
    pub(super) fn finish(mut self) -> Vec<u8> {
        self.changes.sort_by_key(|(span, _)| (span.start, span.end));
        let text = self.document.text.as_bytes();
        let mut bytes = Vec::with_capacity(text.len());
        let mut done = 0;
        for (span, new) in self.changes {
            bytes.extend_from_slice(&text[done..span.start]);
            bytes.extend_from_slice(new.as_bytes());
            done = span.end;
        }
        bytes.extend_from_slice(&text[done..]);
        bytes
    }
}
