//! XML as a stream of elements and text. It expands no declared entity and recurses nowhere.

use std::borrow::Cow;
use std::path::Path;

use html_escape::decode_html_entities;
use pokelenny_files::diagnostic::Diagnostic;
use quick_xml::events::{BytesStart, Event};

const MOST_DEPTH: usize = 64;
/// Sixty for each question of the largest bank, and few enough to read in about a second.
const MOST_ELEMENTS: usize = 6_000_000;

pub(super) enum Token<'a> {
    Open(Element<'a>),
    Text(Cow<'a, str>),
    Close,
}

pub(super) struct Element<'a>(BytesStart<'a>);

impl Element<'_> {
    /// Its name without a namespace prefix.
    pub(super) fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    /// The attribute with this name, if it is a number.
    pub(super) fn number(&self, name: &str) -> Option<usize> {
        self.attribute(name)?.trim().parse().ok()
    }

    pub(super) fn attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
        let found = attributes
            .with_checks(false)
            .map_while(Result::ok)
            .find(|it| it.key.local_name().as_ref() == name);
        found.map(|it| decode_html_entities(&it.value).into_owned())
    }
}

pub(super) struct Tokens<'a> {
    path: &'a Path,
    text: &'a str,
    reader: quick_xml::Reader<&'a [u8]>,
    depth: usize,
    elements: usize,
    /// An offset and its line, so that lines are counted only once.
    counted: (usize, usize),
}

impl<'a> Tokens<'a> {
    pub(super) fn new(path: &'a Path, text: &'a str) -> Self {
        let mut reader = quick_xml::Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        Self { path, text, reader, depth: 0, elements: 0, counted: (0, 1) }
    }

    /// How many elements are open.
    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    /// The line on which the last token ended.
    pub(super) fn line(&mut self) -> usize {
        let (from, line) = self.counted;
        let to = (self.reader.buffer_position() as usize).clamp(from, self.text.len());
        self.counted = (to, line + self.text.as_bytes()[from..to].iter().filter(|&&it| it == b'\n').count());
        self.counted.1
    }

    /// The next token; `None` at the end of the document.
    pub(super) fn next(&mut self) -> Result<Option<Token<'a>>, Diagnostic> {
        loop {
            return Ok(Some(match self.reader.read_event() {
                Ok(Event::Start(_)) if self.depth == MOST_DEPTH => {
                    return Err(
                        self.error(&format!("elements are nested deeper than the limit of {MOST_DEPTH}"))
                    );
                }
                Ok(Event::Start(_)) if self.elements == MOST_ELEMENTS => {
                    return Err(self.error("it has more elements than the limit of 6,000,000"));
                }
                Ok(Event::Start(start)) => {
                    self.elements += 1;
                    self.depth += 1;
                    Token::Open(Element(start))
                }
                Ok(Event::End(_)) => {
                    self.depth = self.depth.saturating_sub(1);
                    Token::Close
                }
                Ok(Event::Text(text)) => Token::Text(text.into_inner()),
                Ok(Event::CData(text)) => Token::Text(text.into_inner()),
                Ok(Event::GeneralRef(name)) => {
                    Token::Text(decode_html_entities(&format!("&{};", &*name)).into_owned().into())
                }
                Ok(Event::DocType(doctype)) if doctype.contains("<!ENTITY") => {
                    return Err(self.error("it declares entities of its own, which are not supported"));
                }
                Ok(Event::Eof) if self.depth > 0 => return Err(self.error("it ends too soon")),
                Ok(Event::Eof) => return Ok(None),
                Ok(_) => continue,
                Err(error) => return Err(self.error(&error.to_string())),
            }));
        }
    }

    /// The next element that opens, until the one that is open at `depth` closes. 0 is the whole document.
    pub(super) fn next_within(&mut self, depth: usize) -> Result<Option<Element<'a>>, Diagnostic> {
        while self.depth >= depth {
            match self.next()? {
                Some(Token::Open(element)) => return Ok(Some(element)),
                Some(_) => {}
                None => break,
            }
        }
        Ok(None)
    }

    /// The next element directly within the one that is open at `depth`, past what is left of any other.
    pub(super) fn next_child(&mut self, depth: usize) -> Result<Option<Element<'a>>, Diagnostic> {
        while let Some(element) = self.next_within(depth)? {
            if self.depth == depth + 1 {
                return Ok(Some(element));
            }
        }
        Ok(None)
    }

    /// Passes over what is left of the open element, and gives the source of that, its end tag included.
    pub(super) fn skip(&mut self) -> Result<&'a str, Diagnostic> {
        let (depth, start) = (self.depth, self.reader.buffer_position() as usize);
        while self.next_within(depth)?.is_some() {}
        Ok(self.text.get(start..self.reader.buffer_position() as usize).unwrap_or_default())
    }

    /// All the text in what is left of the open element.
    pub(super) fn text(&mut self) -> Result<String, Diagnostic> {
        let (depth, mut text) = (self.depth, String::new());
        while self.depth >= depth {
            match self.next()? {
                Some(Token::Text(part)) => text.push_str(&part),
                Some(_) => {}
                None => break,
            }
        }
        Ok(text)
    }

    fn error(&mut self, why: &str) -> Diagnostic {
        let why: String = why.chars().take(200).collect();
        let message = format!("cannot be read as XML: {why}");
        Diagnostic::error("bad-xml", self.path, message, "mend it there, or export it again")
            .at_line(self.line())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_element_past_the_limit_is_refused() {
        let mut tokens = Tokens::new(Path::new("wide.xml"), "<quiz><a/></quiz>");
        tokens.elements = MOST_ELEMENTS - 1;
        assert!(tokens.next().is_ok());
        assert!(tokens.next().is_err_and(|error| error.message.contains("limit of 6,000,000")));
    }
}
