//! Copying a designer's own picture, portrait, font or map into the project, which stays self-contained.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{DynamicImage, ImageFormat};
use pokelenny_files::picture;
use pokelenny_pack::{Bytes, Inline, RichText};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::Store;
use pokelenny_pipeline::layouts;
use pokelenny_pipeline::media;
use pokelenny_pipeline::project::Project;

use crate::document::Document;
use crate::platform::Platform;

/// The label of every edit that brings a picture into a question, which makes them one step.
pub(crate) const ADD_PICTURE: &str = "add the picture";
/// The longest side of a cropped portrait's file, which leaves enough to crop it again.
const CROPPED_SIDE: u32 = 768;

/// A picture that has been read and scaled, and so costs no time to put in the project.
pub(crate) struct Scaled {
    /// Its name below `assets`.
    pub(crate) name: String,
    bytes: Bytes,
}

impl Scaled {
    pub(crate) fn put_in(&self, project: &mut Project) -> Result<(), Diagnostic> {
        project.set_file(&asset(&self.name), Some(self.bytes.clone()))
    }
}

/// Scales a picture for a question, which is slow. One that `stands_for` a missing file of its own type takes
/// that file's name, and so serves every question that lacks it.
pub(crate) fn scale_picture(
    mut project: Project,
    source: &Path,
    bytes: Bytes,
    stands_for: Option<&str>,
) -> Result<Scaled, Diagnostic> {
    let fits =
        |name: &&str| !project.contains(&asset(name)) && Path::new(name).extension() == source.extension();
    let name = match stands_for.filter(fits) {
        Some(name) if project.set_file(&asset(name), Some(bytes.clone())).is_ok() => name.to_owned(),
        _ => copy(&mut project, source, bytes.clone(), "pictures")?,
    };
    // Every state of a project shares what any has worked out.
    media::illustration(&project, &name).map_err(|error| at(source, error))?;
    Ok(Scaled { name, bytes })
}

/// Removes the picture `name` if the editor made its file and no question or sign shows it.
pub(crate) fn drop_picture(document: &mut Document, label: &str, name: &str) {
    let is_it = |it: &Inline| matches!(it, Inline::Picture { file, .. } if file == name);
    let questions = document.project().opponents().flat_map(|it| &it.questions);
    let pages = document.project().maps().iter().flat_map(|it| &it.things).flat_map(|it| &it.pages);
    let inlines =
        questions.map(|it| it.body().inlines()).chain(pages.map(|it| RichText::from_markup(it).inlines()));
    if document.made().contains(&asset(name)) && !inlines.flatten().any(|it| is_it(&it)) {
        document.edit(label, |project| project.set_file(&asset(name), None));
    }
}

/// Gives an opponent the picture at `source` as their portrait.
pub(crate) fn portrait(document: &mut Document, opponent: &str, source: &Path) {
    let (store, path) = (document.platform.store(), source.to_owned());
    new_portrait(document, opponent, source.to_owned(), move || store.read(&path));
}

/// The same, with a part that was cut from their portrait.
pub(crate) fn cropped_portrait(document: &mut Document, opponent: &str, part: DynamicImage) {
    let source = Path::new("cropped.png");
    new_portrait(document, opponent, source.to_owned(), move || {
        let mut png = Cursor::new(Vec::new());
        let written = picture::shrink(part, CROPPED_SIDE).write_to(&mut png, ImageFormat::Png);
        written.map_err(|it| Diagnostic::error("bad-image", source, it.to_string(), "crop it again"))?;
        Ok(png.into_inner().into())
    });
}

fn new_portrait(
    document: &mut Document,
    opponent: &str,
    source: PathBuf,
    read: impl FnOnce() -> Result<Bytes, Diagnostic> + Send + 'static,
) {
    let scale = move |mut project: Project| {
        let bytes = read()?;
        let name = copy(&mut project, &source, bytes.clone(), "art/portraits")?;
        media::portrait(&project, &name).map_err(|error| at(&source, error))?;
        Ok(Scaled { name, bytes })
    };
    let opponent = opponent.to_owned();
    document.in_background(
        "Scaling the portrait…",
        scale,
        move |document, scaled: Result<Scaled, Diagnostic>| {
            replace(document, "add the portrait", |project| {
                let scaled = scaled?;
                scaled.put_in(project)?;
                wear(project, &opponent, Some(scaled.name))
            });
        },
    );
}

