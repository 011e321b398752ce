//! Sprites, frames and rectangles.

use macroquad::prelude::*;
use pokelenny_pack::{Image, Look, Opponent, Picture, sheet};
use pokelenny_rules::quiz::Direction;

use super::atlas::Key;
use super::{Layout, Sprite, Ui, color, contrast};
use crate::figure::figure_sheet;
use crate::gpu::{self, Blend};

impl Ui {
    /// `rect` in whole pixels, on the side of the screen where the player sees it.
    pub(super) fn pixels(&self, rect: Rect) -> Rect {
        let rect = self.as_seen(rect);
        // Centring puts edges on exact halves of a pixel, where two neighbours could round apart and leave a gap.
        let snap = |point: Vec2| (point * self.scale + 0.493).floor();
        let (from, to) = (snap(rect.point()), snap(rect.point() + rect.size()));
        Rect::new(from.x, from.y, to.x - from.x, to.y - from.y)
    }

    /// The size in units nearest to `wanted` at which a pixel of art is a whole number of pixels.
    pub(crate) fn crisp(&self, wanted: f32) -> f32 {
        (wanted * self.scale).round().max(1.0) / self.scale
    }

    /// Runs `draw` with everything outside `rect` hidden.
    pub(crate) fn clipped<T>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = outer.intersect(rect).unwrap_or_default();
        let result = draw(self);
        self.clip = outer;
        result
    }

    /// Runs `draw` for each piece of what is not hidden and lies outside the `holes`.
    pub(crate) fn around(&mut self, holes: &[Rect], draw: &impl Fn(&Self)) {
        let Some((&hole, others)) = holes.split_first() else { return draw(self) };
        let Some(hole) = self.shown(hole) else { return self.around(others, draw) };
        let mut rest = self.clip;
        let (above, below) = (rest.cut_top(hole.y - rest.y), rest.cut_bottom(rest.bottom() - hole.bottom()));
        let (left, right) = (rest.cut_left(hole.x - rest.x), rest.cut_right(rest.right() - hole.right()));
        for piece in [above, below, left, right] {
            self.clipped(piece, |ui| ui.around(others, draw));
        }
    }

    /// The part of `rect` that is not hidden.
    pub(crate) fn shown(&self, rect: Rect) -> Option<Rect> {
        self.clip.intersect(rect)
    }

    /// Stretches `sprite` over `rect`. On a screen that is laid out from the right, it faces the other way.
    pub(crate) fn blit(&self, sprite: &Sprite, rect: Rect, tint: Color) {
        let Rect { x, w, .. } = sprite.source;
        let source =
            if self.is_reflected { Rect { x: x + w, w: -w, ..sprite.source } } else { sprite.source };
        sprite.draw(source, self.pixels(rect), self.pixels(self.clip), tint);
    }

    pub(crate) fn fill(&self, rect: Rect, color: Color) {
        gpu::fill(self.pixels(rect), self.pixels(self.clip), color);
    }

    /// Darkens all that has been drawn, to set a dialog off.
    pub(crate) fn dim(&mut self) {
        self.fill(self.screen, color::NIGHT.with_alpha(if self.settings.high_contrast { 0.95 } else { 0.6 }));
    }

    pub(crate) fn picture(&mut self, picture: Picture) -> Sprite {
        self.packed(Key::Picture(picture), picture.name())
    }

    /// The pack's image of this name.
    pub(crate) fn image(&mut self, name: &str) -> Sprite {
        self.packed(Key::Image(name.to_owned()), name)
    }

    fn packed(&mut self, key: Key, name: &str) -> Sprite {
        let blank = || Image { width: 3, height: 3, rgba: vec![0; 36].into() };
        let image = || self.pack.images.get(name).cloned().unwrap_or_else(blank);
        self.atlas.get(key, self.scale, || (image(), Vec2::ZERO))
    }

    /// The `image` of the map with this index. Among the other pictures, it needs no draw call of its own.
    pub(crate) fn minimap(&mut self, map: usize, image: &Image) -> Sprite {
        self.atlas.get(Key::Minimap(map), self.scale, || (image.clone(), Vec2::ZERO))
    }

    /// The whole sheet of `look`.
    fn sheet(&mut self, look: &Look) -> Sprite {
        self.atlas.get(Key::Figure(look.clone()), self.scale, || (figure_sheet(&self.pack, look), Vec2::ZERO))
    }

    /// The large figure of `look`, facing left.
    pub(crate) fn figure(&mut self, look: &Look) -> Sprite {
        let [x, y, width, height] = sheet::BATTLE.map(|it| it as f32);
        self.sheet(look).part(Rect::new(x, y, width, height))
    }

    /// One frame of the walking figure of `look`.
    pub(crate) fn walker(&mut self, look: &Look, facing: Direction, stride: usize) -> Sprite {
        let [width, height] = sheet::WALK_FRAME.map(|side| side as f32);
        self.sheet(look).part(Rect::new(
            stride as f32 * width,
            facing as usize as f32 * height,
            width,
            height,
        ))
    }

    /// The portrait of `opponent`, or else their large figure.
    pub(crate) fn likeness(&mut self, opponent: &Opponent) -> Sprite {
        match &opponent.portrait {
            Some(name) => {
                let portrait = self.image(name);
                self.upright(portrait)
            }
            None => self.figure(&opponent.look),
        }
    }

    /// The largest size within `room` at which `sprite` stays crisp.
    pub(super) fn fitted(&self, sprite: &Sprite, room: Vec2) -> Vec2 {
        let fit = (room / sprite.size()).min_element() * self.scale;
        sprite.size() * if fit >= 1.0 { (fit + 0.01).floor() } else { fit } / self.scale
    }

    /// Draws `sprite` as large as fits, standing on the bottom of `rect`, and returns where it went.
    pub(crate) fn stand(&self, sprite: &Sprite, rect: Rect, tint: Color) -> Rect {
        let size = self.fitted(sprite, rect.size());
        let to = Rect { y: rect.bottom() - size.y, ..rect.centered(size.x, size.y) };
        self.blit(sprite, to, tint);
        to
    }

    /// Fills `rect` with `sprite`, cropped at the sides and by `top_share` of the excess at the top.
    pub(crate) fn cover(&mut self, sprite: &Sprite, rect: Rect, top_share: f32) {
        let fit = (rect.size() / sprite.size()).max_element() * self.scale;
        let size = sprite.size() * if fit > 1.0 { (fit - 0.001).ceil() } else { fit } / self.scale;
        let to = Rect { y: rect.y - (size.y - rect.h) * top_share, ..rect.centered(size.x, size.y) };
        gpu::blend(Blend::Copy);
        self.clipped(rect, |ui| ui.blit(&ui.upright(sprite.clone()), to, WHITE));
        gpu::blend(Blend::Over);
        if self.settings.high_contrast {
            self.fill(rect, BLACK.with_alpha(0.7));
        }
    }

    /// Draws an icon about `size` units wide around `center`.
    pub(crate) fn icon(&mut self, icon: Picture, center: Vec2, size: f32) {
        let (sprite, side) = (self.picture(icon), 16.0 * self.crisp(size / 16.0));
        let to = Rect::new(center.x - side / 2.0, center.y - side / 2.0, side, side);
        self.blit(&self.upright(sprite), to, WHITE);
    }

    /// Draws a nine-slice frame around and behind `rect`.
    pub(crate) fn panel(&mut self, frame: Picture, rect: Rect) {
        self.tinted_panel(frame, rect, WHITE);
    }

    /// The part of such a panel through which nothing shows, as the player sees it. It ends on whole pixels, so that
    /// what is drawn [around](Self::around) it has no seams.
    pub(crate) fn hidden_by(&mut self, frame: Picture, rect: Rect) -> Option<Rect> {
        let margin = self.panel_corner(rect) * 3.0 / 8.0 + 1.0;
        self.picture(frame).filling.is_opaque.then(|| self.units(self.pixels(rect.inset(margin))))
    }

    fn panel_corner(&self, rect: Rect) -> f32 {
        (8.0 * self.crisp(1.8)).min(rect.w / 2.0).min(rect.h / 2.0)
    }

    pub(crate) fn tinted_panel(&mut self, frame: Picture, rect: Rect, tint: Color) {
        if self.settings.high_contrast {
            return contrast::panel(frame, rect, tint)
                .into_iter()
                .for_each(|(part, color)| self.fill(part, color));
        }
        let (sprite, corner) = (self.picture(frame), self.panel_corner(rect));
        let xs = [rect.x, rect.x + corner, rect.right() - corner, rect.right()];
        let ys = [rect.y, rect.y + corner, rect.bottom() - corner, rect.bottom()];
        for index in 0..9 {
            let (column, row) = (index % 3, index / 3);
            let slice = Rect::new(0.0, 0.0, sprite.size().x, sprite.size().y).cell(3, 3, 0.0, index);
            let to = Rect::new(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]);
            match sprite.filling.middle.filter(|_| index == 4) {
                Some(plain) => self.fill(to, Color::from_vec(plain.to_vec() * tint.to_vec())),
                None => self.blit(&sprite.part(slice), to, tint),
            }
        }
    }

    /// Draws the shadow of something `width` units wide that stands at `feet`.
    pub(crate) fn shadow(&mut self, feet: Vec2, width: f32) {
        let oval = Rect::new(feet.x - width / 2.0, feet.y - width * 0.16, width, width * 0.22);
        self.oval(oval, color::NIGHT.with_alpha(0.3));
    }

    /// Fills an ellipse in steps, as pixel art would.
    pub(crate) fn oval(&mut self, rect: Rect, color: Color) {
        let dot = self.crisp(2.25);
        let rows = (rect.h / dot).round().max(1.0) as usize;
        for row in 0..rows {
            let from_middle = (2 * row + 1) as f32 / rows as f32 - 1.0;
            let width = (rect.w * (1.0 - from_middle.powi(2)).sqrt() / dot).round() * dot;
            let strip = rect.cell(1, rows, 0.0, row);
            self.fill(strip.centered(width, strip.h), color);
        }
    }

    /// Draws slowly turning rays out to `radius`. They are not clipped.
    pub(crate) fn rays(&mut self, center: Vec2, radius: f32, color: Color) {
        const RAYS: u8 = 12;
        let step = std::f32::consts::TAU / f32::from(RAYS);
        let center = self.pixels(Rect::new(center.x, center.y, 0.0, 0.0)).point();
        let tip = |angle: f32| center + Vec2::from_angle(angle + self.time * 0.3) * radius * self.scale;
        for angle in (0..RAYS).map(|ray| f32::from(ray) * step) {
            gpu::plain_quad([center, tip(angle), tip(angle + step / 2.0), center], color);
        }
    }
}
