//! One player's own page: their figure, their name, their file.

use pokelenny_pack::Picture;
use pokelenny_rules::quiz::Direction;
use pokelenny_words::tr;

use super::figure::FigurePicker;
use crate::game::Game;
use crate::menus::{Confirm, NameEntry};
use crate::save::Save;
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Ui};

pub(super) struct Profile;

/// How far `player` has come, in a few words.
pub(super) fn summary(player: &Save) -> String {
    let minutes = player.millis / 60_000;
    match &player.quiz {
        Some(run) => tr!("player-summary", level = run.level(), minutes),
        None => tr!("player-summary-no-run", minutes),
    }
}

/// The name to show for `player`, who may have given none.
pub(super) fn shown_name(player: &Save) -> &str {
    if player.name.is_empty() { tr!("name-default") } else { &player.name }
}

impl Screen for Profile {
    fn name(&self, _game: &Game) -> &'static str {
        "Player"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let name = shown_name(&game.save).to_owned();
        let blocks = vec![
            Block::Heading(name.clone()),
            Block::Gallery(
                vec![(ui.walker(game.look_of(&game.save), Direction::South, 0), summary(&game.save))],
                1,
                80.0,
            ),
            Block::Rule,
            Block::Item(Picture::Book, tr!("player-carry").to_owned()),
        ];
        let buttons = [
            tr!("player-figure"),
            tr!("player-rename"),
            tr!("player-export"),
            tr!("player-remove"),
            tr!("back"),
        ];
        match (Card { width: 520.0, columns: 2, ..Card::new(blocks, &buttons) }).show(ui) {
            Some(0) => Next::push(FigurePicker),
            Some(1) => Next::push(NameEntry::new(game, |_| Next::Pop)),
            Some(2) => {
                game.store();
                game.offer("player.json", &game.player().to_bytes());
                Next::Stay
            }
            Some(3) => Next::Replace(Box::new(Confirm {
                heading: tr!("player-remove-heading"),
                text: tr!("player-remove-text", name),
                action: tr!("player-remove"),
                then: |game| {
                    game.remove_player();
                    Next::Pop
                },
                instead: None,
            })),
            pressed => Next::pop_if(pressed.is_some() || ui.cancelled()),
        }
    }
}
