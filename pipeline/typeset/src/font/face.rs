//! What a font has, and what its licence allows.

use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

/// Bits of `fsType`, in the OS/2 table.
const RESTRICTED: u16 = 0x0002;
const VIEW_OR_EDIT: u16 = 0x000c;
const NO_SUBSETTING: u16 = 0x0100;
const BITMAPS_ONLY: u16 = 0x0200;

/// The first face of a font file, which is the one that the game uses.
pub(crate) fn first(bytes: &[u8]) -> Option<FontRef<'_>> {
    FontRef::from_index(bytes, 0).ok()
}

/// Whether the licence flags of a font file allow it inside a game.
pub fn may_embed(bytes: &[u8]) -> bool {
    first(bytes).is_some_and(|font| is_embeddable(&font))
}

pub(super) fn is_embeddable(font: &FontRef) -> bool {
    // Old fonts may set several levels, of which the most generous holds.
    flags(font) & (RESTRICTED | VIEW_OR_EDIT) != RESTRICTED && flags(font) & BITMAPS_ONLY == 0
}

pub(super) fn may_cut(font: &FontRef) -> bool {
    flags(font) & NO_SUBSETTING == 0
}

fn flags(font: &FontRef) -> u16 {
    font.os2().map_or(0, |it| it.fs_type())
}

/// Tells whether a font can draw a character. Coloured bitmaps, as in most emoji fonts, do not count.
pub(crate) fn coverage<'a>(font: &FontRef<'a>) -> impl Fn(char) -> bool + use<'a> {
    let (map, outlines) = (font.charmap(), font.outline_glyphs());
    move |char| map.map(char).is_some_and(|glyph| glyph.to_u32() != 0 && outlines.get(glyph).is_some())
}
