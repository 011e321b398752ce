//! The arithmetic of a clash, set out as two bills.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_pack::reaper::Upgrade;
use pokelenny_rules::reaper::{Clash, Hurt, Mode, Phase, Run};
use pokelenny_words::tr;

use super::phrasing;
use super::sizes::{BUTTON, GAP};
use crate::ui::{Layout, Style, Ui, color, grouped};

/// Draws the bills, and the outcome once the blow `has_landed`. Returns whether the player wants to go on.
pub(super) fn show(ui: &mut Ui, run: &Run, clash: &Clash, has_landed: bool, rect: Rect) -> bool {
    let mut rest = rect;
    let bills = rest.cut_top(if ui.is_narrow() { (rect.h * 0.4).clamp(170.0, 210.0) } else { 166.0 });
    rest.cut_top(GAP);
    let names = [&run.book().player.name, &run.foe().kind.name];
    bill(ui, names[0], &player_rows(run, clash), clash.player_damage, bills.cell(2, 1, GAP, 0));
    bill(ui, names[1], &enemy_rows(run, clash), clash.enemy_damage, bills.cell(2, 1, GAP, 1));
    ui.panel(if has_landed && clash.payout.is_some() { Picture::PanelGold } else { Picture::Panel }, rest);
    if !has_landed {
        let versus = tr!("clash-versus", mine = clash.player_damage, theirs = clash.enemy_damage);
        ui.headline(&versus, color::GOLD, rest.centered(rest.w - 32.0, 72.0));
        return false;
    }
    let mut rest = rest.inset(16.0);
    let button = if ui.is_narrow() { rest.cut_bottom(BUTTON) } else { rest.cut_right(190.0) };
    let lines = outcome(run, clash);
    let list =
        rest.centered(rest.w, rest.h.min(lines.len() as f32 * if ui.is_narrow() { 64.0 } else { 44.0 }));
    for (index, (icon, text)) in lines.iter().enumerate() {
        let mut row = list.cell(1, lines.len(), 0.0, index);
        ui.icon(*icon, row.cut_left(40.0).center() - vec2(4.0, 0.0), 24.0);
        let style = Style::new(ui.reading(17.0), color::INK);
        ui.label(text, if index == 0 { style.bold() } else { style }, Rect { w: row.w - GAP, ..row });
    }
    let onward = match run.phase() {
        Phase::Shop => tr!("clash-to-shop"),
        Phase::GameOver => tr!("clash-clock-off"),
        Phase::Ready | Phase::Solving => tr!("clash-next"),
    };
    ui.button(onward, button.centered(button.w.min(260.0), BUTTON))
}

fn player_rows(run: &Run, clash: &Clash) -> Vec<(String, String)> {
    let player = &run.book().player;
    let times = |label: &str, percent| (label.to_owned(), format!("×{}", phrasing::factor(percent)));
    let mut rows = vec![
        (
            tr!("clash-points", count = clash.points, each = player.damage_per_point),
            grouped(clash.base_damage),
        ),
        times(tr!("stat-atk"), run.stat(Upgrade::Atk)),
    ];
    rows.extend((run.mode() == Mode::Timed).then(|| times(tr!("clash-time"), clash.time_percent)));
    rows.extend(clash.critical.then(|| times(tr!("clash-critical-hit"), player.critical_percent.into())));
    rows
}

fn enemy_rows(run: &Run, clash: &Clash) -> Vec<(String, String)> {
    vec![
        (tr!("clash-base").to_owned(), grouped(run.foe().kind.damage.into())),
        (tr!("stat-atk").to_owned(), format!("×{}", phrasing::factor(run.foe().atk_percent))),
        (tr!("clash-roll").to_owned(), format!("×{}", phrasing::factor(clash.roll_percent))),
    ]
}

fn bill(ui: &mut Ui, name: &str, rows: &[(String, String)], total: u64, rect: Rect) {
    ui.panel(Picture::PanelDark, rect);
    let mut rest = rect.centered((rect.w - 30.0).min(330.0), rect.h - 22.0);
    let mut sum = rest.cut_bottom(40.0);
    let style = Style::new(24.0, color::GOLD).bold().right();
    let width = (ui.text_width(&grouped(total), style) + 8.0).min(sum.w * 0.6);
    ui.label(&grouped(total), style, sum.cut_right(width));
    ui.label(name, Style::new(17.0, color::PAPER).bold(), sum);
    ui.fill(rest.cut_bottom(2.0), color::MIST.with_alpha(0.4));
    let size = if ui.is_narrow() { 15.0 } else { ui.reading(15.0) };
    for (index, (label, value)) in rows.iter().enumerate() {
        let mut row = rest.cell(1, rows.len().max(3), 0.0, index);
        let style = Style::new(size, color::PAPER).bold().right();
        let width = (ui.text_width(value, style) + 8.0).min(row.w * 0.6);
        ui.label(value, style, row.cut_right(width));
        ui.label(label, Style::new(size, color::MIST), row);
    }
}

/// What the clash came to, the weightiest news first.
fn outcome(run: &Run, clash: &Clash) -> Vec<(Picture, String)> {
    let (mine, theirs, enemy) = (clash.player_damage, clash.enemy_damage, &run.foe().kind);
    let working = |def_percent: u64| {
        let difference = format!("{} − {}", grouped(mine.max(theirs)), grouped(mine.min(theirs)));
        match def_percent {
            100 => phrasing::unbroken(&difference),
            _ => [format!("({difference})"), tr!("clash-def", factor = phrasing::factor(def_percent))]
                .map(|it| phrasing::unbroken(&it))
                .join(" "),
        }
    };
    let mut lines = Vec::new();
    if let Some(solution) = &clash.solution {
        let sum = phrasing::unbroken(&format!("{solution} = {}", clash.target));
        lines.push((Picture::Book, tr!("clash-missed", sum)));
    }
    if let Some(payout) = clash.payout {
        let (level, count) = (run.level(), payout.coins);
        let news = match payout.bonus {
            0 => tr!("clash-cleared", level, count),
            bonus => tr!("clash-cleared-bonus", level, count, bonus),
        };
        lines.push((Picture::Coin, news));
    }
    lines.push(match clash.hurt {
        Hurt::Nobody => (Picture::Shield, tr!("clash-cancelled").to_owned()),
        Hurt::Player(hp) => {
            (Picture::Heart, tr!("clash-you-lose", hp, working = working(run.stat(Upgrade::Def))))
        }
        Hurt::Enemy(hp) => {
            let working = working(enemy.def_percent.into());
            (Picture::Sword, tr!("clash-enemy-loses", name = enemy.name, hp, working))
        }
    });
    if clash.payout.is_some() && !enemy.parting.is_empty() {
        lines.push((Picture::Alert, tr!("quoted", text = enemy.parting)));
    }
    lines
}
