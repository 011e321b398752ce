//! Reaper mode's own menu.

use std::sync::Arc;

use macroquad::prelude::*;
use pokelenny_pack::{Picture, Sound};
use pokelenny_rules::reaper::{Mode, Rulebook, Run, SavedRun};
use pokelenny_words::tr;

use super::dialogs::Help;
use super::duel::Duel;
use crate::game::Game;
use crate::menus::{Confirm, Scores};
use crate::players;
use crate::save::Board;
use crate::screen::{Next, Screen};
use crate::ui::{Layout, Menu, Style, Ui, color};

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
    fn new_game(game: &mut Game, mode: Mode) -> Next {
        let saves = &game.save.reaper;
        let (saved, then): (_, fn(&mut Game) -> Next) = match mode {
            Mode::Timed => (&saves.timed, |game| Duel::start(game, Mode::Timed)),
            Mode::Practice => (&saves.practice, |game| Duel::start(game, Mode::Practice)),
        };
        let text = match (saved.as_ref().map(SavedRun::level), mode) {
            (Some(level), Mode::Timed) => tr!("lobby-ends-game", level),
            (Some(level), Mode::Practice) => tr!("lobby-ends-practice", level),
            (None, Mode::Timed) => {
                return players::ask_who(game, |game| Self::new_game(game, Mode::Timed))
                    .unwrap_or_else(|| then(game));
            }
            (None, Mode::Practice) => return then(game),
        };
        let instead = players::someone_else(game);
        Next::push(Confirm {
            heading: tr!("lobby-afresh-heading"),
            text,
            action: tr!("lobby-afresh"),
            then,
            instead,
        })
    }

    /// The title and the best score, over the Reaper and the first boss.
    fn banner(&self, ui: &mut Ui, game: &Game, menu: Rect) {
        let mut rest = Rect { h: menu.y, ..ui.screen }.inset(ui.margin(20.0));
        let title = rest.cut_top((rest.h - 70.0).clamp(40.0, 110.0));
        self.figures(ui, menu);
        ui.headline(tr!("lobby-headline"), color::GOLD, title);
        let line = match game.scores(Board::Reaper).first() {
            Some(best) => tr!("lobby-best", name = best.name, levels = best.level, damage = best.points),
            None => tr!("lobby-motto").to_owned(),
        };
        let style = Style::new(if rest.h < 90.0 { 14.0 } else { 17.0 }, color::PAPER).bold().centered();
        let width = (ui.text_width(&line, style) + 4.0).min(rest.w - 40.0);
        let height = ui.text_height(&line, style, width);
        let words = rest.cut_top(height + 24.0).centered(width, height);
        ui.panel(Picture::PanelDark, words.centered(width + 44.0, height + 24.0));
        ui.paragraph(&line, style, words);
    }

    fn figures(&self, ui: &mut Ui, menu: Rect) {
        for (art, side) in [(&self.book.player.art, -1.0), (&self.book.bosses[0].art, 1.0)] {
            let (feet, size) = match ui.is_narrow() {
                true => (vec2(menu.center().x + side * 100.0, menu.y - 24.0), (menu.y - 200.0).min(210.0)),
                false => (
                    vec2(menu.center().x + side * (menu.w + menu.x) / 2.0, ui.screen.h - 50.0),
                    menu.x + 20.0,
                ),
            };
            let (sprite, size) = (ui.image(art), size.min(300.0));
            if size < 96.0 {
                return;
            }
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
        let onward = |run: &Run| match run.mode() {
            Mode::Timed => tr!("continue-as", name = game.save.reaper.name, level = run.level()),
            Mode::Practice => tr!("lobby-continue-practice", level = run.level()),
        };
        let has_practice = game.save.reaper.practice.is_some();
        let practice = if has_practice { tr!("lobby-practice-afresh") } else { tr!("lobby-practice") };
        let fixed = [tr!("lobby-new"), practice, tr!("how-to-play"), tr!("scores"), tr!("back")];
        let labels: Vec<_> = self.saved.iter().map(onward).chain(fixed.map(str::to_owned)).collect();
        let menu = Menu::new(ui, &labels, self.saved.len() + 2);
        self.banner(ui, game, menu.rect);
        let Some(pressed) = menu.show(ui) else { return Next::pop_if(ui.cancelled()) };
        match pressed.checked_sub(self.saved.len()) {
            None => Next::play(Duel::new(self.saved[pressed].clone())),
            Some(0) => Self::new_game(game, Mode::Timed),
            Some(1) => Self::new_game(game, Mode::Practice),
            Some(2) => Next::push(Help { book: Arc::clone(&self.book), is_duel: false }),
            Some(3) => Next::push(Scores(Board::Reaper)),
            Some(_) => Next::Pop,
        }
    }
}
