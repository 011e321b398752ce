//! Making maps differ: painting one over, or giving it a Tiled file. Each edit happens whole or not at all.

use std::path::{Path, PathBuf};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::Source;
use pokelenny_files::wording::slug;
use pokelenny_maps::Bundle;
use pokelenny_maps::edit::{Canvas, Change};

use crate::arrange::{self, Placing};
use crate::project::Project;
use crate::world::{LayoutFile, base_map_path, library};
pub use crate::world::{Stage, stage};

/// Where a change to a map goes. A map with a file of its own takes every change itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// To the base map.
    #[default]
    AllMaps,
    /// To the painting over one map.
    ThisMap,
}

/// The file that shows a map in Tiled.
pub fn path(project: &Project, map: usize) -> Result<PathBuf, Diagnostic> {
    LayoutFile::of(project, map).map(|it| it.path)
}

/// Opens a map for editing. Hand its changes to [`write()`].
pub fn open(project: &Project, map: usize, scope: Scope) -> Result<Canvas, Diagnostic> {
    let has_own_file = project.maps().get(map).is_some_and(|it| it.file.is_some());
    match scope {
        _ if has_own_file => canvas(project, &path(project, map)?),
        Scope::AllMaps => canvas(project, &base_map_path(project)?),
        Scope::ThisMap => {
            let mut draft = project.clone();
            let path = paint_over(&mut draft, map)?;
            canvas(&draft, &path)
        }
    }
}

/// Stores a change from a canvas that [`open`] gave for a map.
pub fn write(project: &mut Project, map: usize, change: Change) -> Result<(), Diagnostic> {
    project.transact(|project| {
        if project.maps().get(map).is_some_and(|it| !it.differs())
            && change.path == fresh_path(project, map, "tmx")?
        {
            project.edit_manifest(|it| it.maps[map].painted = Some(name(&change.path)))?;
        }
        project.set_file(&change.path, Some(change.bytes.into()))
    })
}

/// [`write()`] for a change to a map's exit, entrance or list of walls, which format 1 does not have.
pub fn mark(project: &mut Project, map: usize, change: Change) -> Result<(), Diagnostic> {
    project.transact(|project| {
        write(project, map, change)?;
        project.edit_manifest(|it| it.format = it.format.max(2))
    })
}

/// Brings the base map's changes into the file of each painting, so that Tiled shows them. The game needs none of it.
///
/// A painting that cannot be laid over the base map is left as it is; the checks report it.
pub fn refresh(project: &mut Project) -> Result<(), Diagnostic> {
    project.manifest.parsed()?;
    for map in painted_maps(project) {
        paint_over(project, map).ok();
    }
    Ok(())
}

/// Changes the base map by `edit_base` and each painting by `edit_copy`, which is to do the same, as in a resize.
pub fn repaint<T>(
    project: &mut Project,
    edit_base: impl FnOnce(&mut Project) -> Result<T, Diagnostic>,
    edit_copy: impl Fn(&Canvas) -> Result<Change, Diagnostic>,
) -> Result<T, Diagnostic> {
    project.transact(|project| {
        let maps = painted_maps(project).into_iter();
        let mut copies: Vec<_> = maps.filter_map(|map| paint_over(project, map).ok()).collect();
        copies.sort();
        copies.dedup();
        let outcome = edit_base(project)?;
        let base = project.read(&base_map_path(project)?)?;
        for path in copies {
            let edited = edit_copy(&canvas(project, &path)?)?;
            project.set_file(&path, Some(edited.bytes.into()))?;
            let rebased = canvas(project, &path)?.rebase(&base)?;
            project.set_file(&path, Some(rebased.bytes.into()))?;
        }
        Ok(outcome)
    })
}

/// Gives a map a Tiled file of its own, which lies beside the base map.
pub fn give_own(project: &mut Project, map: usize, bytes: Vec<u8>) -> Result<(), Diagnostic> {
    project.transact(|project| {
        forget(project, map)?;
        // Tiled tells the format by the name.
        let path = fresh_path(project, map, if bytes.starts_with(b"{") { "tmj" } else { "tmx" })?;
        project.set_file(&path, Some(bytes.into()))?;
        use_file(project, map, Some(&path))
    })
}

/// Makes a map, as it is now, a file of its own that no longer follows the base map.
pub fn give_copy(project: &mut Project, map: usize) -> Result<(), Diagnostic> {
    project.require_map(map)?;
    if project.maps()[map].file.is_some() {
        return Ok(());
    }
    project.transact(|project| {
        let path = paint_over(project, map)?;
        project.edit_manifest(|it| (it.maps[map].file, it.maps[map].painted) = (Some(name(&path)), None))
    })
}

/// Gives a map a copy of the Tiled map at `source` in the project's store, and says what was settled.
///
/// `walls` is as for [`adopt`](pokelenny_maps::adopt).
pub fn give_file(
    project: &mut Project,
    map: usize,
    source: &Path,
    walls: Option<&[String]>,
) -> Result<Vec<Diagnostic>, Diagnostic> {
    project.transact(|project| {
        let (path, warnings) = take_in(project, source, walls)?;
        forget(project, map)?;
        use_file(project, map, Some(&path)).map(|()| warnings)
    })
}

