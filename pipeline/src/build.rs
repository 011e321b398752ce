//! Compiling and checking together. A build keeps the pack only if there was no error; a play-test keeps it anyway.

use std::path::Path;
use std::thread;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::missing;
use pokelenny_maps::Standing;
use pokelenny_pack::Pack;

use crate::compile::assemble;
use crate::project::{MANIFEST, Project};
use crate::world::LayoutFile;
use crate::{media, world};

/// What a build gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Built {
    /// The game, unless there is an error.
    pub pack: Option<Pack>,
    /// Every problem, errors first.
    pub diagnostics: Vec<Diagnostic>,
}

/// Every problem, errors first.
pub fn check(project: &Project) -> Vec<Diagnostic> {
    build_whole(project).diagnostics
}

/// Checks the project and, if it has no error, makes its pack.
pub fn build(project: &Project) -> Built {
    let built = build_whole(project);
    #[cfg(feature = "typeset")]
    let built = Built { pack: built.pack.map(|pack| media::cut_fonts(project, pack)), ..built };
    built
}

/// The same, with the fonts as the project has them.
fn build_whole(project: &Project) -> Built {
    // A second thread checks the text meanwhile, where there can be one.
    let (pack, mut diagnostics) = thread::scope(|scope| {
        let check_text = || crate::check::text(project);
        let helper = thread::Builder::new().spawn_scoped(scope, check_text);
        let (pack, mut diagnostics) = assemble(project);
        diagnostics.extend(helper.ok().and_then(|it| it.join().ok()).unwrap_or_else(check_text));
        (pack, diagnostics)
    });
    diagnostics.extend(crate::check::rest(project));
    let is_sound = |diagnostics: &[Diagnostic]| !diagnostics.iter().any(Diagnostic::is_error);
    if is_sound(&diagnostics) {
        diagnostics.extend(pack.as_ref().and_then(|pack| verify(pack).err()));
    }
    diagnostics.sort_by(|a, b| (a.severity, &a.file, a.line).cmp(&(b.severity, &b.file, b.line)));
    diagnostics.dedup();
    #[cfg(feature = "typeset")]
    media::keep_pictures(project);
    Built { pack: pack.filter(|_| is_sound(&diagnostics)), diagnostics }
}

/// A pack for a play-test or a preview. It fails only where there is no manifest or no base map to use.
///
/// Broken questions are left out, and stand-ins fill every other gap. Maps keep their indices; find
/// opponents and questions by id.
pub fn build_draft(project: &Project) -> Result<Pack, Diagnostic> {
    let (pack, diagnostics) = assemble(project);
    let Some(pack) = pack else {
        media::base_map(project)?;
        let error = diagnostics.into_iter().find(Diagnostic::is_error);
        return Err(error.unwrap_or_else(|| missing(Path::new("maps"))));
    };
    verify(&pack).map(|()| pack)
}

/// Refuses `path`, in the project's store, as a place for output if that would overwrite the project.
pub fn guard_output(project: &Project, path: &Path) -> Result<(), Diagnostic> {
    #[cfg(feature = "authoring")]
    if project.store().read(path).is_ok_and(|it| crate::zipped::is_project(&it)) {
        let hint = "name another file for the output";
        return Err(Diagnostic::error("overwrite", path, "this file holds a project", hint));
    }
    let [Some(real), Some(root)] = [path, project.root()].map(|it| project.store().resolve(it)) else {
        return Ok(());
    };
    let Ok(inner) = real.strip_prefix(root) else { return Ok(()) };
    let is_content = inner.starts_with("assets") && inner.extension().is_some_and(|it| it != "pack");
    let mut maps = world::sketches(project).into_iter().chain([world::base_sketch(project)]).flatten();
    if is_content || maps.any(|map| map.loaded().files.iter().any(|it| it == inner)) {
        let message = "this is one of the project's own files";
        return Err(Diagnostic::error("overwrite", path, message, "name another file for the output"));
    }
    Ok(())
}

/// The whole world of a project's `pack` as one Tiled map, to be written at `path` in the project's store.
pub fn stitch(project: &Project, pack: &Pack, path: &Path) -> Result<Vec<u8>, Diagnostic> {
    guard_output(project, path)?;
    let in_store = |map| {
        let LayoutFile { path, base } = LayoutFile::of(project, map)?;
        Ok(LayoutFile { path: project.root().join(path), base: base.map(|it| project.root().join(it)) })
    };
    let files = (0..pack.maps.len()).map(in_store).collect::<Result<Vec<_>, Diagnostic>>()?;
    let standing = |segment, name, place, class| (Standing { segment, name, place }, class);
    let mut figures: Vec<_> =
        pack.opponents().map(|(map, it)| standing(map, it.name.as_str(), it.place, "opponent")).collect();
    figures.extend(pack.things().map(|(map, it)| standing(map, it.name.as_str(), it.place, it.kind.name())));
    let layouts: Vec<_> = files.iter().map(LayoutFile::layout).collect();
    pokelenny_maps::stitched_world(project, &layouts, &figures, path)
}

fn verify(pack: &Pack) -> Result<(), Diagnostic> {
    pack.verify().map_err(|error| {
        Diagnostic::error("bad-pack", MANIFEST, error.to_string(), "mend the project's other problems first")
    })
}
