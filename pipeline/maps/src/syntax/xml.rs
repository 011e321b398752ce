//! TMX as a tree.

use pokelenny_files::json::{DEPTH, Fault, spend};
use roxmltree::{Document, Error, Node, ParsingOptions};

use super::element::{Attribute, Element};

/// Attributes on one element. Looking one up by name is a linear search.
const ATTRIBUTES: usize = 64;
/// Nodes in one file, with room for several full layers that are written tile by tile.
const NODES: u32 = 1 << 23;

/// The root element of `text`, which begins at byte `start`.
pub(super) fn parse(text: &str, start: usize, items_left: &mut usize) -> Result<Element, Fault> {
    let xml = &text[start..];
    // roxmltree compares each of a tag's attributes with all the others.
    let is_crowded =
        |tag: &str| tag.split('=').filter(|it| it.trim_start().starts_with(['"', '\''])).count() > 1_000;
    if xml.split('<').any(is_crowded) {
        return Err(Fault::TooLarge);
    }
    // Old versions of Tiled name a DTD. None declares an entity, which could multiply a file.
    let options =
        ParsingOptions { allow_dtd: !xml.contains("<!ENTITY"), nodes_limit: NODES, ..Default::default() };
    let document = Document::parse_with_options(xml, options).map_err(|error| {
        let line: usize = xml.split_inclusive('\n').take(error.pos().row as usize - 1).map(str::len).sum();
        match error {
            Error::NodesLimitReached => {
                syntax(start, "it has too many tags; save its layers as CSV or base64")
            }
            Error::DtdDetected => syntax(start, "it declares an entity"),
            Error::UnclosedRootNode | Error::UnexpectedEndOfStream => syntax(text.len(), "it ends too soon"),
            error => syntax(start + line, &error.to_string()),
        }
    })?;
    element(document.root_element(), start, 1, items_left)
}

fn syntax(at: usize, reason: &str) -> Fault {
    Fault::Syntax { at, reason: reason.chars().take(200).collect() }
}

fn element(node: Node, start: usize, depth: usize, items_left: &mut usize) -> Result<Element, Fault> {
    let span = start + node.range().start..start + node.range().end;
    if depth > DEPTH {
        return Err(Fault::TooDeep { at: span.start });
    }
    if node.attributes().len() > ATTRIBUTES {
        return Err(syntax(span.start, "a tag has too many attributes"));
    }
    spend(items_left, 1 + node.attributes().len())?;
    let attribute = |it: roxmltree::Attribute| Attribute {
        name: it.name().to_owned(),
        value: it.value().to_owned(),
        span: start + it.range_value().start - 1..start + it.range().end,
    };
    let mut element = Element::new(node.tag_name().name());
    element.attributes = node.attributes().map(attribute).collect();
    (element.span, element.inside) = (span, inside(node).map(|[from, to]| start + from..start + to));
    let is_layer_data = matches!(element.name.as_str(), "data" | "chunk");
    for child in node.children() {
        match child.text().filter(|_| child.is_text()) {
            Some(text) if element.text.is_empty() || !text.trim().is_empty() => element.text.push_str(text),
            // A layer may hold a million of these, so they become text and not elements.
            _ if is_layer_data && child.has_tag_name("tile") => {
                element.text.extend([child.attribute("gid").unwrap_or("0"), ","])
            }
            _ if child.is_element() => {
                element.children.push(self::element(child, start, depth + 1, items_left)?)
            }
            _ => {}
        }
    }
    Ok(element)
}

/// The end of its opening tag and the start of its closing one, if it has both.
fn inside(node: Node) -> Option<[usize; 2]> {
    let from = node.attributes().next_back().map_or(node.range().start, |it| it.range().end);
    let rest = &node.document().input_text()[from..node.range().end];
    Some([from + rest.find('>')? + 1, from + rest.rfind("</")?])
}
