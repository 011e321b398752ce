//! The kit that every screen is made of.
//!
//! Screens measure in *units*. A screen has at least 320 × 568 of them or 568 × 320, and on a phone each is a
//! point. Everything is snapped to whole pixels as it is drawn, and art is scaled by whole numbers.

mod atlas;
mod card;
pub(crate) mod color;
mod contrast;
mod controls;
mod describe;
mod direction;
mod draw;
mod effects;
mod field;
mod filling;
mod focus;
mod frame;
mod gallery;
mod headline;
mod illustration;
mod input;
mod layout;
mod menu;
mod pad;
mod queue;
mod record;
mod rest;
mod rich;
mod sprite;
mod state;
mod surface;
mod text;
mod typeset;
mod typing;
mod widgets;

pub(crate) use pokelenny_words::grouped;

pub(crate) use self::card::{Block, Card};
pub(crate) use self::effects::Effects;
pub(crate) use self::field::{FIELD_MARGIN, Field};
pub(crate) use self::focus::Focus;
pub(crate) use self::input::Input;
pub(crate) use self::layout::Layout;
pub(crate) use self::menu::Menu;
pub(crate) use self::queue::InputQueue;
#[cfg(test)]
pub(crate) use self::record::Scope;
pub(crate) use self::record::{Handle, Item, Kind, State, Words};
pub(crate) use self::rich::{Rich, Spots};
pub(crate) use self::sprite::Sprite;
pub(crate) use self::state::{FINGER, Ui};
pub(crate) use self::surface::Surface;
pub(crate) use self::text::{Style, is_rtl};
pub use self::typeset::lay_out;
