//! Textures, blending, off-screen targets, and the batch that quads are drawn in.

use std::cell::{Cell, RefCell};

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, RawId, TextureId};
use macroquad::prelude::*;
use pokelenny_pack::Image;

// macroquad's own shader has low-precision texture coordinates, which miss their texel on phones.
const VERTEX: &str = "#version 100
attribute vec3 position; attribute vec2 texcoord; attribute vec4 color0;
varying highp vec2 uv; varying lowp vec4 color;
uniform mat4 Model; uniform mat4 Projection;
void main() { gl_Position = Projection * Model * vec4(position, 1); color = color0 / 255.0; uv = texcoord; }";
const COPY_FRAGMENT: &str = "#version 100
varying highp vec2 uv;
uniform sampler2D Texture;
void main() { gl_FragColor = texture2D(Texture, uv); }";
const FRAGMENT: &str = "#version 100
varying highp vec2 uv; varying lowp vec4 color;
uniform sampler2D Texture;
void main() { if (uv.x < -0.5) gl_FragColor = color; else gl_FragColor = color * texture2D(Texture, uv); }";
/// The texture coordinates of a plain colour. In software, reading a texture is most of what a pixel costs.
const PLAIN: Vec2 = Vec2::NEG_ONE;

/// macroquad drops what a mesh has past 5,000 indices.
const QUADS_PER_MESH: usize = 800;

/// What becomes of drawing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Output {
    Shown,
    /// Textures are made, and nothing is drawn with them. Benchmarks hurry through a game in this way.
    Dropped,
    /// There is no window, as in a test.
    Absent,
}

/// Quads of one texture that wait to be drawn. macroquad's own batching checks all its state for each.
struct Batch {
    mesh: Mesh,
    /// Sums up every quad since it was last taken.
    fingerprint: u64,
}

/// How what is drawn meets what is there.
#[derive(Clone, Copy)]
pub(crate) enum Blend {
    /// Straight alpha goes in, and the target ends up premultiplied. macroquad's default spoils its alpha.
    Over,
    /// Replaces the target and takes no tint, which is much the cheapest way to fill a window in software.
    Copy,
}

thread_local! {
    // Made once and leaked: macroquad has 32 slots for materials, and is gone when the thread ends.
    static MATERIALS: &'static [Option<Material>; 2] = Box::leak(Box::new([Blend::Over, Blend::Copy].map(material)));
    static BATCH: RefCell<Batch> = const {
        RefCell::new(Batch { mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None }, fingerprint: 0 })
    };
    pub(crate) static OUTPUT: Cell<Output> = const { Cell::new(if cfg!(test) { Output::Absent } else { Output::Shown }) };
}

pub(crate) fn has_window() -> bool {
    OUTPUT.get() != Output::Absent
}

pub(crate) fn is_showing() -> bool {
    OUTPUT.get() == Output::Shown
}

/// Draws a quad of `texture`. Each corner, going round, is a place and a share of the texture's size.
pub(crate) fn quad(texture: &Texture2D, corners: [(Vec2, Vec2); 4], color: Color) {
    add(Some(texture), corners, color);
}

/// Draws a quad of one colour, whose corners go round.
pub(crate) fn plain_quad(corners: [Vec2; 4], color: Color) {
    add(None, corners.map(|it| (it, PLAIN)), color);
}

/// What two rectangles share, unless that is only an edge.
pub(crate) fn overlap(rect: Rect, clip: Rect) -> Option<Rect> {
    rect.intersect(clip).filter(|it| it.w > 0.0 && it.h > 0.0)
}

/// Fills as much of `rect` as `clip` lets show. Both are in the coordinates of the current target.
pub(crate) fn fill(rect: Rect, clip: Rect, color: Color) {
    let Some(shown) = overlap(rect, clip) else { return };
    let (near, far) = (shown.point(), shown.point() + shown.size());
    plain_quad([near, vec2(far.x, near.y), far, vec2(near.x, far.y)], color);
}

