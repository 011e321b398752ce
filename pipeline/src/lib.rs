//! Turns question banks and Tiled maps into PokéLenny games.
//!
//! A [`Project`](project::Project) is a snapshot of a game's files, and everything else here is a function of
//! one. Without the default feature `authoring`, the crate only opens, checks and builds projects.

#![cfg_attr(
    not(feature = "authoring"),
    allow(dead_code, unreachable_pub, unused_imports, reason = "authoring uses the rest")
)]

mod build;
mod check;
mod compile;
mod examine;
pub mod media;
mod place;
pub mod project;
mod world;

#[cfg(feature = "authoring")]
pub mod arrange;
#[cfg(feature = "authoring")]
mod cast;
#[cfg(feature = "authoring")]
mod export;
#[cfg(feature = "authoring")]
mod import;
#[cfg(feature = "authoring")]
pub mod language;
#[cfg(feature = "authoring")]
pub mod layouts;
#[cfg(feature = "authoring")]
mod released;
#[cfg(feature = "authoring")]
pub mod report;
#[cfg(feature = "authoring")]
mod sharing;
#[cfg(feature = "authoring")]
pub mod starter;
#[cfg(feature = "authoring")]
pub mod things;
#[cfg(feature = "authoring")]
mod topics;
#[cfg(feature = "authoring")]
mod town;
#[cfg(feature = "authoring")]
pub mod web;
#[cfg(feature = "authoring")]
pub mod zipped;

pub use build::{Built, build, build_draft, check, guard_output, stitch};
pub use pokelenny_files::wording::count;
pub use pokelenny_files::{diagnostic, store as files, text};
pub use pokelenny_maps as map;
#[cfg(feature = "authoring")]
pub use {
    arrange::Placing,
    export::{Exported, export},
    import::{
        Decisions, Fate, Imported, Mention, Resemblance, import, import_body, import_with, missing_pictures,
        supply_pictures,
    },
    pokelenny_analysis as analysis,
    topics::Grouping,
};

/// Question banks: reading the files that designers already have, and writing them back.
#[cfg(feature = "authoring")]
pub mod bank {
    pub use pokelenny_banks::*;

    /// The released name of [`SheetPreview`].
    #[deprecated = "renamed to `SheetPreview`"]
    pub type Preview = SheetPreview;
}
