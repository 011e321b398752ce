//! Sparks, floating numbers, shakes and flashes. They never hold play up, and use no run's generator.

use std::f32::consts::TAU;

use macroquad::prelude::*;
use macroquad::rand::gen_range;
use pokelenny_pack::Picture;

use super::Ui;

const SPARK_SECONDS: f32 = 0.9;
const FLOAT_SECONDS: f32 = 1.5;

struct Spark {
    at: Vec2,
    velocity: Vec2,
    age: f32,
    icon: Option<Picture>,
    color: Color,
}

struct Floater {
    text: String,
    at: Vec2,
    age: f32,
    color: Color,
}

/// The effects under way on one screen. Positions are in units.
#[derive(Default)]
pub(crate) struct Effects {
    sparks: Vec<Spark>,
    floaters: Vec<Floater>,
    shake: f32,
    flash: Color,
}

impl Effects {
    /// Throws out `count` sparks, every third of them an `icon`.
    pub(crate) fn burst(&mut self, at: Vec2, count: usize, color: Color, icon: Picture) {
        self.sparks.extend((0..count).map(|index| Spark {
            at,
            velocity: Vec2::from_angle(gen_range(0.0, TAU)) * gen_range(90.0, 380.0) - vec2(0.0, 90.0),
            age: gen_range(0.0, 0.3),
            icon: (index % 3 == 0).then_some(icon),
            color,
        }));
    }

    /// Lets `text` rise from `at`.
    pub(crate) fn float(&mut self, text: String, at: Vec2, color: Color) {
        self.floaters.push(Floater { text, at, age: 0.0, color });
    }

    /// Removes the floating numbers, so that new ones do not print over them.
    pub(crate) fn clear_numbers(&mut self) {
        self.floaters.clear();
    }

    /// Shakes by up to this many units, dying away.
    pub(crate) fn shake(&mut self, units: f32) {
        self.shake = units;
    }

    /// Washes the area with `color`, fading from its alpha.
    pub(crate) fn flash(&mut self, color: Color) {
        self.flash = color;
    }

    /// How far to move whatever shakes, this frame.
    pub(crate) fn offset(&self, ui: &Ui) -> Vec2 {
        let wobble = vec2((ui.time * 71.0).sin(), (ui.time * 53.0).cos() * 0.5);
        if ui.settings.reduced_motion { Vec2::ZERO } else { wobble * self.shake }
    }

    /// Moves everything on and draws it. The flash fills `area`.
    pub(crate) fn draw(&mut self, ui: &mut Ui, area: Rect) {
        if ui.settings.reduced_motion {
            self.sparks.clear();
            self.flash.a = 0.0;
        }
        self.shake = (self.shake - 30.0 * ui.dt).max(0.0);
        self.flash.a -= 1.6 * ui.dt;
        if self.flash.a > 0.0 {
            ui.fill(area, self.flash);
        }
        self.sparks.retain(|spark| spark.age < SPARK_SECONDS);
        for spark in &mut self.sparks {
            spark.age += ui.dt;
            spark.velocity += (vec2(0.0, 420.0) - spark.velocity * 2.0) * ui.dt;
            spark.at += spark.velocity * ui.dt;
            let left = 1.0 - spark.age / SPARK_SECONDS;
            match spark.icon {
                Some(icon) => ui.icon(icon, spark.at, 32.0 * left),
                None => ui
                    .fill(Rect::new(spark.at.x, spark.at.y, 2.0 + 7.0 * left, 2.0 + 7.0 * left), spark.color),
            }
        }
        self.floaters.retain(|floater| floater.age < FLOAT_SECONDS);
        for floater in &mut self.floaters {
            floater.age += ui.dt;
            let at = floater.at - vec2(0.0, 44.0 * ui.progress(floater.age, FLOAT_SECONDS));
            let color = floater.color.with_alpha(((FLOAT_SECONDS - floater.age) * 4.0).clamp(0.0, 1.0));
            ui.lettering(&floater.text, color, Rect::new(at.x - 200.0, at.y - 20.0, 400.0, 40.0));
        }
    }
}
