//! The Collection: every opponent by map, and a card for each.

use std::ops::Range;

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Sound};
use pokelenny_words::tr;

use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Layout, Style, Ui, color};

const PER_PAGE: usize = 10;
const SILHOUETTE: Color = Color::new(0.0, 0.0, 0.0, 0.7);
const UNKNOWN: &str = "???";

pub(crate) struct Collection {
    /// A map's index, and which of its opponents the page shows.
    pages: Vec<(usize, Range<usize>)>,
    page: usize,
}

impl Collection {
    /// The Collection, open at the player's map.
    pub(crate) fn new(game: &Game) -> Self {
        let mut pages = Vec::new();
        for (map, count) in game.pack.maps.iter().map(|map| map.opponents.len()).enumerate() {
            pages.extend((0..count).step_by(PER_PAGE).map(|first| (map, first..count.min(first + PER_PAGE))));
        }
        let page = pages.iter().position(|(map, _)| *map == game.run.map()).unwrap_or(0);
        Self { pages, page }
    }

    fn turn(&mut self, ui: &mut Ui, forward: bool) {
        self.page = (self.page + if forward { 1 } else { self.pages.len() - 1 }) % self.pages.len();
        ui.play(Sound::Cursor);
    }
}

impl Screen for Collection {
    fn name(&self, _game: &Game) -> &'static str {
        "Collection"
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let (map, shown) = self.pages[self.page].clone();
        let backdrop = ui.image(&game.pack.themes[game.pack.maps[map].theme].backdrop);
        ui.cover(&backdrop, ui.screen, 0.5);
        ui.dim();
        let mut rest = ui.screen.centered(ui.screen.w.min(1000.0), ui.screen.h).inset(if ui.is_short() {
            6.0
        } else {
            14.0
        });
        header(
            ui,
            game,
            map,
            rest.cut_top(if ui.is_narrow() {
                104.0
            } else if ui.is_short() {
                44.0
            } else {
                64.0
            }),
        );
        let footer = rest.cut_bottom(44.0).centered(rest.w.min(560.0), 44.0);
        let grid = rest.centered(rest.w, rest.h - 20.0);
        let mut next = Next::Stay;
        // These come first, so that they keep their place in the focus order on a page with fewer cards.
        let [back, close, forward] = [0, 1, 2].map(|at| footer.cell(3, 1, 8.0, at));
        if ui.page_button(tr!("collection-next"), true, forward) {
            self.turn(ui, true);
        }
        if ui.button(tr!("close"), close) {
            next = Next::Pop;
        }
        if ui.page_button(tr!("collection-previous"), false, back) {
            self.turn(ui, false);
        }
        let (columns, rows) = if ui.is_narrow() { (3, 4) } else { (5, 2) };
        for (cell, opponent) in shown.enumerate() {
            if tile(ui, game, map, opponent, grid.cell(columns, rows, 8.0, cell)) {
                ui.play(Sound::Confirm);
                next = Next::push(OpponentCard { map, opponent });
            }
        }
        for (key, forward) in [(KeyCode::PageUp, false), (KeyCode::PageDown, true)] {
            if ui.input.take_key(&[key]) {
                self.turn(ui, forward);
            }
        }
        if ui.cancelled() || ui.input.take_letter('c', KeyCode::C) { Next::Pop } else { next }
    }
}

fn header(ui: &mut Ui, game: &Game, map: usize, mut rect: Rect) {
    let history = game.run.history();
    let (mut caught, mut total) = (0, 0_usize);
    for (_, opponent) in game.pack.opponents() {
        caught += usize::from(history.opponent(&opponent.id).wins > 0);
        total += 1;
    }
    let (title, align): (_, fn(Style) -> Style) = match ui.is_narrow() {
        true => (rect.cut_top(52.0), Style::centered),
        false if ui.is_short() => (rect.cut_left(190.0), Style::right),
        false => (rect.cut_left(290.0).centered(290.0, 56.0), Style::right),
    };
    ui.headline(tr!("collection"), color::GOLD, title);
    let place =
        tr!("collection-place", map = map + 1, maps = game.pack.maps.len(), name = game.pack.maps[map].name);
    ui.brief(
        &place,
        align(Style::new(20.0, color::PAPER).bold()),
        rect.cut_top(if ui.is_narrow() { 20.0 } else { rect.h * 0.55 }),
    );
    let tally = tr!("collection-tally", caught, total, defeated = game.run.statistics().defeated);
    ui.label(&tally, align(Style::new(16.0, color::PAPER)), rect);
}

