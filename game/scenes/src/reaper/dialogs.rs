//! The tutorial, the pause menu and the end of a game.

use pokelenny_pack::Picture;
use pokelenny_rules::reaper::{Mode, Run};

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
        let points = format!(
            "Each different way scores a point for every number and sign, so {example} is 5 points. \
             Reordering makes nothing new."
        );
        let items = [
            (
                Picture::Star,
                &*format!("Make the target from the six numbers and {signs}. Use each number at most once."),
            ),
            (Picture::Check, &points),
            (Picture::Sword, "Your strike meets the enemy's. Whoever deals less loses the difference."),
            (Picture::Stopwatch, "Strike early to hit harder, or hunt for more ways."),
            (Picture::Coin, "Wins pay for upgrades. The enemies never stop."),
        ];
        let mut blocks = vec![Block::Headline("How to reap".to_owned(), color::GOLD)];
        blocks.extend(items.map(|(icon, text)| Block::Item(icon, text.to_owned())));
        blocks.push(Block::Rule);
        let keys = "Type or tap. Enter takes a line, and Enter again strikes.\n\
                    * and x multiply, / divides, C clears, Esc pauses.";
        blocks.push(Block::Note(keys.to_owned()));
        Next::pop_if(
            Card { width: 680.0, ..Card::new(blocks, &["Got it"]) }.show(ui).is_some() || ui.cancelled(),
        )
    }
}

pub(super) struct Pause;

impl Screen for Pause {
    fn name(&self, _game: &Game) -> &'static str {
        "Reaper pause"
    }

    fn frame(&mut self, ui: &mut Ui, _game: &mut Game) -> Next {
        let note = "Your game is saved. A paused turn keeps its time and points, and gets new numbers.";
        let blocks = vec![Block::Headline("Paused".to_owned(), color::GOLD), Block::Note(note.to_owned())];
        let buttons = ["Resume", "How to play", "Settings", "Title screen"];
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
        let mut blocks = vec![Block::Headline("GAME OVER".to_owned(), color::RED)];
        blocks.extend((!remark.is_empty()).then(|| Block::Quote(format!("“{remark}”"))));
        blocks.push(Block::Rule);
        blocks.push(Block::Row(
            "Stopped by".to_owned(),
            format!("{}, level {}", run.foe().kind.name, run.level()),
        ));
        if let Some(score) = run.score() {
            blocks.push(Block::Row("Levels cleared".to_owned(), grouped(score.levels.into())));
            blocks.push(Block::Row("Damage dealt".to_owned(), grouped(score.damage)));
        }
        blocks.push(Block::Rule);
        blocks.extend(match (run.mode(), game.save.reaper_scores.iter().position(|row| row.run == number)) {
            (Mode::Practice, _) => Some(Block::Note("Practice keeps no score.".to_owned())),
            (Mode::Timed, Some(0)) => Some(Block::Item(Picture::Trophy, "A new high score!".to_owned())),
            (Mode::Timed, place) => {
                place.map(|it| Block::Item(Picture::Star, format!("Number {} in the high scores.", it + 1)))
            }
        });
        match (Card { width: 560.0, ..Card::new(blocks, &["Play again", "Scores", "Title screen"]) }).show(ui)
        {
            Some(0) => (self.again)(game, run.mode()),
            Some(1) => Next::push(Scores { reaper: true }),
            Some(_) => Next::Title,
            None => Next::Stay,
        }
    }
}
