//! Text in a formula that TeX's fonts lack. ratex sets characters one by one from the left, so each run of
//! another script is shaped beforehand, and stands in the formula as one private character.

use std::collections::BTreeMap;

use kurbo::{Affine, BezPath, Point};
use resvg::tiny_skia::{self, PathSegment};
use resvg::usvg::{self, Group, Node, Tree};
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use crate::lettering::Lettering;

const FIRST_STAND_IN: u32 = 0xf_0000;
/// The marks that ratex sets. From a letter with any other, as in Vietnamese, it drops them all.
const ACCENTS: &str = "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30a}\u{30b}\u{30c}\u{338}";
/// DejaVu's letters are larger than TeX's, whose em is 1,000 here.
const FONT_SIZE: u32 = 850;

/// Shaped text, in ems, with y downwards from its baseline.
pub(super) struct Word {
    pub(super) outline: BezPath,
    pub(super) width: f64,
}

/// `tex` with a stand-in for each run of another script, and the text of each stand-in.
pub(super) fn set_aside(tex: &str) -> (String, BTreeMap<char, &str>) {
    let is_mark = |it: char| it.script() == Script::Inherited;
    let is_other = |it: char| {
        let is_set_by_tex =
            matches!(it.script(), Script::Common | Script::Inherited | Script::Latin | Script::Greek);
        !is_set_by_tex || it.nfd().any(|it| is_mark(it) && !ACCENTS.contains(it))
    };
    let is_scripts_sign = |it: char| it.script() == Script::Common && !it.script_extension().is_common();
    let continues = |it: char| is_other(it) || is_mark(it) || is_scripts_sign(it) || it == ' ';
    let (mut rest, mut left, mut runs) = (tex, String::new(), BTreeMap::new());
    let mut stand_ins = (FIRST_STAND_IN..).filter_map(char::from_u32);
    while let Some((start, stand_in)) = rest.find(is_other).zip(stand_ins.next()) {
        let run = rest[start..].split(|it| !continues(it)).next().unwrap_or_default().trim_end_matches(' ');
        left.extend(rest[..start].chars().chain([stand_in]));
        runs.insert(stand_in, run);
        rest = &rest[start + run.len()..];
    }
    (left + rest, runs)
}

/// Fails with the first character that no font has.
pub(super) fn shape(text: &str, fonts: &Lettering) -> Result<Word, char> {
    if let Some(lacking) = text.chars().find(|&it| !it.is_whitespace() && fonts.drawing(it, &[]).is_none()) {
        return Err(lacking);
    }
    let escaped: String = text.chars().map(|it| format!("&#{};", u32::from(it))).collect();
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><text font-family="serif" font-size="{FONT_SIZE}">{escaped}</text></svg>"#
    );
    let tree = Tree::from_str(&svg, &usvg::Options::default(), &fonts.resolvers(Box::new(|_, _, _, _| None)));
    let mut word = Word { outline: BezPath::new(), width: 0.0 };
    if let Ok(tree) = tree {
        gather(tree.root(), &mut word);
    }
    word.outline.apply_affine(Affine::scale(0.001));
    Ok(word)
}

fn gather(group: &Group, word: &mut Word) {
    for node in group.children() {
        match node {
            Node::Text(text) => {
                word.width = f64::from(text.bounding_box().right()) / 1000.0;
                gather(text.flattened(), word);
            }
            Node::Group(group) => gather(group, word),
            Node::Path(path) => append(path.data(), &mut word.outline),
            Node::Image(_) => {}
        }
    }
}

fn append(path: &tiny_skia::Path, outline: &mut BezPath) {
    let point = |it: tiny_skia::Point| Point::from((it.x, it.y));
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => outline.move_to(point(to)),
            PathSegment::LineTo(to) => outline.line_to(point(to)),
            PathSegment::QuadTo(by, to) => outline.quad_to(point(by), point(to)),
            PathSegment::CubicTo(first, second, to) => {
                outline.curve_to(point(first), point(second), point(to))
            }
            PathSegment::Close => outline.close_path(),
        }
    }
}
