//! A message that has to be dismissed.

use pokelenny_words::tr;

use crate::game::Game;
use crate::screen::{Next, Screen};
use crate::ui::{Block, Card, Ui};

pub(crate) struct Notice {
    heading: &'static str,
    text: String,
}

impl Notice {
    pub(crate) fn new(heading: &'static str, text: String) -> Self {
        Self { heading, text }
    }
}

impl Screen for Notice {
    fn name(&self, _game: &Game) -> &'static str {
        "Notice"
    }

    fn frame(&mut self, ui: &mut Ui, _game: &mut Game) -> Next {
        let blocks = vec![Block::Heading(self.heading.to_owned()), Block::Text(self.text.clone())];
        Next::pop_if(Card::new(blocks, &[tr!("ok")]).show(ui).is_some() || ui.cancelled())
    }
}
