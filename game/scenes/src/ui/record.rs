//! A note of each text and control that a frame draws. The mirror is made from it, and tests measure it.

use macroquad::prelude::Rect;
use pokelenny_pack::RichText;

/// Something that can be pressed, by the order in which it was drawn among its like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Handle {
    /// The arrow keys reach it.
    Control(usize),
    /// It has a key of its own instead.
    Target(usize),
}

/// What a control has to say beside its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum State {
    #[default]
    Plain,
    /// A tick box.
    Checked(bool),
    /// A button that stays down.
    Pressed(bool),
    /// The one among its like that is being worked on.
    Current,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Text,
    Heading,
    /// Unless it has words of its own, the texts that are drawn on it name it.
    Pressable(Handle, State),
    /// The field that is being typed in.
    Field,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Words {
    Plain(String),
    Rich(RichText),
}

/// What holds for all that is drawn within a call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scope {
    /// Whether it is in the screen's scrolling area.
    pub(crate) scrolls: bool,
    /// Whether it is there to be looked up, and is not announced.
    pub(crate) is_aside: bool,
    /// Whether it is decoration, and stays out of the mirror.
    pub(crate) is_unspoken: bool,
    /// Texts with the same number are read as one.
    pub(crate) group: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    pub(crate) kind: Kind,
    pub(crate) words: Words,
    pub(crate) scope: Scope,
    /// In units, as the player sees it.
    pub(crate) rect: Rect,
    /// What was not hidden when it was drawn.
    pub(crate) clip: Rect,
    /// The height of an em in units, if it is text that shows.
    pub(crate) size: Option<f32>,
    /// Whether it is too tall for its place, or has a word split over two lines.
    pub(crate) overflows: bool,
}

#[derive(Default)]
pub(crate) struct Record {
    /// Nothing is noted where nobody would read it.
    pub(crate) is_on: bool,
    pub(crate) items: Vec<Item>,
    pub(crate) scope: Scope,
    /// Whether the player has asked to hear the screen again.
    pub(crate) reads_again: bool,
}
