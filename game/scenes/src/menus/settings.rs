//! The settings screen.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Sound};
use pokelenny_words::tr;

use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Layout, Style, Ui, color};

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
        ui.headline(tr!("settings"), color::GOLD, rest.cut_top(64.0));
        let (done, sample) = (rest.cut_bottom(44.0), rest.cut_bottom(56.0));
        let (switch, sizes) = (
            [tr!("settings-off"), tr!("settings-on")],
            [tr!("settings-normal"), tr!("settings-large"), tr!("settings-largest")],
        );
        let percents: Vec<_> = (1..=10_u8).map(|step| tr!("percent", number = 10 * step)).collect();
        let volumes: Vec<_> =
            [tr!("settings-off")].into_iter().chain(percents.iter().map(String::as_str)).collect();
        let before = game.save.settings;
        let settings = &mut game.save.settings;
        let row = |index| rest.cell(1, 5, 6.0, index);
        settings.music = stepper(ui, row(0), tr!("settings-music"), settings.music, &volumes);
        settings.effects = stepper(ui, row(1), tr!("settings-effects"), settings.effects, &volumes);
        settings.full_screen =
            stepper(ui, row(2), tr!("settings-full-screen"), settings.full_screen.into(), &switch) == 1;
        settings.text_size = stepper(ui, row(3), tr!("settings-text-size"), settings.text_size, &sizes);
        settings.reduced_motion =
            stepper(ui, row(4), tr!("settings-reduced-motion"), settings.reduced_motion.into(), &switch) == 1;
        ui.label(tr!("settings-sample"), Style::new(ui.reading(20.0), color::SLATE).centered(), sample);
        if settings.full_screen != before.full_screen {
            set_fullscreen(settings.full_screen);
        }
        if *settings != before {
            ui.play(Sound::Confirm);
            game.store();
        }
        Next::pop_if(ui.button(tr!("settings-done"), done.centered(240.0, done.h)) || ui.cancelled())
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
