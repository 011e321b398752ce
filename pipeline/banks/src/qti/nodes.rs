//! Finding things in QTI's elements. Version 3 writes `choiceInteraction` as `qti-choice-interaction`, so names are
//! compared in small letters and without hyphens.

use roxmltree::Node;

use crate::source::Source;

fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.strip_prefix("qti-")
        .unwrap_or(name)
        .bytes()
        .filter(|&it| it != b'-')
        .map(|it| it.to_ascii_lowercase())
}

/// `name` as names are compared.
pub(super) fn plain(name: &str) -> String {
    letters(name).map(char::from).collect()
}

pub(super) fn name(node: Node) -> String {
    plain(node.tag_name().name())
}

pub(super) fn is(node: Node, name: &str) -> bool {
    node.is_element() && letters(node.tag_name().name()).eq(name.bytes())
}

/// The elements called `name` within `node`, at any depth.
pub(super) fn all<'a, 'b>(node: Node<'a, 'b>, name: &'static str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.descendants().filter(move |it| is(*it, name))
}

/// An attribute, trimmed; empty if there is none.
pub(super) fn attribute<'a>(node: Node<'a, '_>, name: &str) -> &'a str {
    node.attributes().find(|it| letters(it.name()).eq(name.bytes())).map_or("", |it| it.value().trim())
}

/// An attribute that says yes or no.
pub(super) fn flag(node: Node, name: &str) -> Option<bool> {
    match attribute(node, name).to_ascii_lowercase().as_str() {
        "yes" | "true" | "1" => Some(true),
        "no" | "false" | "0" => Some(false),
        _ => None,
    }
}

/// The text directly within `node`, trimmed.
pub(super) fn value<'a>(node: Node<'a, '_>) -> &'a str {
    node.children().filter(Node::is_text).find_map(|it| it.text()).unwrap_or_default().trim()
}

/// How many elements stand within one another at the deepest place in `node`.
pub(super) fn depth(node: Node) -> usize {
    let (mut ends, mut deepest) = (Vec::new(), 0);
    for range in node.descendants().filter(Node::is_element).map(|it| it.range()) {
        while ends.pop_if(|end| *end <= range.start).is_some() {}
        ends.push(range.end);
        deepest = deepest.max(ends.len());
    }
    deepest
}

/// The lines of `item`, which starts on `line`, that say something of the question or its key.
pub(super) fn source(item: Node, line: usize) -> Source {
    let says_something = |text: &str| {
        !text.starts_with("<field") && text.split(['<', '>']).step_by(2).any(|it| !it.is_empty())
    };
    let mut source = Source::default();
    let lines = (line..).zip(item.document().input_text()[item.range()].lines().map(str::trim));
    for (number, text) in lines.filter(|it| says_something(it.1)) {
        if source.is_full() {
            break;
        }
        source.add(number, text);
    }
    source
}
