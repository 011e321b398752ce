//! Tiles as egui draws them, in the colours of the map's theme.

use std::collections::BTreeMap;

use egui::epaint::Vertex;
use egui::{Color32, Mesh, Painter, Rect, TextureHandle, Vec2, vec2};
use pokelenny_pipeline::map::edit::Block;

use super::level::Level;
use crate::figures::upload;

#[derive(Default)]
pub(super) struct Textures {
    /// An index into the themes.
    theme: Option<usize>,
    /// By `Swatch::image`; `None` for one that does not decode.
    sheets: BTreeMap<(usize, Option<[u8; 3]>), Option<TextureHandle>>,
}

impl Textures {
    pub(super) fn set_theme(&mut self, theme: Option<usize>) {
        if std::mem::replace(&mut self.theme, theme) != theme {
            self.sheets.clear();
        }
    }

    /// Begins to paint tiles. Those that follow one another from one image are drawn together.
    pub(super) fn batch<'a>(&'a mut self, painter: &'a Painter, level: &'a Level) -> Batch<'a> {
        Batch { textures: self, painter, level, mesh: Mesh::default() }
    }
}

pub(super) struct Batch<'a> {
    textures: &'a mut Textures,
    painter: &'a Painter,
    level: &'a Level,
    mesh: Mesh,
}

impl Batch<'_> {
    /// Paints a gid, flipped as it says, in the rectangle that `place` gives for its size in pixels.
    pub(super) fn tile(&mut self, gid: u32, tint: Color32, place: impl FnOnce(Vec2) -> Rect) {
        let (level, theme) = (self.level, self.textures.theme);
        let Some(swatch) = level.swatch(gid) else { return };
        let load = || {
            let image = pokelenny_scenes::in_theme(&level.pack, theme, &level.canvas.image(swatch).ok()?);
            Some(upload(self.painter.ctx(), &image))
        };
        let Some(texture) = self.textures.sheets.entry(swatch.image).or_insert_with(load) else { return };
        if self.mesh.texture_id != texture.id() {
            self.painter.add(std::mem::replace(&mut self.mesh, Mesh::with_texture(texture.id())));
        }
        let [x, y, width, height] = swatch.rect.map(|it| it as f32);
        let [horizontal, vertical, diagonal] = [31, 30, 29].map(|bit| gid >> bit & 1 == 1);
        let turn = |it: Vec2| if diagonal { it.yx() } else { it };
        let (rect, first) =
            (place(turn(Vec2::from(swatch.size.map(|it| it as f32)))), self.mesh.vertices.len() as u32);
        let sheet = texture.size_vec2();
        self.mesh.vertices.extend([[false, false], [true, false], [true, true], [false, true]].map(
            |[right, low]| {
                let mirrored = vec2(f32::from(right != horizontal), f32::from(low != vertical));
                // Just within the tile, so that its neighbours do not bleed in.
                let texel = vec2(x + 0.05, y + 0.05) + turn(mirrored) * vec2(width - 0.1, height - 0.1);
                Vertex {
                    pos: rect.lerp_inside(vec2(right.into(), low.into())),
                    uv: (texel / sheet).to_pos2(),
                    color: tint,
                }
            },
        ));
        self.mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|it| first + it));
    }

    /// Paints a gid as large as fits in `rect`.
    pub(super) fn fitted(&mut self, gid: u32, rect: Rect) {
        self.tile(gid, Color32::WHITE, |size| {
            Rect::from_center_size(rect.center(), size * (rect.size() / size).min_elem())
        });
    }

    /// Paints a block in the middle of `rect`, with cells of at most `side` points.
    pub(super) fn block(&mut self, block: &Block, rect: Rect, side: f32) {
        let size = Vec2::from(block.size.map(|it| it as f32));
        let side = (rect.size() / size).min_elem().min(side);
        let corner = (rect.center() - size * side / 2.0).round();
        for dab in &block.tiles {
            let at = corner + vec2(dab.pos.x as f32, dab.pos.y as f32) * side;
            self.fitted(dab.gid, Rect::from_min_size(at, Vec2::splat(side)));
        }
    }
}

impl Drop for Batch<'_> {
    fn drop(&mut self) {
        self.painter.add(std::mem::take(&mut self.mesh));
    }
}
