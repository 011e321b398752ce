//! Typefaces: choosing one, shaping with it, and drawing its glyphs.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use harfrust::font::{Blob, Font};
use harfrust::{Buffer, Direction, Feature, GlyphId, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};
use macroquad::prelude::{Vec2, vec2};
use pokelenny_pack::{Bytes, Image, Pack};

use super::outline::Outline;

/// How far an italic leans, as a share of its height.
const SLANT: f32 = 0.2;
/// What a face with no bold of its own is widened by, in ems.
const THICKENING: f32 = 0.045;
/// A glyph with a longer side, in ems, is damaged.
const LARGEST_GLYPH: f32 = 12.0;

/// The kind of type that is asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cut {
    /// The height of an em.
    pub(crate) pixels: u32,
    pub(crate) bold: bool,
    pub(crate) italic: bool,
    pub(crate) mono: bool,
}

/// A shape of one face, as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    pub(super) face: usize,
    pub(super) id: u32,
    pub(super) cut: Cut,
}

/// Some bytes of a text that have one face, script and direction.
pub(super) struct Run {
    pub(super) bytes: Range<usize>,
    pub(super) face: usize,
    pub(super) cut: Cut,
    pub(super) script: Script,
    pub(super) rtl: bool,
}

/// A glyph of a run. Lengths are whole pixels, which keeps glyphs crisp and their spacing even.
pub(super) struct Shaped {
    pub(super) glyph: Glyph,
    /// The first byte of the characters that it is for.
    pub(super) cluster: usize,
    pub(super) offset: Vec2,
    pub(super) advance: f32,
}

struct Face {
    font: Font,
    bold: bool,
    mono: bool,
}

/// Glyphs are read as they are needed, so a font with tens of thousands costs nothing at the start.
pub(crate) struct Fonts {
    /// In the order in which they are tried.
    faces: Vec<Face>,
    /// The index of the built-in bold, which the built-in regular follows.
    built_in: usize,
    plans: HashMap<(usize, Script, bool), ShapePlan>,
    /// The words of scripts that leave no space between them.
    pub(super) lexicon: BTreeSet<String>,
}

impl Fonts {
    /// The designer's own font, then the built-in one, then the pack's others. A damaged one is left out.
    pub(crate) fn new(pack: &Pack) -> Self {
        let packed = |bytes: &Bytes| {
            Face::new(Blob::from(Arc::new(bytes.clone()) as Arc<dyn AsRef<[u8]> + Send + Sync>))
        };
        let mut faces: Vec<Face> = pack.font.as_ref().and_then(packed).into_iter().collect();
        let built_in = faces.len();
        faces.extend(
            [dejavu::sans::bold(), dejavu::sans::regular()].into_iter().filter_map(|it| Face::new(it.into())),
        );
        faces.extend(pack.fonts.iter().filter_map(packed));
        Self { faces, built_in, plans: HashMap::new(), lexicon: pack.lexicon.clone() }
    }

    /// The best face for `cut` that has all of `characters`.
    pub(super) fn choose(&self, cut: Cut, characters: impl Iterator<Item = char> + Clone) -> Option<usize> {
        let indices = 0..self.faces.len();
        let monospaced = indices.clone().filter(|&index| cut.mono && self.faces[index].mono);
        let mut order = monospaced.chain(indices.filter(|&index| cut.bold || index != self.built_in));
        order.find(|&index| characters.clone().all(|it| self.has(index, it)))
    }

    pub(super) fn has(&self, face: usize, character: char) -> bool {
        self.faces[face].font.charmap().map_unicode(character).is_some_and(|id| id != GlyphId::NOTDEF)
    }

    /// The face whose box stands for a character that none has.
    pub(super) fn last_resort(&self) -> usize {
        self.built_in + 1
    }

