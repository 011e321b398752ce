//! Turns question banks and Tiled maps into PokéLenny games.

mod arrange;
mod check;
mod compile;
mod import;
mod media;
mod place;
pub mod project;
pub mod report;
pub mod starter;
pub mod web;

pub use arrange::Placing;
pub use compile::Built;
pub use import::{Exported, Imported};
pub use pokelenny_files::wording::count;
pub use pokelenny_files::{diagnostic, store as files, text};
pub use pokelenny_maps as map;

/// Question banks: reading the files that designers already have, and writing them back.
pub mod bank {
    pub use pokelenny_banks::*;

    /// The released name of [`SheetPreview`].
    #[deprecated = "renamed to `SheetPreview`"]
    pub type Preview = SheetPreview;
}
