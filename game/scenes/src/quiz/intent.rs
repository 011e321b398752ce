//! What the parts of the quiz screen hand back to it.

use pokelenny_rules::quiz::Command;

use crate::screen::Next;

/// What the player chose in a part of the screen.
pub(super) enum Intent {
    None,
    Command(Command),
    /// Replace the run, which is over, with a new one.
    NewRun,
    Go(Next),
}

impl Intent {
    pub(super) fn proceed_if(done: bool) -> Self {
        if done { Self::Command(Command::Proceed) } else { Self::None }
    }
}