/// A quad that has no texture joins any batch.
fn add(texture: Option<&Texture2D>, corners: [(Vec2, Vec2); 4], color: Color) {
    if !is_showing() {
        return;
    }
    BATCH.with_borrow_mut(|Batch { mesh, fingerprint }| {
        let is_other = texture.zip(mesh.texture.as_ref()).is_some_and(|(new, old)| new != old);
        if is_other || mesh.vertices.len() == 4 * QUADS_PER_MESH {
            send(mesh);
        }
        if mesh.texture.is_none() {
            mesh.texture = texture.cloned();
        }
        let (first, color) = (mesh.vertices.len() as u16, <[u8; 4]>::from(color));
        mesh.indices.extend_from_slice(&[first, first + 1, first + 2, first, first + 2, first + 3]);
        for (at, uv) in corners {
            mesh.vertices.push(Vertex { position: at.extend(0.0), uv, color, normal: Vec4::ZERO });
            for word in [at.x.to_bits(), at.y.to_bits(), (uv.x + uv.y).to_bits(), u32::from_le_bytes(color)] {
                *fingerprint =
                    (fingerprint.rotate_left(5) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            }
        }
    });
}

fn send(mesh: &mut Mesh) {
    if !mesh.indices.is_empty() {
        draw_mesh(mesh);
    }
    mesh.vertices.clear();
    mesh.indices.clear();
    mesh.texture = None;
}

/// Hands macroquad the quads that wait.
fn flush() {
    BATCH.with_borrow_mut(|batch| send(&mut batch.mesh));
}

/// A number that is the same as at the last call if the same quads have been drawn in between.
pub(crate) fn take_fingerprint() -> u64 {
    BATCH.with_borrow_mut(|batch| std::mem::take(&mut batch.fingerprint))
}

fn material(blend: Blend) -> Option<Material> {
    let remainder = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let over =
        |source| matches!(blend, Blend::Over).then(|| BlendState::new(Equation::Add, source, remainder));
    let pipeline_params = PipelineParams {
        color_blend: over(BlendFactor::Value(BlendValue::SourceAlpha)),
        alpha_blend: over(BlendFactor::One),
        ..PipelineParams::default()
    };
    let fragment = if matches!(blend, Blend::Copy) { COPY_FRAGMENT } else { FRAGMENT };
    let shader = ShaderSource::Glsl { vertex: VERTEX, fragment };
    load_material(shader, MaterialParams { pipeline_params, ..MaterialParams::default() }).ok()
}

/// Blends all that is drawn from now on in this way.
pub(crate) fn blend(blend: Blend) {
    if !has_window() {
        return;
    }
    flush();
    MATERIALS.with(|materials| {
        materials[blend as usize].as_ref().map_or_else(gl_use_default_material, gl_use_material)
    });
}

/// Draws from now on into `target`, or else the window, which then shows `view`. A target's first row is the top.
pub(crate) fn aim(target: Option<&RenderTarget>, view: Rect) {
    if !has_window() {
        return;
    }
    flush();
    let render_target = target.cloned();
    set_camera(&Camera2D {
        target: view.center(),
        zoom: 2.0 / view.size(),
        render_target,
        ..Camera2D::default()
    });
    blend(Blend::Over);
}

/// Puts macroquad back as others expect to find it.
pub(crate) fn release() {
    if has_window() {
        flush();
        set_default_camera();
        gl_use_default_material();
    }
}

/// The target in `slot`, made anew unless it has this size.
pub(crate) fn sized_target(slot: &mut Option<RenderTarget>, size: Vec2) -> RenderTarget {
    let size = size.ceil().max(Vec2::ONE);
    slot.take_if(|target| target.texture.size() != size);
    let make = || {
        let target = render_target(size.x as u32, size.y as u32);
        target.texture.set_filter(FilterMode::Nearest);
        target
    };
    slot.get_or_insert_with(make).clone()
}

/// A texture that keeps its pixels crisp.
pub(crate) fn texture(image: &Image) -> Texture2D {
    filtered_texture(image, FilterMode::Nearest)
}

pub(crate) fn filtered_texture(image: &Image, filter: FilterMode) -> Texture2D {
    if !has_window() {
        return Texture2D::from_miniquad_texture(TextureId::from_raw_id(RawId::OpenGl(0)));
    }
    let texture = Texture2D::from_rgba8(image.width as u16, image.height as u16, &image.rgba);
    texture.set_filter(filter);
    texture
}

/// Puts `image` into `texture` with its corner `at`.
pub(crate) fn paste(texture: &Texture2D, image: &Image, at: Vec2) {
    if has_window() {
        let (width, height) = (image.width as u16, image.height as u16);
        let pixels = macroquad::texture::Image { bytes: image.rgba.to_vec(), width, height };
        texture.update_part(&pixels, at.x as i32, at.y as i32, width.into(), height.into());
    }
}

pub(crate) fn size(texture: &Texture2D) -> Vec2 {
    if has_window() { texture.size() } else { Vec2::ONE }
}

/// The pixels of `target` in straight alpha. Drawing must have moved on to another target.
pub(crate) fn read(target: &RenderTarget) -> Vec<u8> {
    let mut rgba = target.texture.get_texture_data().bytes;
    for [color @ .., alpha] in rgba.as_chunks_mut::<4>().0 {
        let alpha = u32::from(*alpha).max(1);
        *color = color.map(|channel| ((u32::from(channel) * 255 + alpha / 2) / alpha).min(255) as u8);
    }
    rgba
}

/// A PNG file of these pixels.
pub(crate) fn png(width: u32, height: u32, rgba: &[u8]) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Default);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(rgba));
    written.map(|()| bytes).map_err(|error| error.to_string())
}
