//! Reaper mode's own menu.

use std::sync::Arc;

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Sound};
use pokelenny_rules::reaper::{Mode, Rulebook, Run};

use super::dialogs::Help;
use super::duel::Duel;
use super::phrasing;
use super::sizes::{BUTTON, GAP};
use crate::game::Game;
use crate::menus::{Confirm, NameEntry, Scores};
use crate::screen::{Next, Screen};
use crate::ui::{Layout, Style, Ui, color, grouped};

pub(crate) struct Lobby {
    book: Arc<Rulebook>,
    /// The games that can be continued.
    saved: Vec<Run>,
}

impl Lobby {
    /// Goes to the lobby, if the pack has Reaper mode.
    pub(crate) fn open(game: &mut Game) -> Next {
        let Some(book) = game.pack.reaper.as_ref().and_then(Rulebook::new) else { return Next::Stay };
        let saves = &game.save.reaper;
        let saved =
            saves.timed.iter().chain(&saves.practice).map(|it| Run::restore(Arc::clone(&book), it)).collect();
        Next::push(Self { book, saved })
    }

    /// Starts a game, asking first if that would replace one.
    fn new_game(&self, game: &mut Game, mode: Mode) -> Next {
        let (what, rest, then): (_, _, fn(&mut Game) -> Next) = match mode {
            Mode::Timed => ("game", " Its score is kept.", |game| {
                Next::push(NameEntry::new(game, |game| Duel::start(game, Mode::Timed)))
            }),
            Mode::Practice => ("practice game", "", |game| Duel::start(game, Mode::Practice)),
        };
        let Some(run) = self.saved.iter().find(|run| run.mode() == mode) else { return then(game) };
        let text = format!("This ends the {what} under way, which is at level {}.{rest}", run.level());
        Next::push(Confirm { heading: "Start afresh?", text, action: "Start afresh", then })
    }

    /// The title and the best score, over the Reaper and the first boss.
    fn banner(&self, ui: &mut Ui, game: &Game, menu: Rect) {
        let mut rest = Rect { h: menu.y, ..ui.screen }.inset(20.0);
        ui.headline("Reaper Mode", color::GOLD, rest.cut_top(110.0));
        let line = match game.save.reaper_scores.first() {
            Some(best) => {
                let levels = phrasing::count(best.level.into(), "level");
                format!("To beat: {}, with {levels} and {} damage", best.name, grouped(best.points))
            }
            None => "The paperwork is endless, and all you have is a calculator.".to_owned(),
        };
        let style = Style::new(17.0, color::PAPER).bold().centered();
        let width = (ui.text_width(&line, style) + 4.0).min(rest.w - 40.0);
        let height = ui.text_height(&line, style, width);
        let words = rest.cut_top(height + 24.0).centered(width, height);
        ui.panel(Picture::PanelDark, words.centered(width + 44.0, height + 24.0));
        ui.paragraph(&line, style, words);
        for (art, side) in [(&self.book.player.art, -1.0), (&self.book.bosses[0].art, 1.0)] {
            let (feet, size) = match ui.is_narrow() {
                true => (vec2(menu.center().x + side * 100.0, menu.y - 24.0), 210.0),
                false => (
                    vec2(menu.center().x + side * (menu.w + menu.x) / 2.0, ui.screen.h - 50.0),
                    menu.x + 20.0,
                ),
            };
            let (sprite, size) = (ui.image(art), size.min(300.0));
            ui.shadow(feet, size * 0.5);
            ui.stand(&sprite, Rect::new(feet.x - size / 2.0, feet.y - size, size, size), WHITE);
        }
    }
}

impl Screen for Lobby {
    fn name(&self, _game: &Game) -> &'static str {
        "Reaper menu"
    }

    fn is_overlay(&self) -> bool {
        false
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        ui.music(Some(Sound::MusicReaper));
        let backdrop = ui.image(&self.book.backdrop);
        ui.cover(&backdrop, ui.screen, 0.5);
        if ui.is_covered {
            return Next::Stay;
        }
        let rows = self.saved.len() + 4;
        let height = rows as f32 * (BUTTON + GAP);
        let menu = Rect { y: ui.screen.h - height - 20.0, ..ui.screen.centered(350.0, height - GAP) };
        self.banner(ui, game, menu);
        let row = |index: usize| menu.cell(1, rows, GAP, index);
        let mut next = None;
        for (index, run) in self.saved.iter().enumerate() {
            let label = match run.mode() {
                Mode::Timed => format!("Continue: {}, level {}", game.save.reaper.name, run.level()),
                Mode::Practice => format!("Continue practice, level {}", run.level()),
            };
            next = next.or(ui.button(&label, row(index)).then(|| Next::play(Duel::new(run.clone()))));
        }
        let practice = if game.save.reaper.practice.is_some() {
            "Start practice afresh"
        } else {
            "Practice, with no timer"
        };
        let row = |index: usize| row(self.saved.len() + index);
        next = next.or(ui.button("New game", row(0)).then(|| self.new_game(game, Mode::Timed)));
        next = next.or(ui.button(practice, row(1)).then(|| self.new_game(game, Mode::Practice)));
        next = next.or(ui.button("How to play", row(2).cell(2, 1, GAP, 0)).then(|| Next::push(Help)));
        next = next
            .or(ui.button("Scores", row(2).cell(2, 1, GAP, 1)).then(|| Next::push(Scores { reaper: true })));
        let leaves = ui.button("Back", row(3)) || ui.cancelled();
        next.unwrap_or(Next::pop_if(leaves))
    }
}
