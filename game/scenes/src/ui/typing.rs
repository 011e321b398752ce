//! What passes between the field that is being typed in and the host, in one frame.

use crate::entry::{Entry, TextField};

#[derive(Default)]
pub(crate) struct Typing {
    /// What the host's own input holds, if it shows one.
    pub(crate) entry: Option<Entry>,
    /// The field for the host to show.
    pub(crate) field: Option<TextField>,
    /// Whether the player has asked for the game's on-screen keyboard.
    pub(crate) wants_keys: bool,
    /// The last frame's field, to which `entry` belongs.
    pub(crate) shown: Option<TextField>,
}

impl Typing {
    pub(crate) fn is_under_way(&self) -> bool {
        self.shown.is_some()
    }
}
