//! The pause menu.

use pokelenny_words::tr;

use super::modals::Help;
use super::review::Review;
use super::share;
use crate::game::Game;
use crate::menus::{Collection, SettingsMenu};
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Ui, color};

pub(super) struct Pause;

/// The label of the button that leaves the run.
pub(super) fn exit_label(game: &Game) -> &'static str {
    if game.is_play_test { tr!("pause-editor") } else { tr!("title-screen") }
}

impl Screen for Pause {
    fn name(&self, _game: &Game) -> &'static str {
        "Pause"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let buttons = [
            tr!("resume"),
            tr!("collection"),
            tr!("pause-review"),
            tr!("pause-results"),
            tr!("settings"),
            tr!("how-to-play"),
            exit_label(game),
        ];
        let blocks = vec![Block::Headline(tr!("paused").to_owned(), color::GOLD)];
        let pressed = Card { width: 480.0, columns: 2, ..Card::new(blocks, &buttons) }.show(ui);
        match pressed {
            Some(0) => Next::Pop,
            Some(1) => Next::push(Collection::new(game)),
            Some(2) => Next::push(Review::new(game)),
            Some(3) => share::results(game),
            Some(4) => Next::push(SettingsMenu),
            Some(5) => Next::push(Help),
            Some(_) => {
                game.store_quiz();
                Next::Title
            }
            None => Next::pop_if(ui.cancelled()),
        }
    }
}
