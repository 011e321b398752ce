//! HP, level, XP, the map's name, the minimap, and the sign that points the way.

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Pos};
use pokelenny_rules::quiz::{Direction, Run};
use pokelenny_words::tr;

use crate::ui::{Layout, Style, Ui, color, grouped};
use crate::world::Minimap;

pub(super) const PLATE_HEIGHT: f32 = 84.0;
const MARGIN: f32 = 10.0;

/// The player's plate, whose bars ease towards the run's numbers.
pub(super) struct Status {
    hp: f32,
    xp: f32,
}

impl Status {
    pub(super) fn new(run: &Run) -> Self {
        Self { hp: run.hp() as f32 / run.pack().quiz.max_hp as f32, xp: level_share(run) }
    }

    pub(super) fn draw(&mut self, ui: &mut Ui, run: &Run, rect: Rect) {
        let target = Self::new(run);
        ui.ease(&mut self.hp, target.hp);
        ui.ease(&mut self.xp, target.xp);
        ui.panel(Picture::PanelDark, rect);
        ui.aside(|ui| ui.together(|ui| self.rows(ui, run, rect, target.hp)));
    }

    fn rows(&self, ui: &mut Ui, run: &Run, rect: Rect, health: f32) {
        let inner = rect.inset(12.0);
        let row = |index| inner.cell(1, 3, 2.0, index);
        let mut title = row(0);
        let level = tr!("level-short", level = run.level());
        let style = Style::new(if rect.w < 190.0 { 13.0 } else { 16.0 }, color::GOLD).bold().right();
        let width = ui.text_width(&level, style) + 4.0;
        ui.label(&level, style, title.cut_right(width));
        ui.brief(run.name(), Style::new(16.0, color::PAPER).bold(), title);
        let hp = format!("{}/{}", run.hp(), run.pack().quiz.max_hp);
        gauge(ui, row(1), tr!("hp"), &hp, self.hp, color::health(health));
        // The figure is the run's XP, which a new level never takes away.
        let next = run.next_threshold().map(|next| format!("/{}", grouped(next))).unwrap_or_default();
        gauge(ui, row(2), tr!("xp"), &format!("{}{next}", grouped(run.xp())), self.xp, color::SKY);
    }
}

/// How far the run's XP is on the way from this level to the next. The last level fills as its map is cleared.
fn level_share(run: &Run) -> f32 {
    let floor = run.pack().threshold(run.level());
    let share = |next: u64| run.xp().min(next).saturating_sub(floor) as f32 / (next - floor) as f32;
    let last = run.pack().maps.len() - 1;
    let all = run.pack().maps[last].opponents.len();
    let cleared = || (0..all).filter(|&it| run.is_defeated(last, it)).count() as f32 / all.max(1) as f32;
    run.next_threshold().map_or_else(cleared, share)
}

/// Which way lies an open map with somebody left to defeat. South comes first.
pub(super) fn onward(run: &Run) -> Option<Direction> {
    let is_left = |map: usize| !run.is_cleared(map);
    let mut southern = (run.map() + 1..run.level() as usize).take_while(|&map| run.is_open(map));
    let is_done = run.is_cleared(run.map());
    (southern.any(is_left).then_some(Direction::South))
        .or((is_done && (0..run.map()).any(is_left)).then_some(Direction::North))
}

/// Whether the player has never met anybody, and may need pointing at somebody.
pub(super) fn is_first_step(run: &Run) -> bool {
    run.history().opponents.is_empty()
}

/// A band across the screen with a map's name, `shown` of the way open.
pub(super) fn ribbon(ui: &mut Ui, name: &str, shown: f32) {
    let place = Rect { y: ui.screen.h * 0.28, h: 68.0, ..ui.screen };
    let band = place.centered(place.w, place.h * shown);
    ui.fill(band, color::NIGHT.with_alpha(0.85));
    for y in [band.y, band.bottom() - 2.0] {
        ui.fill(Rect { y, h: 2.0, ..band }, color::GOLD.with_alpha(shown));
    }
    ui.clipped(band, |ui| ui.lettering(name, color::PAPER, place.inset(8.0)));
}

