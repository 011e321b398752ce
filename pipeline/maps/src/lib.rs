//! Tiled maps: reading them into [`World`](pokelenny_pack::World)s, taking them into a project, stitching and editing them.

mod adopt;
mod art;
mod atlas;
mod bundle;
mod crossings;
mod data;
pub mod edit;
mod guess;
mod ignored;
mod layers;
mod links;
mod load;
mod marks;
mod merge;
mod normal;
mod objects;
mod painted;
mod reading;
mod scenery;
mod shapes;
mod shelf;
mod sketch;
mod spawn;
mod splice;
mod stitch;
mod syntax;
#[cfg(test)]
mod tests;
mod tilesets;
mod wall;
mod walls;
mod world;

pub use adopt::adopt;
pub use bundle::{Bundle, bundle, bundle_from};
pub use crossings::tiles_to_clear;
pub use load::{Layout, Library, load};
pub use marks::{End, Spot, ThingObject};
pub use sketch::{Loaded, Sketch};
pub use stitch::{Standing, stitched_tmx, stitched_world};
pub use wall::Wall;
