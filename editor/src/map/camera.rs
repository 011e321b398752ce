//! Which part of the map is shown, and how large.

use egui::{Pos2, Rect, Vec2, vec2};
use pokelenny_pack::World;

use super::cell::Cell;

/// The widest that a cell is shown, in points.
const CLOSEST: f32 = 192.0;
/// The least width of a cell when the view goes to one, in points.
const READABLE: f32 = 32.0;
/// The room around a map that is shown whole, in points.
const MARGIN: f32 = 16.0;

pub(super) struct Camera {
    /// The map's pixel that is in the middle of the view.
    centre: Pos2,
    /// Points for each of the map's pixels.
    zoom: f32,
    /// Whether the whole map is kept in view, as it is until the designer pans or zooms.
    pub(super) fits: bool,
    pub(super) screen: Rect,
    /// The sizes of a cell and of the map, in the map's pixels.
    cell: Vec2,
    map: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            centre: Pos2::ZERO,
            zoom: 1.0,
            fits: true,
            screen: Rect::ZERO,
            cell: Vec2::splat(1.0),
            map: Vec2::splat(1.0),
        }
    }
}

impl Camera {
    /// Sets the place on the screen and the map for this pass.
    pub(super) fn frame(&mut self, screen: Rect, world: &World) {
        // The picture stays still when a panel opens beside it.
        self.centre += (screen.center() - self.screen.center()) / self.zoom;
        (self.screen, self.cell) = (screen, Vec2::from(world.tile_size.map(|it| it as f32)));
        self.map = self.cell * vec2(world.width as f32, world.height as f32);
        if self.fits {
            (self.centre, self.zoom) = ((self.map / 2.0).to_pos2(), self.fitting_zoom());
        }
    }

    fn fitting_zoom(&self) -> f32 {
        let room = (self.screen.size() - Vec2::splat(2.0 * MARGIN)).max(Vec2::splat(MARGIN));
        (room / self.map).min_elem().min(CLOSEST / self.cell.x)
    }

    pub(super) fn zoom(&self) -> f32 {
        self.zoom
    }

    /// Zooms, keeping the map still under the point `anchor`.
    pub(super) fn zoom_by(&mut self, factor: f32, anchor: Pos2) {
        let pixel = self.to_map(anchor);
        self.zoom = (self.zoom * factor).clamp(self.fitting_zoom() / 2.0, CLOSEST / self.cell.x);
        self.look_at(pixel - (anchor - self.screen.center()) / self.zoom);
    }

    /// Moves the map by some points.
    pub(super) fn pan(&mut self, points: Vec2) {
        self.look_at(self.centre - points / self.zoom);
    }

    /// Keeps the picture still while the map's cells are renumbered.
    pub(super) fn shift(&mut self, [x, y]: Cell) {
        self.centre += vec2(x as f32, y as f32) * self.cell;
    }

    pub(super) fn centre_on(&mut self, [x, y]: Cell) {
        self.zoom = self.zoom.max(READABLE / self.cell.x);
        self.look_at((vec2(x as f32 + 0.5, y as f32 + 0.5) * self.cell).to_pos2());
    }

    /// The middle of the view stays on the map, so that the map cannot be lost.
    fn look_at(&mut self, pixel: Pos2) {
        (self.centre, self.fits) = (pixel.clamp(Pos2::ZERO, self.map.to_pos2()), false);
    }

    fn to_map(&self, point: Pos2) -> Pos2 {
        self.centre + (point - self.screen.center()) / self.zoom
    }

    /// What is shown, in the map's pixels.
    pub(super) fn view(&self) -> Rect {
        Rect::from_min_max(self.to_map(self.screen.min), self.to_map(self.screen.max))
    }

    pub(super) fn cell_at(&self, point: Pos2) -> Cell {
        let cell = (self.to_map(point).to_vec2() / self.cell).floor();
        [cell.x as i32, cell.y as i32]
    }

    /// Where a cell is on the screen.
    pub(super) fn rect(&self, [x, y]: Cell) -> Rect {
        let corner = (vec2(x as f32, y as f32) * self.cell - self.centre.to_vec2()) * self.zoom;
        Rect::from_min_size(self.screen.center() + corner, self.cell * self.zoom)
    }

    /// Where the map is on the screen.
    pub(super) fn map_rect(&self) -> Rect {
        Rect::from_min_size(self.rect([0, 0]).min, self.map * self.zoom)
    }
}
