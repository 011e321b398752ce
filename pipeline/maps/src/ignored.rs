//! What Tiled shows and the game does not.

use pokelenny_files::diagnostic::Diagnostic;
use tiled::{LayerType, ObjectShape};

use super::layers::{Leaf, leaves};
use super::links::Links;
use super::reading::Reading;
use super::scenery;
use super::syntax::quoted;

/// Warns of each thing that Tiled shows and the game will not.
pub(super) fn report(reading: &Reading, links: &mut Links) {
    for leaf @ Leaf { layer, style } in leaves(&reading.map) {
        let name = quoted(&layer.name);
        let mut warn = |message: String, hint: &str| {
            links.report("not-drawn", || {
                let line = reading.document.line(layer.id() as usize);
                Diagnostic::warning("not-drawn", &reading.document.path, message, hint).at_line(line)
            });
        };
        match layer.layer_type() {
            LayerType::Objects(objects) if style.collision && !style.solid && objects.objects().len() > 0 => {
                warn(
                    format!("the shapes on the object layer {name} block nothing"),
                    &format!("add the line `layer:{}` to the map's property `walls`", layer.name),
                )
            }
            _ if !style.is_drawn() => {}
            LayerType::Image(_) if !reading.pictures.contains_key(&layer.id()) => warn(
                format!("the image layer {name} is not drawn, since its picture is missing or damaged"),
                "put the picture beside the map, or hide the layer",
            ),
            LayerType::Objects(_) => {
                let shown = || scenery::shown(reading, leaf);
                if shown().any(|it| matches!(it.object.shape, ObjectShape::Text { .. })) {
                    let hint = "give it the class `sign`, or hide the layer";
                    warn(format!("the text on the layer {name} is not drawn"), hint);
                }
                if shown()
                    .any(|it| it.is_tile() && it.gid().and_then(|gid| reading.tilesets.find(gid)).is_none())
                {
                    let hint = "add its tileset to the map, or remove it";
                    warn(
                        format!("an object on the layer {name} is not drawn, since no tileset has its tile"),
                        hint,
                    );
                }
                if shown().any(|it| it.is_tile() && it.object.rotation % 360.0 != 0.0) {
                    let hint = "set their rotation to 0, or paint them on a tile layer";
                    warn(format!("the rotated objects on the layer {name} are drawn upright"), hint);
                }
            }
            LayerType::Tiles(_) | LayerType::Image(_) => {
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
