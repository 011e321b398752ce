//! Game Over and victory, with the run's statistics.

use pokelenny_pack::Picture;
use pokelenny_rules::quiz::Command;
use pokelenny_words::tr;

use super::intent::Intent;
use super::pause::exit_label;
use super::review::Review;
use super::share::{self, statistics};
use crate::game::Game;
use crate::menus::Scores;
use crate::save::Board;
use crate::screen::Next;
use crate::ui::{Block, Card, Ui, color, grouped};

pub(super) const REVIEW_BUTTON: usize = 1;

pub(super) fn show(ui: &mut Ui, game: &mut Game) -> Intent {
    let (name, place) = (game.run.name(), &game.pack.maps[game.run.map()].name);
    let (won, is_over) = (game.run.hp() > 0, game.run.is_over());
    let (frame, headline, shade, line, onward) = match won {
        true => (
            Picture::PanelGold,
            tr!("ending-victory"),
            color::GOLD,
            match is_over {
                true => tr!("ending-complete", name, title = game.pack.title),
                false => tr!("ending-won", name, title = game.pack.title),
            },
            if is_over { tr!("new-run") } else { tr!("ending-play-on") },
        ),
        false => {
            (Picture::Panel, tr!("game-over"), color::RED, tr!("ending-lost", name, place), tr!("new-run"))
        }
    };
    let mut blocks = vec![Block::Headline(headline.to_owned(), shade), Block::Quote(line), Block::Rule];
    blocks.extend(statistics(&game.run).map(|(label, value)| Block::Row(label.to_owned(), value)));
    let falls = game.run.statistics().falls;
    blocks.extend((falls > 0).then(|| Block::Row(tr!("figure-falls").to_owned(), grouped(falls.into()))));
    blocks.push(Block::Rule);
    let buttons = [
        onward,
        tr!("pause-review"),
        tr!("pause-results"),
        tr!("ending-share"),
        tr!("scores"),
        exit_label(game),
    ];
    Intent::Go(match (Card { frame, columns: 2, width: 520.0, ..Card::new(blocks, &buttons) }).show(ui) {
        None => return Intent::None,
        Some(0) if !is_over => return Intent::command(Command::Proceed),
        Some(0) => return Intent::NewRun,
        Some(REVIEW_BUTTON) => Next::push(Review::new(game)),
        Some(2) => share::results(game),
        Some(3) => share::card(ui, game),
        Some(4) => Next::push(Scores(Board::Quiz(game.run.preset()))),
        Some(_) => {
            game.store_quiz();
            Next::Title
        }
    })
}
