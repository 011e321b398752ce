//! Going over the questions missed in this run.

use pokelenny_pack::{Picture, Question};

use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Ui};

pub(super) struct Review {
    /// Each question, with the name of whoever asked it.
    missed: Vec<(String, Question)>,
    page: usize,
}

impl Review {
    pub(super) fn new(game: &Game) -> Self {
        let find = |id: &String| {
            game.pack.opponents().find_map(|(_, opponent)| {
                let question = opponent.questions.iter().find(|question| question.id == *id)?;
                Some((opponent.name.clone(), question.clone()))
            })
        };
        Self { missed: game.run.statistics().missed.iter().filter_map(find).collect(), page: 0 }
    }
}

impl Screen for Review {
    fn name(&self, _game: &Game) -> &'static str {
        "Review"
    }

    fn frame(&mut self, ui: &mut Ui, _game: &mut Game) -> Next {
        let count = self.missed.len();
        let blocks = match self.missed.get(self.page) {
            Some((asker, question)) => vec![
                Block::Heading(format!("Missed question {} of {count}", self.page + 1)),
                Block::Note(format!("Asked by {asker}")),
                Block::Rule,
                Block::Strong(question.prompt.clone()),
                Block::Item(Picture::Check, question.choices[question.answer].clone()),
                Block::Text(question.explanation.clone()),
            ],
            None => vec![
                Block::Heading("Nothing to review".to_owned()),
                Block::Note("You have not missed a question in this run.".to_owned()),
            ],
        };
        let buttons: &[&str] = if count > 1 { &["Next", "Previous", "Close"] } else { &["Close"] };
        // One height for every page keeps the buttons under the pointer.
        let least_height = if count > 1 { 430.0 } else { 0.0 };
        let pressed = Card { width: 700.0, least_height, ..Card::new(blocks, buttons) }.show(ui);
        if let Some(button @ (0 | 1)) = pressed.filter(|_| count > 1) {
            self.page = (self.page + if button == 0 { 1 } else { count - 1 }) % count;
            ui.focus.scroll = 0.0;
        }
        Next::pop_if(pressed == Some(buttons.len() - 1) || ui.cancelled())
    }
}
