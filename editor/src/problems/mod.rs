//! The pipeline's diagnostics as the designer meets them: listed, explained in place, and mended.

mod advice;
pub(crate) mod list;
mod mend;
mod note;

pub(crate) use advice::advice;
pub(crate) use mend::{add_font, mend};
pub(crate) use note::{about, explain, mend_button, note, sign, unreadable_manifest};
