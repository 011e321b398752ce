//! The texts and pictures in `material` elements.

use html_escape::encode_double_quoted_attribute;
use roxmltree::Node;

use crate::draft::Field;
use crate::markup::Markup;
use crate::qti::nodes::{self, attribute, is, value};

/// What the materials within `node` show, apart from those of its choices.
pub(super) fn within(node: Node) -> Vec<Field> {
    let pieces = |child: Node| match nodes::name(child).as_str() {
        "response_label" | "altmaterial" | "qticomment" => Vec::new(),
        _ => piece(child).map_or_else(|| within(child), |it| vec![it]),
    };
    node.children().filter(Node::is_element).flat_map(pieces).collect()
}

fn piece(node: Node) -> Option<Field> {
    let html = |text: String| Field::new(text, Markup::Html);
    let picture = |source: &str| html(format!("<img src=\"{}\">", encode_double_quoted_attribute(source)));
    let link = attribute(node, "uri");
    Some(match nodes::name(node).as_str() {
        "mattext" | "mat_formattedtext" => text(node),
        "matemtext" => html(format!("<em>{}</em>", text(node).as_html())),
        "matbreak" => html("<br>".into()),
        "matimage" if link.is_empty() || value(node).len() > 32 => {
            let kind = Some(attribute(node, "imagtype")).filter(|it| it.starts_with("image/"));
            picture(&format!("data:{};base64,{}", kind.unwrap_or("image/jpeg"), value(node)))
        }
        "matimage" => picture(link),
        // Blackboard leaves an empty one where a file could have been attached.
        "matapplication" if link.is_empty() => return None,
        "matapplication" if is_picture(link) => picture(link),
        "mataudio" | "matvideo" | "matapplet" | "matapplication" => html("<embed>".into()),
        _ => return None,
    })
}

fn is_picture(link: &str) -> bool {
    [".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp"].iter().any(|it| link.to_lowercase().ends_with(it))
}

fn text(node: Node) -> Field {
    if let (Some(first), Some(last), true) =
        (node.first_child(), node.last_child(), node.children().any(|it| it.is_element()))
    {
        return Field::new(
            &node.document().input_text()[first.range().start..last.range().end],
            Markup::Html,
        );
    }
    let said = attribute(node, if is(node, "mat_formattedtext") { "type" } else { "texttype" });
    let markup = match said.to_lowercase().as_str() {
        "text/plain" | "plain_text" => Markup::Plain,
        "smart_text" => Markup::HtmlLines,
        said if said.contains("html") => Markup::Html,
        _ => Markup::Undeclared,
    };
    Field::new(node.children().filter(Node::is_text).filter_map(|it| it.text()).collect::<String>(), markup)
}

/// `pieces` as one text.
pub(super) fn joined(mut pieces: Vec<Field>) -> Field {
    pieces.retain(|it| !it.text.trim().is_empty());
    match pieces.len() {
        0 | 1 => pieces.pop().unwrap_or_default(),
        _ => Field::new(pieces.iter().map(Field::as_html).collect::<Vec<_>>().join(" "), Markup::Html),
    }
}
