//! What a frame is drawn on, and how large a unit is there.

use macroquad::prelude::*;

/// The units that a tall screen and a wide one have at least, unless that would make a unit less than a point.
const USUAL: [Vec2; 2] = [vec2(420.0, 760.0), vec2(800.0, 600.0)];
/// The units that they have in any case: a small phone, upright and sideways.
const LEAST: [Vec2; 2] = [vec2(320.0, 568.0), vec2(568.0, 320.0)];
/// The most that text to be read is enlarged beyond its unit.
const MOST_READING: f32 = 2.0;

#[derive(Clone, Default)]
pub(crate) struct Surface {
    /// The window, unless there is one.
    pub(crate) target: Option<RenderTarget>,
    pub(crate) pixels: Vec2,
    /// Pixels in a point, or CSS pixel. It is 0 for a picture, which nobody touches.
    pub(crate) density: f32,
}

impl Surface {
    pub(crate) fn window() -> Self {
        Self { target: None, pixels: miniquad::window::screen_size().into(), density: screen_dpi_scale() }
    }

    pub(crate) fn picture(target: &RenderTarget) -> Self {
        Self { target: Some(target.clone()), pixels: target.texture.size(), density: 0.0 }
    }

    /// The pixels in a unit, and how much text to be read is enlarged besides. The browser's `zoom` and the
    /// `text_size` enlarge everything as far as the screen has room, and from there on that text alone.
    pub(super) fn scale(&self, zoom: f32, text_size: f32) -> (f32, f32) {
        let fit = |units: [Vec2; 2]| {
            (self.pixels / units[usize::from(self.pixels.x >= self.pixels.y)]).min_element().max(0.1)
        };
        let (plain, most) = ((fit(USUAL) * zoom).max(self.density), fit(LEAST));
        // A screen that is smaller than any phone shrinks everything, unless zooming has made it so.
        let wanted = text_size * if zoom > 1.0 { plain } else { plain.min(most) };
        let scale = wanted.min(most);
        (scale, (wanted / scale).min(MOST_READING))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scale(points: [f32; 2], density: f32, zoom: f32, text_size: f32) -> (f32, f32) {
        Surface { target: None, pixels: Vec2::from(points) * density, density }.scale(zoom, text_size)
    }

    #[test]
    fn a_unit_on_a_phone_is_a_point() {
        for points in [[320.0, 568.0], [568.0, 320.0], [390.0, 664.0], [844.0, 390.0]] {
            assert_eq!(scale(points, 3.0, 1.0, 1.0), (3.0, 1.0));
        }
    }

    #[test]
    fn text_doubles_on_any_screen_by_the_setting_or_by_zooming() {
        let text = |(scale, reading): (f32, f32)| scale * reading;
        for points in [[320.0, 568.0], [390.0, 664.0], [1280.0, 800.0], [1920.0, 1080.0]] {
            let plain = text(scale(points, 1.0, 1.0, 1.0));
            assert!((text(scale(points, 1.0, 1.0, 2.0)) / plain - 2.0).abs() < 0.001);
            assert!((text(scale(points.map(|it| it / 2.0), 2.0, 2.0, 1.0)) / plain - 2.0).abs() < 0.001);
        }
    }
}
