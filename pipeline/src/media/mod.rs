//! A project's images, sounds, fonts, formulas and maps. Each is made again only after one of its files
//! changes.

mod assets;
#[cfg(feature = "typeset")]
mod cache;
mod fonts;
mod portrait;
mod presence;
#[cfg(feature = "typeset")]
mod rich;
mod sound;
pub(crate) mod survey;
#[cfg(feature = "typeset")]
mod typefaces;
mod vorbis;
#[cfg(feature = "typeset")]
pub(crate) mod words;

pub use crate::examine::pictures_of;
pub use crate::world::{base_map, base_map_path, layout};
pub(crate) use assets::{asset_path, sound};
pub use assets::{image, portrait};
pub use fonts::font;
pub(crate) use fonts::{fallback_fonts, lacking, usable_fonts, verify_font};
pub use presence::lacking_pictures;
pub(crate) use presence::{has_pictures, is_missing};
#[cfg(feature = "typeset")]
pub use {
    pokelenny_typeset::FormulaError,
    rich::{formula, furnish, illustration},
    typefaces::{add_fonts, lacking_characters},
};
#[cfg(feature = "typeset")]
pub(crate) use {
    rich::{chars_in_picture, furnish_all, keep_pictures},
    typefaces::cut_fonts,
};
