//! XML into a tree, without recursion and without expanding a document's own entities.

use pokelenny_pack::limits;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::{Attribute, DEPTH, Element, Fault, spend};

/// Attributes on one element. Looking one up by name is a linear search.
const ATTRIBUTES: usize = 64;

/// The root element of `text`, which begins at byte `start`.
pub(super) fn parse(text: &str, start: usize, items_left: &mut usize) -> Result<Element, Fault> {
    let mut reader = Reader::from_str(&text[start..]);
    let mut open = vec![Element::default()];
    let mut gids = 0;
    loop {
        let at = start + reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|error| syntax(at, error))?;
        let end = start + reader.buffer_position() as usize;
        let depth = open.len();
        let Some(parent) = open.last_mut() else { return Err(syntax(at, "a tag is closed twice")) };
        let in_layer_data = matches!(parent.name.as_str(), "data" | "chunk");
        match event {
            // A layer may hold a million of these, so they become text and not elements.
            Event::Start(ref tag) | Event::Empty(ref tag) if in_layer_data && tag.name().0 == "tile" => {
                gids += 1;
                if gids > limits::MAP_SIDE.pow(2) {
                    return Err(syntax(at, "a layer has more than the limit of 1,024 × 1,024 tiles"));
                }
                append_gid(tag, &mut parent.text).map_err(|error| syntax(at, error))?;
                if matches!(event, Event::Start(_)) {
                    reader.read_to_end(tag.name()).map_err(|error| syntax(at, error))?;
                }
            }
            Event::Start(_) if depth > DEPTH => return Err(Fault::TooDeep { at }),
            Event::Start(tag) => {
                let element = element(text, &tag, at, items_left)?;
                open.push(Element { span: at..end, ..element });
            }
            Event::Empty(tag) => {
                let element = element(text, &tag, at, items_left)?;
                parent.children.push(Element { span: at..end, ..element });
            }
            Event::End(_) => {
                gids = 0;
                close(&mut open, at, end);
            }
            Event::Text(words) if parent.text.is_empty() || !words.trim_start().is_empty() => {
                parent.text.push_str(&words);
            }
            Event::CData(words) => parent.text.push_str(&words),
            Event::GeneralRef(_) => {
                parent.text.push_str(&unescape(&text[at..end]).map_err(|error| syntax(at, error))?);
            }
            Event::Eof if depth > 1 => return Err(syntax(at, "it ends too soon")),
            Event::Eof => return Ok(parent.children.drain(..).next().unwrap_or_default()),
            _ => {}
        }
    }
}

fn syntax(at: usize, reason: impl ToString) -> Fault {
    Fault::Syntax { at, reason: reason.to_string().chars().take(200).collect() }
}

fn close(open: &mut Vec<Element>, at: usize, end: usize) {
    if let (Some(mut element), Some(parent)) = (open.pop(), open.last_mut()) {
        element.inside = Some(element.span.end..at);
        element.span.end = end;
        parent.children.push(element);
    }
}

fn append_gid(tag: &BytesStart, csv: &mut String) -> Result<(), quick_xml::Error> {
    let gid = tag.try_get_attribute("gid")?;
    csv.push_str(gid.as_ref().map_or("0", |it| &it.value));
    csv.push(',');
    Ok(())
}

fn element(text: &str, tag: &BytesStart, at: usize, items_left: &mut usize) -> Result<Element, Fault> {
    let mut element = Element::new(tag.name().0);
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(|error| syntax(at, error))?;
        if element.attributes.len() == ATTRIBUTES {
            return Err(syntax(at, "a tag has too many attributes"));
        }
        // The reader lends each raw value out of `text`, so its address gives its place.
        let start = attribute.value.as_ptr().addr() - text.as_ptr().addr();
        element.attributes.push(Attribute {
            name: attribute.key.0.to_owned(),
            value: unescape(&attribute.value).map_err(|error| syntax(at, error))?.into_owned(),
            span: start - 1..start + attribute.value.len() + 1,
        });
    }
    spend(items_left, 1 + element.attributes.len())?;
    Ok(element)
}
