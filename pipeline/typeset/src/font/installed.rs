//! Finding fonts on the designer's computer.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;

use fontdb::{Database, FaceInfo, Source, Stretch, Style};
use pokelenny_pack::Bytes;
use skrifa::FontRef;
use unicode_script::{Script, UnicodeScript};

use super::{face, file};

/// One face, as a file of its own.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Found {
    /// A plain name for the file, such as `NotoSansThai-Regular.ttf`.
    pub name: String,
    /// The file.
    pub bytes: Vec<u8>,
}

/// Installed fonts that have as many of `lacking` as any do, and whose licence flags allow embedding.
///
/// The font files in `lent` count as installed.
pub fn find_installed(lacking: &BTreeSet<char>, lent: &[Bytes]) -> Vec<Found> {
    let mut installed = Database::new();
    installed.load_system_fonts();
    for bytes in lent {
        installed.load_font_source(Source::Binary(Arc::new(bytes.clone())));
    }
    find(&installed, lacking.clone())
}

pub(super) fn find(fonts: &Database, mut lacking: BTreeSet<char>) -> Vec<Found> {
    let region = region(&lacking);
    let drawn_by = |info: &FaceInfo| {
        let drawn = |bytes: &[u8], index| {
            let font = FontRef::from_index(bytes, index).ok().filter(face::is_embeddable)?;
            let draws = face::coverage(&font);
            Some(BTreeSet::from_iter(lacking.iter().copied().filter(|&it| draws(it))))
        };
        fonts.with_face_data(info.id, drawn)?
    };
    // A font of last resort has one placeholder for each block of characters.
    let faces = fonts.faces().filter(|it| !it.post_script_name.contains("LastResort"));
    let faces: Vec<_> = faces.filter_map(|info| Some((info, drawn_by(info)?))).collect();
    let mut found = Vec::new();
    loop {
        let counted = faces.iter().map(|it| (it.1.intersection(&lacking).count(), it));
        let best = counted.min_by_key(|(count, (info, _))| (Reverse(*count), oddness(info, region)));
        let Some((1.., (info, drawn))) = best else { return found };
        lacking.retain(|it| !drawn.contains(it));
        found.extend(fonts.with_face_data(info.id, |bytes, index| extract(info, bytes, index)).flatten());
    }
}

/// How families are marked whose Han characters have the forms that go with the other text.
fn region(chars: &BTreeSet<char>) -> &'static [&'static str] {
    let has = |script| chars.iter().any(|it| it.script() == script);
    let is_outside_gb2312 =
        |it: &char| encoding_rs::GBK.encode(&it.to_string()).0.iter().any(|&it| it < 0xa1);
    let han: Vec<_> = chars.iter().copied().filter(|it| it.script() == Script::Han).collect();
    if has(Script::Hiragana) || has(Script::Katakana) {
        &[" JP", "Yu Gothic", "Meiryo", "Hiragino"]
    } else if has(Script::Hangul) {
        &[" KR", "Malgun", "Gothic Neo"]
    } else if han.iter().filter(|it| is_outside_gb2312(it)).count() * 10 > han.len() {
        &[" TC", "JhengHei"]
    } else {
        &[" SC", "YaHei"]
    }
}

/// Orders faces from the one that best suits the built-in font. The name settles ties, so that the order of a
/// folder's files never matters.
fn oddness<'a>(info: &'a FaceInfo, region: &[&str]) -> impl Ord + use<'a> {
    let says = |word: &&str| info.families.iter().any(|(name, _)| name.contains(word));
    let plain = (info.style != Style::Normal, info.weight.0.abs_diff(400), info.stretch != Stretch::Normal);
    let family =
        (info.monospaced || says(&"Mono"), !region.iter().any(says), !says(&"Noto Sans"), !says(&"Sans"));
    (plain, family, info.post_script_name.len(), &info.post_script_name)
}

fn extract(info: &FaceInfo, bytes: &[u8], index: u32) -> Option<Found> {
    let font = FontRef::from_index(bytes, index).ok()?;
    let bytes = match font.ttc_index() {
        Some(_) => file::assemble(file::tables(&font, |tag| tag != b"DSIG")),
        None => bytes.to_vec(),
    };
    let plain = |it: char| if it.is_ascii_alphanumeric() { it } else { '-' };
    let stem: String = info.post_script_name.chars().map(plain).take(64).collect();
    Some(Found { name: format!("{stem}.{}", if bytes.starts_with(b"OTTO") { "otf" } else { "ttf" }), bytes })
}

/// The names of free fonts that have `lacking`.
pub fn suggested(lacking: &BTreeSet<char>) -> BTreeSet<String> {
    let region = region(lacking)[0];
    let family = |char: &char| match char.script() {
        Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul | Script::Bopomofo => {
            Some(format!("Noto Sans{region}"))
        }
        Script::Common if ('\u{1f300}'..='\u{1faff}').contains(char) => Some("Noto Emoji".to_owned()),
        Script::Common | Script::Inherited | Script::Unknown => None,
        Script::Latin | Script::Greek | Script::Cyrillic => Some("Noto Sans".to_owned()),
        script => Some(format!("Noto Sans {}", script.full_name().replace('_', " "))),
    };
    lacking.iter().filter_map(family).collect()
}
