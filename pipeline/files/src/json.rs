//! Where each value of a JSON text stands. `serde_json` lends each one out of the text, which gives its place.

use std::fmt;
use std::ops::Range;

use serde::Deserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

/// Depth of values. It bounds every recursion over a tree.
pub const DEPTH: usize = 100;

/// Why a text is not a tree. `at` is a byte of it.
#[derive(Debug)]
#[expect(missing_docs, reason = "the fields are described above")]
pub enum Fault {
    /// It is not well formed.
    Syntax { at: usize, reason: String },
    /// It is nested past [`DEPTH`].
    TooDeep { at: usize },
    /// It has more parts than its reader allows.
    TooLarge,
}

/// Takes `count` parts from those that a reader still allows.
pub fn spend(parts_left: &mut usize, count: usize) -> Result<(), Fault> {
    *parts_left = parts_left.checked_sub(count).ok_or(Fault::TooLarge)?;
    Ok(())
}

/// A JSON value.
#[derive(Debug)]
pub struct Json {
    /// Its bytes in the text.
    pub span: Range<usize>,
    /// What it is.
    pub kind: Kind,
}

/// What a [`Json`] is.
#[derive(Debug)]
pub enum Kind {
    /// A string, unescaped.
    Text(String),
    /// A number, `true`, `false` or `null`.
    Word,
    /// An array that holds no string, array or object. It may be millions long, and is not split up.
    Numbers,
    /// Any other array.
    Array(Vec<Json>),
    /// An object, in the order of the text.
    Object(Vec<(String, Json)>),
}

impl Json {
    /// Parses the value that fills `span` of `text`. Each value in the tree is one part.
    pub fn parse(text: &str, span: Range<usize>, parts_left: &mut usize) -> Result<Self, Fault> {
        let part = &text[span.clone()];
        let raw = serde_json::from_str(part).map_err(|error| {
            let before = part.split_inclusive('\n').take(error.line().saturating_sub(1));
            Fault::Syntax { at: span.start + before.map(str::len).sum::<usize>(), reason: error.to_string() }
        })?;
        too_deep(part).map_or(Ok(()), |at| Err(Fault::TooDeep { at: span.start + at }))?;
        Self::split(text, raw, parts_left)
    }

    fn split(text: &str, raw: &RawValue, parts_left: &mut usize) -> Result<Self, Fault> {
        spend(parts_left, 1)?;
        let written = raw.get();
        let at = written.as_ptr().addr() - text.as_ptr().addr();
        let bad_escape = |_| Fault::Syntax { at, reason: "a string has a bad escape".to_owned() };
        let kind = match written.as_bytes()[0] {
            b'"' => Kind::Text(serde_json::from_str(written).map_err(bad_escape)?),
            b'[' if !['"', '[', '{'].iter().any(|&it| written[1..].contains(it)) => Kind::Numbers,
            bracket @ (b'[' | b'{') => {
                let parts = raw.deserialize_any(Parts { most: *parts_left }).map_err(bad_escape)?;
                let split = |(key, raw)| Ok((key, Self::split(text, raw, parts_left)?));
                let parts = parts.into_iter().map(split).collect::<Result<Vec<_>, Fault>>()?;
                if bracket == b'{' {
                    Kind::Object(parts)
                } else {
                    Kind::Array(parts.into_iter().map(|it| it.1).collect())
                }
            }
            _ => Kind::Word,
        };
        Ok(Self { span: at..at + written.len(), kind })
    }

    /// Its members, if it is an object.
    pub fn members(&self) -> &[(String, Self)] {
        if let Kind::Object(members) = &self.kind { members } else { &[] }
    }

    /// Its items, if it is an array that is split up.
    pub fn items(&self) -> &[Self] {
        if let Kind::Array(items) = &self.kind { items } else { &[] }
    }

    /// Its first member called `key`.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.members().iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// Its text, if it is a string.
    pub fn as_str(&self) -> Option<&str> {
        if let Kind::Text(text) = &self.kind { Some(text) } else { None }
    }

    /// What lies between its brackets or quotes.
    pub fn inside(&self) -> Option<Range<usize>> {
        (!matches!(self.kind, Kind::Word)).then(|| self.span.start + 1..self.span.end - 1)
    }
}

/// The first bracket past [`DEPTH`]. Each level is read anew when it is split, so this is asked beforehand.
fn too_deep(text: &str) -> Option<usize> {
    let (mut depth, mut in_string, mut escaped) = (0, false, false);
    text.bytes().position(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth -= 1,
            _ => {}
        }
        depth > DEPTH
    })
}

/// Lists the members of an object or the items of an array, but only one more than `most`.
struct Parts {
    most: usize,
}

impl<'de> Visitor<'de> for Parts {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let mut parts = Vec::new();
        while let Some(item) = items.next_element()? {
            parts.extend((parts.len() <= self.most).then_some((String::new(), item)));
        }
        Ok(parts)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Self::Value, A::Error> {
        let mut parts = Vec::new();
        while let Some(member) = members.next_entry()? {
            parts.extend((parts.len() <= self.most).then_some(member));
        }
        Ok(parts)
    }
}

/// The line on which each value of a JSON text begins.
#[derive(Debug)]
pub struct Outline {
    root: Json,
    line_ends: Vec<usize>,
}

impl Outline {
    /// `None` unless the text is well formed.
    pub fn of(text: &str) -> Option<Self> {
        let root = Json::parse(text, 0..text.len(), &mut { usize::MAX }).ok()?;
        Some(Self { root, line_ends: text.match_indices('\n').map(|(at, _)| at).collect() })
    }

    /// The line, from 1, of a key such as `questions.2.prompt`, or of as much of it as the text has.
    pub fn line(&self, key: &str) -> usize {
        let mut value = &self.root;
        for step in key.split(['.', '[', ']']).filter(|step| !step.is_empty()) {
            let Some(inner) = value.get(step).or_else(|| value.items().get(step.parse::<usize>().ok()?))
            else {
                break;
            };
            value = inner;
        }
        1 + self.line_ends.partition_point(|&end| end < value.span.start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_and_items_have_their_lines() {
        let outline = Outline::of("{\n\"a\": [\n1,\n{\n\"b\": true},\n\n3\n]\n}").unwrap();
        let lines = ["", "a", "a.0", "a.1", "a[1].b", "a.2", "a.1.absent"].map(|key| outline.line(key));
        assert_eq!(lines, [1, 2, 3, 4, 5, 7, 4]);
    }

    #[test]
    fn spans_are_the_values_as_written() {
        let text = r#"-- { "é\"" : [ "\u00e9]" , [1, 2] , null ] } "#;
        let json = Json::parse(text, 2..text.len(), &mut 5).unwrap();
        let items = json.get("é\"").unwrap().items();
        assert_eq!(
            Vec::from_iter(items.iter().map(|it| &text[it.span.clone()])),
            [r#""\u00e9]""#, "[1, 2]", "null"]
        );
        assert_eq!(items[0].as_str(), Some("é]"));
        assert!(matches!(Json::parse(text, 2..text.len(), &mut 4), Err(Fault::TooLarge)));
    }
}
