//! Breaking a paragraph into lines, and setting each in the order in which it is seen.

use macroquad::prelude::{Rect, vec2};
use unicode_bidi::BidiInfo;

use super::breaks::{Break, breaks};
use super::font::{Cut, Fonts};
use super::paragraph::{Cluster, Look, Paragraph, Span};
use super::sheet::{Ink, Line, Sheet};

/// The height of a line of text, and of its part above the baseline, in ems.
pub(crate) const LINE_HEIGHT: f32 = 1.3;
const ASCENT: f32 = 1.01;
/// The strength of the shade behind code.
pub(super) const SHADE: f32 = 0.12;
/// A line that is this full ends at a space, though more words of Thai would fit.
const FULL_ENOUGH: f32 = 0.8;

/// The room that text is set in, and its type. Lengths are in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    pub(crate) em: f32,
    pub(crate) bold: bool,
    pub(crate) mono: bool,
    /// If this is infinite, nothing is wrapped, and spaces at the end count.
    pub(crate) width: f32,
    /// The share of the spare width that goes to the left. With none, right-to-left text goes to the right.
    pub(crate) align: f32,
}

impl Setting {
    /// Regular type that is not wrapped.
    pub(crate) const fn new(em: f32) -> Self {
        Self { em, bold: false, mono: false, width: f32::INFINITY, align: 0.0 }
    }

    pub(super) fn look(self) -> Look {
        let cut =
            Cut { pixels: self.em.round().max(1.0) as u32, bold: self.bold, mono: self.mono, italic: false };
        Look { cut, ..Look::default() }
    }

    /// The left of something `width` wide.
    pub(super) fn left(self, width: f32, rtl: bool) -> f32 {
        let align = if rtl && self.align == 0.0 { 1.0 } else { self.align };
        if self.width.is_finite() { ((self.width - width) * align).round() } else { 0.0 }
    }

    /// The thickness of a rule.
    pub(super) fn hair(self) -> f32 {
        (self.em / 16.0).round().max(1.0)
    }
}

/// Lays `paragraph` out. Each line after its first is indented by `hang`.
pub(super) fn set(fonts: &mut Fonts, paragraph: &Paragraph, setting: Setting, rtl: bool, hang: f32) -> Sheet {
    let (text, clusters) = (&paragraph.text, paragraph.shape(fonts, rtl));
    let breaks = breaks(text, &fonts.lexicon);
    let is_space = |cluster: &Cluster| text[cluster.bytes.clone()].trim().is_empty();
    let trimmed = |line: &[Cluster]| line.iter().rposition(|it| !is_space(it)).map_or(0, |last| last + 1);
    let words = clusters.chunk_by(|_, next| breaks[next.bytes.start] == Break::Letter);
    let longest_word = words.map(|word| width(&word[..trimmed(word)])).fold(0.0, f32::max);
    let mut sheet = Sheet { longest_word, ..Sheet::default() };
    let count = |room: f32| {
        let next = |&at: &usize| Some(at + fitting(&clusters[at..], room, &breaks, is_space));
        std::iter::successors(Some(0), next).take_while(|&at| at < clusters.len()).count()
    };
    let room =
        if setting.align == 0.5 { balanced(setting.width, longest_word, count) } else { setting.width };
    let (mut rest, mut indent) = (&clusters[..], 0.0);
    loop {
        let line;
        (line, rest) = rest.split_at(fitting(rest, room - indent, &breaks, is_space));
        let line = if setting.width.is_finite() { &line[..trimmed(line)] } else { line };
        set_line(&mut sheet, text, line, setting, rtl, indent);
        if rest.is_empty() {
            return sheet;
        }
        indent = hang;
    }
}

