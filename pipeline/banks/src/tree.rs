//! A bank's XML as a tree.

use std::path::Path;

use html_escape::decode_html_entities;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::text::Encoding;
use pokelenny_files::wording::excerpt;
use roxmltree::{Document, Error, Node, ParsingOptions};

/// Sixty for each question of the largest bank, and few enough to read in about a second.
const MOST_NODES: u32 = 6_000_000;
/// roxmltree compares each of a tag's attributes with all the others.
const MOST_ATTRIBUTES: usize = 1_000;

/// Where the first element of `text` starts, and its name without a prefix.
pub(crate) fn root(text: &str) -> Option<(usize, &str)> {
    let mut at = 0;
    loop {
        at += text[at..].find('<')? + 1;
        let rest = &text[at..];
        if rest.starts_with("!--") {
            at += rest.find("-->")?;
        } else if rest.starts_with("!ENTITY") {
            at += rest.find(']')?;
        } else if rest.starts_with(char::is_alphabetic) {
            let name = rest.split(|it: char| it.is_whitespace() || "/>".contains(it)).next()?;
            return Some((at - 1, name.rsplit(':').next()?));
        }
    }
}

/// What `text` has from `start` on, as XML that is well formed, line for line. Typed by hand, it may have had no
/// root element, a bare `&`, HTML's entities, or Word's control characters. With its prolog goes any DTD.
pub(crate) fn mended(text: &str, start: usize) -> String {
    let (prolog, quiz) = text.split_at(start);
    let mut xml = "\n".repeat(prolog.matches('\n').count()) + "<file>";
    for piece in quiz.split_inclusive("]]>") {
        let (outside, data) = piece.split_at(piece.find("<![CDATA[").unwrap_or(piece.len()));
        let mut parts = outside.split('&');
        xml.extend(parts.next());
        for part in parts {
            if ["lt;", "gt;", "amp;", "quot;"].iter().any(|it| part.starts_with(it)) {
                xml.extend(["&", part]);
                continue;
            }
            let length = part.find(|it: char| !it.is_ascii_alphanumeric() && it != '#').unwrap_or(0);
            if !part[length..].starts_with(';') {
                xml.extend(["&amp;", part]);
                continue;
            }
            let (name, rest) = part.split_at(length + 1);
            for char in decode_html_entities(&format!("&{name}")).chars().filter(|&it| is_allowed(it)) {
                xml.push_str(&format!("&#{};", u32::from(char)));
            }
            xml.push_str(rest);
        }
        xml.push_str(data);
    }
    xml.replace('\u{b}', "\u{2028}").replace(|it| !is_allowed(it), "") + "</file>"
}

/// Whether XML can hold `char`.
pub(crate) fn is_allowed(char: char) -> bool {
    matches!(char, '\t' | '\n' | ' '..='\u{fffd}' | '\u{10000}'..)
}

/// The tree of `xml`, which is what [`mended`] made of `text`.
pub(crate) fn parse<'a>(path: &Path, text: &str, xml: &'a str) -> Result<Document<'a>, Diagnostic> {
    let refuse = |why: &str| {
        let message = format!("cannot be read as XML: {}", excerpt(why, 200));
        Diagnostic::error("bad-xml", path, message, "mend it there, or export it again")
    };
    if text[..root(text).map_or(text.len(), |it| it.0)].contains("<!ENTITY") {
        return Err(refuse("it declares entities of its own, which are not supported"));
    }
    let attributes = |tag: &str| tag.split('=').filter(|it| it.trim_start().starts_with(['"', '\''])).count();
    if xml.split('<').any(|tag| attributes(tag) > MOST_ATTRIBUTES) {
        return Err(refuse("a tag has more attributes than the limit of 1,000"));
    }
    let options = ParsingOptions { nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(xml, options).map_err(|error| match &error {
        Error::NodesLimitReached => refuse("it has more elements and texts than the limit of 6,000,000"),
        Error::UnexpectedCloseTag(_, name, _)
            if name == "file" && error.pos().row as usize >= xml.lines().count() =>
        {
            refuse("it ends too soon").at_line(text.lines().count())
        }
        Error::UnclosedRootNode | Error::UnexpectedEndOfStream => {
            refuse("it ends too soon").at_line(text.lines().count())
        }
        _ => refuse(&error.to_string()).at_line(error.pos().row as usize),
    })
}

pub(crate) fn children<'a, 'b>(node: Node<'a, 'b>, name: &str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.children().filter(move |it| it.tag_name().name() == name)
}

pub(crate) fn child<'a, 'b>(node: Node<'a, 'b>, name: &str) -> Option<Node<'a, 'b>> {
    children(node, name).next()
}

/// The legacy encoding that an XML declaration names. Files that say so are often UTF-8 all the same.
pub(crate) fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
    let name = start.strip_prefix("<?xml")?.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    name.parse().ok().filter(|it: &Encoding| !it.name().starts_with("UTF") && str::from_utf8(bytes).is_err())
}
