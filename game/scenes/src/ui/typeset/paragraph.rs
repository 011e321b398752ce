//! A paragraph of styled text and objects, and its shaping into clusters.

use std::ops::Range;

use harfrust::Script;
use macroquad::prelude::{Rect, Vec2};
use unicode_bidi::{BidiClass, BidiInfo, Direction, Level, bidi_class, get_base_direction};

use super::font::{Cut, Fonts, Run, legible};
use super::sheet::Ink;

/// Stands in the text for an object. It takes the direction of its surroundings, and a line may end beside it.
const OBJECT: &str = "\u{fffc}";

/// How a stretch of text looks.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Look {
    pub(super) cut: Cut,
    /// Pixels above the baseline.
    pub(super) rise: f32,
    pub(super) underline: bool,
    pub(super) shaded: bool,
}

/// Something that takes room in a line.
pub(super) struct Object {
    pub(super) ink: Ink,
    /// From a pen on the baseline.
    pub(super) rect: Rect,
    /// The room left around it.
    pub(super) margin: Vec2,
}

pub(super) enum Span {
    Text(Look),
    Object(Object),
}

/// What lies between two line breaks of the writer's.
#[derive(Default)]
pub(super) struct Paragraph {
    pub(super) text: String,
    spans: Vec<(Range<usize>, Span)>,
}

/// The least that a line can hold: an object, or a letter with its marks.
pub(super) struct Cluster<'a> {
    pub(super) bytes: Range<usize>,
    pub(super) span: &'a Span,
    pub(super) level: Level,
    pub(super) width: f32,
    /// From a pen at its left, on the baseline.
    pub(super) marks: Vec<(Rect, Ink)>,
}

/// Whether `text` reads from right to left, if it has any letter.
///
/// Its first word decides, unless that is outnumbered more than twice over: "DNA" may begin a question in Arabic.
pub(crate) fn is_rtl(text: &str) -> Option<bool> {
    // What a message sets apart, such as a name, counts only where the message has no word of its own.
    let outside = text.split('\u{2068}').map(|it| it.rsplit('\u{2069}').next().unwrap_or(it));
    mostly_rtl(outside).or_else(|| mostly_rtl(text.split(['\u{2068}', '\u{2069}'])))
}

fn mostly_rtl<'a>(stretches: impl Iterator<Item = &'a str>) -> Option<bool> {
    let directions = stretches.flat_map(str::split_whitespace).map(get_base_direction);
    let words: Vec<bool> =
        directions.filter(|it| *it != Direction::Mixed).map(|it| it == Direction::Rtl).collect();
    let first = *words.first()?;
    let alike = words.iter().filter(|it| **it == first).count();
    Some(first != (words.len() > 3 * alike))
}

impl Paragraph {
    pub(super) fn push(&mut self, text: &str, look: Look) {
        self.push_span(text, Span::Text(look));
    }

    pub(super) fn push_object(&mut self, object: Object) {
        self.push_span(OBJECT, Span::Object(object));
    }

    fn push_span(&mut self, text: &str, span: Span) {
        self.spans.push((self.text.len()..self.text.len() + text.len(), span));
        self.text += text;
    }

    /// The words that tell its direction, which code does not.
    pub(super) fn prose(&self) -> String {
        let is_prose = |span: &Span| matches!(span, Span::Text(look) if !look.shaded);
        self.spans
            .iter()
            .map(|(bytes, span)| if is_prose(span) { &self.text[bytes.clone()] } else { " " })
            .collect()
    }

