//! The settings screen.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Sound};
use pokelenny_words::tr;

use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::settings::{Settings, TEXT_SIZES};
use crate::ui::{FINGER, Layout, Style, Ui, color};

const ROW: f32 = 46.0;
const GAP: f32 = 6.0;

pub(crate) struct SettingsMenu;

impl Screen for SettingsMenu {
    fn name(&self, _game: &Game) -> &'static str {
        "Settings"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        ui.dim();
        let (room, padding) = (ui.screen.inset(if ui.is_short() { 4.0 } else { 8.0 }), ui.margin(24.0));
        let (device, heading) = (ui.device, if ui.is_short() { 40.0 } else { 64.0 });
        let rows = (5 + u8::from(device.has_full_screen) + u8::from(device.has_voice)) as f32 * (ROW + GAP);
        let style = Style::new(ui.reading(20.0), color::SLATE).centered();
        let width = room.w.min(520.0);
        let height = rows + ui.text_height(tr!("settings-sample"), style, width - 2.0 * padding) + 2.0 * GAP;
        let panel = room.centered(width, (heading + height + FINGER + GAP + 2.0 * padding).min(room.h));
        ui.panel(Picture::Panel, panel);
        let mut rest = panel.inset(padding);
        ui.headline(tr!("settings"), color::GOLD, rest.cut_top(heading));
        let done = rest.cut_bottom(FINGER);
        rest.cut_bottom(GAP);
        let before = game.save.settings;
        ui.scrolled(rest, height, |ui, mut rest| {
            steppers(ui, &mut game.save.settings, rest.cut_top(rows));
            ui.unspoken(|ui| ui.label(tr!("settings-sample"), style, rest));
        });
        if game.save.settings != before {
            ui.play(Sound::Confirm);
            game.store();
        }
        Next::pop_if(ui.button(tr!("settings-done"), done.centered(240.0, done.h)) || ui.cancelled())
    }
}

fn steppers(ui: &mut Ui, settings: &mut Settings, mut rest: Rect) {
    let mut row = || Rect { h: ROW, ..rest.cut_top(ROW + GAP) };
    let percent = |number: u8| tr!("percent", number);
    let volumes: Vec<_> =
        [tr!("settings-off").to_owned()].into_iter().chain((1..=10).map(|step| percent(10 * step))).collect();
    settings.music = stepper(ui, row(), tr!("settings-music"), settings.music, &volumes);
    settings.effects = stepper(ui, row(), tr!("settings-effects"), settings.effects, &volumes);
    let device = ui.device;
    if device.has_full_screen {
        let was = device.is_full_screen.unwrap_or(settings.full_screen);
        match (switch(ui, row(), tr!("settings-full-screen"), was, false), device.is_full_screen) {
            (is, None) => settings.full_screen = is,
            (is, Some(_)) if is != was => set_fullscreen(is),
            _ => {}
        }
    }
    settings.text_size =
        stepper(ui, row(), tr!("settings-text-size"), settings.text_size, &TEXT_SIZES.map(percent));
    let name = tr!("settings-reduced-motion");
    settings.reduced_motion = switch(ui, row(), name, settings.reduced_motion, device.reduced_motion);
    let name = tr!("settings-high-contrast");
    settings.high_contrast = switch(ui, row(), name, settings.high_contrast, device.high_contrast);
    if device.has_voice {
        settings.read_aloud = switch(ui, row(), tr!("settings-read-aloud"), settings.read_aloud, false);
    }
}

/// A row that is on or off, unless the system has it on in any case.
fn switch(ui: &mut Ui, rect: Rect, name: &str, is_on: bool, is_forced: bool) -> bool {
    if is_forced {
        stepper(ui, rect, name, 0, &[tr!("settings-system").to_owned()]);
        return is_on;
    }
    stepper(ui, rect, name, is_on.into(), &[tr!("settings-off"), tr!("settings-on")].map(str::to_owned)) == 1
}

/// A row that steps through `labels` with its arrows or the arrow keys, and goes round when pressed.
fn stepper(ui: &mut Ui, rect: Rect, name: &str, value: u8, labels: &[String]) -> u8 {
    let last = labels.len() as u8 - 1;
    let value = value.min(last);
    let mut rest = Rect { w: rect.w - if rect.w > 400.0 { 8.0 } else { 0.0 }, ..rect };
    let (more, shown, less) = (rest.cut_right(FINGER), rest.cut_right(rect.w * 0.18), rest.cut_right(FINGER));
    let clicks = [ui.clicked(less), ui.clicked(more)];
    let response = ui.control(rect);
    ui.button_frame(rect, response.focused);
    rest.cut_left(if rect.w > 400.0 { 26.0 } else { 19.0 });
    let style = Style::new(18.0, color::INK).bold();
    ui.label(name, style, rest.centered(rest.w, rest.h - 8.0));
    ui.label(&labels[usize::from(value)], style.centered(), shown.centered(shown.w + 24.0, shown.h - 8.0));
    let [(back, back_sign), (forward, forward_sign)] = ui.back_and_forward();
    for (sign, rect, has_room) in [(back_sign, less, value > 0), (forward_sign, more, value < last)] {
        ui.label(
            sign,
            Style::new(18.0, color::INK.with_alpha(if has_room { 1.0 } else { 0.2 })).centered(),
            rect,
        );
    }
    let mut key = |key| response.focused && ui.input.take_key(&[key]);
    if clicks[0] || key(back) {
        value.saturating_sub(1)
    } else if clicks[1] || key(forward) {
        (value + 1).min(last)
    } else {
        (value + u8::from(response.pressed)) % (last + 1)
    }
}
