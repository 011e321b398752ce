//! Drawing maps' tile layers.

use std::sync::Arc;

use macroquad::prelude::*;
use pokelenny_pack::{Image, Layer, Pack, Pos, Rgb, Theme, Tile, World};

use super::laid::{Laid, frame_at};
use super::stretch::Stretch;
use crate::figure::swapped;
use crate::gpu;

/// The side of the pieces in which a snapshot is drawn, which every graphics card can hold.
const SNAPSHOT_PIECE: u32 = 2_048;
const SNAPSHOT_PIXELS: u64 = 16_384 * 16_384;

/// Draws a pack's base map as the game does.
pub struct MapPainter {
    pack: Arc<Pack>,
    /// The atlases, by the name of the palette applied to them.
    atlases: Vec<(Option<String>, Vec<Texture2D>)>,
    /// How far a tile can stick out of its cell, in pixels.
    overhang: f32,
    target: Option<RenderTarget>,
}

/// One pass over one segment.
struct Pass<'a> {
    layout: &'a World,
    theme: Option<&'a Theme>,
    /// What to draw, none of it twice. Nothing outside these is touched.
    parts: &'a [Rect],
    /// Where the segment's corner is drawn.
    origin: Vec2,
    seconds: f32,
}

impl<'a> Pass<'a> {
    fn over(pack: &'a Pack, stretch: &Stretch, map: usize, parts: &'a [Rect], seconds: f32) -> Self {
        let origin = stretch.tile(map, Pos::default()) * tile_size(&pack.world);
        Self {
            layout: pack.layout(map),
            theme: pack.themes.get(pack.maps[map].theme),
            parts,
            origin,
            seconds,
        }
    }
}

/// Which tiles to draw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tiles {
    /// Those above the figures.
    Above,
    Below,
}

pub(super) fn light(theme: Option<&Theme>) -> Color {
    let Rgb([red, green, blue]) = theme.map_or(Rgb([255; 3]), |theme| theme.light);
    Color::from_rgba(red, green, blue, 255)
}

pub(super) fn tile_size(world: &World) -> Vec2 {
    UVec2::from(world.tile_size).as_vec2()
}

impl MapPainter {
    /// A painter for `pack`. Only its world, its themes and their palettes are used.
    pub fn new(pack: Arc<Pack>) -> Self {
        let cell = tile_size(&pack.world).min_element();
        let reach = |tile: &Tile| {
            let side = tile.frames.iter().map(|frame| frame.rect[2].max(frame.rect[3])).max().unwrap_or(0);
            (side as f32 - cell).max(0.0) + IVec2::from(tile.offset).as_vec2().abs().max_element()
        };
        let overhang = pack.world.tiles.iter().map(reach).fold(0.0, f32::max);
        Self { pack, atlases: Vec::new(), overhang, target: None }
    }

    /// Draws `view`, in the map's pixels, into a texture of `size` pixels, at `seconds` into its animations.
    /// `theme` is an index into the pack's. The texture has premultiplied alpha, and its first row is the top.
    pub fn render(&mut self, theme: Option<usize>, view: Rect, size: Vec2, seconds: f32) -> Texture2D {
        self.render_target(None, theme, view, size, seconds).texture
    }

    /// As [`Self::render`], of the map with this index if there is one.
    fn render_target(
        &mut self,
        map: Option<usize>,
        theme: Option<usize>,
        view: Rect,
        size: Vec2,
        seconds: f32,
    ) -> RenderTarget {
        let pack = Arc::clone(&self.pack);
        let target = gpu::sized_target(&mut self.target, size);
        gpu::aim(Some(&target), view);
        clear_background(BLANK);
        let layout = map.map_or(&pack.world, |it| pack.layout(it));
        let pass = Pass {
            layout,
            theme: theme.and_then(|it| pack.themes.get(it)),
            parts: &[view],
            origin: Vec2::ZERO,
            seconds,
        };
        self.keep_atlases(theme.into_iter());
        self.draw(&pass, Tiles::Below);
        self.draw(&pass, Tiles::Above);
        gpu::release();
        target
    }

    /// The size of a cell, in pixels.
    pub(super) fn cell(&self) -> Vec2 {
        tile_size(&self.pack.world)
    }

