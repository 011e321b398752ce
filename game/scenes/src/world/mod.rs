//! Drawing the world: tiles, figures, gates and weather.

mod canvas;
mod laid;
mod minimap;
mod painter;
mod stretch;
mod view;
mod weather;

pub(crate) use minimap::Minimap;
pub use painter::{MapPainter, in_theme, snapshot, snapshot_map};
pub(crate) use stretch::is_seamless;
pub(crate) use view::{Scene, WorldView};
