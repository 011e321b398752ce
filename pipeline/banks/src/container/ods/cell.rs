//! One cell of an OpenDocument spreadsheet.

use pokelenny_files::diagnostic::Diagnostic;

use super::styles::Styles;
use crate::container::look::Look;
use crate::container::xml::{Element, Token, Tokens};
use crate::document::{Cell, Colours, Kind, Picture};
use crate::picture::from_base64;

pub(super) struct Content {
    pub(super) cell: Cell,
    /// The pictures that are anchored to it.
    pub(super) shown: Vec<Picture>,
}

/// How many times, by this `attribute`, `element` counts.
pub(in crate::container) fn count(element: &Element, attribute: &str) -> usize {
    element.attribute(attribute).and_then(|it| it.parse().ok()).unwrap_or(1)
}

/// Reads the cell that has just opened, whose own style has that `look`.
pub(super) fn read(
    element: &Element,
    tokens: &mut Tokens,
    look: Look,
    styles: &Styles,
    fetch: &mut dyn FnMut(&str) -> Picture,
) -> Result<Content, Diagnostic> {
    let (depth, mut runs, mut shown) = (tokens.depth(), Vec::new(), Vec::new());
    // Only paragraphs directly in the cell are its text; comments and drawings have their own.
    while let Some(inner) = tokens.next_within(depth)? {
        match inner.name() {
            "p" if tokens.depth() == depth + 1 => {
                runs.extend((!runs.is_empty()).then(|| ("\n".to_owned(), look)));
                paragraph(tokens, look, styles, &mut runs)?;
            }
            "frame" => shown.extend(frame(tokens, fetch)?),
            _ => {}
        }
    }
    let value_type = element.attribute("value-type");
    if runs.is_empty() && value_type.is_some() {
        let values = ["string-value", "value", "boolean-value", "date-value", "time-value"];
        runs.extend(values.iter().find_map(|it| element.attribute(it)).map(|it| (it, look)));
    }
    let seen = || runs.iter().filter(|it| !it.0.trim().is_empty()).map(|it| it.1);
    let start = runs.first().map_or("", |it| it.0.as_str());
    let kind = match (value_type.as_deref(), element.attribute("value").and_then(|it| it.parse().ok())) {
        (Some("date" | "time"), _) => Kind::Date,
        _ if start.starts_with('#') && element.attribute("formula").is_some() => Kind::Error,
        _ if seen().any(|it| it.struck == Some(true)) => Kind::Struck,
        (_, Some(number)) => Kind::of_number(number, start),
        _ => Kind::Plain,
    };
    let ink = seen().next().map(|it| it.colours.ink).filter(|&ink| seen().all(|it| it.colours.ink == ink));
    let styled: Vec<_> = runs.iter().map(|(text, look)| (text, look.style())).collect();
    let cell = Cell::styled(&styled, kind).in_colours(Colours { ink: ink.unwrap_or(0), ..look.colours });
    Ok(Content { cell, shown })
}

fn paragraph(
    tokens: &mut Tokens,
    look: Look,
    styles: &Styles,
    runs: &mut Vec<(String, Look)>,
) -> Result<(), Diagnostic> {
    const MOST_SPACES: usize = 64;
    let mut open = vec![look];
    while let Some(&look) = open.last() {
        match tokens.next()? {
            Some(Token::Open(element)) => {
                open.push(styles.of(&element, "style-name").map_or(look, |it| it.within(look)));
                match element.name() {
                    "s" => runs.push((" ".repeat(count(&element, "c").min(MOST_SPACES)), look)),
                    "tab" => runs.push(("\t".to_owned(), look)),
                    "line-break" => runs.push(("\n".to_owned(), look)),
                    _ => {}
                }
            }
            Some(Token::Text(text)) => runs.push((text.into_owned(), look)),
            Some(Token::Close) | None => drop(open.pop()),
        }
    }
    Ok(())
}

/// The picture in the open frame. Further ones there only stand in for the first.
fn frame(tokens: &mut Tokens, fetch: &mut dyn FnMut(&str) -> Picture) -> Result<Option<Picture>, Diagnostic> {
    let (depth, mut picture, mut alt) = (tokens.depth(), None, String::new());
    while let Some(element) = tokens.next_within(depth)? {
        match element.name() {
            "image" if picture.is_none() => picture = element.attribute("href").map(|it| fetch(&it)),
            "binary-data" if picture.is_none() => {
                let bytes = from_base64(&tokens.text()?).map(Into::into);
                picture = Some(Picture { name: "picture.png".to_owned(), bytes, ..Picture::default() });
            }
            "title" | "desc" => alt = Some(tokens.text()?).filter(|it| !it.is_empty()).unwrap_or(alt),
            _ => {}
        }
    }
    Ok(picture.map(|it| Picture { alt, ..it }))
}
