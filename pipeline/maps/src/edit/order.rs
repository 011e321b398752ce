//! Hiding, naming, ordering and removing layers.

use pokelenny_files::diagnostic::Diagnostic;

use super::{Canvas, Change, change};
use crate::syntax::Element;

impl Canvas {
    /// Shows or hides a layer, in the game as in Tiled. Showing it also shows the groups that it is in.
    pub fn show_layer(&self, layer: usize, visible: bool) -> Result<Change, Diagnostic> {
        let (document, layer) = (&self.reading.document, self.element(layer)?);
        let hides_it = |it: &&Element| {
            it.name == "group"
                && it.span.contains(&layer.span.start)
                && matches!(it.get("visible"), Some("0" | "false"))
        };
        change(document, |splices| {
            let groups = document.root.descendants().filter(hides_it).filter(|_| visible);
            groups.chain([layer]).for_each(|it| splices.set_flag(it, "visible", visible));
            Ok(())
        })
    }

    /// Renames a layer, which may change what it does: a name says whether it is over the player, or a wall.
    pub fn rename_layer(&self, layer: usize, name: &str) -> Result<Change, Diagnostic> {
        let name: String = name.trim().chars().filter(|it| !it.is_control()).collect();
        change(&self.reading.document, |splices| {
            self.element(layer).map(|it| splices.set_text(it, "name", &name))
        })
    }

    /// Puts each of two layers in the other's place.
    pub fn swap_layers(&self, a: usize, b: usize) -> Result<Change, Diagnostic> {
        let (document, spans) =
            (&self.reading.document, [self.element(a)?.span.clone(), self.element(b)?.span.clone()]);
        change(document, |splices| {
            for (index, span) in spans.iter().enumerate().filter(|_| a != b) {
                splices.replace(span.clone(), &document.text[spans[1 - index].clone()]);
            }
            Ok(())
        })
    }

    /// Removes a layer with its tiles, unless it is the only one.
    pub fn remove_layer(&self, layer: usize) -> Result<Change, Diagnostic> {
        let document = &self.reading.document;
        if self.layers.len() < 2 {
            return Err(Diagnostic::error(
                "map-edit",
                &document.path,
                "a map needs a layer",
                "add another first",
            ));
        }
        change(document, |splices| self.element(layer).map(|it| splices.remove(it)))
    }
}
