//! What the player is told about an enemy before the timer starts.

use macroquad::prelude::*;
use pokelenny_pack::Picture;
use pokelenny_rules::reaper::Run;
use pokelenny_words::tr;

use super::phrasing;
use super::sizes::{BUTTON, GAP};
use crate::ui::{Layout, Style, Ui, color, grouped};

/// Draws it. Returns whether the player is ready.
pub(super) fn show(ui: &mut Ui, run: &Run, rect: Rect) -> bool {
    let foe = run.foe();
    ui.panel(if foe.is_boss { Picture::PanelGold } else { Picture::Panel }, rect);
    let mut rest = rect.inset(18.0);
    let button = rest.cut_bottom(BUTTON).centered(260.0, BUTTON);
    rest.cut_bottom(2.0 * GAP);
    rest = rest.centered(rest.w.min(720.0), rest.h.min(if ui.is_narrow() { 400.0 } else { 250.0 }));
    let name = if foe.is_boss { tr!("briefing-boss", name = foe.kind.name) } else { foe.kind.name.clone() };
    ui.headline(&name, if foe.is_boss { color::RED } else { color::GOLD }, rest.cut_top(60.0));
    if let Some(condition) = foe.open_condition() {
        let (demand, count) = (phrasing::demand(condition), run.book().coins.condition);
        let text = tr!("briefing-condition", name = condition.name, demand, count);
        ui.label(
            &text,
            Style::new(ui.reading(16.0), color::DARK_RED).bold().centered(),
            rest.cut_bottom(if ui.is_narrow() { 60.0 } else { 40.0 }),
        );
    }
    stats(ui, run, rest.cut_bottom(if ui.is_narrow() { 134.0 } else { 64.0 }));
    let is_under_way = run.turn().spent_millis > 0 || run.turn().points() > 0;
    let text = match run.turn().points() {
        _ if !is_under_way && foe.kind.greeting.is_empty() => String::new(),
        _ if !is_under_way => tr!("quoted", text = foe.kind.greeting),
        count => tr!("briefing-resumed", count),
    };
    ui.label(&text, Style::new(ui.reading(18.0), color::INK).centered(), rest.inset(4.0));
    ui.button(if is_under_way { tr!("briefing-carry-on") } else { tr!("briefing-fight") }, button)
}

fn stats(ui: &mut Ui, run: &Run, grid: Rect) {
    let foe = run.foe();
    let time = run
        .millis_left()
        .map_or(tr!("stat-no-limit").to_owned(), |millis| tr!("seconds", number = millis.div_ceil(1_000)));
    let tiles = [
        (Picture::Heart, tr!("hp"), grouped(foe.hp)),
        (Picture::Sword, tr!("stat-damage"), phrasing::range(run.threat())),
        (Picture::Shield, tr!("stat-def"), tr!("percent", number = foe.kind.def_percent)),
        (Picture::Stopwatch, tr!("stat-time"), time),
        (
            Picture::Star,
            tr!("stat-targets"),
            phrasing::range([foe.targets.min.into(), foe.targets.max.into()]),
        ),
    ];
    let (columns, rows) = if ui.is_narrow() { (3, 2) } else { (5, 1) };
    for (index, (icon, label, value)) in tiles.iter().enumerate() {
        let mut tile = grid.cell(columns, rows, GAP, index);
        if index >= columns {
            tile.x += (tile.w + GAP) / 2.0;
        }
        ui.panel(Picture::PanelDark, tile);
        let mut rest = tile.inset(10.0);
        ui.icon(*icon, rest.cut_left(28.0).center(), 24.0);
        ui.label(label, Style::new(13.0, color::MIST).centered(), rest.cut_top(20.0));
        ui.label(value, Style::new(18.0, color::PAPER).bold().centered(), rest);
    }
}
