//! The tutorial, the pause menu and the end of a game.

use pokelenny_pack::Picture;
use pokelenny_rules::reaper::{Mode, Run};
use pokelenny_words::tr;

use super::phrasing;
use crate::game::Game;
use crate::menus::{Scores, SettingsMenu};
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Ui, color, grouped};

pub(super) struct Help;

impl Screen for Help {
    fn name(&self, _game: &Game) -> &'static str {
        "Reaper help"
    }

    fn frame(&mut self, ui: &mut Ui, _game: &mut Game) -> Next {
        let (signs, example) = (phrasing::unbroken("+ − × ÷ ( )"), phrasing::unbroken("2 × (3 + 4)"));
        let (target, points) = (tr!("reap-target", signs), tr!("reap-points", example));
        let items = [
            (Picture::Star, &*target),
            (Picture::Check, &points),
            (Picture::Sword, tr!("reap-clash")),
            (Picture::Stopwatch, tr!("reap-time")),
            (Picture::Coin, tr!("reap-shop")),
        ];
        let mut blocks = vec![Block::Headline(tr!("reap-headline").to_owned(), color::GOLD)];
        blocks.extend(items.map(|(icon, text)| Block::Item(icon, text.to_owned())));
        blocks.push(Block::Rule);
        blocks.push(Block::Note(tr!("reap-keys").to_owned()));
        Next::pop_if(
            Card { width: 680.0, ..Card::new(blocks, &[tr!("reap-done")]) }.show(ui).is_some()
                || ui.cancelled(),
        )
    }
}

pub(super) struct Pause;

impl Screen for Pause {
    fn name(&self, _game: &Game) -> &'static str {
        "Reaper pause"
    }

    fn frame(&mut self, ui: &mut Ui, _game: &mut Game) -> Next {
        let note = tr!("reap-paused");
        let blocks =
            vec![Block::Headline(tr!("paused").to_owned(), color::GOLD), Block::Note(note.to_owned())];
        let buttons = [tr!("resume"), tr!("how-to-play"), tr!("settings"), tr!("title-screen")];
        match (Card { width: 480.0, columns: 2, ..Card::new(blocks, &buttons) }).show(ui) {
            Some(0) => Next::Pop,
            Some(1) => Next::push(Help),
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
        blocks.extend(match (run.mode(), game.save.reaper_scores.iter().position(|row| row.run == number)) {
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
            Some(1) => Next::push(Scores { reaper: true }),
            Some(_) => Next::Title,
            None => Next::Stay,
        }
    }
}
