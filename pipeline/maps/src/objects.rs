//! A map's objects: what they are called, and where they lie.

use tiled::{Object, ObjectAlignment, ObjectShape};

use super::layers::{self, Leaf};
use super::normal;
use super::reading::{ALIGNMENT, Reading};

/// A point in pixels.
pub(super) type Point = [f32; 2];

/// An object on its layer.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub object: Object<'a>,
    pub leaf: Leaf<'a>,
    reading: &'a Reading,
}

/// Every object, the lowest layer's first.
pub(super) fn all(reading: &Reading) -> impl Iterator<Item = Item<'_>> {
    layers::leaves(&reading.map).into_iter().flat_map(|leaf| on(reading, leaf))
}

/// The objects of one layer.
pub(super) fn on<'a>(reading: &'a Reading, leaf: Leaf<'a>) -> impl Iterator<Item = Item<'a>> {
    let objects = leaf.layer.as_object_layer().into_iter().flat_map(|it| it.objects());
    objects.map(move |object| Item { object, leaf, reading })
}

impl Item<'_> {
    /// The byte at which it starts in the map's text.
    pub(super) fn start(&self) -> usize {
        self.object.id() as usize
    }

    /// Its class. A tile object with none of its own has its tile's.
    pub(super) fn class(&self) -> String {
        let own = &self.object.user_type;
        let tile = self.object.get_tile().and_then(|it| it.get_tile()).filter(|_| own.is_empty());
        tile.as_ref().map_or(own, |it| &it.user_type).clone()
    }

    pub(super) fn property(&self, name: &str) -> Option<&str> {
        normal::text(&self.object.properties, name)
    }

    /// The gid that it shows, with its flips.
    pub(super) fn gid(&self) -> Option<u32> {
        self.property(super::reading::GID)?.parse().ok()
    }

    pub(super) fn is_tile(&self) -> bool {
        self.object.tile_data().is_some() || self.object.properties.contains_key(ALIGNMENT)
    }

    /// Its left, top, width and height, from its anchor and before it is rotated.
    pub(super) fn bounds(&self) -> [f32; 4] {
        match &self.object.shape {
            &ObjectShape::Rect { width, height } if self.is_tile() => self.tile_bounds([width, height]),
            &(ObjectShape::Rect { width, height }
            | ObjectShape::Ellipse { width, height }
            | ObjectShape::Capsule { width, height }
            | ObjectShape::Text { width, height, .. }) => [0.0, 0.0, width, height],
            ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => {
                let [left, top, right, bottom] = (points.iter().map(|&(x, y)| [x, y, x, y]))
                    .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
                    .unwrap_or_default();
                [left, top, right - left, bottom - top]
            }
            ObjectShape::Point(..) => [0.0; 4],
        }
    }

    fn tile_bounds(&self, size: Point) -> [f32; 4] {
        let alignment = match self.property(ALIGNMENT) {
            Some(name) => name.parse().ok(),
            None => self.object.get_tile().map(|it| it.get_tileset().object_alignment),
        };
        let [across, down] = match alignment.unwrap_or_default() {
            ObjectAlignment::TopLeft => [0.0, 0.0],
            ObjectAlignment::Top => [0.5, 0.0],
            ObjectAlignment::TopRight => [1.0, 0.0],
            ObjectAlignment::Left => [0.0, 0.5],
            ObjectAlignment::Center => [0.5, 0.5],
            ObjectAlignment::Right => [1.0, 0.5],
            ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => [0.0, 1.0],
            ObjectAlignment::Bottom => [0.5, 1.0],
            ObjectAlignment::BottomRight => [1.0, 1.0],
        };
        // Old files give a tile object no size.
        let tilesets = &self.reading.tilesets;
        let natural = || self.gid().and_then(|gid| tilesets.cutout(tilesets.find(gid)?));
        let [width, height] = match size {
            [width, height] if width > 0.0 && height > 0.0 => size,
            _ => natural().map_or(self.reading.cell(), |it| it.size.map(|side| side as f32)),
        };
        [-width * across, -height * down, width, height]
    }

    /// A point that is given from its anchor, in cells from the world's corner.
    pub(super) fn in_cells(&self, [x, y]: Point) -> Point {
        let (object, offset, cell) = (&self.object, self.leaf.style.offset, self.reading.cell());
        let (sin, cos) = object.rotation.to_radians().sin_cos();
        let point = [object.x + offset[0] + x * cos - y * sin, object.y + offset[1] + x * sin + y * cos];
        let origin = [self.reading.area.left, self.reading.area.top];
        [0, 1].map(|axis| point[axis] / cell[axis] - origin[axis] as f32)
    }

    /// The cell that it marks, which may lie off the map: a shape's middle, or a tile's bottom left cell.
    pub(super) fn cell(&self) -> [i64; 2] {
        let ([left, top, width, height], cell) = (self.bounds(), self.reading.cell());
        let footing = if self.is_tile() {
            [left + width.min(cell[0]) / 2.0, top + height - height.min(cell[1]) / 2.0]
        } else {
            [left + width / 2.0, top + height / 2.0]
        };
        self.in_cells(footing).map(|it| it.floor() as i64)
    }
}
