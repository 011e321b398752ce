//! Shows the editor's egui frames through egui-macroquad.
//!
//! egui-macroquad offers no way to correct input before egui acts on it, and its own types the letters of
//! shortcuts, drops F-keys and barely scrolls. So the editor runs an egui context of its own, and
//! egui-macroquad's context only relays the finished meshes and their textures to the screen.

use std::collections::HashMap;

use egui::emath::TSTransform;
use egui::epaint::Primitive;
use egui::{Context, FullOutput, LayerId, TextureId, TexturesDelta};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, RawId};
use macroquad::texture::Texture2D;
use macroquad::window::get_internal_gl;

pub(super) struct Canvas {
    /// The relay's copy of each of the editor's textures.
    copies: HashMap<TextureId, TextureId>,
    /// egui-macroquad's, and the one that told its number.
    subscribers: [usize; 2],
}

impl Canvas {
    pub(super) fn new() -> Self {
        // Subscribers are numbered in order, and egui-macroquad takes the next when it is first used.
        let before = register_input_subscriber();
        egui_macroquad::cfg(|_| {});
        Self { copies: HashMap::new(), subscribers: [before, before + 1] }
    }

    /// Keeps input from egui-macroquad. Call it on every frame, drawn or not.
    pub(super) fn discard_input(&self) {
        self.subscribers.into_iter().for_each(|it| repeat_all_miniquad_input(&mut Deaf, it));
    }

    /// Draws `texture` wherever the editor has used `id`. The caller keeps the texture alive.
    pub(super) fn substitute(&mut self, id: TextureId, texture: &Texture2D) {
        let handle = texture.raw_miniquad_id();
        // SAFETY: this is macroquad's thread, nothing else borrows its context, and only a number is read.
        #[expect(unsafe_code, reason = "macroquad has no safe way to name a texture to egui")]
        let raw = unsafe { get_internal_gl().quad_context.texture_raw_id(handle) };
        #[allow(irrefutable_let_patterns, reason = "macOS has a second kind")]
        if let RawId::OpenGl(name) = raw {
            self.copies.insert(id, TextureId::User(name.into()));
        }
    }

    pub(super) fn draw(&mut self, ctx: &Context, output: FullOutput) {
        let mut primitives = ctx.tessellate(output.shapes, output.pixels_per_point);
        egui_macroquad::ui(|relay| {
            self.copy_textures(relay, &output.textures_delta);
            relay.set_cursor_icon(output.platform_output.cursor_icon);
            let scale = TSTransform::from_scaling(output.pixels_per_point / relay.pixels_per_point());
            for clipped in primitives.drain(..) {
                if let Primitive::Mesh(mut mesh) = clipped.primitive
                    && let Some(&copy) = self.copies.get(&mesh.texture_id)
                {
                    mesh.texture_id = copy;
                    mesh.transform(scale);
                    let painter = relay.layer_painter(LayerId::background());
                    painter.with_clip_rect(scale * clipped.clip_rect).add(mesh);
                }
            }
            for copy in output.textures_delta.free.iter().filter_map(|id| self.copies.remove(id)) {
                relay.tex_manager().write().free(copy);
            }
        });
        egui_macroquad::draw();
    }

    fn copy_textures(&mut self, relay: &Context, changes: &TexturesDelta) {
        let manager = relay.tex_manager();
        let mut manager = manager.write();
        for (id, change) in &changes.set {
            if let Some(&copy) = self.copies.get(id) {
                manager.set(copy, change.clone());
            } else {
                self.copies.insert(*id, manager.alloc(String::new(), change.image.clone(), change.options));
            }
        }
    }
}

struct Deaf;

impl EventHandler for Deaf {
    fn update(&mut self) {}

    fn draw(&mut self) {}
}
