//! Drawing maps' tile layers.

use std::sync::Arc;

use macroquad::prelude::*;
use pokelenny_pack::{Frame, Image, Layer, Pack, Pos, Rgb, Theme, Tile, World};

use super::stretch::Stretch;
use crate::figure::swapped;
use crate::gpu;
use crate::ui::color;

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
    /// The part to draw, in the segment's pixels.
    view: Rect,
    /// Where the segment's corner is drawn.
    origin: Vec2,
    seconds: f32,
}

/// Which tiles to draw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tiles {
    /// Those above the figures.
    Above,
    Below,
    /// Those below that share a cell with an animation, over what the last pass drew.
    Moving,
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
            view,
            origin: Vec2::ZERO,
            seconds,
        };
        self.keep_atlases(theme.into_iter());
        self.draw(&pass, Tiles::Below);
        self.draw(&pass, Tiles::Above);
        gpu::release();
        target
    }

    /// Draws `view` of `stretch`, each in its theme.
    pub(super) fn draw_column(&mut self, stretch: &Stretch, view: Rect, seconds: f32, which: Tiles) {
        let pack = Arc::clone(&self.pack);
        let cell = tile_size(&pack.world);
        let shown = stretch.maps_in(view, cell);
        // With their neighbours, so that pacing about at a map's edge recolours nothing.
        let near = pack.maps.iter().take(shown.end + 1).skip(shown.start.saturating_sub(1));
        self.keep_atlases(near.map(|map| map.theme));
        for map in shown {
            let origin = stretch.tile(map, Pos::default()) * cell;
            let theme = pack.themes.get(pack.maps[map].theme);
            self.draw(
                &Pass { layout: pack.layout(map), theme, view: view.offset(-origin), origin, seconds },
                which,
            );
        }
    }

    /// Whether every tile keeps to its cell, so that a cell can be drawn again by itself.
    pub(super) fn is_tidy(&self, stretch: &Stretch) -> bool {
        let mut layers = stretch.maps.clone().flat_map(|map| &self.pack.layout(map).layers);
        self.overhang == 0.0 && layers.all(|it| it.offset == [0.0; 2])
    }

    fn draw(&mut self, pass: &Pass, which: Tiles) {
        let pack = Arc::clone(&self.pack);
        let atlases = self.atlases(pass.theme.and_then(|theme| theme.palette.as_ref()));
        let layers = pass.layout.layers.iter().filter(|layer| layer.above == (which == Tiles::Above));
        let (tiles, cell) = (&pack.world.tiles, tile_size(pass.layout));
        if which != Tiles::Moving {
            return layers.for_each(|it| {
                self.draw_layer(tiles, it, self.cells(pass, it.offset.into()), pass, &atlases)
            });
        }
        let moves = |at: &UVec2| {
            let tile = |layer: &Layer| layer.cells[(at.y * pass.layout.width + at.x) as usize].tile();
            layers.clone().filter_map(tile).any(|it| tiles[it].frames.len() > 1)
        };
        let cells: Vec<_> = self.cells(pass, Vec2::ZERO).filter(moves).collect();
        gpu::flush();
        for corner in cells.iter().map(|at| pass.origin + at.as_vec2() * cell) {
            draw_rectangle(corner.x, corner.y, cell.x, cell.y, color::NIGHT);
        }
        layers.for_each(|layer| self.draw_layer(tiles, layer, cells.iter().copied(), pass, &atlases));
    }

    /// The cells that `pass` shows of a layer at this `offset`, in the order in which they are drawn.
    fn cells(&self, pass: &Pass, offset: Vec2) -> impl Iterator<Item = UVec2> + use<> {
        let World { width, height, bottom_to_top, right_to_left, .. } = *pass.layout;
        let (cell_size, grid, corner) =
            (tile_size(pass.layout), uvec2(width, height), pass.view.point() - offset);
        let from = ((corner - self.overhang) / cell_size).as_uvec2().min(grid);
        let to = ((corner + pass.view.size() + self.overhang) / cell_size).ceil().as_uvec2().min(grid);
        let ordered = |from: u32, to: u32, reversed| {
            (from..to).map(move |it| if reversed { from + to - 1 - it } else { it })
        };
        ordered(from.y, to.y, bottom_to_top)
            .flat_map(move |y| ordered(from.x, to.x, right_to_left).map(move |x| uvec2(x, y)))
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

    fn draw_layer(
        &self,
        tiles: &[Tile],
        layer: &Layer,
        cells: impl Iterator<Item = UVec2>,
        pass: &Pass,
        atlases: &[Texture2D],
    ) {
        let color = Color::from_vec(Vec4::from(layer.color) * light(pass.theme).to_vec());
        let (cell_size, mut atlas, mut atlas_size) = (tile_size(pass.layout), usize::MAX, Vec2::ONE);
        for at in cells {
            let cell = layer.cells[(at.y * pass.layout.width + at.x) as usize];
            let Some(tile) = cell.tile().map(|index| &tiles[index]) else { continue };
            let frame = frame_at(tile, pass.seconds);
            if frame.atlas != atlas {
                (atlas, atlas_size) = (frame.atlas, atlases[frame.atlas].size());
            }
            let offset = Vec2::from(layer.offset) + IVec2::from(tile.offset).as_vec2();
            let bottom_left = pass.origin + offset + (at + UVec2::Y).as_vec2() * cell_size;
            let corners =
                corners(frame, cell.flips()).map(|(at, texel)| (bottom_left + at, texel / atlas_size));
            gpu::quad(&atlases[atlas], corners, color);
        }
    }
}

/// The corners of a tile, from its bottom left, each with its texel.
fn corners(frame: &Frame, [horizontal, vertical, diagonal]: [bool; 3]) -> [(Vec2, Vec2); 4] {
    let [x, y, width, height] = frame.rect.map(|it| it as f32);
    let turn = |point: Vec2| if diagonal { vec2(point.y, point.x) } else { point };
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| {
        let mirrored = Vec2::select(BVec2::new(horizontal, vertical), 1.0 - corner, corner);
        ((corner - Vec2::Y) * turn(vec2(width, height)), vec2(x, y) + turn(mirrored) * vec2(width, height))
    })
}

fn frame_at(tile: &Tile, seconds: f32) -> &Frame {
    let cycle: u64 = tile.frames.iter().map(|frame| u64::from(frame.millis)).sum();
    let mut left = ((seconds * 1000.0) as u64).checked_rem(cycle).unwrap_or(0);
    let is_showing = |frame: &&Frame| left.checked_sub(frame.millis.into()).map(|rest| left = rest).is_none();
    tile.frames.iter().find(is_showing).unwrap_or(&tile.frames[0])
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