/// A labelled bar with its figure on the right.
pub(super) fn gauge(ui: &mut Ui, mut row: Rect, label: &str, figure: &str, share: f32, fill: Color) {
    let style = Style::new(13.0, color::PAPER);
    let quiet = Style::new(13.0, color::MIST).bold();
    let width = (ui.text_width(label, quiet) + 4.0).max(if row.w < 160.0 { 24.0 } else { 28.0 });
    ui.label(label, quiet, row.cut_left(width));
    let width = (ui.text_width(figure, style) + 6.0).max(if figure.is_empty() { 0.0 } else { 62.0 });
    ui.label(figure, style.right(), row.cut_right(width));
    if row.w > 10.0 {
        ui.bar(row.centered(row.w, 14.0), share, fill);
    }
}

/// The places of the player's plate, the map's name and the minimap.
fn panels(ui: &Ui) -> [Rect; 3] {
    let side = if ui.is_short() || ui.screen.w < 360.0 { 100.0 } else { 124.0 };
    let mut top = ui.screen.inset(MARGIN).cut_top(side);
    let corner = top.cut_right(side);
    top.cut_right(6.0);
    let sign = (!ui.is_narrow()).then(|| Rect { h: 56.0, ..top.cut_right(208.0) });
    let plate = Rect { w: (top.w - sign.map_or(0.0, |_| 6.0)).min(236.0), h: PLATE_HEIGHT, ..top };
    [plate, sign.unwrap_or(Rect { y: plate.bottom() + 4.0, h: 56.0, ..plate }), corner]
}

/// Where the HUD hides the world.
pub(super) fn hidden(ui: &mut Ui) -> Vec<Rect> {
    panels(ui).into_iter().filter_map(|it| ui.hidden_by(Picture::PanelDark, it)).collect()
}

/// Draws the HUD, and returns the map and tile that a click on it asks to walk to.
pub(super) fn draw(ui: &mut Ui, run: &Run, status: &mut Status, minimap: &Minimap) -> Option<(usize, Pos)> {
    let [plate, sign, corner] = panels(ui);
    status.draw(ui, run, plate);
    ui.panel(Picture::PanelDark, sign);
    let mut words = sign.inset(11.0);
    let (maps, left) =
        (&run.pack().maps, run.live(run.map()).count() + usize::from(run.boss(run.map()).is_some()));
    let place = tr!("hud-place", map = run.map() + 1, maps = maps.len(), left);
    ui.brief(&place, Style::new(13.0, color::MIST).centered(), words.cut_top(16.0));
    ui.heading(|ui| ui.brief(&maps[run.map()].name, Style::new(15.0, color::PAPER).bold().centered(), words));
    ui.panel(Picture::PanelDark, corner);
    let clicked =
        ui.unmirrored(corner.inset(10.0), |ui, rect| minimap.draw(ui, run, rect)).map(|pos| (run.map(), pos));
    ui.input.click.take_if(|point| [plate, sign, corner].iter().any(|panel| panel.contains(*point)));
    clicked.or(signpost(ui, run))
}

/// Points south to an open map, or north to opponents left behind. A click on it walks there.
fn signpost(ui: &mut Ui, run: &Run) -> Option<(usize, Pos)> {
    let (map, way) = (run.map(), onward(run)?);
    let (text, target) = match way {
        Direction::South => {
            let furthest = (map + 1..run.level() as usize).take_while(|&it| run.is_open(it)).last()?;
            (tr!("hud-head-south", map = furthest + 1), map + 1)
        }
        _ => (tr!("hud-head-north").to_owned(), map - 1),
    };
    // It keeps clear of the buttons in the corner.
    let place = ui.screen.centered((ui.screen.w - 2.0 * MARGIN).min(360.0), 52.0);
    let x = if ui.is_narrow() { place.x } else { place.x.min(ui.screen.w - 540.0) };
    let sign = Rect { x, y: ui.screen.h - if ui.is_narrow() { 116.0 } else { 62.0 }, ..place };
    ui.panel(Picture::PanelGold, sign);
    let mut words = sign.centered(sign.w - 24.0, sign.h - 18.0);
    let bob = vec2(0.0, (ui.time * 6.0).sin() * 2.5);
    let mut arrow = ui.picture(Picture::Arrow);
    if target < map {
        arrow.source = Rect { y: arrow.source.bottom(), h: -arrow.source.h, ..arrow.source };
    }
    ui.stand(&arrow, words.cut_left(40.0).centered(32.0, 32.0).offset(bob), WHITE);
    ui.label(&text, Style::new(17.0, color::INK).bold().centered(), words);
    ui.target(sign).then_some((target, run.arrival(way)?))
}