    /// Whether so many `parts` of `view` take less work than all of it. Around each, large tiles have to be looked for.
    pub(super) fn is_quicker_in_parts(&self, parts: usize, view: Rect) -> bool {
        parts as f32 * self.overhang.powi(2) < view.w * view.h
    }

    /// Draws these `parts` of `view` of `stretch`, each map in its theme.
    pub(super) fn draw_column(
        &mut self,
        stretch: &Stretch,
        view: Rect,
        parts: &[Rect],
        seconds: f32,
        which: Tiles,
    ) {
        let pack = Arc::clone(&self.pack);
        let shown = stretch.maps_in(view, self.cell());
        // With their neighbours, so that pacing about at a map's edge recolours nothing.
        let near = pack.maps.iter().take(shown.end + 1).skip(shown.start.saturating_sub(1));
        self.keep_atlases(near.map(|map| map.theme));
        shown.for_each(|map| self.draw(&Pass::over(&pack, stretch, map, parts, seconds), which));
    }

    /// Where in `view` of `stretch` an animation shows another frame at one of these times than at the other.
    pub(super) fn stepped(&self, stretch: &Stretch, view: Rect, times: [f32; 2]) -> Vec<Rect> {
        let mut places = Vec::new();
        for map in stretch.maps_in(view, self.cell()).filter(|_| times[0] != times[1]) {
            let pass = Pass::over(&self.pack, stretch, map, &[], 0.0);
            let laid = pass.layout.layers.iter().flat_map(|layer| self.laid(layer, &pass, view));
            for laid in laid.filter(|it| it.tile.frames.len() > 1) {
                let frames = times.map(|seconds| frame_at(laid.tile, seconds));
                places.extend(frames.iter().filter(|_| frames[0] != frames[1]).map(|it| laid.place(it)));
            }
        }
        places
    }

    fn draw(&mut self, pass: &Pass, which: Tiles) {
        let atlases = self.atlases(pass.theme.and_then(|theme| theme.palette.as_ref()));
        let sizes: Vec<_> = atlases.iter().map(Texture2D::size).collect();
        for layer in pass.layout.layers.iter().filter(|layer| layer.above == (which == Tiles::Above)) {
            let color = Color::from_vec(Vec4::from(layer.color) * light(pass.theme).to_vec());
            for &part in pass.parts {
                for laid in self.laid(layer, pass, part) {
                    let frame = frame_at(laid.tile, pass.seconds);
                    let Some(corners) = laid.corners(frame, part) else { continue };
                    let corners = corners.map(|(at, texel)| (at, texel / sizes[frame.atlas]));
                    gpu::quad(&atlases[frame.atlas], corners, color);
                }
            }
        }
    }

    /// The tiles of `layer` that may reach into `part`, in the order in which they are drawn.
    fn laid<'a>(
        &'a self,
        layer: &'a Layer,
        pass: &Pass,
        part: Rect,
    ) -> impl Iterator<Item = Laid<'a>> + use<'a> {
        let World { width, height, bottom_to_top, right_to_left, .. } = *pass.layout;
        let (cell_size, grid, origin) =
            (tile_size(pass.layout), uvec2(width, height), pass.origin + Vec2::from(layer.offset));
        let corner = part.point() - origin;
        let from = ((corner - self.overhang) / cell_size).as_uvec2().min(grid);
        let to = ((corner + part.size() + self.overhang) / cell_size).ceil().as_uvec2().min(grid);
        let ordered = |from: u32, to: u32, reversed| {
            (from..to).map(move |it| if reversed { from + to - 1 - it } else { it })
        };
        let cells = ordered(from.y, to.y, bottom_to_top)
            .flat_map(move |y| ordered(from.x, to.x, right_to_left).map(move |x| uvec2(x, y)));
        cells.filter_map(move |at| {
            let cell = layer.cells[(at.y * width + at.x) as usize];
            let tile = &self.pack.world.tiles[cell.tile()?];
            let bottom_left =
                origin + IVec2::from(tile.offset).as_vec2() + (at + UVec2::Y).as_vec2() * cell_size;
            Some(Laid { tile, flips: cell.flips(), bottom_left })
        })
    }

    /// Frees the recoloured atlases that none of these themes uses.
    fn keep_atlases(&mut self, themes: impl Iterator<Item = usize> + Clone) {
        let palettes = themes.filter_map(|theme| self.pack.themes.get(theme)).map(|theme| &theme.palette);
        self.atlases.retain(|(name, _)| name.is_none() || palettes.clone().any(|palette| palette == name));
    }

    fn atlases(&mut self, palette: Option<&String>) -> Vec<Texture2D> {
        if let Some((_, textures)) = self.atlases.iter().find(|(name, _)| name.as_ref() == palette) {
            return textures.clone();
        }
        let textures: Vec<_> = recolored_atlases(&self.pack, palette).iter().map(gpu::texture).collect();
        self.atlases.push((palette.cloned(), textures.clone()));
        textures
    }
}

