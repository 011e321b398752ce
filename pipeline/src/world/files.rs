//! The Tiled files of a project's maps. Each is read again only after it changes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_maps::{Layout, Library, Loaded, Sketch};
use pokelenny_pack::limits;

use crate::project::{MANIFEST, Project, outside, within};

/// An index that no map has, which therefore stands for the base map.
pub(crate) const BASE: usize = usize::MAX;

/// The file that lays out a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LayoutFile {
    pub(crate) path: PathBuf,
    /// The base map, if the file is a painted copy of it.
    pub(crate) base: Option<PathBuf>,
}

impl LayoutFile {
    /// That of the map with this index. Where there is no such map, the base map.
    pub(crate) fn of(project: &Project, map: usize) -> Result<Self, Diagnostic> {
        let base = base_map_path(project)?;
        let named = |key: &str, name: &str| named(project, &format!("maps.{map}.{key}"), name);
        Ok(match project.maps().get(map).map(|it| (&it.file, &it.painted)) {
            Some((Some(file), _)) => Self { path: named("file", file)?, base: None },
            Some((_, Some(painted))) => Self { path: named("painted", painted)?, base: Some(base) },
            _ => Self { path: base, base: None },
        })
    }

    pub(crate) fn layout(&self) -> Layout<'_> {
        Layout { path: &self.path, base: self.base.as_deref() }
    }

    fn key(&self) -> String {
        format!("{self:?}")
    }

    fn sketch(&self, project: &Project) -> Arc<Sketch> {
        project
            .remember("sketch", self.key(), |source| Arc::new(library(project).sketch(source, self.layout())))
    }

    fn load(&self, project: &Project) -> Arc<Loaded> {
        project.remember("map", self.key(), |source| {
            Arc::new(library(project).sketch(source, self.layout()).finish())
        })
    }
}

fn named(project: &Project, key: &str, name: &str) -> Result<PathBuf, Diagnostic> {
    let name = PathBuf::from(name.replace('\\', "/"));
    within(&name).ok_or_else(|| outside(Path::new(MANIFEST), &name).at_line(project.manifest.line(key)))
}

/// What the project and all its clones have read of their maps.
pub(crate) fn library(project: &Project) -> Arc<Library> {
    project.remember("library", "", |_| Arc::default())
}

/// The path of the Tiled map that the manifest names.
pub fn base_map_path(project: &Project) -> Result<PathBuf, Diagnostic> {
    named(project, "base_map", &project.manifest.parsed()?.base_map)
}

/// The base map with its diagnostics.
pub fn base_map(project: &Project) -> Result<Arc<Loaded>, Diagnostic> {
    layout(project, BASE)
}

/// The map with this index as it is played, with its diagnostics and with atlases of its own.
pub fn layout(project: &Project, map: usize) -> Result<Arc<Loaded>, Diagnostic> {
    Ok(LayoutFile::of(project, map)?.load(project))
}

/// The same without any pixels.
pub(crate) fn sketch(project: &Project, map: usize) -> Result<Arc<Sketch>, Diagnostic> {
    Ok(LayoutFile::of(project, map)?.sketch(project))
}

pub(crate) fn base_sketch(project: &Project) -> Result<Arc<Sketch>, Diagnostic> {
    sketch(project, BASE)
}

/// Every map's sketch, from north to south. Past the limit there is one error, and then no more.
pub(crate) fn sketches(project: &Project) -> Vec<Result<Arc<Sketch>, Diagnostic>> {
    let (mut all, mut tiles) = (Vec::new(), 0);
    for (index, map) in project.maps().iter().enumerate().take(limits::MAPS) {
        let sketch = sketch(project, index);
        let world = sketch.as_ref().ok().and_then(|it| it.loaded().world.as_ref());
        tiles += world.filter(|_| map.differs()).map_or(0, |it| it.walkable.len());
        if tiles > limits::LAYOUT_TILES {
            let message =
                "the maps that differ from the base map are past the limit of 4,194,304 tiles in all";
            let hint = "make them smaller, or let more of them be the base map";
            all.push(Err(project.manifest.error("limit", &format!("maps.{index}"), message, hint)));
            break;
        }
        all.push(sketch);
    }
    all
}
