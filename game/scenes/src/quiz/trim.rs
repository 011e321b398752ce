//! What lies over a battle's stage: its small buttons, and the tab that counts the rounds.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Sound};
use pokelenny_words::tr;

use super::bout::Bout;
use super::hud::PLATE_HEIGHT;
use super::stage::plate_width;
use crate::ui::{FINGER, Layout, Style, Ui, color};

/// Returns whether the player pauses.
pub(super) fn show(ui: &mut Ui, bout: &Bout, stage: Rect) -> bool {
    ui.unspoken(|ui| round_tab(ui, bout, stage));
    let below = Rect::new(8.0, PLATE_HEIGHT + 13.0, FINGER, FINGER);
    let pause = match ui.is_short() {
        true => Rect { x: 4.0, y: stage.bottom() - below.bottom(), ..below },
        false if below.bottom() <= stage.h => below,
        false => Rect { x: plate_width(ui) + 14.0, y: 8.0, ..below },
    };
    if ui.settings.read_aloud {
        let is_across = ui.is_short() || ui.is_narrow();
        let x = if is_across { stage.right() - pause.right() } else { pause.right() + 6.0 };
        voice_button(ui, Rect { x, ..pause });
    }
    ui.icon_button(Picture::Pause, tr!("pause"), pause)
}

/// A loudspeaker, which has the screen read again.
fn voice_button(ui: &mut Ui, rect: Rect) {
    ui.panel(Picture::PanelDark, rect);
    for (x, width, height) in
        [(-9.0, 6.0, 8.0), (-4.5, 3.0, 14.0), (-1.5, 3.0, 20.0), (4.0, 2.0, 8.0), (9.0, 2.0, 16.0)]
    {
        ui.fill(rect.centered(width, height).offset(vec2(x, 0.0)), color::PAPER);
    }
    if ui.aside(|ui| ui.target(rect)) {
        ui.play(Sound::Cursor);
        ui.read_again();
    }
    ui.name(tr!("read-again"));
}

/// The tab between stage and question, with a slot for each round.
fn round_tab(ui: &mut Ui, bout: &Bout, stage: Rect) {
    let rounds = bout.verdicts.len();
    let width = (32.0 * rounds as f32).min(if ui.is_short() { 134.0 } else { 150.0 });
    let (y, height) = if ui.is_short() { (PLATE_HEIGHT + 6.0, 32.0) } else { (stage.bottom() - 44.0, 50.0) };
    let tab = Rect { y, ..stage.centered(width + 18.0, height) };
    ui.panel(Picture::PanelDark, tab);
    for (index, verdict) in bout.verdicts.iter().enumerate() {
        let slot = tab.centered(width - 4.0, (height - 14.0).min(28.0)).cell(rounds, 1, 4.0, index);
        let is_current = index == bout.round && verdict.is_none();
        ui.fill(slot, if is_current { color::GOLD } else { color::NAVY });
        let digit = Style::new(slot.h.min(18.0) - 2.0, if is_current { color::INK } else { color::MIST });
        match verdict {
            Some(right) => ui.icon(if *right { Picture::Check } else { Picture::Cross }, slot.center(), 22.0),
            None if rounds < 10 => ui.label(&(index + 1).to_string(), digit.bold().centered(), slot),
            None => {}
        }
    }
}
