//! The bytes of a font file: its directory, and the tables that list its glyphs.

use std::collections::BTreeMap;

use kurbo::{BezPath, PathSeg, Point};
use skrifa::{FontRef, Tag};

/// Tables by their tags.
pub(super) type Tables = BTreeMap<Tag, Vec<u8>>;

/// How far, in font units, a quadratic curve may stray from the cubic one that it stands for.
const ACCURACY: f64 = 1.0;

/// The tables of `font` that `wanted` picks.
pub(super) fn tables(font: &FontRef, wanted: impl Fn(&[u8; 4]) -> bool) -> Tables {
    let tags = font.table_directory().table_records().iter().map(|it| it.tag());
    let tags = tags.filter(|tag| wanted(&tag.to_be_bytes()));
    tags.filter_map(|tag| Some((tag, font.table_data(tag)?.as_bytes().to_vec()))).collect()
}

/// A file of one face.
pub(super) fn assemble(mut tables: Tables) -> Vec<u8> {
    let is_cubic = [b"CFF ", b"CFF2"].iter().any(|tag| tables.contains_key(&Tag::new(tag)));
    let mut file = if is_cubic { b"OTTO".to_vec() } else { vec![0, 1, 0, 0] };
    let count = tables.len() as u32;
    let power = count.max(1).ilog2();
    file.extend(words([count, 16 << power, power, (16 * count).saturating_sub(16 << power)]));
    let mut offset = 12 + 16 * count;
    for (tag, table) in &mut tables {
        let length = table.len() as u32;
        table.resize(table.len().next_multiple_of(4), 0);
        let sum = table.as_chunks().0.iter().fold(0u32, |sum, &it| sum.wrapping_add(u32::from_be_bytes(it)));
        file.extend(tag.to_be_bytes());
        file.extend(longs([sum, offset, length]));
        offset += table.len() as u32;
    }
    tables.values().for_each(|table| file.extend(table));
    file
}

/// A `cmap` table that gives each character its glyph.
pub(super) fn character_map(glyphs: &BTreeMap<u32, u32>) -> Vec<u8> {
    let mut ranges: Vec<[u32; 3]> = Vec::new();
    for (&char, &glyph) in glyphs {
        match ranges.last_mut() {
            Some([first, last, start]) if char == *last + 1 && glyph == *start + char - *first => {
                *last = char
            }
            _ => ranges.push([char, char, glyph]),
        }
    }
    let count = ranges.len() as u32;
    // One subtable, for all of Unicode on Windows, in format 12.
    let header = words([0, 1, 3, 10, 0, 12, 12, 0]).chain(longs([16 + 12 * count, 0, count]));
    header.chain(longs(ranges.into_iter().flatten())).collect()
}

/// An outline as an entry of the `glyf` table, and its left edge.
pub(super) fn glyph(outline: &BezPath) -> (Vec<u8>, i16) {
    let (points, ends) = contours(outline);
    let corner = |pick: fn(i16, i16) -> i16| {
        points.iter().map(|(at, _)| *at).reduce(|a, b| [pick(a[0], b[0]), pick(a[1], b[1])])
    };
    let Some((least, most)) = corner(i16::min).zip(corner(i16::max)) else { return (Vec::new(), 0) };
    let header = [ends.len() as i16].into_iter().chain(least).chain(most).chain(ends).chain([0]);
    let mut entry: Vec<u8> = header.flat_map(i16::to_be_bytes).collect();
    let (mut steps, mut last) = ([Vec::new(), Vec::new()], [0; 2]);
    for (at, is_on_curve) in points {
        let mut flags = u8::from(is_on_curve);
        for (axis, steps) in steps.iter_mut().enumerate() {
            let (short, same_or_forward) = (2 << axis, 16 << axis);
            let step = at[axis].wrapping_sub(last[axis]);
            match u8::try_from(step.unsigned_abs()) {
                Ok(0) => flags |= same_or_forward,
                Ok(length) => {
                    flags |= short | if step > 0 { same_or_forward } else { 0 };
                    steps.push(length);
                }
                Err(_) => steps.extend(step.to_be_bytes()),
            }
        }
        entry.push(flags);
        last = at;
    }
    entry.extend(steps.concat());
    (entry, least[0])
}

/// Each point with whether it lies on the curve, and the index of each contour's last.
fn contours(outline: &BezPath) -> (Vec<([i16; 2], bool)>, Vec<i16>) {
    let (mut points, mut ends) = (Vec::new(), Vec::new());
    let whole = |point: Point| [point.x, point.y].map(|it| it.round() as i16);
    for contour in outline.elements().split_inclusive(|it| *it == kurbo::PathEl::ClosePath) {
        let before = points.len();
        for segment in kurbo::segments(contour.iter().copied()) {
            let mut curve = |from, control| points.extend([(whole(from), true), (whole(control), false)]);
            match segment {
                PathSeg::Line(line) => points.push((whole(line.p0), true)),
                PathSeg::Quad(quad) => curve(quad.p0, quad.p1),
                PathSeg::Cubic(cubic) => cubic.to_quads(ACCURACY).for_each(|(_, _, it)| curve(it.p0, it.p1)),
            }
        }
        ends.extend((points.len() > before).then(|| (points.len() - 1) as i16));
    }
    (points, ends)
}

pub(super) fn words(numbers: impl IntoIterator<Item = u32>) -> impl Iterator<Item = u8> {
    numbers.into_iter().flat_map(|it| (it as u16).to_be_bytes())
}

pub(super) fn longs(numbers: impl IntoIterator<Item = u32>) -> impl Iterator<Item = u8> {
    numbers.into_iter().flat_map(u32::to_be_bytes)
}