/// The least room in which a few lines are still as few, so that no word is left alone on the last.
fn balanced(room: f32, longest_word: f32, count: impl Fn(f32) -> usize) -> f32 {
    let (lines, mut narrow, mut wide) = (count(room), longest_word, room);
    while (2..=4).contains(&lines) && wide - narrow > 4.0 {
        let middle = narrow.midpoint(wide);
        *if count(middle) == lines { &mut wide } else { &mut narrow } = middle;
    }
    wide
}

fn width(clusters: &[Cluster]) -> f32 {
    clusters.iter().map(|it| it.width).sum()
}

/// How many of `clusters` go on a line. A word that is wider than the line is split.
fn fitting(clusters: &[Cluster], room: f32, breaks: &[Break], is_space: impl Fn(&Cluster) -> bool) -> usize {
    let (mut pen, mut best, mut is_settled, mut has_ink) = (0.0, None, false, false);
    for (index, cluster) in clusters.iter().enumerate() {
        match breaks[cluster.bytes.start] {
            Break::Space if has_ink => (best, is_settled) = (Some(index), pen >= FULL_ENOUGH * room),
            Break::Word if has_ink && !is_settled => best = Some(index),
            _ => {}
        }
        pen += cluster.width;
        if !is_space(cluster) {
            // The room has come through units, and may have lost a trace on the way.
            if index > 0 && cluster.width > 0.0 && pen > room + 0.01 {
                return best.unwrap_or(index);
            }
            has_ink = true;
        }
    }
    clusters.len()
}

/// How far `line` reaches above and below its baseline.
fn reach(line: &[Cluster], em: f32) -> [f32; 2] {
    line.iter().fold([ASCENT * em, (LINE_HEIGHT - ASCENT) * em], |[above, below], cluster| {
        match cluster.span {
            Span::Object(it) => {
                [above.max(it.margin.y - it.rect.y), below.max(it.rect.bottom() + it.margin.y)]
            }
            Span::Text(_) => [above, below],
        }
    })
}

fn set_line(sheet: &mut Sheet, text: &str, line: &[Cluster], setting: Setting, rtl: bool, indent: f32) {
    let [above, below] = reach(line, setting.em);
    let (baseline, width) = (sheet.size.y + above, indent + width(line));
    let levels: Vec<_> = line.iter().map(|it| it.level).collect();
    let (mut lefts, mut x) = (vec![0.0; line.len()], setting.left(width, rtl) + indent);
    for index in BidiInfo::reorder_visual(&levels) {
        lefts[index] = x;
        x += line[index].width;
    }
    // Marks are kept in the order in which they are read, and so are gaps.
    for (index, cluster) in line.iter().enumerate() {
        let pen = vec2(lefts[index], baseline);
        if let Span::Text(look) = cluster.span {
            let (em, band) = (setting.em, |y: f32, height: f32| {
                Rect::new(pen.x, pen.y + y.round(), cluster.width, height)
            });
            sheet.marks.extend(look.shaded.then(|| (band(-0.9 * em, (1.17 * em).round()), Ink::Fill(SHADE))));
            sheet.marks.extend(
                look.underline.then(|| (band(0.11 * em - look.rise, setting.hair()), Ink::Fill(1.0))),
            );
        }
        sheet.marks.extend(cluster.marks.iter().map(|(rect, ink)| (rect.offset(pen), ink.clone())));
        if setting.width.is_infinite() {
            // The caret stands just past what was typed last, whichever way that runs.
            let edges = [pen.x, pen.x + cluster.width];
            let [leading, trailing] = if cluster.level.is_rtl() { [edges[1], edges[0]] } else { edges };
            sheet.stops.extend((index == 0).then_some((cluster.bytes.start, leading)));
            sheet.stops.push((cluster.bytes.end, trailing));
        }
    }
    let bytes = line.first().zip(line.last()).map_or(0..0, |(a, b)| a.bytes.start..b.bytes.end);
    sheet.lines.push(Line { text: text[bytes].to_owned(), baseline });
    sheet.size = vec2(sheet.size.x.max(width), baseline + below);
}
