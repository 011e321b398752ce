//! Tiled maps: reading one into a [`World`](pokelenny_pack::World), copying it into a project, stitching it and editing it.

mod atlas;
mod bundle;
mod crossings;
mod data;
pub mod edit;
mod ignored;
mod layers;
mod links;
mod load;
mod normal;
mod reading;
mod spawn;
mod splice;
mod stitch;
mod syntax;
#[cfg(test)]
mod tests;
mod tilesets;
mod world;

pub use bundle::{Bundle, bundle, bundle_from};
pub use crossings::tiles_to_clear;
pub use load::{Loaded, load};
pub use spawn::Spot;
pub use stitch::{Standing, stitched_tmx};
