//! Which Tiled file the tab works on, and reading and writing it.

use std::sync::Arc;

use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::layouts::{self, Scope};
use pokelenny_pipeline::map::Loaded;
use pokelenny_pipeline::map::edit::{Canvas, Change};
use pokelenny_pipeline::media;
use pokelenny_pipeline::project::Project;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    /// The base map, and so every map that is built on it.
    Base,
    /// The map with this index alone: its painting, or its own file.
    Map(usize),
}

impl Target {
    /// The file that gives a map its size, its tilesets and the order of its layers.
    pub(super) fn under(project: &Project, map: Option<usize>) -> Self {
        map.filter(|&it| project.maps()[it].file.is_some()).map_or(Self::Base, Self::Map)
    }

    pub(super) fn open(self, project: &Project) -> Result<Canvas, Diagnostic> {
        match self {
            Self::Base => Canvas::open(project, &media::base_map_path(project)?),
            Self::Map(map) => layouts::open(project, map, Scope::ThisMap),
        }
    }

    pub(super) fn write(self, project: &mut Project, change: Change) -> Result<(), Diagnostic> {
        match self {
            Self::Base => project.set_file(&change.path, Some(change.bytes.into())),
            Self::Map(map) => layouts::write(project, map, change),
        }
    }

    /// Makes an edit to the file as it is now.
    pub(super) fn change(
        self,
        project: &mut Project,
        edit: impl FnOnce(&Canvas) -> Result<Change, Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let change = edit(&self.open(project)?)?;
        self.write(project, change)
    }

    /// The same for an exit, an entrance or a list of walls, which a project of format 1 cannot have.
    pub(super) fn mark(
        self,
        project: &mut Project,
        edit: impl FnOnce(&Canvas) -> Result<Change, Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let change = edit(&self.open(project)?)?;
        layouts::mark(project, if let Self::Map(map) = self { map } else { 0 }, change)
    }

    pub(super) fn load(self, project: &Project) -> Result<Arc<Loaded>, Diagnostic> {
        match self {
            Self::Base => media::base_map(project),
            Self::Map(map) => media::layout(project, map),
        }
    }

    /// The indices of the maps that show it.
    pub(super) fn maps(self, project: &Project) -> Vec<usize> {
        match self {
            Self::Base => (0..project.maps().len()).filter(|&it| project.maps()[it].file.is_none()).collect(),
            Self::Map(map) => vec![map],
        }
    }
}