    /// The glyphs of `run`, from left to right. The rest of `text` is context, to which letters may join.
    pub(super) fn shape(&mut self, text: &str, run: &Run) -> Vec<Shaped> {
        let face = &self.faces[run.face];
        let direction = if run.rtl { Direction::RightToLeft } else { Direction::LeftToRight };
        // A typed "fi" would have no place for the caret, and Latin reads as well without its ligatures.
        let no_ligatures = [Feature::new(Tag::new(b"liga"), 0, ..)];
        let features = if run.script == Script::LATIN { &no_ligatures[..] } else { &[] };
        let plan = self.plans.entry((run.face, run.script, run.rtl));
        let plan =
            plan.or_insert_with(|| ShapePlan::new(&face.font, direction, Some(run.script), None, features));
        let mut buffer = Buffer::new();
        for (at, character) in text[run.bytes.clone()].char_indices() {
            buffer.push(legible(character).into(), (run.bytes.start + at) as u32);
        }
        buffer.set_pre_context(&text[..run.bytes.start]);
        buffer.set_post_context(&text[run.bytes.end..]);
        buffer.set_direction(direction);
        buffer.set_script(Some(run.script));
        let options = ShapeOptions::new().plan(Some(plan)).features(features);
        if harfrust::shape(&ShaperFont::new(&face.font), &mut buffer, options).is_err() {
            return Vec::new();
        }
        let scale = face.scale(run.cut);
        let widening = if face.mono { 0.0 } else { face.thickening(run.cut) };
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        let shaped = glyphs.map(|(info, position)| Shaped {
            glyph: Glyph { face: run.face, id: info.glyph_id, cut: run.cut },
            cluster: info.cluster as usize,
            offset: (vec2(position.x_offset as f32, -(position.y_offset as f32)) * scale).round(),
            advance: if position.x_advance == 0 {
                0.0
            } else {
                (position.x_advance as f32 * scale + widening).round()
            },
        });
        shaped.collect()
    }

    /// The glyph in white, and the offset of its corner from the pen.
    pub(crate) fn rasterize(&self, Glyph { face, id, cut }: Glyph) -> (Image, Vec2) {
        let face = &self.faces[face];
        let (scale, slant) = (face.scale(cut), if cut.italic { SLANT } else { 0.0 });
        let mut pen = Pen { outline: Outline::default(), scale, slant, shift: 0.0 };
        if let Some(glyph) = face.font.outline_glyphs().get(GlyphId::new(id)) {
            let thickening = face.thickening(cut);
            for shift in [0.0, thickening].into_iter().take(if thickening > 0.0 { 2 } else { 1 }) {
                pen.shift = shift;
                // What could be read of a damaged glyph is drawn.
                let _ = glyph.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut pen);
            }
        }
        pen.outline.fill(LARGEST_GLYPH * cut.pixels as f32)
    }
}

/// Stands a space for those that a font would show as a box.
pub(super) fn legible(character: char) -> char {
    if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') { ' ' } else { character }
}

impl Face {
    fn new(bytes: Blob) -> Option<Self> {
        let font = Font::new(bytes, 0)
            .filter(|font| font.units_per_em() >= 16 && !font.outline_glyphs().is_empty())?;
        let bold = font.default_attributes().weight.value() >= 600.0;
        let mono = font.style_metrics().is_fixed_pitch == Some(true);
        // The default weight of a variable font may be its thinnest.
        Some(Self { font: font.instance_builder().variations([("wght", 400.0)]).build(), bold, mono })
    }

    /// Pixels in one of the font's units.
    fn scale(&self, cut: Cut) -> f32 {
        cut.pixels as f32 / f32::from(self.font.units_per_em())
    }

    fn thickening(&self, cut: Cut) -> f32 {
        if cut.bold && !self.bold { THICKENING * cut.pixels as f32 } else { 0.0 }
    }
}

/// Takes a font's outline, whose y is upwards, into pixels.
struct Pen {
    outline: Outline,
    scale: f32,
    slant: f32,
    shift: f32,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> Vec2 {
        vec2((x + y * self.slant) * self.scale + self.shift, -y * self.scale)
    }
}

impl PathSink for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.outline.move_to(self.at(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.outline.line_to(self.at(x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.outline.quad_to(self.at(cx, cy), self.at(x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.outline.curve_to(self.at(ax, ay), self.at(bx, by), self.at(x, y));
    }

    fn close(&mut self) {
        self.outline.close();
    }
}
