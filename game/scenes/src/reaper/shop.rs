//! The shop between levels.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_pack::reaper::Upgrade;
use pokelenny_rules::reaper::{Command, Refusal, Run};
use pokelenny_words::tr;

use super::sizes::{BUTTON, GAP};
use crate::ui::{Layout, Style, Ui, color, grouped};

const LEAST_ROW: f32 = 66.0;

/// Draws it, with `news` of the last attempt to buy. Returns what the player chose.
pub(super) fn show(ui: &mut Ui, run: &Run, news: &str, rect: Rect) -> Option<Command<'static>> {
    ui.panel(Picture::PanelDark, rect);
    let mut rest = rect.inset(14.0);
    let (mut header, mut footer) = (rest.cut_top(36.0), rest.cut_bottom(BUTTON));
    let size = if rest.w < 400.0 { 16.0 } else { 20.0 };
    let purse = Style::new(size, color::GOLD).bold().right();
    let coins = tr!("coins", count = run.coins());
    let width = (ui.text_width(&coins, purse) + 6.0).min(header.w / 2.0);
    ui.label(&coins, purse, header.cut_right(width));
    ui.icon(Picture::Coin, header.cut_right(30.0).center(), 24.0);
    ui.heading(|ui| ui.label(tr!("shop-heading"), Style::new(size, color::PAPER).bold(), header));

    // The way out is the first control, so that a hurried Enter spends nothing.
    let next = run.level().saturating_add(1);
    let onward = if next.is_multiple_of(run.book().boss_every) {
        tr!("shop-next-boss").to_owned()
    } else {
        tr!("shop-next-level", level = next)
    };
    let leaves = ui.button(&onward, if ui.is_narrow() { footer } else { footer.cut_right(200.0) });
    let place = if ui.is_narrow() { rest.cut_bottom(40.0) } else { Rect { w: footer.w - GAP, ..footer } };
    ui.label(news, Style::new(ui.reading(15.0), color::MIST), place);
    let shelf = rest.centered(rest.w, rest.h - if is_list(ui) { GAP } else { 3.0 * GAP });
    let columns = if ui.is_narrow() {
        1
    } else if ui.is_short() {
        2
    } else {
        Upgrade::ALL.len()
    };
    let rows = Upgrade::ALL.len().div_ceil(columns);
    let mut chosen = leaves.then_some(Command::NextLevel);
    ui.scrolled(shelf, shelf.h.max(rows as f32 * (LEAST_ROW + GAP) - GAP), |ui, shelf| {
        for ((index, upgrade), digit) in Upgrade::ALL.into_iter().enumerate().zip('1'..) {
            let typed = ui.input.character.take_if(|it| *it == digit).is_some();
            if offer(ui, run, upgrade, digit, shelf.cell(columns, rows, GAP, index)) || typed {
                chosen = Some(Command::Buy(upgrade));
            }
        }
    });
    chosen
}

/// Whether each offer is a row, rather than a column.
fn is_list(ui: &Ui) -> bool {
    ui.is_narrow() || ui.is_short()
}

pub(super) fn icon(upgrade: Upgrade) -> Picture {
    match upgrade {
        Upgrade::Hp => Picture::Heart,
        Upgrade::Atk => Picture::Sword,
        Upgrade::Def => Picture::Shield,
        Upgrade::Luck => Picture::Clover,
        Upgrade::Time => Picture::Stopwatch,
    }
}

/// What an upgrade is for, and its stat before and after.
fn effect(run: &Run, upgrade: Upgrade) -> (&'static str, String) {
    let stats = [run.stat(upgrade), run.stat_after(upgrade)];
    let percents = stats.map(|number| tr!("percent", number));
    let (purpose, [before, after]) = match upgrade {
        Upgrade::Hp => {
            let gauges = [(run.hp(), stats[0]), (run.hp_after_upgrade(), stats[1])];
            (tr!("shop-hp"), gauges.map(|(hp, most)| format!("{}/{}", grouped(hp), grouped(most))))
        }
        Upgrade::Atk => (tr!("shop-atk"), percents),
        Upgrade::Def => (tr!("shop-def"), percents),
        Upgrade::Luck => (tr!("shop-luck"), percents),
        Upgrade::Time => (tr!("shop-time"), stats.map(|number| format!("+{}", tr!("seconds", number)))),
    };
    (purpose, tr!("shop-change", before, after))
}

/// Draws one offer. Returns whether it was pressed.
fn offer(ui: &mut Ui, run: &Run, upgrade: Upgrade, digit: char, rect: Rect) -> bool {
    let (response, sale) = (ui.control(rect), run.can_buy(upgrade));
    let tint = if sale.is_ok() { WHITE } else { Color::new(0.72, 0.73, 0.82, 1.0) };
    let frame = if response.focused { Picture::ButtonFocus } else { Picture::Button };
    ui.tinted_panel(frame, if response.focused { rect.inset(-3.0) } else { rect }, tint);
    let mut rest = rect.inset(8.0);
    let (purpose, change) = effect(run, upgrade);
    let align = if is_list(ui) { std::convert::identity } else { Style::centered };
    let (picture, tag) = if is_list(ui) {
        (rest.cut_left(if rect.w < 340.0 { 32.0 } else { 52.0 }), rest.cut_right(62.0))
    } else {
        ui.label(
            &digit.to_string(),
            Style::new(13.0, color::SLATE).bold(),
            Rect { x: rest.x + 4.0, h: 20.0, ..rest },
        );
        (rest.cut_top(54.0), rest.cut_bottom(34.0))
    };
    ui.icon(icon(upgrade), picture.center(), if is_list(ui) { picture.w * 0.65 } else { 46.0 });
    let name = rest.cut_top(rest.h * if is_list(ui) { 0.36 } else { 0.44 });
    ui.brief(&run.book().shop[upgrade].name, align(Style::new(16.0, color::INK).bold()), name);
    ui.brief(purpose, align(Style::new(13.0, color::INK)), rest.cut_top(rest.h * 0.42));
    let change_style = align(Style::new(ui.reading(14.0).min(rest.h * 0.85), color::DARK_GREEN).bold());
    ui.brief(&change, change_style, rest);
    price(ui, run.price(upgrade), sale, tag);
    response.pressed
}

fn price(ui: &mut Ui, coins: u64, sale: Result<(), Refusal>, rect: Rect) {
    if sale == Err(Refusal::Useless) {
        return ui.label(tr!("shop-no-use"), Style::new(15.0, color::INK).centered(), rect);
    }
    let (text, style) =
        (grouped(coins), Style::new(20.0, if sale.is_ok() { color::INK } else { color::DARK_RED }).bold());
    let mut row = rect.centered((ui.text_width(&text, style) + 32.0).min(rect.w), rect.h);
    ui.icon(Picture::Coin, row.cut_left(28.0).center() - vec2(2.0, 0.0), 22.0);
    ui.unspoken(|ui| ui.label(&text, style, row));
    ui.tell(&tr!("coins", count = coins), row);
    if sale.is_err() && rect.w > 100.0 {
        ui.icon(Picture::Lock, vec2(rect.right() - 14.0, rect.center().y), 18.0);
    }
}
