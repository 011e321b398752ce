//! The arithmetic of a clash, set out as two bills.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_pack::reaper::Upgrade;
use pokelenny_rules::reaper::{Clash, Hurt, Mode, Phase, Run};
use pokelenny_words::tr;

use super::phrasing;
use super::sizes::{BUTTON, GAP};
use crate::ui::{Layout, Style, Ui, color, grouped};

const PADDING: f32 = 12.0;
/// The room for the icon of a line, and for the button beside the lines.
const ICON: f32 = 36.0;
const ONWARD: f32 = 194.0;

/// Draws the bills, and the outcome once the blow `has_landed`. Returns whether the player wants to go on.
pub(super) fn show(ui: &mut Ui, run: &Run, clash: &Clash, has_landed: bool, rect: Rect) -> bool {
    let (names, rows) =
        ([&run.book().player.name, &run.foe().kind.name], [player_rows(run, clash), enemy_rows(run, clash)]);
    let lines = outcome(run, clash);
    let mut view = rect;
    // The button stays in view, whatever has to scroll.
    let footer = (ui.is_narrow() || ui.is_short()).then(|| view.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON));
    let style = Style::new(ui.reading(if footer.is_some() { 15.0 } else { 17.0 }), color::INK);
    let width = view.w - 2.0 * PADDING - ICON - if footer.is_some() { GAP } else { ONWARD + GAP };
    let heights: Vec<_> =
        lines.iter().map(|(_, it)| ui.text_height(it, style.bold(), width).max(24.0) + GAP).collect();
    let list: f32 = heights.iter().sum();
    let bills = if ui.is_short() {
        54.0 + 16.0 * rows[0].len().max(3) as f32
    } else if ui.is_narrow() {
        186.0
    } else {
        166.0
    };
    let height = (bills + GAP + list + 2.0 * PADDING).max(view.h);
    if height > view.h {
        view.w -= GAP;
    }
    ui.scrolled(view, height, |ui, mut rest| {
        let place = rest.cut_top(bills);
        rest.cut_top(GAP);
        for (side, total) in [clash.player_damage, clash.enemy_damage].into_iter().enumerate() {
            ui.aside(|ui| bill(ui, names[side], &rows[side], total, place.cell(2, 1, GAP, side)));
        }
        ui.panel(
            if has_landed && clash.payout.is_some() { Picture::PanelGold } else { Picture::Panel },
            rest,
        );
        if !has_landed {
            let versus = tr!("clash-versus", mine = clash.player_damage, theirs = clash.enemy_damage);
            return ui.lettering(
                &versus,
                color::GOLD,
                rest.centered(rest.w - 32.0, (rest.h - 12.0).min(72.0)),
            );
        }
        let mut rest = rest.centered(rest.w - 2.0 * PADDING, list);
        for (index, ((icon, text), height)) in lines.iter().zip(&heights).enumerate() {
            let mut row = rest.cut_top(*height);
            ui.icon(*icon, row.cut_left(ICON).center() - vec2(4.0, 0.0), 24.0);
            ui.label(text, if index == 0 { style.bold() } else { style }, Rect { w: width, ..row });
        }
    });
    let beside =
        Rect::new(view.right() - PADDING - ONWARD, view.y + bills + GAP, ONWARD, view.h - bills - GAP);
    let button = footer.unwrap_or(beside);
    let onward = match run.phase() {
        Phase::Shop | Phase::GameOver if run.is_duel() => tr!("continue"),
        Phase::Shop => tr!("clash-to-shop"),
        Phase::GameOver => tr!("clash-clock-off"),
        Phase::Ready | Phase::Solving => tr!("clash-next"),
    };
    has_landed && ui.button(onward, button.centered(button.w.min(260.0), BUTTON))
}

fn player_rows(run: &Run, clash: &Clash) -> Vec<(String, String)> {
    if clash.points == 0 {
        return vec![(tr!("clash-no-way").to_owned(), grouped(0))];
    }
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
    let is_small = ui.is_narrow() || ui.is_short();
    let mut rest = rect.centered((rect.w - if is_small { 20.0 } else { 30.0 }).min(330.0), rect.h - 20.0);
    let mut sum = rest.cut_bottom(if ui.is_short() {
        28.0
    } else if is_small {
        34.0
    } else {
        42.0
    });
    let style = Style::new(if is_small { 20.0 } else { 24.0 }, color::GOLD).bold().right();
    let width = (ui.text_width(&grouped(total), style) + 8.0).min(sum.w * 0.6);
    ui.together(|ui| {
        ui.label(&grouped(total), style, sum.cut_right(width));
        ui.brief(name, Style::new(17.0, color::PAPER).bold(), sum);
    });
    ui.fill(rest.cut_bottom(2.0), color::MIST.with_alpha(0.4));
    let size = if is_small { 13.0 } else { 15.0 };
    for (index, (label, value)) in rows.iter().enumerate() {
        let mut row = rest.cell(1, rows.len().max(3), 0.0, index);
        let style = Style::new(size, color::PAPER).bold().right();
        let width = (ui.text_width(value, style) + 6.0).min(row.w * 0.6);
        ui.together(|ui| {
            ui.label(value, style, row.cut_right(width));
            ui.brief(label, Style::new(size, color::MIST), row);
        });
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