/// Gives an opponent their figure again.
pub(crate) fn remove_portrait(document: &mut Document, opponent: &str) {
    replace(document, "remove the portrait", |project| wear(project, opponent, None));
}

/// Gives the portrait that nobody has any more.
fn wear(project: &mut Project, opponent: &str, name: Option<String>) -> Result<Option<String>, Diagnostic> {
    let mut old = None;
    project.edit_opponent(opponent, |it| old = std::mem::replace(&mut it.portrait, name))?;
    Ok(old.filter(|old| project.opponents().all(|it| it.portrait.as_ref() != Some(old))))
}

/// Makes the font at `source` the project's own, or with none leaves only the built-in one.
pub(crate) fn font(document: &mut Document, source: Option<&Path>) -> Option<()> {
    let label = if source.is_some() { "add the font" } else { "remove the font" };
    let store = document.platform.store();
    replace(document, label, |project| {
        let name = source.map(|source| copy(project, source, store.read(source)?, "fonts")).transpose()?;
        let mut old = None;
        project.edit_manifest(|it| old = std::mem::replace(&mut it.font, name))?;
        media::font(project)
            .map(|_| old)
            .map_err(|error| source.into_iter().fold(error, |error, it| at(it, error)))
    })
}

/// Makes the Tiled map at `source` the own file of the map with an index, or with none the base map, and finds
/// everybody a place on it. The old map's files stay. Gives what was settled about it.
pub(crate) fn map(document: &mut Document, map: Option<usize>, source: &Path) -> Option<Vec<Diagnostic>> {
    match map {
        Some(map) => {
            document.edit("use the Tiled file", |project| layouts::give_file(project, map, source, None))
        }
        None => document.edit("change the base map", |project| layouts::give_base(project, source, None)),
    }
}

/// Makes an edit that gives the name of the asset which it puts out of use. That file goes only if the editor
/// made it.
fn replace(
    document: &mut Document,
    label: &str,
    edit: impl FnOnce(&mut Project) -> Result<Option<String>, Diagnostic>,
) -> Option<()> {
    let made = document.made().clone();
    document.edit(label, |project| {
        let unused = edit(project)?.as_deref().map(asset).filter(|it| made.contains(it));
        unused.map_or(Ok(()), |it| project.set_file(&it, None))
    })
}

/// Gives the copy's name below `assets`.
fn copy(project: &mut Project, source: &Path, bytes: Bytes, folder: &str) -> Result<String, Diagnostic> {
    let mut extension = source.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    extension.retain(|it| it.is_ascii_alphanumeric());
    let name = format!("{folder}/{}.{extension}", stem(project, source)).trim_end_matches('.').to_owned();
    project.set_file(&asset(&name), Some(bytes)).map(|()| name)
}

/// The designer knows the file that they picked, not its copy.
fn at(source: &Path, mut error: Diagnostic) -> Diagnostic {
    error.file = source.to_owned();
    error
}

/// A plain name like the file's own, which nothing in the project has.
fn stem(project: &Project, source: &Path) -> String {
    project.ids().fresh(&source.file_stem().unwrap_or_default().to_string_lossy())
}

pub(crate) fn asset(name: &str) -> PathBuf {
    Path::new("assets").join(name)
}

pub(crate) fn ends_in(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|it| extensions.iter().any(|end| it.eq_ignore_ascii_case(end)))
}

/// `title` as the name of a file or folder, on any system.
pub(crate) fn file_name(title: &str) -> String {
    let words: Vec<_> =
        title.split(|it: char| !it.is_alphanumeric() && it != '-').filter(|it| !it.is_empty()).collect();
    let name: String = words.join(" ").chars().take(60).collect();
    if name.is_empty() { "My game".to_owned() } else { name.trim_end().to_owned() }
}

/// A path in `parent` that nothing has yet: `name`, or else that with a number.
pub(crate) fn free_path(store: &dyn Store, parent: &Path, name: &str) -> PathBuf {
    let names = std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name} {number}")));
    names.map(|it| parent.join(it)).find(|it| !store.exists(it)).unwrap_or_default()
}

/// Where a project is, as its designer knows the place.
pub(crate) fn place(platform: &dyn Platform, folder: &Path) -> String {
    platform.keeping().map_or_else(|| folder.display().to_string(), |_| "this browser".to_owned())
}
