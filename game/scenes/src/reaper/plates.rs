//! The two fighters' names, HP and stats, and the level between them.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_pack::reaper::Upgrade;
use pokelenny_rules::reaper::{Phase, Run};
use pokelenny_words::tr;

use super::phrasing;
use crate::ui::{FINGER, Layout, Style, Ui, color, grouped};

pub(super) const HEIGHT: f32 = 86.0;

/// The HP on show, which trails the run's until a blow has landed.
pub(super) struct Plates {
    /// The player's and the enemy's.
    hp: [u64; 2],
    /// How full their bars are.
    shares: [f32; 2],
}

impl Plates {
    pub(super) fn new(run: &Run) -> Self {
        let hp = [run.hp(), run.foe().hp];
        Self { hp, shares: [0, 1].map(|side| hp[side] as f32 / most(run)[side] as f32) }
    }

    pub(super) fn catch_up(&mut self, run: &Run) {
        self.hp = [run.hp(), run.foe().hp];
    }

    /// Draws them along the top of `stage`. Returns whether the pause button was clicked.
    pub(super) fn draw(&mut self, ui: &mut Ui, run: &Run, stage: Rect, shows_enemy: bool) -> bool {
        let is_low = stage.h < HEIGHT + 12.0;
        let mut top = if is_low { stage.inset(2.0).cut_top(48.0) } else { stage.inset(6.0).cut_top(HEIGHT) };
        let width = if ui.is_narrow() { (top.w - 64.0) / 2.0 } else { (top.w * 0.25).clamp(186.0, 260.0) };
        let (left, right) = (top.cut_left(width), top.cut_right(width));
        let stats = [
            (Picture::Sword, tr!("percent", number = run.stat(Upgrade::Atk))),
            (Picture::Shield, tr!("percent", number = run.stat(Upgrade::Def))),
            (Picture::Clover, tr!("percent", number = run.stat(Upgrade::Luck))),
        ];
        ui.aside(|ui| ui.together(|ui| self.plate(ui, run, 0, &stats, left)));
        if shows_enemy {
            let def = tr!("percent", number = run.foe().kind.def_percent);
            let stats = [(Picture::Sword, phrasing::range(run.threat())), (Picture::Shield, def)];
            ui.aside(|ui| ui.together(|ui| self.plate(ui, run, 1, &stats, right)));
        }
        let (level, pause) = if ui.is_narrow() {
            let mut column = top.centered(58.0, top.h);
            (column.cut_top(top.h - FINGER - 2.0), column.cut_bottom(FINGER))
        } else {
            let mut row = Rect { y: top.y, ..top.centered(176.0, FINGER) };
            (row.cut_left(128.0), row.cut_right(44.0))
        };
        ui.panel(Picture::PanelDark, level);
        let text = match ui.is_narrow() {
            _ if run.is_duel() => tr!("duel").to_owned(),
            true => tr!("level-short", level = run.level()),
            false => tr!("level", level = run.level()),
        };
        let size = if ui.is_narrow() { 13.0 } else { 17.0 };
        ui.aside(|ui| ui.label(&text, Style::new(size, color::GOLD).bold().centered(), level.inset(4.0)));
        run.phase() != Phase::GameOver && ui.icon_button(Picture::Pause, tr!("pause"), pause)
    }

    fn plate(&mut self, ui: &mut Ui, run: &Run, side: usize, stats: &[(Picture, String)], rect: Rect) {
        let (name, most) = ([&run.book().player.name, &run.foe().kind.name][side], most(run)[side]);
        let share = self.hp[side] as f32 / most as f32;
        ui.ease(&mut self.shares[side], share);
        ui.panel(Picture::PanelDark, rect);
        let is_low = rect.h < HEIGHT;
        let mut rest = rect.centered(
            rect.w - if rect.w < 150.0 { 18.0 } else { 24.0 },
            rect.h - if is_low { 14.0 } else { 18.0 },
        );
        let (row, shade) =
            (rest.h.min(44.0) / 2.0, if side == 1 && run.foe().is_boss { color::GOLD } else { color::PAPER });
        ui.brief(name, Style::new(if is_low { 13.0 } else { 15.0 }, shade).bold(), rest.cut_top(row));
        let mut gauge = rest.cut_top(row);
        let (figures, style) =
            (format!("{}/{}", grouped(self.hp[side]), grouped(most)), Style::new(13.0, color::PAPER));
        let width = (ui.text_width(&figures, style) + 6.0).max(62.0).min(gauge.w);
        ui.brief(&figures, style.right(), gauge.cut_right(width));
        if gauge.w > 10.0 {
            ui.bar(gauge.centered(gauge.w, 13.0), self.shares[side], color::health(share));
        }
        // As many as fit. The briefing and the shop have them all.
        let style = Style::new(13.0, color::MIST);
        for (icon, text) in stats.iter().filter(|_| !is_low) {
            let width = ui.text_width(text, style) + 22.0;
            if width > rest.w {
                break;
            }
            let mut cell = rest.cut_left((width + 6.0).min(rest.w));
            ui.icon(*icon, cell.cut_left(20.0).center() - vec2(2.0, 0.0), 16.0);
            ui.unspoken(|ui| ui.label(text, style, cell));
        }
    }
}

fn most(run: &Run) -> [u64; 2] {
    [run.stat(Upgrade::Hp), run.foe().max_hp]
}
