//! Text whose style changes within its cell.

use std::collections::BTreeMap;
use std::rc::Rc;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::Style;

use crate::container::archive::Archive;
use crate::container::font;
use crate::container::xml::{Element, Tokens};
use crate::document::{Cell, Colours, Kind};

/// A stretch of a cell's text.
#[derive(Default)]
pub(super) struct Run {
    text: String,
    /// None if it has its cell's.
    font: Option<Font>,
}

#[derive(Clone, Copy, Default)]
struct Font {
    style: Style,
    ink: u32,
    is_struck: bool,
}

/// The shared strings that have runs, by their indexes.
pub(super) type Shared = BTreeMap<usize, Rc<[Run]>>;

pub(super) fn shared(archive: &mut Archive) -> Result<Shared, Diagnostic> {
    let text = archive.find("sharedstrings.xml").map(|it| archive.text(&it)).filter(|it| it.contains("rPr"));
    let mut tokens = Tokens::new(archive.path, text.as_deref().unwrap_or_default());
    let (mut shared, mut index) = (Shared::new(), 0);
    while let Some(element) = tokens.next_within(0)? {
        if element.name() == "si" {
            shared.extend(read(&mut tokens)?.map(|runs| (index, runs)));
            index += 1;
        }
    }
    Ok(shared)
}

/// The runs of the open string, if one of them has a font of its own.
pub(super) fn read(tokens: &mut Tokens) -> Result<Option<Rc<[Run]>>, Diagnostic> {
    let (depth, mut runs, mut font) = (tokens.depth(), Vec::new(), None);
    while let Some(element) = tokens.next_within(depth)? {
        match (element.name(), &mut font) {
            // How to pronounce it is no part of the text.
            ("rPh", _) => drop(tokens.text()?),
            ("r", _) => font = None,
            ("rPr", _) => font = Some(Font::default()),
            ("t", _) => runs.push(Run { text: unescaped(&tokens.text()?), font }),
            (_, Some(font)) => font.set(&element),
            _ => {}
        }
    }
    Ok(runs.iter().any(|it| it.font.is_some()).then(|| runs.into()))
}

/// The cell that shows `runs`, and whose own font has that `style` and those `colours`.
pub(super) fn cell(runs: &[Run], style: Style, colours: Colours) -> Cell {
    let font = |run: &Run| run.font.unwrap_or(Font { style, ink: colours.ink, is_struck: false });
    let seen = || runs.iter().filter(|it| !it.text.trim().is_empty()).map(font);
    let ink = seen().next().map(|it| it.ink).filter(|&ink| seen().all(|it| it.ink == ink)).unwrap_or(0);
    let kind = if seen().any(|it| it.is_struck) { Kind::Struck } else { Kind::Plain };
    let runs: Vec<_> = runs.iter().map(|it| (&it.text, font(it).style)).collect();
    Cell::styled(&runs, kind).in_colours(Colours { ink, ..colours })
}

impl Font {
    fn set(&mut self, property: &Element) {
        let value = property.attribute("val").unwrap_or_default();
        let is_on = !["0", "false", "none"].contains(&value.as_str());
        match property.name() {
            "b" => self.style.bold = is_on,
            "i" => self.style.italic = is_on,
            "u" => self.style.underline = is_on,
            "strike" => self.is_struck = is_on,
            "vertAlign" => {
                (self.style.raised, self.style.lowered) = (value == "superscript", value == "subscript")
            }
            "rFont" => self.style.code = font::is_for_code(&value),
            "color" => self.ink = property.attribute("rgb").map_or(0, |it| font::colour(&it)),
            _ => {}
        }
    }
}

/// Excel writes a character that XML cannot hold as `_x000D_`.
fn unescaped(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some((before, after)) = text.split_once("_x") {
        let code = after.get(..5).and_then(|it| u32::from_str_radix(it.strip_suffix('_')?, 16).ok());
        plain.push_str(before);
        let escaped = code.and_then(char::from_u32);
        plain += &escaped.map_or("_x".to_owned(), String::from);
        text = &after[if escaped.is_some() { 5 } else { 0 }..];
    }
    plain + text
}
