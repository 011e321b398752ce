//! Lays text out, and remembers what it has laid out.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use pokelenny_pack::{Pack, RichText};

use super::blocks::compose;
use super::cache::Cache;
use super::font::Fonts;
use super::inlines::{Fitting, Reader};
use super::lines::{self, Setting};
use super::paragraph::{Paragraph, is_rtl};
use super::sheet::Sheet;

/// The marks that may be made before sheets that are out of use are dropped.
const MOST_MARKS: usize = 4_000;

pub(crate) struct Typesetter {
    pub(crate) fonts: Fonts,
    /// By a hash of all that went into them, so that finding one allocates nothing.
    sheets: Cache<u64, Arc<Sheet>>,
}

impl Typesetter {
    pub(crate) fn new(pack: &Pack) -> Self {
        Self { fonts: Fonts::new(pack), sheets: Cache::new(MOST_MARKS) }
    }

    /// Call this between frames.
    pub(crate) fn sweep(&mut self) {
        self.sheets.sweep();
    }

    /// `text` as it stands, with no markup.
    pub(crate) fn plain(&mut self, text: &str, setting: Setting) -> Arc<Sheet> {
        self.cached(text, setting, |fonts| {
            let (mut sheet, rtl) = (Sheet::default(), is_rtl(text));
            for line in text.lines() {
                let mut paragraph = Paragraph::default();
                paragraph.push(line, setting.look());
                let mut lines =
                    lines::set(fonts, &paragraph, setting, is_rtl(line).or(rtl) == Some(true), 0.0);
                sheet.stops.append(&mut lines.stops);
                sheet.append(lines);
            }
            sheet
        })
    }

    /// `text` with the formulas and pictures of `pack`, which is the one that this was made for.
    pub(crate) fn rich(
        &mut self,
        pack: &Pack,
        text: &RichText,
        setting: Setting,
        fitting: Fitting,
    ) -> Arc<Sheet> {
        let mut room = DefaultHasher::new();
        for length in fitting.gaps.iter().chain(&[fitting.scale, fitting.gap_height, fitting.tallest]) {
            room.write_u32(length.to_bits());
        }
        let reader = Reader { pack, fitting, gaps: 0 };
        self.cached((text, room.finish()), setting, |fonts| compose(fonts, reader, &text.blocks(), setting))
    }

    fn cached(
        &mut self,
        what: impl Hash,
        setting: Setting,
        make: impl FnOnce(&mut Fonts) -> Sheet,
    ) -> Arc<Sheet> {
        let (mut hasher, Setting { em, bold, mono, width, align }) = (DefaultHasher::new(), setting);
        (what, bold, mono, [em, width, align].map(f32::to_bits)).hash(&mut hasher);
        self.sheets.get(hasher.finish(), || {
            let sheet = make(&mut self.fonts);
            let cost = sheet.marks.len() + 4;
            (Arc::new(sheet), cost)
        })
    }
}

/// Lays `text` out from cold at the size of a question, and gives its height. For benchmarks.
pub fn lay_out(pack: &Pack, text: &str) -> f32 {
    Typesetter::new(pack).plain(text, Setting { width: 1_000.0, ..Setting::new(24.0) }).size.y
}
