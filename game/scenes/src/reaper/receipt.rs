//! The till roll beside the calculator: the bonus condition, the accepted expressions, and the strike.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_rules::reaper::Run;
use pokelenny_words::tr;

use super::phrasing;
use super::sizes::GAP;
use crate::ui::{Layout, Style, Ui, color};

/// Draws it. Returns whether Strike was clicked.
pub(super) fn show(ui: &mut Ui, run: &Run, mut rect: Rect) -> bool {
    let button = rect.cut_bottom(if rect.w < 260.0 {
        72.0
    } else if rect.h < 140.0 {
        50.0
    } else {
        58.0
    });
    rect.cut_bottom(GAP);
    ui.panel(Picture::Panel, rect);
    let mut rest = rect.centered(
        rect.w - if rect.w < 320.0 { 20.0 } else { 30.0 },
        rect.h - if rect.h < 80.0 { 12.0 } else { 20.0 },
    );
    if !ui.is_narrow() && !ui.is_short() {
        ui.label(
            tr!("receipt-heading"),
            Style::new(13.0, color::SLATE).bold().centered(),
            rest.cut_top(24.0),
        );
        perforation(ui, rest.cut_top(GAP));
    }
    condition(ui, run, &mut rest);
    expressions(ui, run, rest);
    strike(ui, run, button)
}

fn condition(ui: &mut Ui, run: &Run, rest: &mut Rect) {
    let Some(condition) = &run.foe().condition else { return };
    let (icon, shade, text) = match run.foe().condition_broken {
        true => {
            (Picture::Cross, color::SLATE, tr!("receipt-bonus-lost", demand = phrasing::demand(condition)))
        }
        false => (Picture::Coin, color::DARK_RED, tr!("receipt-bonus", demand = phrasing::demand(condition))),
    };
    let least = ui.text_height(&text, Style::new(12.0, shade).bold(), rest.w - 28.0);
    let mut row = rest.cut_top((least + 0.1).max(if ui.is_narrow() { 26.0 } else { 44.0 }));
    ui.icon(icon, row.cut_left(28.0).center() - vec2(3.0, 0.0), 22.0);
    ui.label(&text, Style::new(ui.reading(15.0), shade).bold(), row);
    perforation(ui, rest.cut_top(GAP));
}

fn perforation(ui: &mut Ui, strip: Rect) {
    let dashes = (strip.w / 12.0) as usize;
    for index in 0..dashes {
        ui.fill(Rect { h: 1.5, ..strip }.cell(dashes, 1, 5.0, index), color::SLATE.with_alpha(0.45));
    }
}

/// The newest expressions that fit, after one line for the rest.
fn expressions(ui: &mut Ui, run: &Run, mut rest: Rect) {
    let turn = run.turn();
    if rest.h < 16.0 {
        return;
    }
    if turn.accepted.is_empty() {
        let hint = match turn.kept_points {
            0 => tr!("receipt-hint").to_owned(),
            count => tr!("receipt-kept", count),
        };
        let least = Style::new(12.0, color::SLATE).centered();
        // The help says the same, so where there is no room it is not missed.
        if ui.text_height(&hint, least, rest.w) <= rest.h {
            ui.label(&hint, Style::new(ui.reading(15.0), color::SLATE).centered(), rest);
        }
        return;
    }
    let style = Style::new(ui.reading(16.0).min(rest.h * 0.7).max(12.0), color::INK);
    let height = style.line_height() + 4.0;
    let room = ((rest.h / height) as usize).max(1);
    let shown = if turn.accepted.len() > room { (room - 1).max(1) } else { turn.accepted.len() };
    let (earlier, newest) = turn.accepted.split_at(turn.accepted.len() - shown);
    let earlier_points = earlier.iter().map(|it| it.expression.points()).sum();
    let summary = (shown < room && !earlier.is_empty())
        .then(|| (tr!("receipt-earlier", count = earlier.len()), earlier_points));
    let rows = newest.iter().map(|it| (format!("{} = {}", it.expression, it.target), it.expression.points()));
    for (text, points) in summary.into_iter().chain(rows) {
        let mut row = rest.cut_top(height);
        let (gain, bold) = (format!("+{points}"), Style::new(style.size, color::DARK_GREEN).bold().right());
        let place = row.cut_right(ui.text_width(&gain, bold) + 6.0);
        ui.together(|ui| {
            ui.unmirrored(row, |ui, row| ui.brief(&text, style, row));
            ui.label(&gain, bold, place);
        });
    }
}

fn strike(ui: &mut Ui, run: &Run, rect: Rect) -> bool {
    let points = run.turn().points();
    ui.panel(if points > 0 { Picture::ButtonFocus } else { Picture::Button }, rect);
    let mut rest = rect.centered(rect.w - 24.0, rect.h - 14.0);
    if rect.w >= 340.0 {
        ui.icon(Picture::Sword, rest.cut_left(32.0).center(), 30.0);
    }
    let (label, note) = match points {
        0 => (tr!("strike").to_owned(), tr!("strike-nothing").to_owned()),
        _ if points > run.turn().accepted_points() => {
            (tr!("strike-for", damage = run.damage_now()), tr!("strike-kept", count = points))
        }
        _ => (tr!("strike-for", damage = run.damage_now()), tr!("strike-note", count = points)),
    };
    ui.brief(
        &note,
        Style::new(13.0, color::INK).centered(),
        rest.cut_bottom(if rect.w < 260.0 { 32.0 } else { 17.0 }),
    );
    ui.label(&label, Style::new(18.0, color::INK).bold().centered(), rest);
    ui.screen_key(rect)
}
