//! A project's fonts, and the characters that they and the built-in one lack.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use ab_glyph::{Font, FontRef};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::Source;
use pokelenny_pack::Bytes;

use super::assets::asset_path;
use crate::project::Project;

/// Every font here is tried, in the order of their names, after the built-in one.
pub(super) const FOLDER: &str = "assets/fonts";

/// The project's own font, if it names one. It is tried before the built-in one.
pub fn font(project: &Project) -> Result<Option<Bytes>, Diagnostic> {
    own_path(project)?.map(|path| read(project, &path)).transpose()
}

/// Each font that is tried after the built-in one, with its path.
pub(crate) fn fallback_fonts(project: &Project) -> Vec<(&Path, Result<Bytes, Diagnostic>)> {
    let own = own_path(project).ok().flatten();
    let is_font = |path: &&Path| {
        path.starts_with(FOLDER)
            && path
                .extension()
                .is_some_and(|it| ["ttf", "otf", "ttc"].iter().any(|known| it.eq_ignore_ascii_case(known)))
    };
    let paths = project.paths().filter(is_font).filter(|&path| Some(path) != own.as_deref());
    paths.map(|path| (path, read(project, path))).collect()
}

/// The project's own font and its fallbacks, as far as they can be used.
pub(crate) fn usable_fonts(project: &Project) -> Vec<(PathBuf, Bytes)> {
    let own = own_path(project).ok().flatten().map(|path| (path.clone(), read(project, &path)));
    let others = fallback_fonts(project).into_iter().map(|(path, font)| (path.to_owned(), font));
    own.into_iter().chain(others).filter_map(|(path, font)| Some((path, font.ok()?))).collect()
}

/// Those of `chars` that no font of the project can draw.
pub(crate) fn lacking(project: &Project, mut chars: BTreeSet<char>) -> BTreeSet<char> {
    take_drawn(dejavu::sans::regular(), &mut chars);
    for (_, font) in usable_fonts(project) {
        take_drawn(&font, &mut chars);
    }
    chars
}

/// Takes out of `chars` those that `font` draws, and gives them. Coloured bitmaps, as in most emoji fonts, do
/// not count.
pub(super) fn take_drawn(font: &[u8], chars: &mut BTreeSet<char>) -> BTreeSet<char> {
    let Ok(font) = FontRef::try_from_slice(font) else { return BTreeSet::new() };
    let is_drawn = |&char: &char| {
        let glyph = font.glyph_id(char);
        glyph.0 != 0 && (font.glyph_raster_image2(glyph, u16::MAX).is_none() || font.outline(glyph).is_some())
    };
    chars.extract_if(.., is_drawn).collect()
}

/// Refuses a file that the game could not use as a font.
pub(crate) fn verify_font(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    FontRef::try_from_slice(bytes).map(drop).map_err(|_| {
        let hint = "use a TrueType or OpenType file: .ttf, .otf or .ttc";
        Diagnostic::error("bad-font", path, "this is not a font that the game can read", hint)
    })
}

fn own_path(project: &Project) -> Result<Option<PathBuf>, Diagnostic> {
    project.manifest().and_then(|it| it.font.as_deref()).map(asset_path).transpose()
}

fn read(project: &Project, path: &Path) -> Result<Bytes, Diagnostic> {
    let bytes = project.read(path)?;
    verify_font(path, &bytes).map(|()| bytes)
}
