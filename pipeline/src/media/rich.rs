//! The pictures and formulas of a project's questions.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::LazyLock;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::Source;
use pokelenny_pack::{Body, Bytes, Formula, Illustration, Pack};
use pokelenny_typeset::{FormulaError, illustrate, lettering, typeset};

use super::assets::asset_path;
use super::cache::{self, Origin};
use super::fonts;
use super::survey::{self, Needs};
use crate::project::Project;

/// The font of code. It is the last of a pack's.
pub(super) static MONOSPACED: LazyLock<Bytes> =
    LazyLock::new(|| dejavu::sans_mono::regular().to_vec().into());

/// The picture of this name below `assets`, as a question shows it.
pub fn illustration(project: &Project, name: &str) -> Result<Illustration, Diagnostic> {
    scaled(project, name).map(|(picture, _)| picture)
}

/// A formula as a question shows it, within a line or on `display`.
pub fn formula(project: &Project, tex: &str, display: bool) -> Result<Formula, FormulaError> {
    let key = format!("{display} {tex}");
    with_fonts(project, "formula", &key, !tex.is_ascii(), |_, fonts| typeset(tex, display, fonts))
}

/// Adds to `pack` the pictures, formulas and fonts of `bodies`, so that it can show them. What is missing or
/// broken is left out. Only what is new takes any time.
pub fn furnish(project: &Project, pack: &mut Pack, bodies: &[Body]) {
    add(project, pack, &Needs::of(bodies));
}

/// The same for all of the project's questions.
pub(crate) fn furnish_all(project: &Project, pack: &mut Pack) {
    survey::of(project).iter().for_each(|file| add(project, pack, &file.needs));
}

/// Keeps the project's scaled pictures for the next program that builds it.
pub(crate) fn keep_pictures(project: &Project) {
    let survey = survey::of(project);
    let names = survey.iter().flat_map(|it| &it.needs.pictures).map(|(name, _)| name.as_str());
    let pictures: BTreeMap<_, _> =
        names.filter_map(|name| Some((name, scaled(project, name).ok()?))).collect();
    cache::keep(project, &pictures);
}

/// The characters that a drawing shows as text, other than ASCII.
pub(crate) fn chars_in_picture(project: &Project, name: &str) -> Vec<char> {
    let Ok(path) = asset_path(name) else { return Vec::new() };
    project.remember("lettering", &path, |source| {
        source.read(&path).map(|bytes| survey::drawn(&lettering(&bytes))).unwrap_or_default()
    })
}

fn add(project: &Project, pack: &mut Pack, needs: &Needs) {
    for (name, _) in &needs.pictures {
        match illustration(project, name) {
            Ok(picture) => pack.illustrations.insert(name.clone(), picture),
            Err(_) => pack.illustrations.remove(name),
        };
    }
    for (tex, display, _) in &needs.formulas {
        pack.formulas
            .extend(formula(project, tex, *display).ok().map(|it| (Formula::key(tex, *display), it)));
    }
    pack.lexicon.extend(needs.words.iter().cloned());
    if !needs.code.is_empty() && pack.fonts.last() != Some(&MONOSPACED) {
        pack.fonts.push(MONOSPACED.clone());
    }
}

fn scaled(project: &Project, name: &str) -> Result<(Illustration, Origin), Diagnostic> {
    let path = asset_path(name)?;
    with_fonts(project, "illustration", name, !chars_in_picture(project, name).is_empty(), |source, fonts| {
        let bytes = source.read(&path)?;
        let origin = Origin::of(&bytes, fonts);
        Ok((cache::get(project, name, origin).map_or_else(|| illustrate(&path, &bytes, fonts), Ok)?, origin))
    })
}

/// Remembers what `make` gives. If that `needs_fonts`, it gets the project's, and runs again when they change.
fn with_fonts<T: Clone + Send + Sync + 'static>(
    project: &Project,
    job: &'static str,
    key: &str,
    needs_fonts: bool,
    make: impl FnOnce(&dyn Source, &[Bytes]) -> T,
) -> T {
    let paths: Vec<PathBuf> = if needs_fonts {
        fonts::usable_fonts(project).into_iter().map(|it| it.0).collect()
    } else {
        Vec::new()
    };
    project.remember(job, format!("{paths:?} {key}"), |source| {
        make(source, &Vec::from_iter(paths.iter().filter_map(|path| source.read(path).ok())))
    })
}
