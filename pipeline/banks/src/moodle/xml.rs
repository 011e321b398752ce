//! A quiz's XML as a tree.

use std::path::Path;

use html_escape::decode_html_entities;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::excerpt;
use roxmltree::{Document, Error, Node, ParsingOptions};

/// Sixty for each question of the largest bank, and few enough to read in about a second.
const MOST_NODES: u32 = 6_000_000;
/// roxmltree compares each of a tag's attributes with all the others.
const MOST_ATTRIBUTES: usize = 1_000;

/// A quiz that was typed by hand as XML that is well formed, line for line. It may have had no root element, a
/// bare `&`, HTML's entities, or Word's control characters. With its prolog goes any DTD.
pub(super) fn mended(text: &str) -> String {
    let (prolog, quiz) = text.split_at(text.find("<quiz").or(text.find("<question")).unwrap_or(0));
    let mut xml = "\n".repeat(prolog.matches('\n').count()) + "<file>";
    for piece in quiz.split_inclusive("]]>") {
        let (outside, data) = piece.split_at(piece.find("<![CDATA[").unwrap_or(piece.len()));
        let mut parts = outside.split('&');
        xml.extend(parts.next());
        for part in parts {
            let length = part.find(|it: char| !it.is_ascii_alphanumeric() && it != '#').unwrap_or(0);
            let (name, rest) = part.split_at(if part[length..].starts_with(';') { length + 1 } else { 0 });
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
pub(super) fn is_allowed(char: char) -> bool {
    matches!(char, '\t' | '\n' | ' '..='\u{fffd}' | '\u{10000}'..)
}

/// The tree of `xml`, which is what [`mended`] made of `text`.
pub(super) fn parse<'a>(path: &Path, text: &str, xml: &'a str) -> Result<Document<'a>, Diagnostic> {
    let refuse = |why: &str| {
        let message = format!("cannot be read as XML: {}", excerpt(why, 200));
        Diagnostic::error("bad-xml", path, message, "mend it there, or export it again")
    };
    if text.split("<quiz").next().is_some_and(|prolog| prolog.contains("<!ENTITY")) {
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

pub(super) fn children<'a, 'b>(node: Node<'a, 'b>, name: &str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.children().filter(move |it| it.tag_name().name() == name)
}

pub(super) fn child<'a, 'b>(node: Node<'a, 'b>, name: &str) -> Option<Node<'a, 'b>> {
    children(node, name).next()
}

/// What `node` says: the content of its `text` element, or else its own.
pub(super) fn text(node: Node) -> String {
    let texts = |node: Node| node.children().filter(Node::is_text).filter_map(|it| it.text()).collect();
    match (child(node, "text"), loose_html(node)) {
        (_, Some(html)) => html.to_owned(),
        (inner, None) => texts(inner.unwrap_or(node)),
    }
}

/// The source of HTML that was written in the `text` of `node` without CDATA around it.
pub(super) fn loose_html<'a>(node: Node<'_, 'a>) -> Option<&'a str> {
    let inner = child(node, "text").filter(|it| it.first_element_child().is_some())?;
    Some(&node.document().input_text()[inner.range()])
}

/// The trimmed text of the child called `name`, if it has any.
pub(super) fn value(node: Node, name: &str) -> Option<String> {
    child(node, name).map(|it| text(it).trim().to_owned()).filter(|it| !it.is_empty())
}

/// A child that says yes or no.
pub(super) fn flag(node: Node, name: &str) -> Option<bool> {
    value(node, name).map(|it| !["0", "false", "no"].contains(&it.to_lowercase().as_str()))
}