    /// The clusters, in the order in which they are read.
    pub(super) fn shape(&self, fonts: &mut Fonts, rtl: bool) -> Vec<Cluster<'_>> {
        let levels = BidiInfo::new(&self.text, Some(if rtl { Level::rtl() } else { Level::ltr() })).levels;
        let mut clusters = Vec::new();
        for (bytes, span) in &self.spans {
            let cluster = |bytes: Range<usize>| Cluster {
                level: levels[bytes.start],
                bytes,
                span,
                width: 0.0,
                marks: Vec::new(),
            };
            match span {
                Span::Object(Object { ink, rect, margin }) => clusters.push(Cluster {
                    width: rect.w + 2.0 * margin.x,
                    marks: vec![(Rect { x: margin.x, ..*rect }, ink.clone())],
                    ..cluster(bytes.clone())
                }),
                Span::Text(look) => {
                    for run in runs(fonts, &self.text, bytes.clone(), look.cut, &levels) {
                        self.shape_run(fonts, &run, look.rise, cluster, &mut clusters);
                    }
                }
            }
        }
        clusters
    }

    fn shape_run<'a>(
        &self,
        fonts: &mut Fonts,
        run: &Run,
        rise: f32,
        empty: impl Fn(Range<usize>) -> Cluster<'a>,
        clusters: &mut Vec<Cluster<'a>>,
    ) {
        let glyphs = fonts.shape(&self.text, run);
        let mut groups: Vec<_> = glyphs.chunk_by(|a, b| a.cluster == b.cluster).collect();
        groups.sort_by_key(|group| group[0].cluster);
        for (index, group) in groups.iter().enumerate() {
            let end = groups.get(index + 1).map_or(run.bytes.end, |next| next[0].cluster);
            let mut cluster = empty(group[0].cluster..end);
            let is_blank =
                self.text[cluster.bytes.clone()].chars().all(|it| it.is_whitespace() || is_invisible(it));
            for shaped in *group {
                let pen = Rect::new(cluster.width, -rise, 0.0, 0.0).offset(shaped.offset);
                cluster.marks.extend((!is_blank).then_some((pen, Ink::Glyph(shaped.glyph))));
                cluster.width += shaped.advance;
            }
            clusters.push(cluster);
        }
    }
}

/// Joiners, direction marks and the like, which no font needs to have.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The script of a letter. Digits, signs and marks have none of their own.
fn script(character: char) -> Option<Script> {
    Some(harfrust::unicode::script(character.into()))
        .filter(|it| ![Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(it))
}

/// Cuts `bytes` of `text` wherever the face, the script or the direction changes.
fn runs(fonts: &Fonts, text: &str, bytes: Range<usize>, cut: Cut, levels: &[Level]) -> Vec<Run> {
    let characters = text[bytes.clone()].char_indices().map(|(at, it)| (bytes.start + at, it));
    let mut current = characters.clone().find_map(|(_, it)| script(it)).unwrap_or(Script::LATIN);
    // Letters join and match only within a face, so one that has all of a script's is taken if there is one.
    let mut whole: Vec<(Script, Option<usize>)> = Vec::new();
    let mut face_of = |wanted: Script| {
        whole.iter().find(|(it, _)| *it == wanted).map(|(_, face)| *face).unwrap_or_else(|| {
            let face = fonts
                .choose(cut, text.chars().filter(|it| script(*it) == Some(wanted) && !is_invisible(*it)));
            whole.push((wanted, face));
            face
        })
    };
    let mut runs: Vec<Run> = Vec::new();
    for (at, character) in characters {
        let own = script(character);
        current = own.unwrap_or(current);
        let clings = |face: &usize| {
            is_invisible(character)
                || (bidi_class(character) == BidiClass::NSM && fonts.has(*face, character))
        };
        let face = (runs.last().map(|run| run.face).filter(clings))
            .or_else(|| own.filter(|_| !cut.mono).and_then(&mut face_of))
            .or_else(|| fonts.choose(cut, [legible(character)].into_iter()))
            .unwrap_or(fonts.last_resort());
        let end = at + character.len_utf8();
        match runs.last_mut() {
            Some(run) if (run.face, run.script, levels[run.bytes.start]) == (face, current, levels[at]) => {
                run.bytes.end = end
            }
            _ => runs.push(Run { bytes: at..end, face, cut, script: current, rtl: levels[at].is_rtl() }),
        }
    }
    runs
}
