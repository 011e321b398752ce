//! Figures and other pictures of the project as egui textures, made once and kept until the art changes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use egui::{Color32, ColorImage, Context, Id, Rect, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2};
use pokelenny_pack::{Image, Look, Pack, sheet};
use pokelenny_pipeline::media;
use pokelenny_pipeline::project::Project;

use crate::document::Document;

/// The cache starts afresh at this many textures.
const MOST: usize = 1_500;

/// A part of a figure's sheet.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pose {
    /// 16 × 24, facing down.
    Standing,
    /// 16 × 24, in this row of the walking frames.
    Facing(u32),
    /// 64 × 96.
    Battle,
    /// 48 × 48, from the top of the battle figure.
    Head,
    /// 48 × 48, from its middle.
    Body,
}

impl Pose {
    fn pixels(self) -> [u32; 4] {
        let ([width, height], [left, ..]) = (sheet::WALK_FRAME, sheet::BATTLE);
        match self {
            Self::Standing => [0, 0, width, height],
            Self::Facing(row) => [0, row * height, width, height],
            Self::Battle => sheet::BATTLE,
            Self::Head => [left + 12, 0, 48, 48],
            Self::Body => [left + 10, 36, 48, 48],
        }
    }

    pub(crate) fn size(self) -> Vec2 {
        let [.., width, height] = self.pixels();
        vec2(width as f32, height as f32)
    }
}

/// Paints a figure so that it fills `rect`.
pub(crate) fn paint(painter: &egui::Painter, document: &Document, look: &Look, pose: Pose, rect: Rect) {
    let make = || Some(figure(document.project(), look));
    if let Some(texture) = cached(painter.ctx(), document, Key::Figure(look.clone()), make) {
        let ([left, top, ..], whole) = (pose.pixels(), texture.size_vec2());
        let part =
            Rect::from_min_size(pos2(left as f32 / whole.x, top as f32 / whole.y), pose.size() / whole);
        painter.image(texture.id(), rect, part, Color32::WHITE);
    }
}

/// The image of this name below `assets`.
pub(crate) fn image(ctx: &Context, document: &Document, name: &str) -> Option<TextureHandle> {
    cached(ctx, document, Key::Image(name.to_owned()), || media::image(document.project(), name).ok())
}

/// The image of this name below `assets`, as the game scales a portrait.
pub(crate) fn portrait(ui: &Ui, document: &Document, name: &str) -> Option<TextureHandle> {
    cached(ui.ctx(), document, Key::Portrait(name.to_owned()), || {
        media::portrait(document.project(), name).ok()
    })
}

/// A small copy of the picture that questions know by this name.
pub(crate) fn illustration(ui: &Ui, document: &Document, name: &str) -> Option<TextureHandle> {
    cached(ui.ctx(), document, Key::Illustration(name.to_owned()), || {
        let picture = media::illustration(document.project(), name).ok()?;
        let small = image::load_from_memory(&picture.bytes).ok()?.thumbnail(80, 60).into_rgba8();
        Some(Image { width: small.width(), height: small.height(), rgba: small.into_raw().into() })
    })
}

/// `image` as a texture with sharp pixels.
pub(crate) fn upload(ctx: &Context, image: &Image) -> TextureHandle {
    let size = [image.width, image.height].map(|side| side as usize);
    ctx.load_texture(
        "picture",
        ColorImage::from_rgba_unmultiplied(size, &image.rgba),
        TextureOptions::NEAREST,
    )
}

/// Paints `texture` over all of `rect`, cropping its sides or its top.
pub(crate) fn cover(ui: &Ui, texture: &TextureHandle, rect: Rect, corner_radius: u8) {
    let shown = rect.size() / texture.size_vec2();
    let shown = shown / shown.max_elem();
    let part = Rect::from_min_size(pos2((1.0 - shown.x) / 2.0, 1.0 - shown.y), shown);
    let shape = egui::epaint::RectShape::filled(rect, corner_radius, Color32::WHITE);
    ui.painter().add(shape.with_texture(texture.id(), part));
}

/// Drops every texture, for when another project is opened.
pub(crate) fn forget(ctx: &Context) {
    ctx.data_mut(|data| data.remove::<Shared>(Id::NULL));
}

/// The draft has only the parts that are in use, so the figure gets a pack of its own.
fn figure(project: &Project, look: &Look) -> Image {
    let mut pack = Pack::default();
    pack.figure_colors = project.figure_colors().cloned().unwrap_or_default();
    let fits = |image: &Image| [image.width, image.height] == sheet::SIZE;
    let part = |name: String| media::image(project, &name).ok().filter(fits).map(|image| (name, image));
    pack.images = look.sheets().into_iter().filter_map(part).collect();
    pokelenny_scenes::figure_sheet(&pack, look)
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Figure(Look),
    Image(String),
    Portrait(String),
    Illustration(String),
}

/// The art revision, and the textures made at it.
type Shared = Arc<Mutex<(u64, HashMap<Key, Option<TextureHandle>>)>>;

fn cached(
    ctx: &Context,
    document: &Document,
    key: Key,
    make: impl FnOnce() -> Option<Image>,
) -> Option<TextureHandle> {
    let shared = ctx.data_mut(|data| data.get_temp_mut_or_default::<Shared>(Id::NULL).clone());
    let (revision, textures) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
    if std::mem::replace(revision, document.art_revision()) != document.art_revision()
        || textures.len() > MOST
    {
        textures.clear();
    }
    textures.entry(key).or_insert_with(|| make().map(|image| upload(ctx, &image))).clone()
}
