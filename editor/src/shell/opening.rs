//! Finding the project that a designer has pointed at.

use std::path::{Path, PathBuf};

use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::Store;
use pokelenny_pipeline::project::{Ids, MANIFEST, Project};
use pokelenny_pipeline::zipped;

use super::recent;
use crate::attach::{ends_in, file_name, free_path};
use crate::platform::Platform;

pub(super) fn is_zipped(store: &dyn Store, path: &Path) -> bool {
    ends_in(path, &["zip"]) && store.read(path).is_ok_and(|it| zipped::is_project(&it))
}

/// The folder in which the project at `path` can be edited. A zip file is unpacked beside itself, and a browser
/// takes whatever it is given in among its projects. Neither replaces anything.
pub(super) fn folder(platform: &dyn Platform, path: &Path) -> Result<PathBuf, Diagnostic> {
    let (store, home) = (platform.store(), platform.keeping().map(|_| platform.documents()));
    let project = if ends_in(path, &["zip"]) && !store.exists(&path.join(MANIFEST)) {
        platform.working("Unpacking the project…");
        zipped::open(&*store, path)?
    } else if home.as_ref().is_some_and(|it| !path.starts_with(it)) {
        Project::open_in(store.clone(), around(&*store, path)?, Ids::seeded(0))?
    } else {
        return around(&*store, path).map(Path::to_owned);
    };
    let parent = home.unwrap_or_else(|| path.with_file_name(""));
    let folder = free_path(&*store, &parent, &file_name(&recent::name(&project)));
    project.copy_to(&*store, &folder).map(|()| folder)
}

/// People point at `assets`, or at a file in it, as often as at the project itself.
fn around<'a>(store: &dyn Store, path: &'a Path) -> Result<&'a Path, Diagnostic> {
    let found = path.ancestors().take(3).find(|folder| store.exists(&folder.join(MANIFEST)));
    found.filter(|_| store.exists(path)).ok_or_else(|| {
        let hint = "choose the folder that holds \"assets\" and \"maps\", or make a new project";
        Diagnostic::error("no-project", path, "there is no project here", hint)
    })
}
