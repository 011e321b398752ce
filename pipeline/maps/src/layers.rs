//! A map's layers as one list, each with what its groups and its name make of it.

use pokelenny_files::diagnostic::Diagnostic;
use tiled::{LayerType, ObjectShape};

use super::links::Links;
use super::normal;
use super::reading::Reading;
use super::spawn;
use super::syntax::quoted;

/// A layer that is not a group.
#[derive(Clone, Copy)]
pub(super) struct Leaf<'a> {
    pub layer: tiled::Layer<'a>,
    pub style: Style,
}

/// What a layer takes from itself and from the groups around it.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub visible: bool,
    pub above: bool,
    /// Whether any tile on it blocks, and none is drawn.
    pub collision: bool,
    pub offset: [f32; 2],
    pub color: [f32; 4],
    parallax: bool,
    blended: bool,
}

impl Style {
    const PLAIN: Self = Self {
        visible: true,
        above: false,
        collision: false,
        offset: [0.0; 2],
        color: [1.0; 4],
        parallax: false,
        blended: false,
    };

    fn of(layer: &tiled::Layer, group: Self) -> Self {
        let name = layer.name.to_lowercase();
        let named_above = words(&name).any(|word| matches!(word, "above" | "over"));
        let tint = layer.tint_color.map_or([255; 4], |it| [it.red, it.green, it.blue, it.alpha]);
        let mut color = [0, 1, 2, 3].map(|index| group.color[index] * f32::from(tint[index]) / 255.0);
        color[3] *= layer.opacity.clamp(0.0, 1.0);
        Self {
            visible: group.visible && layer.visible,
            above: normal::switched(&layer.properties, "above").unwrap_or(group.above || named_above),
            collision: group.collision || matches!(name.as_str(), "collision" | "collisions"),
            offset: [group.offset[0] + layer.offset_x, group.offset[1] + layer.offset_y],
            color,
            parallax: group.parallax || [layer.parallax_x, layer.parallax_y] != [1.0; 2],
            blended: group.blended || layer.blend_mode != "normal",
        }
    }

    pub(super) fn is_drawn(self) -> bool {
        self.visible && !self.collision
    }
}

pub(super) fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The layers, lowest first.
pub(super) fn leaves(map: &tiled::Map) -> Vec<Leaf<'_>> {
    fn visit<'a>(layer: tiled::Layer<'a>, group: Style, leaves: &mut Vec<Leaf<'a>>) {
        let style = Style::of(&layer, group);
        match layer.as_group_layer() {
            Some(group) => group.layers().for_each(|layer| visit(layer, style, leaves)),
            None => leaves.push(Leaf { layer, style }),
        }
    }
    let mut leaves = Vec::new();
    map.layers().for_each(|layer| visit(layer, Style::PLAIN, &mut leaves));
    leaves
}

/// Warns of each thing that Tiled shows and the game will not.
pub(super) fn report_ignored(reading: &Reading, links: &mut Links) {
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
