//! What Tiled shows and the game does not.

use pokelenny_files::diagnostic::Diagnostic;
use tiled::{LayerType, ObjectShape};

use super::layers::{Leaf, leaves};
use super::links::Links;
use super::reading::Reading;
use super::spawn;
use super::syntax::quoted;

/// Warns of each thing that Tiled shows and the game will not.
pub(super) fn report(reading: &Reading, links: &mut Links) {
    for Leaf { layer, style } in leaves(&reading.map) {
        let name = quoted(&layer.name);
        let mut warn = |message: String, hint: &str| {
            links.report("not-drawn", || {
                let line = reading.document.line(layer.id() as usize);
                Diagnostic::warning("not-drawn", &reading.document.path, message, hint).at_line(line)
            });
        };
        match layer.layer_type() {
            LayerType::Objects(objects) if style.collision && objects.objects().len() > 0 => warn(
                format!("the shapes on the object layer {name} block nothing"),
                "paint the blocked cells on a tile layer named Collision",
            ),
            _ if !style.is_drawn() => {}
            LayerType::Image(_) => {
                warn(
                    format!("the image layer {name} is not drawn"),
                    "paint it with tiles, or hide the layer",
                );
            }
            LayerType::Objects(objects) => {
                let shown = || objects.objects().filter(|it| it.visible && spawn::rank(it).is_none());
                if shown().any(|it| matches!(it.shape, ObjectShape::Text { .. })) {
                    warn(
                        format!("the text on the layer {name} is not drawn"),
                        "remove it, or hide the layer",
                    );
                }
                if shown().any(|it| spawn::is_tile(&it)) {
                    let hint = "paint them on a tile layer, or hide the layer";
                    warn(format!("the tile objects on the layer {name} are not drawn"), hint);
                }
            }
            LayerType::Tiles(_) => {
                if style.parallax {
                    let hint = "set the parallax factor of the layer and its groups to 1";
                    warn(format!("the layer {name} is drawn without its parallax"), hint);
                }
                if style.blended {
                    let hint = "set the blend mode of the layer and its groups to Normal";
                    warn(format!("the layer {name} is drawn without its blend mode"), hint);
                }
            }
            LayerType::Group(_) => {}
        }
    }
}
