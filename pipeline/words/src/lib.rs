//! Every word that a player sees.
//!
//! Messages are written in Fluent, under `languages`. English is compiled into the game, and a pack carries the
//! messages that differ from it, already parsed. Screens ask for one with [`tr!`].

mod current;
mod english;
mod fill;
#[cfg(feature = "translate")]
mod fluent;
mod marks;
mod pseudo;
#[cfg(feature = "translate")]
mod shipped;
#[cfg(feature = "translate")]
mod translation;
mod value;

pub use current::{filled, fixed, grouped, is_rtl, speak, tag};
#[doc(hidden)]
pub use english::Message;
pub use fill::{outlines, runs_leftwards, say};
pub use pseudo::pseudo;
pub use value::{Argument, Value};
#[cfg(feature = "translate")]
pub use {
    shipped::{SHIPPED, Shipped, source, tag_of},
    translation::{Translation, translate},
};
