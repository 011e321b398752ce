//! The tutorial, the pause menu and the end of a game.

use std::sync::Arc;

use pokelenny_pack::Picture;
use pokelenny_pack::reaper::Upgrade;
use pokelenny_rules::reaper::{Mode, Rulebook, Run};
use pokelenny_words::tr;

use super::phrasing;
use crate::game::Game;
use crate::menus::{Scores, SettingsMenu};
use crate::save::{Board, Score};
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Ui, color, grouped};

#[derive(Clone)]
pub(super) struct Help {
    pub(super) book: Arc<Rulebook>,
    pub(super) is_duel: bool,
}

impl Help {
    pub(super) fn of(run: &Run) -> Self {
        Self { book: Arc::clone(run.book()), is_duel: run.is_duel() }
    }
}

impl Screen for Help {
    fn name(&self, _game: &Game) -> &'static str {
        "Reaper help"
    }

    fn frame(&mut self, ui: &mut Ui, _game: &mut Game) -> Next {
        let (signs, example) = (phrasing::unbroken("+ − × ÷ ( )"), phrasing::unbroken("2 × (3 + 4)"));
        let (book, padding) = (&self.book, phrasing::unbroken("× (13 − 12)"));
        let (each, most) =
            (book.player.damage_per_point, phrasing::factor(book.player.early_strike_percent.into()));
        let mut points = tr!("reap-points", example);
        if book.strict {
            points = format!("{points} {}", tr!("reap-padding", padding));
        }
        let mut items = vec![
            (Picture::Star, tr!("reap-target", signs)),
            (Picture::Check, points),
            (Picture::Sword, tr!("reap-damage", each, most)),
            (Picture::Shield, tr!("reap-clash").to_owned()),
        ];
        if self.is_duel {
            items.push((Picture::Heart, tr!("duel-hp").to_owned()));
        } else {
            items.push((
                Picture::Heart,
                tr!("reap-heal", item = book.shop[Upgrade::Hp].name, hp = book.shop.heal),
            ));
            items.push((
                Picture::Trophy,
                tr!("reap-bosses", every = book.boss_every, count = book.coins.condition),
            ));
        }
        let headline = if self.is_duel { tr!("duel-headline") } else { tr!("reap-headline") };
        let mut blocks = vec![Block::Headline(headline.to_owned(), color::GOLD)];
        blocks.extend(items.into_iter().map(|(icon, text)| Block::Item(icon, text)));
        blocks.push(Block::Rule);
        blocks.push(Block::Note(tr!("reap-keys").to_owned()));
        Next::pop_if(
            Card { width: 840.0, ..Card::new(blocks, &[tr!("reap-done")]) }.show(ui).is_some()
                || ui.cancelled(),
        )
    }
}

pub(super) struct Pause(pub(super) Help);

impl Screen for Pause {
    fn name(&self, _game: &Game) -> &'static str {
        "Reaper pause"
    }

    fn frame(&mut self, ui: &mut Ui, _game: &mut Game) -> Next {
        let note = if self.0.book.strict { tr!("reap-paused-strict") } else { tr!("reap-paused") };
        let blocks =
            vec![Block::Headline(tr!("paused").to_owned(), color::GOLD), Block::Note(note.to_owned())];
        let buttons = [tr!("resume"), tr!("how-to-play"), tr!("settings"), tr!("title-screen")];
        match (Card { width: 480.0, columns: 2, ..Card::new(blocks, &buttons) }).show(ui) {
            Some(0) => Next::Pop,
            Some(1) => Next::push(self.0.clone()),
            Some(2) => Next::push(SettingsMenu),
            Some(_) => Next::Title,
            None => Next::pop_if(ui.cancelled()),
        }
    }
}

pub(super) struct GameOver {
    pub(super) run: Run,
    /// Starts another game.
    pub(super) again: fn(&mut Game, Mode) -> Next,
}

impl Screen for GameOver {
    fn name(&self, _game: &Game) -> &'static str {
        "Reaper game over"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let (run, number) = (&self.run, game.save.reaper.number);
        ui.music(None);
        let remark = phrasing::remark(&run.book().player.game_over_lines, number.wrapping_add(run.level()));
        let mut blocks = vec![Block::Headline(tr!("game-over").to_owned(), color::RED)];
        blocks.extend((!remark.is_empty()).then(|| Block::Quote(tr!("quoted", text = remark))));
        blocks.push(Block::Rule);
        blocks.push(Block::Row(
            tr!("reaped-by").to_owned(),
            tr!("reaped-foe", name = run.foe().kind.name, level = run.level()),
        ));
        if let Some(score) = run.score() {
            blocks.push(Block::Row(tr!("reaped-levels").to_owned(), grouped(score.levels.into())));
            blocks.push(Block::Row(tr!("reaped-damage").to_owned(), grouped(score.damage)));
        }
        blocks.push(Block::Rule);
        let is_this = |row: &&Score| row.run == number && row.name == game.save.name;
        blocks.extend(match (run.mode(), game.scores(Board::Reaper).iter().position(is_this)) {
            (Mode::Practice, _) => Some(Block::Note(tr!("reaped-practice").to_owned())),
            (Mode::Timed, Some(0)) => Some(Block::Item(Picture::Trophy, tr!("reaped-best").to_owned())),
            (Mode::Timed, place) => {
                place.map(|it| Block::Item(Picture::Star, tr!("reaped-rank", rank = it + 1)))
            }
        });
        match (Card {
            width: 560.0,
            ..Card::new(blocks, &[tr!("reaped-again"), tr!("scores"), tr!("title-screen")])
        })
        .show(ui)
        {
            Some(0) => (self.again)(game, run.mode()),
            Some(1) => Next::push(Scores(Board::Reaper)),
            Some(_) => Next::Title,
            None => Next::Stay,
        }
    }
}
