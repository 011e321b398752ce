//! What the parts of the quiz screen hand back to it.

use pokelenny_rules::quiz::{Action, Command, Refusal};

use crate::screen::Next;

/// What the player chose in a part of the screen.
pub(super) enum Intent {
    None,
    Act(Action),
    /// What the player tried cannot even be put to the rules.
    Refused(Refusal),
    /// Replace the run, which is over, with a new one.
    NewRun,
    Go(Next),
}

impl Intent {
    pub(super) fn command(command: Command) -> Self {
        Self::Act(Action::Command(command))
    }

    pub(super) fn proceed_if(done: bool) -> Self {
        if done { Self::command(Command::Proceed) } else { Self::None }
    }
}
