//! Turning a line of rich text into paragraphs.

use macroquad::prelude::{Rect, Vec2, vec2};
use pokelenny_pack::{Inline, Pack, Style};

use super::lines::{LINE_HEIGHT, Setting};
use super::outline::LARGEST_SIDE;
use super::paragraph::{Look, Object, Paragraph};
use super::sheet::Ink;

/// The sizes of raised and lowered text, of code and of formulas, in ems of the text around them.
const SCRIPT_SIZE: f32 = 0.7;
pub(super) const CODE_SIZE: f32 = 0.92;
const FORMULA_SIZE: f32 = 1.2;
const GAP_HEIGHT: f32 = 1.6;
/// The width in ems of a gap that the caller leaves blank.
const BLANK: f32 = 3.0;
/// A picture of more lines than this does not share a line with text.
const TALLEST_IN_LINE: f32 = 2.5;

/// What the caller decides of the things in rich text.
#[derive(Clone, Copy)]
pub(crate) struct Fitting<'a> {
    /// Pixels in a unit. The rest is in units, and a picture has at most one for each of its own pixels.
    pub(crate) scale: f32,
    /// The width of each gap.
    pub(crate) gaps: &'a [f32],
    /// The least that such a gap is high.
    pub(crate) gap_height: f32,
    /// The most that a picture is high.
    pub(crate) tallest: f32,
}

/// What a paragraph holds. Things of different kinds do not share one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Running,
    Pictures,
    Formula,
}

/// Reads the lines of one text in order.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub(super) pack: &'a Pack,
    pub(super) fitting: Fitting<'a>,
    /// How many gaps have been read.
    pub(super) gaps: usize,
}

struct Paragraphs(Vec<(Kind, Paragraph)>);

impl Paragraphs {
    /// The paragraph for the next thing of this kind.
    fn open(&mut self, kind: Kind) -> &mut Paragraph {
        match self.0.last_mut() {
            Some((last, paragraph)) if paragraph.text.trim().is_empty() && *last != kind => {
                (*last, *paragraph) = (kind, Paragraph::default())
            }
            Some((last, _)) if *last == kind && kind != Kind::Formula => {}
            _ => self.0.push((kind, Paragraph::default())),
        }
        let last = self.0.len() - 1;
        &mut self.0[last].1
    }

    fn push(&mut self, text: &str, look: Look) {
        for (index, mut line) in text.split('\n').enumerate() {
            if index > 0 {
                self.0.push((Kind::Running, Paragraph::default()));
            }
            if let Some((Kind::Pictures | Kind::Formula, apart)) = self.0.last_mut() {
                // The full stop after a formula stays with it.
                let rest = line.trim_start().trim_start_matches(['.', ',', ';', '?', '。', '，', '،', '؟']);
                apart.push(line[..line.len() - rest.len()].trim(), look);
                line = rest.trim_start();
            }
            if !line.is_empty() {
                self.open(Kind::Running).push(line, look);
            }
        }
    }
}

