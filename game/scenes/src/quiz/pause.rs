//! The pause menu.

use pokelenny_words::tr;

use super::lessons::Lessons;
use super::modals::Help;
use super::review::Review;
use super::share;
use crate::game::Game;
use crate::menus::{ClassBoard, Collection, SettingsMenu};
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Ui, color};

/// A button's label, and what it does.
type Entry = (&'static str, fn(&mut Game) -> Next);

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
        let mut entries: Vec<Entry> = vec![
            (tr!("resume"), |_| Next::Pop),
            (tr!("collection"), |game| Next::push(Collection::new(game))),
            (tr!("pause-review"), |game| Next::push(Review::new(game))),
            match game.host.classroom() {
                Some(_) => (tr!("class-board"), ClassBoard::open),
                None => (tr!("pause-results"), share::results),
            },
            (tr!("settings"), |_| Next::push(SettingsMenu)),
            (tr!("how-to-play"), |_| Next::push(Help)),
        ];
        if game.pack.things().any(|(_, thing)| thing.kind.has_pages()) {
            entries.push((tr!("lessons"), |_| Next::push(Lessons)));
        }
        entries.push((exit_label(game), |game| {
            game.store_quiz();
            Next::Title
        }));
        let buttons: Vec<_> = entries.iter().map(|(label, _)| *label).collect();
        let blocks = vec![Block::Headline(tr!("paused").to_owned(), color::GOLD)];
        match (Card { width: 480.0, columns: 2, ..Card::new(blocks, &buttons) }).show(ui) {
            Some(index) => entries[index].1(game),
            None => Next::pop_if(ui.cancelled()),
        }
    }
}
