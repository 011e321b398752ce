//! The texts and values in a quiz's elements.

use roxmltree::Node;

use crate::tree::child;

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
