//! The question that comes before whatever erases progress.

use pokelenny_words::tr;

use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Ui};

pub(crate) struct Confirm {
    pub(crate) heading: &'static str,
    /// What will be lost, and what will not.
    pub(crate) text: String,
    /// The label of the button that goes ahead.
    pub(crate) action: &'static str,
    pub(crate) then: fn(&mut Game) -> Next,
}

impl Screen for Confirm {
    fn name(&self, _game: &Game) -> &'static str {
        "Confirm"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let blocks = vec![Block::Heading(self.heading.to_owned()), Block::Quote(self.text.clone())];
        // The harmless button comes first, so that a hurried Enter loses nothing.
        match Card::new(blocks, &[tr!("confirm-keep"), self.action]).show(ui) {
            Some(1) => match (self.then)(game) {
                Next::Push(screen) => Next::Replace(screen),
                next => next,
            },
            pressed => Next::pop_if(pressed.is_some() || ui.cancelled()),
        }
    }
}
