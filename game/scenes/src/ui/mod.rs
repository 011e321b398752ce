//! The kit that every screen is made of.
//!
//! Screens measure in *units*: a wide window is at least 800 × 600 of them and a tall one at least
//! 420 × 760. Everything is snapped to whole pixels as it is drawn, and art is scaled by whole numbers.

mod atlas;
mod card;
pub(crate) mod color;
mod controls;
mod draw;
mod effects;
mod field;
mod focus;
mod frame;
mod gallery;
mod headline;
mod illustration;
mod input;
mod layout;
mod rich;
mod sprite;
mod state;
mod text;
mod typeset;
mod typing;
mod widgets;

pub(crate) use pokelenny_words::grouped;

pub(crate) use self::card::{Block, Card};
pub(crate) use self::effects::Effects;
pub(crate) use self::field::{FIELD_MARGIN, Field};
pub(crate) use self::focus::Focus;
pub(crate) use self::input::{Input, InputQueue};
pub(crate) use self::layout::Layout;
pub(crate) use self::rich::{Rich, Spots};
pub(crate) use self::sprite::Sprite;
pub(crate) use self::state::Ui;
pub(crate) use self::text::{Style, is_rtl};
