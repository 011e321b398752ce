//! Textures of the pictures of questions, decoded when they are first shown and freed when out of use.

use macroquad::prelude::*;
use pokelenny_pack::{Illustration, Pack};

use super::typeset::{Cache, decode};
use crate::gpu;

/// The pixels that may be decoded before pictures that are out of use are dropped.
const MOST_PIXELS: usize = 2_000_000;

/// By name and by how often they were halved. A damaged picture is remembered as none.
pub(super) struct Gallery(Cache<(String, u32), Option<Texture2D>>);

impl Gallery {
    pub(super) fn new() -> Self {
        Self(Cache::new(MOST_PIXELS))
    }

    /// A texture for drawing `picture` this many pixels wide.
    pub(super) fn get(&mut self, file: &str, picture: &Illustration, width: f32) -> Option<Texture2D> {
        // The graphics card shrinks smoothly by up to a half. Past that it would skip pixels.
        let halvings = ((picture.width as f32 / width.round()) as u32).max(1).ilog2();
        self.0.get((file.to_owned(), halvings), || {
            let Some(image) = decode(&picture.bytes, halvings) else { return (None, 0) };
            (Some(gpu::filtered_texture(&image, FilterMode::Linear)), image.rgba.len() / 4)
        })
    }

    /// Forgets the pictures that differ between the packs.
    pub(super) fn change(&mut self, old: &Pack, new: &Pack) {
        self.0.retain(|(file, _)| old.illustrations.get(file) == new.illustrations.get(file));
    }

    /// Call this between frames.
    pub(super) fn sweep(&mut self) {
        self.0.sweep();
    }
}
