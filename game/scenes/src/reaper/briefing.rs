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
    let mut rest = rect.inset(ui.margin(18.0));
    let button = rest.cut_bottom(BUTTON).centered(260.0, BUTTON);
    rest.cut_bottom(GAP);
    let name = if foe.is_boss { tr!("briefing-boss", name = foe.kind.name) } else { foe.kind.name.clone() };
    let is_under_way = run.turn().spent_millis > 0 || run.turn().points() > 0;
    let greeting = match run.turn().points() {
        _ if !is_under_way && foe.kind.greeting.is_empty() => String::new(),
        _ if !is_under_way => tr!("quoted", text = foe.kind.greeting),
        count => tr!("briefing-resumed", count),
    };
    let condition = foe.open_condition().map_or_else(String::new, |condition| {
        let (demand, count) = (phrasing::demand(condition), run.book().coins.condition);
        tr!("briefing-condition", name = condition.name, demand, count)
    });
    let plain = Style::new(ui.reading(if ui.is_short() { 16.0 } else { 18.0 }), color::INK).centered();
    let (bold, width) = (Style::new(ui.reading(16.0), color::DARK_RED).bold().centered(), rest.w.min(720.0));
    let heights = [
        if ui.is_short() { 40.0 } else { 64.0 },
        ui.text_height(&greeting, plain, width) + 2.0 * GAP,
        if ui.is_narrow() { 118.0 } else { 60.0 },
        ui.text_height(&condition, bold, width) + 2.0 * GAP,
    ];
    let height: f32 = heights.iter().sum();
    ui.scrolled(rest.centered(width, height.min(rest.h)), height, |ui, mut rest| {
        let [title, words, grid, bonus] = heights.map(|it| rest.cut_top(it));
        ui.headline(&name, if foe.is_boss { color::RED } else { color::GOLD }, title);
        ui.label(&greeting, plain, words);
        stats(ui, run, grid);
        ui.label(&condition, bold, bonus);
    });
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
        let mut rest = tile.inset(7.0);
        if tile.w > 125.0 {
            ui.icon(*icon, rest.cut_left(30.0).center(), 24.0);
        }
        ui.together(|ui| {
            ui.label(label, Style::new(13.0, color::MIST).centered(), rest.cut_top(19.0));
            ui.brief(value, Style::new(18.0, color::PAPER).bold().centered(), rest);
        });
    }
}