/// The same for the base map. The paintings over the old one go, and everybody on it gets a new place.
pub fn give_base(
    project: &mut Project,
    source: &Path,
    walls: Option<&[String]>,
) -> Result<Vec<Diagnostic>, Diagnostic> {
    project.transact(|project| {
        let (path, warnings) = take_in(project, source, walls)?;
        painted_maps(project).into_iter().try_for_each(|map| forget(project, map))?;
        project.edit_manifest(|it| it.base_map = name(&path))?;
        let stacked = Vec::from_iter((0..project.maps().len()).filter(|&map| !project.maps()[map].differs()));
        stacked.into_iter().try_for_each(|map| arrange::auto_place(project, map, Placing::Everyone))?;
        Ok(warnings)
    })
}

/// Makes a map the base map again. A painting's file goes, and a file of its own stays in the folder.
pub fn reset(project: &mut Project, map: usize) -> Result<(), Diagnostic> {
    project.transact(|project| {
        forget(project, map)?;
        use_file(project, map, None)
    })
}

/// Writes a bundle into a folder of the project, and gives its map's path.
pub(crate) fn unpack(project: &mut Project, folder: &Path, bundle: &Bundle) -> Result<PathBuf, Diagnostic> {
    for (name, bytes) in &bundle.files {
        project.set_file(&folder.join(name), Some(bytes.clone().into()))?;
    }
    Ok(folder.join(&bundle.map))
}

fn take_in(
    project: &mut Project,
    source: &Path,
    walls: Option<&[String]>,
) -> Result<(PathBuf, Vec<Diagnostic>), Diagnostic> {
    let bundle = pokelenny_maps::adopt(&**project.store(), source, walls).map_err(|mut errors| {
        errors.swap_remove(errors.iter().position(Diagnostic::is_error).unwrap_or(0))
    })?;
    let folder = Path::new("maps")
        .join(project.ids().fresh(&source.file_stem().unwrap_or_default().to_string_lossy()));
    if bundle.needs_format_2 {
        project.edit_manifest(|it| it.format = it.format.max(2))?;
    }
    Ok((unpack(project, &folder, &bundle)?, bundle.warnings))
}

fn use_file(project: &mut Project, map: usize, path: Option<&Path>) -> Result<(), Diagnostic> {
    project.edit_manifest(|it| it.maps[map].file = path.map(name))?;
    arrange::auto_place(project, map, if path.is_some() { Placing::Everyone } else { Placing::Misplaced })
}

fn forget(project: &mut Project, map: usize) -> Result<(), Diagnostic> {
    project.require_map(map)?;
    let painting =
        LayoutFile::of(project, map).ok().filter(|it| it.base.as_ref().is_some_and(|base| *base != it.path));
    project.edit_manifest(|it| (it.maps[map].file, it.maps[map].painted) = (None, None))?;
    let is_shared = |file: &LayoutFile| {
        (0..project.maps().len()).any(|it| path(project, it).is_ok_and(|it| it == file.path))
    };
    painting.filter(|it| !is_shared(it)).map_or(Ok(()), |it| project.set_file(&it.path, None))
}

fn canvas(project: &Project, path: &Path) -> Result<Canvas, Diagnostic> {
    Canvas::open_with(&library(project), project, path)
}

fn painted_maps(project: &Project) -> Vec<usize> {
    let maps = project.maps().iter().enumerate();
    maps.filter(|(_, it)| it.painted.is_some() && it.file.is_none()).map(|(index, _)| index).collect()
}

/// Gives a map an up-to-date painted copy of the base map, and returns its path.
fn paint_over(project: &mut Project, map: usize) -> Result<PathBuf, Diagnostic> {
    project.require_map(map)?;
    let is_new = project.maps()[map].painted.is_none();
    let path = if is_new { fresh_path(project, map, "tmx") } else { path(project, map) }?;
    let bytes = library(project).painted_copy(project, &base_map_path(project)?, &path, is_new)?;
    project.set_file(&path, Some(bytes.into()))?;
    project.edit_manifest(|it| it.maps[map].painted = Some(name(&path))).map(|()| path)
}

/// A path beside the base map, named after a map, that no file has.
pub(crate) fn fresh_path(project: &Project, map: usize, extension: &str) -> Result<PathBuf, Diagnostic> {
    let (base, stem) =
        (base_map_path(project)?, format!("{:02}-{}", map + 1, slug(&project.maps()[map].name)));
    let stem = stem.trim_end_matches('-');
    let names = std::iter::once(format!("{stem}.{extension}"))
        .chain((2..).map(|it| format!("{stem}-{it}.{extension}")));
    Ok(names.map(|it| base.with_file_name(it)).find(|it| !project.contains(it)).unwrap_or_default())
}

/// A path as the manifest writes it.
pub(crate) fn name(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}
