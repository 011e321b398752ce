//! Cutting a font down to some characters.
//!
//! Glyphs keep their numbers, and those that are not needed are left empty. So the tables that shape text
//! stay as they are, and the gaps deflate to almost nothing. Outlines are drawn afresh as TrueType, which
//! serves for CFF and variable fonts alike.

use std::collections::{BTreeMap, BTreeSet};

use skrifa::instance::Size;
use skrifa::raw::TableProvider;
use skrifa::raw::collections::IntSet;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use super::face;
use super::file::{self, Tables, longs, words};
use crate::outline;

/// A font of up to this many bytes is not worth cutting.
const SMALL: usize = 128 << 10;
/// What a shaper looks for in any font: the space, the joiners and the dotted circle.
const ALWAYS: [char; 5] = [' ', '\u{a0}', '\u{200c}', '\u{200d}', '\u{25cc}'];
/// Tables that are copied. `name` holds the copyright and the licence.
const COPIED: [&[u8; 4]; 10] =
    [b"GDEF", b"GPOS", b"GSUB", b"OS/2", b"head", b"hhea", b"kern", b"kerx", b"name", b"post"];
/// Features that text gets only on request, or when set vertically. They reach thousands of glyphs.
const UNUSED_FEATURES: [&[u8; 4]; 17] = [
    b"aalt", b"c2sc", b"dlig", b"expt", b"fwid", b"hojo", b"hwid", b"jp78", b"jp83", b"jp90", b"nalt",
    b"nlck", b"ruby", b"smcp", b"trad", b"vert", b"vrt2",
];

/// The font with only what it takes to shape and draw `chars`. `None` if it is to stay whole: it is small, its
/// licence flags say so, or it cannot be taken apart.
pub fn cut(bytes: &[u8], chars: &BTreeSet<char>) -> Option<Vec<u8>> {
    let font = face::first(bytes).filter(|it| bytes.len() > SMALL && face::may_cut(it))?;
    // Which glyphs Apple's own shaping tables lead to cannot be told.
    if font.morx().is_ok() && font.gsub().is_err() {
        return None;
    }
    let map = font.charmap();
    let chars = chars.iter().chain(&ALWAYS).flat_map(|&it| with_parts(it));
    let mapped: BTreeMap<_, _> = chars.filter_map(|it| Some((it.into(), map.map(it)?.to_u32()))).collect();
    let mut glyphs: IntSet<GlyphId> = mapped.values().chain(&[0]).map(|&it| GlyphId::new(it)).collect();
    add_substitutes(&font, &mut glyphs)?;

    let mut tables = file::tables(&font, |tag| COPIED.contains(&tag));
    tables.insert(Tag::new(b"cmap"), file::character_map(&mapped));
    redraw(&font, &glyphs, &mut tables)?;
    Some(file::assemble(tables))
}

/// A character, and the parts that a shaper may split it into.
fn with_parts(char: char) -> Vec<char> {
    let mut parts = vec![char];
    unicode_normalization::char::decompose_canonical(char, |part| parts.push(part));
    parts
}

fn add_substitutes(font: &FontRef, glyphs: &mut IntSet<GlyphId>) -> Option<()> {
    let Ok(gsub) = font.gsub() else { return Some(()) };
    let mut wanted = IntSet::all();
    wanted.remove_all(UNUSED_FEATURES.map(Tag::new));
    let features = gsub.collect_features(&IntSet::all(), &IntSet::all(), &wanted).ok()?;
    gsub.closure_glyphs(&gsub.collect_lookups(&features).ok()?, glyphs).ok()
}

/// Writes the outlines and widths of `glyphs`, and makes the other tables agree.
fn redraw(font: &FontRef, glyphs: &IntSet<GlyphId>, tables: &mut Tables) -> Option<()> {
    // A variable font may be thin by default.
    let regular = font.axes().location([("wght", 400.0)]);
    let (outlines, metrics) = (font.outline_glyphs(), font.glyph_metrics(Size::unscaled(), &regular));
    // Some readers refuse the offsets of 65,535 glyphs, which is what a full CJK font has.
    let count = (glyphs.last()?.to_u32() + 1).min(font.maxp().ok()?.num_glyphs().min(u16::MAX - 1).into());
    let (mut entries, mut offsets, mut widths) = (Vec::new(), vec![0], Vec::new());
    for glyph in (0..count).map(GlyphId::new) {
        let mut sides = [0, 0];
        if glyphs.contains(glyph) {
            let (entry, left) = file::glyph(&outline::of(&outlines, glyph, (&regular).into())?);
            entries.extend(entry);
            sides = [metrics.advance_width(glyph)?.round() as u32, left.cast_unsigned().into()];
        }
        offsets.push(entries.len() as u32);
        widths.extend(words(sides));
    }
    // Version 1, with room for 4,096 points in 256 contours, and no hints.
    let most = words([1, 0, count, 4096, 256, 0, 0, 1]).chain([0; 16]).collect();
    let made = [(b"glyf", entries), (b"loca", longs(offsets).collect()), (b"hmtx", widths), (b"maxp", most)];
    tables.extend(made.map(|(tag, table)| (Tag::new(tag), table)));

    // Long offsets; a width for every glyph; no glyph names.
    for (tag, at, word) in [(b"head", 50, 1), (b"hhea", 34, count as u16)] {
        tables.get_mut(&Tag::new(tag))?.get_mut(at..at + 2)?.copy_from_slice(&word.to_be_bytes());
    }
    if let Some(post) = tables.get_mut(&Tag::new(b"post")) {
        post.resize(32, 0);
        post[..4].copy_from_slice(&[0, 3, 0, 0]);
    }
    Some(())
}
