//! Bringing fonts into a project, and carrying no more of them than its game needs.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use pokelenny_pack::{Bytes, Pack};
use pokelenny_typeset::font;

use super::rich::{MONOSPACED, chars_in_picture};
use super::{fonts, survey};
use crate::project::Project;

/// The project's own font sets the game's words too, and whatever a player types for a name.
const COMMON: [std::ops::RangeInclusive<char>; 3] =
    [' '..='\u{17f}', '\u{2010}'..='\u{2044}', '\u{2190}'..='\u{2265}'];

/// The characters of the project's text and pictures that none of its fonts has.
pub fn lacking_characters(project: &Project) -> BTreeSet<char> {
    let survey = survey::of(project);
    let mut chars = survey::chars(&survey);
    chars.extend(
        survey.iter().flat_map(|it| &it.needs.pictures).flat_map(|it| chars_in_picture(project, &it.0)),
    );
    fonts::lacking(project, chars)
}

/// Copies into `assets/fonts`, in memory, installed fonts that have characters which the project's lack, and
/// whose licence flags allow embedding. Gives the new files' paths.
pub fn add_fonts(project: &mut Project) -> Vec<PathBuf> {
    let lacking = lacking_characters(project);
    let found = if lacking.is_empty() {
        Vec::new()
    } else {
        font::find_installed(&lacking, &project.store().lent_fonts())
    };
    let add = |found: font::Found| {
        let path = Some(Path::new(fonts::FOLDER).join(found.name)).filter(|it| !project.contains(it))?;
        project.set_file(&path, Some(found.bytes.into())).ok().map(|()| path)
    };
    found.into_iter().filter_map(add).collect()
}

/// Cuts a pack's fonts down to the project's text and its alphabets, and leaves out those that it never reaches.
pub(crate) fn cut_fonts(project: &Project, mut pack: Pack) -> Pack {
    let survey = survey::of(project);
    let used = survey::chars(&survey);
    let cut = |whole: &Bytes, chars: BTreeSet<char>| {
        font::cut(whole, &chars).map_or_else(|| whole.clone(), Bytes::from)
    };
    let mut left = used.clone();
    fonts::take_drawn(dejavu::sans::regular(), &mut left);
    if let Some(own) = &mut pack.font {
        fonts::take_drawn(own, &mut left);
        *own = cut(
            own,
            font::with_alphabets(own, &used).into_iter().chain(COMMON.into_iter().flatten()).collect(),
        );
    }
    let code = || survey.iter().flat_map(|it| it.needs.code.iter().copied()).chain(' '..='~');
    let fallback = |whole: &Bytes| {
        let drawn = fonts::take_drawn(whole, &mut left);
        if *whole == *MONOSPACED {
            return Some(cut(whole, code().chain(drawn).collect()));
        }
        (!drawn.is_empty()).then(|| cut(whole, font::with_alphabets(whole, &drawn)))
    };
    pack.fonts = pack.fonts.iter().filter_map(fallback).collect();
    pack
}
