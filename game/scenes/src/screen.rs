//! What every screen is, and where it can lead.

use crate::game::Game;
use crate::ui::Ui;

/// One thing that the player looks at. It handles input and draws in the same pass.
pub(crate) trait Screen {
    /// What [`Host::announce`] hears.
    fn name(&self, game: &Game) -> &'static str;

    /// Whether the screen underneath shows through. That one then gets no input, and no time passes for it.
    fn is_overlay(&self) -> bool {
        true
    }

    fn frame(&mut self, ui: &mut Ui, game: &mut Game) -> Next;

    /// The window is about to close.
    fn close(&mut self, _game: &mut Game) {}
}

/// Where a screen wants to go.
pub(crate) enum Next {
    Stay,
    Push(Box<dyn Screen>),
    /// Show this screen in place of the current one.
    Replace(Box<dyn Screen>),
    Pop,
    /// Drop every screen but the title, and show this one.
    Play(Box<dyn Screen>),
    Title,
    Quit,
}

impl Next {
    pub(crate) fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub(crate) fn play(screen: impl Screen + 'static) -> Self {
        Self::Play(Box::new(screen))
    }

    /// The same, with a screen that would lie over the current one put in its place.
    pub(crate) fn in_place(self) -> Self {
        match self {
            Self::Push(screen) => Self::Replace(screen),
            next => next,
        }
    }

    pub(crate) fn pop_if(done: bool) -> Self {
        if done { Self::Pop } else { Self::Stay }
    }
}
