//! A project's maps as they are played: each one's Tiled file, its things, and its ways to its neighbours.

mod files;
mod stage;
mod things;

pub(crate) use files::{BASE, LayoutFile, base_sketch, library, sketch, sketches};
pub use files::{base_map, base_map_path, layout};
pub(crate) use stage::{Site, crossings};
pub use stage::{Stage, stage};
pub(crate) use things::is_playable;
pub use things::{Placed, look, of};
