//! A map's layers as one list, each with what its groups and its name make of it.

use super::normal;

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
    pub parallax: bool,
    pub blended: bool,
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
