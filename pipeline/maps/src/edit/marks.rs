//! Changing what a map's objects tell the game.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::Pos;

use super::additions;
use crate::marks::End;
use crate::objects;
use crate::reading::Reading;
use crate::splice::Splices;
use crate::syntax::Document;

/// Moves the first object that marks an end, or adds one.
pub(super) fn move_end(
    splices: &mut Splices,
    reading: &Reading,
    end: End,
    pos: Pos,
) -> Result<(), Diagnostic> {
    match end.markers(reading).next() {
        Some(item) => additions::move_object(splices, reading, item.start(), item.cell(), pos),
        None => additions::add_point(splices, reading, [end.class(); 2], pos),
    }
}

pub(super) fn move_object(
    splices: &mut Splices,
    reading: &Reading,
    object: usize,
    pos: Pos,
) -> Result<(), Diagnostic> {
    let item = objects::all(reading).find(|it| it.start() == object);
    let item = item.ok_or_else(|| reading.document.refusal("the object is no longer there"))?;
    additions::move_object(splices, reading, object, item.cell(), pos)
}

/// A map without the objects that start at these bytes.
pub(super) fn without<'a>(document: &'a Document, objects: &[usize]) -> Splices<'a> {
    let mut splices = Splices::new(document);
    for layer in document.root.descendants().filter(|it| it.name == "objectgroup") {
        let all: Vec<_> = layer.all("object").map(|it| it.span.clone()).collect();
        let mut is_first = true;
        for (index, span) in all.iter().enumerate() {
            // Each takes with it what parts it from a neighbour, which in JSON is a comma.
            match objects.contains(&span.start) {
                true if is_first => {
                    splices.replace(span.start..all.get(index + 1).map_or(span.end, |it| it.start), "")
                }
                true => splices.replace(all[index - 1].end..span.end, ""),
                false => is_first = false,
            }
        }
    }
    splices
}
