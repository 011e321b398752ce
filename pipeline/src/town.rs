//! The base map that new projects start with, and the paintings that make its maps differ.

use std::path::Path;

use include_dir::{Dir, File, include_dir};
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::Source;
use pokelenny_maps::edit::Change;

use crate::arrange::{self, Placing};
use crate::layouts;
use crate::project::{MapEntry, Project};

static MAPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../maps");

/// The map, its tileset and that one's picture.
const BASE: [&str; 3] = ["town.tmx", "tiles.tsx", "tiles.png"];

pub(crate) fn add(project: &mut Project) -> Result<(), Diagnostic> {
    let mut files = BASE.iter().filter_map(|name| MAPS.get_file(name));
    files.try_for_each(|it| {
        project.set_file(&Path::new("maps").join(it.path()), Some(it.contents().to_vec().into()))
    })
}

/// Paints over each map that is not among the `old` or the first, for as long as there is a painting that no other
/// has. The paintings fit only the town as it comes.
pub(crate) fn vary(project: &mut Project, old: &[MapEntry]) -> Result<(), Diagnostic> {
    let is_new = |&map: &usize| old.iter().all(|it| it.id != project.maps()[map].id);
    let new: Vec<_> = (1..project.maps().len()).filter(is_new).collect();
    if new.is_empty() || !is_untouched(project) {
        return Ok(());
    }
    let used: Vec<_> =
        project.maps().iter().filter_map(|it| project.read(Path::new(it.painted.as_ref()?)).ok()).collect();
    let mut unused: Vec<_> = MAPS.files().filter_map(|it| Some((suited_theme(it)?, it.contents()))).collect();
    unused.retain(|(_, painting)| used.iter().all(|it| it[..] != **painting));
    for map in new.into_iter().take(unused.len()) {
        let (_, painting) =
            unused.remove(unused.iter().position(|it| it.0 == project.maps()[map].theme).unwrap_or(0));
        let path = layouts::fresh_path(project, map, "tmx")?;
        layouts::write(project, map, Change { path, bytes: painting.to_vec() })?;
        arrange::auto_place(project, map, Placing::Everyone)?;
    }
    Ok(())
}

fn is_untouched(project: &Project) -> bool {
    let is_same = |name: &&str| {
        let held = project.read(&Path::new("maps").join(name));
        held.ok().zip(MAPS.get_file(name)).is_some_and(|(held, ours)| held[..] == *ours.contents())
    };
    let is_base = project.manifest().is_some_and(|it| it.base_map == "maps/town.tmx");
    is_base && BASE.iter().all(is_same)
}

/// The theme that a painting over the town was made for, which its property `suits` names.
fn suited_theme<'a>(file: &'a File<'_>) -> Option<&'a str> {
    let (_, rest) = file.contents_utf8()?.split_once(r#"name="suits" value=""#)?;
    rest.split('"').next()
}