/// One opponent in the grid. Returns whether it was pressed.
fn tile(ui: &mut Ui, game: &Game, map: usize, index: usize, rect: Rect) -> bool {
    let opponent = &game.pack.maps[map].opponents[index];
    let record = game.run.history().opponent(&opponent.id);
    let response = ui.control(rect);
    let frame = match (response.focused, record.wins > 0) {
        (true, _) => Picture::ButtonFocus,
        (false, true) => Picture::Panel,
        (false, false) => Picture::PanelDark,
    };
    ui.panel(frame, if response.focused { rect.inset(-3.0) } else { rect });
    let is_small = ui.is_narrow() || ui.is_short();
    let mut rest = rect.inset(if is_small { 6.0 } else { 9.0 });
    let caption = rest.cut_bottom(if is_small { 32.0 } else { 40.0 });
    let (sprite, is_met) = (ui.likeness(opponent), record.encounters > 0);
    let tint = if is_met { WHITE } else { SILHOUETTE };
    if frame == Picture::PanelDark {
        ui.fill(rest, color::MIST.with_alpha(0.25));
    }
    if opponent.portrait.is_some() {
        ui.stand(&sprite, rest, tint);
    } else {
        let size = sprite.size() * ui.crisp(rest.w / 72.0);
        let top = rest.y + (rest.h - size.y).max(0.0);
        ui.clipped(rest, |ui| ui.blit(&sprite, Rect { y: top, ..rest.centered(size.x, size.y) }, tint));
    }
    ui.fill(caption, color::NAVY);
    let number = game.pack.maps[..map].iter().map(|it| it.opponents.len()).sum::<usize>() + index + 1;
    let quiet = Style::new(12.0, if frame == Picture::PanelDark { color::MIST } else { color::SLATE }).bold();
    ui.label(&format!("{number:03}"), quiet, Rect::new(rest.x + 2.0, rest.y, 50.0, 18.0));
    ui.brief(
        if is_met { &opponent.name } else { UNKNOWN },
        Style::new(14.0, color::PAPER).bold().centered(),
        caption,
    );
    if !is_met {
        ui.name(&tr!("collection-unknown", number));
    }
    if record.wins > 0 {
        let badge = if game.run.is_defeated(map, index) { Picture::Star } else { Picture::Book };
        ui.tell(tr!("collection-won"), caption);
        ui.icon(badge, vec2(rect.right() - 22.0, rect.y + 22.0), 20.0);
    }
    response.pressed
}

/// One opponent, with the player's record against them.
struct OpponentCard {
    map: usize,
    opponent: usize,
}

impl Screen for OpponentCard {
    fn name(&self, _game: &Game) -> &'static str {
        "Opponent card"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let (map, history) = (&game.pack.maps[self.map], game.run.history());
        let opponent = &map.opponents[self.opponent];
        let record = history.opponent(&opponent.id);
        let is_met = record.encounters > 0;
        let mut blocks = vec![
            Block::Scene {
                backdrop: ui.image(&game.pack.themes[map.theme].backdrop),
                figure: ui.likeness(opponent),
                tint: if is_met { WHITE } else { SILHOUETTE },
            },
            Block::Heading(if is_met { &opponent.name } else { UNKNOWN }.to_owned()),
        ];
        if is_met {
            let answers = opponent.questions.iter().map(|it| history.question(game.run.name(), &it.id));
            let attempts: u64 = answers.clone().map(|it| u64::from(it.attempts)).sum();
            let right: u64 = answers.clone().map(|it| u64::from(it.attempts.saturating_sub(it.misses))).sum();
            let seen = answers.filter(|it| it.attempts > 0).count();
            blocks.extend([
                Block::Note(opponent.role.clone()),
                Block::Note(if record.wins > 0 { &opponent.parting } else { &opponent.greeting }.clone()),
                Block::Rule,
                Block::Row(
                    tr!("collection-duels").to_owned(),
                    tr!("part-of", part = record.wins, whole = record.encounters),
                ),
                Block::Row(tr!("figure-perfects").to_owned(), record.perfects.to_string()),
                Block::Row(tr!("figure-right").to_owned(), tr!("part-of", part = right, whole = attempts)),
                Block::Row(
                    tr!("collection-seen").to_owned(),
                    tr!("part-of", part = seen, whole = opponent.questions.len()),
                ),
            ]);
        } else {
            blocks.push(Block::Note(tr!("collection-unmet", map = self.map + 1, name = map.name)));
        }
        let buttons = [tr!("close")];
        let card = Card { width: 480.0, ..Card::new(blocks, &buttons) };
        Next::pop_if(card.show(ui).is_some() || ui.cancelled())
    }
}
