//! One texture for glyphs and small pictures, so that a screen takes few draw calls and bounded memory.

use std::collections::HashMap;

use macroquad::prelude::*;
use pokelenny_pack::{Image, Look, Picture};

use super::Sprite;
use super::filling::Filling;
use super::typeset::Glyph;
use crate::gpu;

/// A picture with a longer side gets a texture of its own.
const LARGEST_SHARED: u32 = 256;
/// The same for a pack's images, of which there can be thousands.
const LARGEST_SHARED_IMAGE: u32 = 32;
/// When there are more textures than this, everything is forgotten and made again as it is drawn.
const MOST_TEXTURES: usize = 48;

/// What a cached picture shows.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Glyph(Glyph),
    /// Its key in the pack, and the bits of its size.
    Formula(String, u32),
    Headline(String),
    Picture(Picture),
    Image(String),
    Figure(Look),
    /// That of the map with this index.
    Minimap(usize),
}

#[derive(Default)]
pub(super) struct Atlas {
    sprites: HashMap<Key, Sprite>,
    /// With the length of its side.
    page: Option<(Texture2D, f32)>,
    /// The page is filled in shelves: this is the free corner on the current one.
    cursor: Vec2,
    shelf_height: f32,
    textures: usize,
}

impl Atlas {
    /// The sprite for `key`, made by `draw` unless it is cached. `scale` is the screen's.
    pub(super) fn get(&mut self, key: Key, scale: f32, draw: impl FnOnce() -> (Image, Vec2)) -> Sprite {
        if let Some(sprite) = self.sprites.get(&key) {
            return sprite.clone();
        }
        if self.textures > MOST_TEXTURES {
            *self = Self::default();
        }
        let (image, bearing) = draw();
        let size = vec2(image.width as f32, image.height as f32);
        let largest = if matches!(key, Key::Image(_)) { LARGEST_SHARED_IMAGE } else { LARGEST_SHARED };
        let (texture, at) = if image.width.max(image.height) > largest {
            self.textures += 1;
            (gpu::texture(&image), Vec2::ZERO)
        } else {
            let (page, at) = self.reserve(size + 1.0, scale);
            gpu::paste(&page, &image, at);
            (page, at)
        };
        let filling = if matches!(key, Key::Picture(_)) { Filling::of(&image) } else { Filling::default() };
        let source = Rect::new(at.x, at.y, size.x, size.y);
        let sprite = Sprite { source, bearing, filling, ..Sprite::whole(&texture) };
        self.sprites.insert(key, sprite.clone());
        sprite
    }

    /// Finds room. A full page is dropped, not overwritten, because this frame may still draw from it.
    fn reserve(&mut self, size: Vec2, scale: f32) -> (Texture2D, Vec2) {
        let side = self.page.as_ref().map_or(0.0, |(_, side)| *side);
        if self.cursor.x + size.x > side {
            self.cursor = vec2(0.0, self.cursor.y + std::mem::take(&mut self.shelf_height));
        }
        if self.cursor.y + size.y > side {
            *self = Self::default();
        }
        let (page, _) = self.page.get_or_insert_with(|| {
            let side = if scale > 1.5 { 2048 } else { 1024 };
            let blank = Image { width: side, height: side, rgba: vec![0; (side * side * 4) as usize].into() };
            (gpu::texture(&blank), side as f32)
        });
        self.shelf_height = self.shelf_height.max(size.y);
        self.cursor.x += size.x;
        (page.clone(), self.cursor - vec2(size.x, 0.0))
    }
}
