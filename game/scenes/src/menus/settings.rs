//! The settings screen.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Sound};

use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Layout, Style, Ui, color};

const SWITCH: &[&str] = &["Off", "On"];
const TEXT_SIZES: &[&str] = &["Normal", "Large", "Largest"];
const VOLUMES: &[&str] = &["Off", "10%", "20%", "30%", "40%", "50%", "60%", "70%", "80%", "90%", "100%"];

pub(crate) struct SettingsMenu;

impl Screen for SettingsMenu {
    fn name(&self, _game: &Game) -> &'static str {
        "Settings"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        ui.dim();
        let panel = ui.screen.centered((ui.screen.w - 16.0).min(520.0), 490.0);
        ui.panel(Picture::Panel, panel);
        let mut rest = panel.inset(24.0);
        ui.headline("Settings", color::GOLD, rest.cut_top(64.0));
        let (done, sample) = (rest.cut_bottom(44.0), rest.cut_bottom(56.0));
        let before = game.save.settings;
        let settings = &mut game.save.settings;
        let row = |index| rest.cell(1, 5, 6.0, index);
        settings.music = stepper(ui, row(0), "Music", settings.music, VOLUMES);
        settings.effects = stepper(ui, row(1), "Effects", settings.effects, VOLUMES);
        settings.full_screen = stepper(ui, row(2), "Full screen", settings.full_screen.into(), SWITCH) == 1;
        settings.text_size = stepper(ui, row(3), "Text size", settings.text_size, TEXT_SIZES);
        settings.reduced_motion =
            stepper(ui, row(4), "Reduced motion", settings.reduced_motion.into(), SWITCH) == 1;
        ui.label("Questions look like this.", Style::new(ui.reading(20.0), color::SLATE).centered(), sample);
        if settings.full_screen != before.full_screen {
            set_fullscreen(settings.full_screen);
        }
        if *settings != before {
            ui.play(Sound::Confirm);
            game.store();
        }
        Next::pop_if(ui.button("Done", done.centered(240.0, done.h)) || ui.cancelled())
    }
}

/// A row that steps through `labels` with its arrows or the arrow keys, and goes round when pressed.
fn stepper(ui: &mut Ui, rect: Rect, name: &str, value: u8, labels: &[&str]) -> u8 {
    let last = labels.len() as u8 - 1;
    let value = value.min(last);
    let mut rest = rect.centered(rect.w - 16.0, rect.h);
    let (more, shown, less) = (rest.cut_right(40.0), rest.cut_right(90.0), rest.cut_right(40.0));
    let clicks = [ui.clicked(less), ui.clicked(more)];
    let response = ui.control(rect);
    ui.button_frame(rect, response.focused);
    rest.cut_left(18.0);
    let style = Style::new(18.0, color::INK).bold();
    ui.label(name, style, rest);
    ui.label(labels[usize::from(value)], style.centered(), shown);
    for (arrow, rect, has_room) in [("◀", less, value > 0), ("▶", more, value < last)] {
        ui.label(
            arrow,
            Style::new(18.0, color::INK.with_alpha(if has_room { 1.0 } else { 0.2 })).centered(),
            rect,
        );
    }
    let mut key = |key| response.focused && ui.input.take_key(&[key]);
    if clicks[0] || key(KeyCode::Left) {
        value.saturating_sub(1)
    } else if clicks[1] || key(KeyCode::Right) {
        (value + 1).min(last)
    } else {
        (value + u8::from(response.pressed)) % (last + 1)
    }
}
