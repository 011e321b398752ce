//! Decoded images, sounds, the font and the base map, remembered for as long as their bytes stay the same.

mod portrait;
mod sound;
mod vorbis;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use pokelenny_files::picture;
use pokelenny_pack::{Bytes, Image};

use crate::diagnostic::Diagnostic;
use crate::files::Source;
use crate::map;
use crate::project::{MANIFEST, Project, outside, within};

/// Shared by all clones of a project.
#[derive(Default)]
pub(crate) struct Media {
    images: Memo<Result<Image, Diagnostic>>,
    portraits: Memo<Result<Image, Diagnostic>>,
    sounds: Memo<Result<Bytes, Diagnostic>>,
    maps: Memo<Arc<map::Loaded>>,
}

impl std::fmt::Debug for Media {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Media")
    }
}

/// Every read that a result came from, failed ones too: a missing file may turn up.
type Reads = Vec<(PathBuf, Result<Bytes, Diagnostic>)>;

/// The last result for each path.
struct Memo<T>(Mutex<BTreeMap<PathBuf, (Reads, T)>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> Memo<T> {
    fn get(&self, source: &dyn Source, path: &Path, compute: impl FnOnce(&dyn Source) -> T) -> T {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = lock().get(path).cloned();
        if let Some((reads, value)) = known
            && reads.iter().all(|(path, bytes)| source.read(path) == *bytes)
        {
            return value;
        }
        let recorder = Recorder { source, reads: RefCell::default() };
        let value = compute(&recorder);
        lock().insert(path.to_owned(), (recorder.reads.into_inner(), value.clone()));
        value
    }
}

struct Recorder<'a> {
    source: &'a dyn Source,
    reads: RefCell<Reads>,
}

impl Source for Recorder<'_> {
    fn read(&self, path: &Path) -> Result<Bytes, Diagnostic> {
        let bytes = self.source.read(path);
        self.reads.borrow_mut().push((path.to_owned(), bytes.clone()));
        bytes
    }
}

impl Project {
    /// The path of the Tiled map that the manifest names.
    pub fn base_map_path(&self) -> Result<PathBuf, Diagnostic> {
        let name = PathBuf::from(self.manifest.parsed()?.base_map.replace('\\', "/"));
        within(&name)
            .ok_or_else(|| outside(Path::new(MANIFEST), &name).at_line(self.manifest.line("base_map")))
    }

    /// The base map with its diagnostics. It is loaded again only after one of its files changes.
    pub fn base_map(&self) -> Result<Arc<map::Loaded>, Diagnostic> {
        let path = self.base_map_path()?;
        Ok(self.media.maps.get(self, &path, |source| Arc::new(map::load(source, &path))))
    }

    /// The image of this name below `assets`.
    pub fn image(&self, name: &str) -> Result<Image, Diagnostic> {
        let path = asset_path(name)?;
        let decode = |source: &dyn Source| picture::decode(&path, &source.read(&path)?).map(picture::packed);
        self.media.images.get(self, &path, decode)
    }

    /// The image of this name below `assets`, scaled as a portrait.
    pub fn portrait(&self, name: &str) -> Result<Image, Diagnostic> {
        let path = asset_path(name)?;
        self.media.portraits.get(self, &path, |source| portrait::load(&path, &source.read(&path)?))
    }

    /// The project's own font, if it names one.
    pub fn font(&self) -> Result<Option<Bytes>, Diagnostic> {
        let Some(name) = self.manifest().and_then(|it| it.font.as_deref()) else { return Ok(None) };
        let path = asset_path(name)?;
        let bytes = self.read(&path)?;
        verify_font(&path, &bytes)?;
        Ok(Some(bytes))
    }

    /// The bytes of a sound, if the game can play them.
    pub(crate) fn sound(&self, path: &Path) -> Result<Bytes, Diagnostic> {
        self.media.sounds.get(self, path, |source| {
            let bytes = source.read(path)?;
            sound::verify(path, &bytes).map(|()| bytes)
        })
    }
}

/// Refuses a file that the game could not use as a font.
pub(crate) fn verify_font(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    ab_glyph::FontRef::try_from_slice(bytes).map(drop).map_err(|_| {
        let hint = "use a TrueType or OpenType file: .ttf, .otf or .ttc";
        Diagnostic::error("bad-font", path, "this is not a font that the game can read", hint)
    })
}

/// The path of a file that is named from `assets`.
fn asset_path(name: &str) -> Result<PathBuf, Diagnostic> {
    let path = within(&Path::new("assets").join(name.replace('\\', "/")));
    path.ok_or_else(|| outside(Path::new("assets"), Path::new(name)))
}
