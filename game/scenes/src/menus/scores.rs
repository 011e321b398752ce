//! The high-score tables.

use pokelenny_pack::Preset;
use pokelenny_words::tr;

use crate::game::Game;
use crate::save::{Board, TABLE_ROWS};
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Ui, color};

/// One table, of all the device's players.
pub(crate) struct Scores(pub(crate) Board);

/// What a run under `preset` is called.
pub(crate) fn run_name(preset: Preset) -> &'static str {
    match preset {
        Preset::Classroom => tr!("run-classroom"),
        Preset::Mastery => tr!("run-mastery"),
        _ => tr!("run-classic"),
    }
}

impl Screen for Scores {
    fn name(&self, _game: &Game) -> &'static str {
        "Scores"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let presets = game.pack.quiz.presets();
        let title = |board| match board {
            Board::Reaper => tr!("reaper-mode"),
            Board::Quiz(_) if presets.len() == 1 => tr!("scores-quiz"),
            Board::Quiz(preset) => run_name(preset),
        };
        let mut blocks = vec![
            Block::Headline(tr!("scores-headline").to_owned(), color::GOLD),
            Block::Heading(title(self.0).to_owned()),
            Block::Rule,
        ];
        let table = game.scores(self.0);
        // The player's own best is shown, however far down it is.
        let own = table.iter().position(|row| row.name == game.save.name);
        let shown = table.iter().enumerate().filter(|&(index, _)| index < TABLE_ROWS || Some(index) == own);
        blocks.extend(shown.map(|(index, row)| {
            let (level, points) = (row.level, row.points);
            let score = match self.0 {
                Board::Reaper => tr!("scores-reaper-row", level, points),
                Board::Quiz(_) => tr!("scores-quiz-row", level, points),
            };
            Block::Row(format!("{}.  {}", index + 1, row.name), score)
        }));
        if table.is_empty() {
            blocks.push(Block::Note(tr!("scores-none").to_owned()));
        }
        let boards =
            presets.iter().copied().map(Board::Quiz).chain(game.pack.reaper.as_ref().map(|_| Board::Reaper));
        let others: Vec<_> = boards.filter(|it| *it != self.0).collect();
        let buttons: Vec<_> = [tr!("back")].into_iter().chain(others.iter().copied().map(title)).collect();
        let pressed = Card::new(blocks, &buttons).show(ui);
        self.0 = pressed.and_then(|it| it.checked_sub(1)).map_or(self.0, |it| others[it]);
        Next::pop_if(pressed == Some(0) || ui.cancelled())
    }
}
