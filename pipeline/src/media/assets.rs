//! A project's art and sounds.

use std::path::{Path, PathBuf};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::picture;
use pokelenny_files::store::Source;
use pokelenny_pack::{Bytes, Image};

use crate::project::{Project, outside, within};

/// The image of this name below `assets`.
pub fn image(project: &Project, name: &str) -> Result<Image, Diagnostic> {
    let path = asset_path(name)?;
    let decode = |source: &dyn Source| picture::decode(&path, &source.read(&path)?).map(picture::packed);
    project.remember("image", &path, decode)
}

/// The image of this name below `assets`, scaled as a portrait.
pub fn portrait(project: &Project, name: &str) -> Result<Image, Diagnostic> {
    let path = asset_path(name)?;
    project.remember("portrait", &path, |source| super::portrait::load(&path, &source.read(&path)?))
}

/// The bytes of a sound, if the game can play them.
pub(crate) fn sound(project: &Project, path: &Path) -> Result<Bytes, Diagnostic> {
    project.remember("sound", path, |source| {
        let bytes = source.read(path)?;
        super::sound::verify(path, &bytes).map(|()| bytes)
    })
}

/// The path of a file that is named from `assets`.
pub(crate) fn asset_path(name: &str) -> Result<PathBuf, Diagnostic> {
    let path = within(&Path::new("assets").join(name.replace('\\', "/")));
    path.ok_or_else(|| outside(Path::new("assets"), Path::new(name)))
}
