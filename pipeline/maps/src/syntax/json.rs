//! Where each value of a JSON text stands. `serde_json` checks the syntax, but does not tell places.

use serde::de::IgnoredAny;

use super::{DEPTH, Fault, Span, spend};

/// A JSON value.
#[derive(Debug)]
pub(crate) struct Json {
    pub span: Span,
    pub kind: Kind,
}

#[derive(Debug)]
pub(crate) enum Kind {
    /// A string, unescaped.
    Text(String),
    /// A number, `true`, `false` or `null`.
    Word,
    /// An array that begins with a number and holds no string, array or object. It is not split up.
    Numbers,
    Array(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// Parses the value that fills `span` of `text`.
    pub(crate) fn parse(text: &str, span: Span, items_left: &mut usize) -> Result<Self, Fault> {
        let part = &text[span.clone()];
        serde_json::from_str::<IgnoredAny>(part).map_err(|error| {
            let before = part.split_inclusive('\n').take(error.line().saturating_sub(1));
            Fault::Syntax { at: span.start + before.map(str::len).sum::<usize>(), reason: error.to_string() }
        })?;
        Scanner { text: &text[..span.end], at: span.start, items_left }.value(0)
    }

    pub(crate) fn members(&self) -> &[(String, Self)] {
        if let Kind::Object(members) = &self.kind { members } else { &[] }
    }

    pub(crate) fn items(&self) -> &[Self] {
        if let Kind::Array(items) = &self.kind { items } else { &[] }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        self.members().iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    pub(crate) fn as_str(&self) -> Option<&str> {
        if let Kind::Text(text) = &self.kind { Some(text) } else { None }
    }

    /// What lies between its brackets or quotes.
    pub(crate) fn inside(&self) -> Option<Span> {
        (!matches!(self.kind, Kind::Word)).then(|| self.span.start + 1..self.span.end - 1)
    }
}

/// Walks a text that is known to be well formed.
struct Scanner<'a> {
    text: &'a str,
    at: usize,
    items_left: &'a mut usize,
}

impl Scanner<'_> {
    /// Moves to the next byte that begins or ends a value.
    fn peek(&mut self) -> Option<u8> {
        let bytes = self.text.as_bytes();
        while let Some(b' ' | b'\t' | b'\r' | b'\n' | b',' | b':') = bytes.get(self.at) {
            self.at += 1;
        }
        bytes.get(self.at).copied()
    }

    fn closes(&mut self) -> bool {
        let closes = matches!(self.peek(), Some(b']' | b'}') | None);
        self.at += usize::from(closes);
        closes
    }

    fn value(&mut self, depth: usize) -> Result<Json, Fault> {
        spend(self.items_left, 1)?;
        let first = self.peek();
        let start = self.at;
        let kind = match first {
            _ if depth > DEPTH => return Err(Fault::TooDeep { at: start }),
            Some(b'"') => Kind::Text(self.string()?),
            Some(b'[') => self.array(depth)?,
            Some(b'{') => self.object(depth)?,
            _ => {
                let rest = &self.text[start..];
                self.at += rest.find([',', ']', '}', ' ', '\t', '\r', '\n']).unwrap_or(rest.len());
                Kind::Word
            }
        };
        Ok(Json { span: start..self.at, kind })
    }

    fn string(&mut self) -> Result<String, Fault> {
        let mut stream = serde_json::Deserializer::from_str(&self.text[self.at..]).into_iter();
        let string = stream.next().and_then(Result::ok);
        let at = self.at;
        self.at += stream.byte_offset();
        string.ok_or_else(|| Fault::Syntax { at, reason: "a string has a bad escape".to_owned() })
    }

    fn array(&mut self, depth: usize) -> Result<Kind, Fault> {
        self.at += 1;
        if self.peek().is_some_and(|it| it.is_ascii_digit() || it == b'-')
            && let Some((numbers, _)) = self.text[self.at..].split_once(']')
            && !['"', '[', '{'].iter().any(|&it| numbers.contains(it))
        {
            self.at += numbers.len() + 1;
            return Ok(Kind::Numbers);
        }
        let mut items = Vec::new();
        while !self.closes() {
            items.push(self.value(depth + 1)?);
        }
        Ok(Kind::Array(items))
    }

    fn object(&mut self, depth: usize) -> Result<Kind, Fault> {
        self.at += 1;
        let mut members = Vec::new();
        while !self.closes() {
            members.push((self.string()?, self.value(depth + 1)?));
        }
        Ok(Kind::Object(members))
    }
}
