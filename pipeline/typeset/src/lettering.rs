//! The fonts of text inside drawings and formulas: DejaVu, then a project's own. No installed font is used, so
//! the result is the same on every computer.

use pokelenny_pack::Bytes;
use resvg::usvg::{self, Font, FontData, FontFamily, FontKey, FontResolver, FontStyle, ImageHrefResolver};

use crate::font::face;

/// Most drawings are laid out for Arial or Calibri. The condensed faces come nearest to their widths.
const BUILT_IN: [fn() -> &'static [u8]; 6] = [
    dejavu::sans_condensed::regular,
    dejavu::sans_condensed::bold,
    dejavu::sans_condensed::oblique,
    dejavu::sans_mono::regular,
    dejavu::serif::regular,
    dejavu::sans::regular,
];

/// A key counts through [`BUILT_IN`] and on through these.
pub(crate) struct Lettering<'a>(pub(crate) &'a [Bytes]);

impl Lettering<'_> {
    /// The first font, of those not `used`, that draws `char`.
    pub(crate) fn drawing(&self, char: char, used: &[FontKey]) -> Option<FontKey> {
        let fonts = BUILT_IN.iter().map(|it| it()).chain(self.0.iter().map(|it| &**it));
        let mut unused = (0..).map(FontKey).zip(fonts).filter(|(key, _)| !used.contains(key));
        unused.find(|(_, font)| face::first(font).is_some_and(|it| face::coverage(&it)(char))).map(|it| it.0)
    }

    /// What usvg may reach: these fonts, and no file.
    pub(crate) fn resolvers<'a>(
        &'a self,
        embedded: usvg::ImageHrefDataResolverFn<'a>,
    ) -> usvg::Resolvers<'a> {
        let image_href =
            ImageHrefResolver { resolve_data: embedded, resolve_string: Box::new(|_, _, _| None) };
        usvg::Resolvers { image_href, font: self }
    }
}

impl FontResolver for Lettering<'_> {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey(match font.style() {
            _ if font.families().contains(&FontFamily::Monospace) => 3,
            _ if font.weight() >= 600 => 1,
            FontStyle::Normal if font.families().first() == Some(&FontFamily::Serif) => 4,
            FontStyle::Normal => 0,
            _ => 2,
        }))
    }

    fn select_fallback(&self, char: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        self.drawing(char, used)
    }

    fn load(&self, FontKey(key): FontKey) -> Option<FontData> {
        match BUILT_IN.get(key as usize) {
            Some(font) => Some(FontData::new(font(), 0)),
            None => Some(FontData::new(self.0.get(key as usize - BUILT_IN.len())?.clone(), 0)),
        }
    }
}
