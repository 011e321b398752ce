//! The checks on a project's content. Those on its art, sound and map come from compiling them.

mod advice;
mod flaw;
mod glyphs;
#[cfg(feature = "typeset")]
mod language;
mod opponents;
mod parsed;
#[cfg(not(feature = "typeset"))]
mod plain;
mod questions;
#[cfg(feature = "typeset")]
mod rich;
mod settings;
mod things;
mod world;
mod writing;

use pokelenny_files::diagnostic::Diagnostic;

pub(crate) use world::misplaced;

use crate::project::Project;
use parsed::Parsed;

/// The checks that need no map and no picture.
pub(crate) fn text(project: &Project) -> Vec<Diagnostic> {
    let cast: Vec<_> = project.opponent_documents().filter_map(Parsed::of).collect();
    let mut problems = settings::check(project);
    opponents::check(project, &cast, &mut problems);
    questions::check(project, &cast, &mut problems);
    writing::check(project, &cast, &mut problems);
    problems
}

/// The others, which are quick once the project has been compiled.
pub(crate) fn rest(project: &Project) -> Vec<Diagnostic> {
    let mut problems = Vec::new();
    glyphs::check(project, &mut problems);
    #[cfg(feature = "typeset")]
    rich::check(project, &mut problems);
    #[cfg(feature = "typeset")]
    language::check(project, &mut problems);
    #[cfg(not(feature = "typeset"))]
    plain::check(project, &mut problems);
    things::check(project, &mut problems);
    world::check(project, &mut problems);
    problems
}
