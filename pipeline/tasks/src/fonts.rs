//! Lightens the built-in fonts in the web runtime, where they would be a quarter of a page.
//!
//! Each is overwritten in the finished program, so that the game's own build needs no font tool. What is not
//! wanted becomes zeros, which deflate to almost nothing.

use std::ops::RangeInclusive;

use pokelenny_tasks::Result;
use read_fonts::tables::glyf::Glyph;
use read_fonts::{FontRef, TableProvider};

/// What a page keeps of the built-in bold: Latin, Greek, Cyrillic, Hebrew and Arabic, and the common signs.
/// No character is lost, since the game thickens the regular font where the bold has none.
const BOLD: [RangeInclusive<char>; 10] = [
    ' '..='\u{24f}',
    '\u{300}'..='\u{36f}',
    '\u{384}'..='\u{3ce}',
    '\u{400}'..='\u{4ff}',
    '\u{590}'..='\u{6ff}',
    '\u{1ea0}'..='\u{1eff}',
    '\u{2010}'..='\u{20bf}',
    '←'..='↕',
    '−'..='∞',
    '★'..='☆',
];
/// In the `post` table, the names of glyphs follow this many bytes.
const POST_HEADER: usize = 32;

pub(crate) fn lighten(wasm: &mut [u8]) -> Result<()> {
    let (regular, bold) = (dejavu::sans::regular(), dejavu::sans::bold());
    let cut = pokelenny_typeset::font::cut(bold, &BOLD.into_iter().flatten().collect());
    for (whole, light) in
        [(regular, without_hints_or_names(regular)?), (bold, cut.ok_or("the bold font cannot be cut")?)]
    {
        let at = wasm
            .windows(whole.len())
            .position(|it| it == whole)
            .ok_or("the runtime lacks a built-in font")?;
        let place = &mut wasm[at..][..whole.len()];
        place.fill(0);
        place.get_mut(..light.len()).ok_or("a font grew as it was cut")?.copy_from_slice(&light);
    }
    Ok(())
}

/// The game reads neither. A cut would spell out each accented letter, and come out larger than the whole.
fn without_hints_or_names(bytes: &[u8]) -> Result<Vec<u8>> {
    let font = FontRef::new(bytes)?;
    let (places, outlines) = (font.loca(None)?, font.glyf()?);
    let mut unwanted = vec![&font.post()?.offset_data().as_bytes()[POST_HEADER..]];
    for id in 0..font.maxp()?.num_glyphs() {
        if let Some(Glyph::Simple(glyph)) = places.get_glyf(id.into(), &outlines)? {
            unwanted.push(glyph.instructions());
        }
    }
    let mut light = bytes.to_vec();
    for part in unwanted.into_iter().filter(|it| !it.is_empty()) {
        light[part.as_ptr().addr() - bytes.as_ptr().addr()..][..part.len()].fill(0);
    }
    Ok(light)
}

#[cfg(test)]
mod tests {
    use read_fonts::model::Font;
    use read_fonts::model::glyph::outline::{DrawMemory, DrawOptions, PathElement};

    use super::*;

    fn outline(font: &[u8], character: char) -> Option<Vec<PathElement>> {
        let (font, mut path) = (Font::new(font.to_vec(), 0)?, Vec::new());
        let glyph = font.outline_glyphs().get(font.charmap().map_unicode(character)?)?;
        glyph.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut path).ok().map(|_| path)
    }

    #[test]
    fn the_regular_font_keeps_every_script_and_the_bold_the_common_ones() {
        let (whole, mut program) =
            (dejavu::sans::regular(), [dejavu::sans::regular(), dejavu::sans::bold()].concat());
        lighten(&mut program).unwrap();
        let (regular, bold) = program.split_at(whole.len());
        assert!(regular != whole && outline(bold, 'ა').is_none());
        for character in "aéЖαبש★ა".chars() {
            assert_eq!(outline(regular, character), Some(outline(whole, character).unwrap()));
            assert!(character == 'ა' || outline(bold, character).is_some_and(|it| !it.is_empty()));
        }
        assert!(lighten(&mut [0; 100]).is_err());
    }
}
