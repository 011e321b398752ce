//! A map's layers as one list, each with what its groups and its name make of it.

use super::normal;
use super::wall::{Wall, Walls};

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
    /// Whether the map lists it among its walls.
    pub solid: bool,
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
        solid: false,
        offset: [0.0; 2],
        color: [1.0; 4],
        parallax: false,
        blended: false,
    };

    fn of(layer: &tiled::Layer, group: Self, walls: &Walls) -> Self {
        let name = layer.name.to_lowercase();
        let named_above = words(&name).any(|word| matches!(word, "above" | "over"));
        let tint = layer.tint_color.map_or([255; 4], |it| [it.red, it.green, it.blue, it.alpha]);
        let mut color = [0, 1, 2, 3].map(|index| group.color[index] * f32::from(tint[index]) / 255.0);
        color[3] *= layer.opacity.clamp(0.0, 1.0);
        let is_listed = walls.has_any(|| labels(layer));
        Self {
            visible: group.visible && layer.visible,
            above: normal::switched(&layer.properties, "above").unwrap_or(group.above || named_above),
            collision: group.collision
                || matches!(name.as_str(), "collision" | "collisions")
                || (is_listed && name.contains("colli")),
            solid: group.solid || is_listed,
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

/// Each way in which a layer could be named as a wall.
pub(super) fn labels(layer: &tiled::Layer) -> Vec<Wall> {
    Wall::labels(Some(Wall::Layer(layer.name.to_lowercase())), &layer.user_type, &layer.properties)
}

/// Meets every layer and group, lowest first.
pub(super) fn visit<'a>(map: &'a tiled::Map, mut meet: impl FnMut(tiled::Layer<'a>, Style)) {
    let walls = Walls::of(map);
    let mut pending: Vec<_> = map.layers().map(|it| (it, Style::PLAIN)).collect();
    pending.reverse();
    while let Some((layer, group)) = pending.pop() {
        let style = Style::of(&layer, group, &walls);
        meet(layer, style);
        let inner: Vec<_> = layer.as_group_layer().into_iter().flat_map(|it| it.layers()).collect();
        pending.extend(inner.into_iter().rev().map(|it| (it, style)));
    }
}

/// The layers, lowest first.
pub(super) fn leaves(map: &tiled::Map) -> Vec<Leaf<'_>> {
    let mut leaves = Vec::new();
    visit(map, |layer, style| {
        leaves.extend(layer.as_group_layer().is_none().then_some(Leaf { layer, style }))
    });
    leaves
}
