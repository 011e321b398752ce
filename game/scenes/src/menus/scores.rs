//! The high-score tables.

use pokelenny_words::tr;

use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Ui, color};

#[derive(Default)]
pub(crate) struct Scores {
    /// Whether Reaper mode's table is showing, rather than the quiz run's.
    pub(crate) reaper: bool,
}

impl Screen for Scores {
    fn name(&self, _game: &Game) -> &'static str {
        "Scores"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let (table, mode, other) = match self.reaper {
            true => (&game.save.reaper_scores, tr!("reaper-mode"), tr!("scores-quiz")),
            false => (&game.save.quiz_scores, tr!("scores-quiz"), tr!("reaper-mode")),
        };
        let mut blocks = vec![
            Block::Headline(tr!("scores-headline").to_owned(), color::GOLD),
            Block::Heading(mode.to_owned()),
            Block::Rule,
        ];
        blocks.extend(table.iter().zip(1..).map(|(row, rank)| {
            let (level, points) = (row.level, row.points);
            let score = match self.reaper {
                true => tr!("scores-reaper-row", level, points),
                false => tr!("scores-quiz-row", level, points),
            };
            Block::Row(format!("{rank}.  {}", row.name), score)
        }));
        if table.is_empty() {
            blocks.push(Block::Note(tr!("scores-none").to_owned()));
        }
        let buttons = [tr!("back"), other];
        let pressed = Card::new(blocks, &buttons[..1 + usize::from(game.pack.reaper.is_some())]).show(ui);
        self.reaper ^= pressed == Some(1);
        Next::pop_if(pressed == Some(0) || ui.cancelled())
    }
}
