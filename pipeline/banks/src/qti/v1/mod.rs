//! QTI 1.2. An item is a presentation with places to respond, and conditions that give marks for responses.

mod item;
mod material;
mod presentation;
mod scoring;

pub(super) use item::{OWN_ID, OWN_OPPONENT, OWN_PREFIX, item, metadata};
