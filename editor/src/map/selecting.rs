//! What is done with the selection, which is a prop or a rectangle of all the layers.

use pokelenny_pipeline::map::edit::Flip;

use super::cast::Who;
use super::cell::Cell;
use super::clipboard::Clipping;
use super::gesture::Piece;
use super::level::Level;
use super::tools::Tool;
use super::view::View;
use super::{inking, standing};
use crate::document::Document;

/// Closes the paths and the water that a rectangle has cut through.
fn hem(level: &mut Level, piece: &Piece) {
    if !piece.is_prop {
        level.dab(&level.kit.hem(&level.canvas, piece.corners()));
    }
}

impl View {
    pub(super) fn select(&mut self, level: &Level, [first, last]: [Cell; 2]) {
        let block = level
            .pos(first)
            .zip(level.pos(last))
            .map(|(first, last)| level.kit.copy(&level.canvas, first, last));
        self.selected = block.map(|block| Piece { block, corner: first, is_prop: false });
    }

    /// Puts a piece down and selects it. That ends the edit which lifted the selection.
    pub(super) fn put_down(&mut self, document: &mut Document, level: &mut Level, piece: Piece, label: &str) {
        let lifted = self.selected.take();
        let is_on_map = piece.block.at(piece.corner).any(|it| level.ground.index(it.pos).is_some());
        let Some(dabs) = inking::putting(level, &piece, piece.corner).filter(|_| is_on_map) else {
            document.tell(if is_on_map {
                "Not put there: a larger prop is in the way."
            } else {
                "Not put there: that is off the map."
            });
            return level.cancel();
        };
        level.dab(&dabs);
        lifted.iter().chain([&piece]).for_each(|it| hem(level, it));
        level.commit(document, label);
        self.selected = Some(piece);
    }

    pub(super) fn can_flip(&self) -> bool {
        self.floating.is_some() || self.selected.is_some() || self.tool == Tool::Props || self.tool.stamps()
    }

    pub(super) fn flip(&mut self, document: &mut Document, level: &mut Level, flip: Flip) {
        if let Some(piece) = &mut self.floating {
            piece.block = piece.block.flipped(flip);
        } else if let Some(piece) = self.selected.take() {
            level.dab(&level.kit.lift(&piece.block, piece.corner));
            self.put_down(
                document,
                level,
                Piece { block: piece.block.flipped(flip), ..piece },
                "flip the selection",
            );
        } else if self.tool == Tool::Props {
            self.prop = self.prop.as_ref().map(|it| it.flipped(flip));
        } else if self.tool.stamps() {
            self.stamp = self.stamp.flipped(flip);
        }
    }

    pub(super) fn copy(&mut self, document: &mut Document, level: &Level) {
        if let Some(piece) = &self.selected {
            self.clipboard = Some(Clipping::of(level, piece));
            document.tell(format!("Copied {} × {} tiles", piece.block.size[0], piece.block.size[1]));
        }
    }

    pub(super) fn paste(&mut self, document: &mut Document, level: &Level) {
        match self.clipboard.as_ref().map(|it| it.for_level(level)) {
            Some(Ok(piece)) => {
                self.take_up(if piece.is_prop { Tool::Move } else { Tool::Select });
                self.floating = Some(piece);
            }
            Some(Err(lack)) => document.tell(format!("Not pasted: this map has {lack}.")),
            None => document.tell("Select a part of the map and copy it first."),
        }
    }

    /// Takes the selection off the map, or with none the selected thing.
    pub(super) fn delete(&mut self, document: &mut Document, level: &mut Level) {
        if let Some(piece) = self.selected.take() {
            level.dab(&level.kit.lift(&piece.block, piece.corner));
            hem(level, &piece);
            level.commit(document, if piece.is_prop { "erase the prop" } else { "erase the selection" });
        } else if let Some(Who::Thing(id, kind)) = standing::selected(document, level).map(|it| &it.who) {
            let label = format!("delete the {}", kind.name());
            document.edit(&label, |project| standing::remove_thing(project, level.which.map, id));
        }
    }
}