/// The tile atlases with the palette of this name applied.
pub(super) fn recolored_atlases(pack: &Pack, palette: Option<&String>) -> Vec<Image> {
    let swaps = palette.and_then(|name| pack.images.get(name)).map(swaps).unwrap_or_default();
    pack.world.atlases.iter().map(|atlas| recolor(atlas, &swaps)).collect()
}

/// A picture of tiles in the colours of one of the pack's themes, without its light.
pub fn in_theme(pack: &Pack, theme: Option<usize>, image: &Image) -> Image {
    let palette = theme.and_then(|it| pack.images.get(pack.themes.get(it)?.palette.as_ref()?));
    recolor(image, &palette.map(swaps).unwrap_or_default())
}

/// Each colour of a palette's first row, with the one in its last.
fn swaps(palette: &Image) -> Vec<(Rgb, Rgb)> {
    let pixels = palette.rgba.as_chunks::<4>().0;
    let color = |&[red, green, blue, _]: &[u8; 4]| Rgb([red, green, blue]);
    let last_row = &pixels[pixels.len() - palette.width as usize..];
    pixels.iter().map(color).zip(last_row.iter().map(color)).collect()
}

fn recolor(image: &Image, swaps: &[(Rgb, Rgb)]) -> Image {
    if swaps.is_empty() {
        return image.clone();
    }
    let mut rgba = image.rgba.to_vec();
    for run in rgba.as_chunks_mut().0.chunk_by_mut(|a, b| a == b) {
        run.fill(swapped(run[0], swaps));
    }
    Image { rgba: rgba.into(), ..*image }
}

/// A PNG file of the base map's tile layers at 1:1, with no theme, and animations at their first frame.
pub fn snapshot(pack: Arc<Pack>) -> Result<Vec<u8>, String> {
    snapshot_of(pack, None)
}

/// As [`snapshot`], of the map with this index.
pub fn snapshot_map(pack: Arc<Pack>, map: usize) -> Result<Vec<u8>, String> {
    snapshot_of(pack, Some(map))
}

fn snapshot_of(pack: Arc<Pack>, map: Option<usize>) -> Result<Vec<u8>, String> {
    let layout = map.map_or(&pack.world, |it| pack.layout(it));
    let size = uvec2(layout.width, layout.height) * UVec2::from(layout.tile_size);
    if u64::from(size.x) * u64::from(size.y) > SNAPSHOT_PIXELS {
        return Err(format!(
            "the map is {} × {} pixels; a snapshot has at most 16,384 × 16,384",
            size.x, size.y
        ));
    }
    let mut painter = MapPainter::new(pack);
    let mut rgba = vec![0; size.x as usize * size.y as usize * 4];
    for y in (0..size.y).step_by(SNAPSHOT_PIECE as usize) {
        for x in (0..size.x).step_by(SNAPSHOT_PIECE as usize) {
            let piece = (size - uvec2(x, y)).min(UVec2::splat(SNAPSHOT_PIECE)).as_vec2();
            let view = Rect::new(x as f32, y as f32, piece.x, piece.y);
            let pixels = gpu::read(&painter.render_target(map, None, view, piece, 0.0));
            for (row, line) in pixels.chunks(piece.x as usize * 4).enumerate() {
                rgba[((y as usize + row) * size.x as usize + x as usize) * 4..][..line.len()]
                    .copy_from_slice(line);
            }
        }
    }
    gpu::png(size.x, size.y, &rgba)
}
