//! What drifts across a map. Each speck's place follows from its number and the time, so there is no state.

use macroquad::prelude::*;
use pokelenny_pack::Weather;

use crate::ui::Layout;

/// One kind of speck. Lengths are in pixels of the figures' art.
struct Specks {
    /// How many there are in 100,000 square pixels.
    density: f32,
    size: Vec2,
    velocity: Vec2,
    sway: f32,
    colors: [u32; 2],
    alpha: f32,
    twinkles: bool,
}

fn specks(weather: Weather) -> Option<Specks> {
    let (density, size, velocity, sway, colors, alpha, twinkles) = match weather {
        Weather::Petals => (45.0, (2.0, 2.0), (-16.0, 18.0), 7.0, [0xfdd6df, 0xf5a0be], 1.0, false),
        Weather::Rain => (150.0, (1.0, 7.0), (-30.0, 260.0), 0.0, [0xc4ecfa, 0x7f97cc], 0.6, false),
        Weather::Leaves => (30.0, (3.0, 2.0), (22.0, 24.0), 9.0, [0xe07c2e, 0xcf4444], 1.0, false),
        Weather::Sand => (70.0, (5.0, 1.0), (150.0, 12.0), 3.0, [0xfaf0d2, 0xb8946a], 0.6, false),
        Weather::Mist => (20.0, (64.0, 14.0), (7.0, 0.0), 5.0, [0xffffff, 0xb0efd6], 0.04, false),
        Weather::Fireflies => (40.0, (2.0, 2.0), (2.0, -3.0), 12.0, [0xfff3a8, 0xbfe68a], 1.0, true),
        Weather::Snow => (120.0, (2.0, 2.0), (-8.0, 26.0), 5.0, [0xffffff, 0xc4ecfa], 0.95, false),
        Weather::Sparkles => (50.0, (2.0, 2.0), (0.0, -12.0), 3.0, [0xfff3a8, 0xffffff], 1.0, true),
        _ => return None,
    };
    Some(Specks { density, size: size.into(), velocity: velocity.into(), sway, colors, alpha, twinkles })
}

/// A number from 0 to 1 that looks random, and is always the same for `seed`.
fn noise(seed: u32) -> f32 {
    let mixed = (seed ^ seed << 13).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 8) as f32 / (1 << 24) as f32
}

/// Draws `weather` over `view`, in the world's pixels, of which `dot` make one pixel of a figure.
pub(super) fn draw(weather: Weather, seconds: f32, view: Rect, dot: f32, fill: impl Fn(Rect, Color)) {
    let Some(specks) = specks(weather) else { return };
    let (corner, field) = (view.point() / dot - specks.size, view.size() / dot + specks.size);
    for index in 0..(specks.density * field.x * field.y / 100_000.0) as u32 {
        let [x, y, pace] = [1, 2, 3].map(|part| noise(index * 3 + part));
        let phase = seconds * (1.0 + pace) + x * 40.0;
        let alpha = specks.alpha * if specks.twinkles { (phase * 1.3).sin() } else { 1.0 };
        if alpha <= 0.0 {
            continue;
        }
        let drift = specks.velocity * seconds * (0.7 + 0.6 * pace)
            + vec2(phase.sin(), (phase * 0.7).cos() * 0.4) * specks.sway;
        let at = (corner + (vec2(x, y) * field + drift - corner).rem_euclid(field)).round() * dot;
        let color = Color::from_hex(specks.colors[index as usize % 2]).with_alpha(alpha);
        let speck = Rect::new(at.x, at.y, specks.size.x * dot, specks.size.y * dot);
        fill(speck, color);
        if specks.twinkles {
            fill(speck.inset(-dot), color.with_alpha(alpha * 0.3));
        } else if weather == Weather::Mist {
            for (width, height) in [(0.6, 1.5), (1.3, 0.6), (1.5, 0.25)] {
                fill(speck.centered(speck.w * width, speck.h * height), color);
            }
        }
    }
}
