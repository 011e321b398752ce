//! What passes between the game and the host that mirrors it.

use super::element::Element;
use crate::ui::Handle;

/// A screen as a screen reader should meet it.
#[derive(Clone, Debug, Default)]
pub struct Mirror {
    /// Counts the screens, so that a request for one that has gone is not taken for the next.
    pub(crate) number: u32,
    /// What [`Host::announce`](crate::Host::announce) calls it.
    pub(crate) name: &'static str,
    pub(crate) title: String,
    pub(crate) elements: Vec<Element>,
    pub(crate) focus: Option<Handle>,
    /// Whether the game has moved the focus, so that the host should follow.
    pub(crate) moves_focus: bool,
    /// What has just appeared.
    pub(crate) news: Vec<String>,
    /// What to say aloud, in place of whatever is being said.
    pub(crate) speech: Option<Vec<String>>,
}

/// What the player did with an element of a [`Mirror`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub(crate) number: u32,
    pub(crate) handle: Handle,
    pub(crate) presses: bool,
}

impl Request {
    /// Gives the focus to the element with this `id` in the mirror with this `number`, and may press it too.
    pub fn new(number: u32, id: usize, presses: bool) -> Self {
        let handle = if id.is_multiple_of(2) { Handle::Control(id / 2) } else { Handle::Target(id / 2) };
        Self { number, handle, presses }
    }
}

/// The number by which a host knows `handle`.
pub(super) fn id(handle: Handle) -> usize {
    match handle {
        Handle::Control(index) => 2 * index,
        Handle::Target(index) => 2 * index + 1,
    }
}
