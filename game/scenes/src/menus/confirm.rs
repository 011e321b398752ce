//! The question that comes before whatever erases progress.

use pokelenny_words::tr;

use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Ui};

/// The label of a further button, and where it leads.
pub(crate) type Detour = (String, fn(&mut Game) -> Next);

pub(crate) struct Confirm {
    pub(crate) heading: &'static str,
    /// What will be lost, and what will not.
    pub(crate) text: String,
    /// The label of the button that goes ahead.
    pub(crate) action: &'static str,
    pub(crate) then: fn(&mut Game) -> Next,
    pub(crate) instead: Option<Detour>,
}

impl Screen for Confirm {
    fn name(&self, _game: &Game) -> &'static str {
        "Confirm"
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next {
        let blocks = vec![Block::Heading(self.heading.to_owned()), Block::Quote(self.text.clone())];
        // The harmless button comes first, so that a hurried Enter loses nothing.
        let instead = self.instead.as_ref().map(|(label, _)| label.as_str());
        let buttons: Vec<_> = [tr!("confirm-keep"), self.action].into_iter().chain(instead).collect();
        match (Card { columns: 2, ..Card::new(blocks, &buttons) }).show(ui) {
            Some(1) => (self.then)(game).in_place(),
            Some(2) => self.instead.as_ref().map_or(Next::Stay, |(_, go)| go(game)),
            pressed => Next::pop_if(pressed.is_some() || ui.cancelled()),
        }
    }
}
