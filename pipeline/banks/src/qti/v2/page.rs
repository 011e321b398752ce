//! An item's XHTML as HTML, with its interactions taken out.

use html_escape::{encode_double_quoted_attribute, encode_text};
use roxmltree::Node;

use crate::draft::GAP;
use crate::qti::nodes::{self, attribute};

/// What the candidate sees within `node`: no choices, and a gap for each place in a sentence that takes a response.
pub(super) fn html(node: Node) -> String {
    let mut html = String::new();
    children(node, &mut html);
    html
}

fn children(node: Node, html: &mut String) {
    for child in node.children() {
        match child.text().filter(|_| child.is_text()) {
            Some(text) => html.push_str(&encode_text(text)),
            None if child.is_element() => element(child, html),
            None => {}
        }
    }
}

fn element(node: Node, html: &mut String) {
    let mut wrap = |tag: &str| {
        html.extend(["<", tag, ">"]);
        children(node, html);
        html.extend(["</", tag, ">"]);
    };
    match nodes::name(node).as_str() {
        "textentryinteraction" | "inlinechoiceinteraction" | "gap" => html.push_str(GAP),
        "simplechoice"
        | "simplematchset"
        | "simpleassociablechoice"
        | "gaptext"
        | "gapimg"
        | "feedbackinline"
        | "feedbackblock"
        | "endattemptinteraction"
        | "stylesheet" => {}
        "rubricblock" if !attribute(node, "view").contains("candidate") => {}
        "hottext" => wrap("u"),
        name if name.ends_with("interaction") || ["prompt", "rubricblock"].contains(&name) => wrap("div"),
        "object" if attribute(node, "type").starts_with("image") => {
            let [source, alt] =
                [attribute(node, "data"), nodes::value(node)].map(encode_double_quoted_attribute);
            html.extend(["<img src=\"", &source, "\" alt=\"", &alt, "\">"]);
        }
        _ => {
            let name = node.tag_name().name();
            html.extend(["<", name]);
            for it in node.attributes() {
                html.extend([" ", it.name(), "=\"", &encode_double_quoted_attribute(it.value()), "\""]);
            }
            if node.has_children() {
                html.push('>');
                children(node, html);
                html.extend(["</", name, ">"]);
            } else {
                html.push_str("/>");
            }
        }
    }
}