impl Reader<'_> {
    /// The paragraphs of `line`. Those of a block of code are all monospaced.
    pub(super) fn read(&mut self, line: &[Inline], setting: Setting) -> Vec<(Kind, Paragraph)> {
        let mut paragraphs = Paragraphs(vec![(Kind::Running, Paragraph::default())]);
        let plain = setting.look();
        for inline in line {
            match inline {
                Inline::Text { text, style } if style.code && !setting.mono => {
                    // Code reads from the left, whatever is around it.
                    paragraphs.push(&format!("\u{2066}{text}\u{2069}"), look(*style, setting));
                }
                Inline::Text { text, style } => {
                    paragraphs.push(&text.replace('\t', "    "), look(*style, setting))
                }
                Inline::Formula { tex, display } => match self.formula(tex, *display, setting) {
                    Some(object) => paragraphs
                        .open(if *display { Kind::Formula } else { Kind::Running })
                        .push_object(object),
                    None => {
                        paragraphs.push(&format!("\u{2066}{tex}\u{2069}"), Look { shaded: true, ..plain })
                    }
                },
                Inline::Picture { file, alt } => match self.picture(file, alt, setting) {
                    Some((kind, object)) => paragraphs.open(kind).push_object(object),
                    None => paragraphs.push(
                        &format!("[{}]", if alt.is_empty() { file } else { alt }),
                        Look { shaded: true, ..plain },
                    ),
                },
                Inline::Gap => paragraphs.open(Kind::Running).push_object(self.gap(setting)),
                _ => {}
            }
        }
        paragraphs.0.pop_if(|(_, last)| last.text.is_empty());
        paragraphs.0
    }

    fn formula(&self, tex: &str, display: bool, setting: Setting) -> Option<Object> {
        let formula = self.pack.formula(tex, display)?;
        let ems = Some(vec2(formula.width, formula.ascent + formula.descent))
            .filter(|it| it.is_finite())?
            .max(Vec2::ZERO);
        let margin = vec2(1.0, setting.em * if display { 0.35 } else { 0.1 });
        // A full stop or a question mark has to fit after it.
        let room = setting.width - 2.0 * margin.x - (0.6 * setting.em).ceil() - 1.0;
        let largest = 0.9 * LARGEST_SIDE / (ems.max_element() + 1.0);
        let pixels = (FORMULA_SIZE * setting.em).min(room / ems.x).min(largest).max(0.0);
        let (size, ascent) = ((ems * pixels).ceil(), (formula.ascent * pixels).round());
        let ink = Ink::Formula { tex: tex.to_owned(), display, pixels, ascent };
        Some(Object { ink, rect: Rect::new(0.0, -ascent, size.x, size.y), margin })
    }

    fn picture(&self, file: &str, alt: &str, setting: Setting) -> Option<(Kind, Object)> {
        let Fitting { scale, tallest, .. } = self.fitting;
        let picture = self.pack.illustrations.get(file).filter(|it| it.width > 0 && it.height > 0)?;
        let (whole, margin) =
            (vec2(picture.width as f32, picture.height as f32), Vec2::splat((0.15 * setting.em).round()));
        let room = vec2(setting.width - 2.0 * margin.x, tallest * scale);
        let size = (whole * (room / whole).min_element().min(scale)).floor().max(Vec2::ONE);
        let kind = if whole.y * scale > TALLEST_IN_LINE * LINE_HEIGHT * setting.em {
            Kind::Pictures
        } else {
            Kind::Running
        };
        let ink = Ink::Picture { file: file.to_owned(), alt: alt.to_owned() };
        Some((kind, Object { ink, rect: centred(size, setting), margin }))
    }

    fn gap(&mut self, setting: Setting) -> Object {
        let given = self.fitting.gaps.get(self.gaps).map(|width| width * self.fitting.scale);
        self.gaps += 1;
        let margin = Vec2::splat((0.1 * setting.em).round());
        let width = given.unwrap_or(BLANK * setting.em).min(setting.width - 2.0 * margin.x).floor();
        let height =
            (GAP_HEIGHT * setting.em).round().max((self.fitting.gap_height * self.fitting.scale).ceil());
        match given {
            Some(_) => Object { ink: Ink::Gap, rect: centred(vec2(width, height), setting), margin },
            None => {
                Object { ink: Ink::Fill(1.0), rect: Rect::new(0.0, margin.y, width, setting.hair()), margin }
            }
        }
    }
}

/// A box whose middle is level with that of the line's letters.
fn centred(size: Vec2, setting: Setting) -> Rect {
    Rect::new(0.0, (-0.36 * setting.em - size.y / 2.0).round(), size.x, size.y)
}

fn look(style: Style, setting: Setting) -> Look {
    let shaded = style.code && !setting.mono;
    let script = if style.raised || style.lowered { SCRIPT_SIZE } else { 1.0 };
    let mut look =
        Setting { em: setting.em * script * if shaded { CODE_SIZE } else { 1.0 }, ..setting }.look();
    look.cut.bold |= style.bold;
    look.cut.mono |= style.code;
    look.cut.italic = style.italic;
    let rise = match (style.raised, style.lowered) {
        (true, _) => 0.38,
        (_, true) => -0.18,
        _ => 0.0,
    };
    Look { rise: (rise * setting.em).round(), underline: style.underline, shaded, ..look }
}
