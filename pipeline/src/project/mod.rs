//! A project: its files' bytes, which are the truth, and parsed views of them.
//!
//! A [`Project`] is a snapshot that is cheap to clone and to send to a thread. An edit replaces whole files,
//! so the others keep every byte. Undo is a return to an earlier clone, and a save writes the [`Change`]s
//! between two clones. Paths, in diagnostics too, start at the project's folder: `assets/project.json`.

mod document;
mod edit;
mod journal;
mod outline;
mod schema;
mod store;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use pokelenny_pack::reaper::ReaperRules;
use pokelenny_pack::{Bytes, FigureColors, Question, QuizRules, Theme};

pub(crate) use document::{Document, to_bytes, unknown_key};
pub(crate) use edit::no_such_opponent;
pub use schema::{Manifest, MapEntry, OpponentFile, QuestionEntry};
use store::Store;
pub(crate) use store::{outside, within};

use crate::check::Review;
use crate::diagnostic::Diagnostic;
use crate::files::Source;
use crate::media::Media;

/// The path of the [`Manifest`].
pub const MANIFEST: &str = "assets/project.json";
/// The path of the quiz run's numbers.
pub const QUIZ: &str = "assets/quiz.json";
/// The path of Reaper mode's data.
pub const REAPER: &str = "assets/reaper.json";
/// The path of the themes.
pub const THEMES: &str = "assets/themes.json";
/// The path of the figures' colour ramps.
pub const COLORS: &str = "assets/art/figures/colors.json";
/// The folder of the opponents' files.
pub const OPPONENTS: &str = "assets/opponents";

/// A project's files at one moment. It may be a broken draft.
#[derive(Clone, Debug)]
pub struct Project {
    store: Store,
    pub(crate) manifest: Arc<Document<Manifest>>,
    pub(crate) quiz: Arc<Document<QuizRules>>,
    pub(crate) reaper: Arc<Document<ReaperRules>>,
    pub(crate) themes: Arc<Document<Vec<Theme>>>,
    pub(crate) colors: Arc<Document<FigureColors>>,
    opponents: Arc<BTreeMap<Arc<Path>, Arc<OpponentDocument>>>,
    /// The id and path of every opponent that parses. A draft may have an id twice.
    ids: Arc<BTreeSet<(Arc<str>, Arc<Path>)>>,
    pub(crate) media: Arc<Media>,
}

/// An opponent's file, with what is slow to work out from it alone. An edit to another file keeps that.
#[derive(Debug)]
pub(crate) struct OpponentDocument {
    document: Document<OpponentFile>,
    pub(crate) questions: OnceLock<Vec<Question>>,
    pub(crate) reviews: OnceLock<Vec<Review>>,
}

impl std::ops::Deref for OpponentDocument {
    type Target = Document<OpponentFile>;

    fn deref(&self) -> &Self::Target {
        &self.document
    }
}

/// A file that is written or removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// Its path from the project's folder.
    pub path: PathBuf,
    /// Its new bytes, or none to remove it.
    pub bytes: Option<Bytes>,
}

impl Project {
    /// Opens the project in `folder`, and first finishes any save that was cut short.
    ///
    /// Only a folder with no project, or with a newer one, is refused; [`check`](Self::check) has the rest.
    pub fn open(folder: &Path) -> Result<Self, Diagnostic> {
        Self::empty(folder).reload()
    }

    /// The project as the disk holds it now, without this one's edits. Only changed files are read again.
    pub fn reload(&self) -> Result<Self, Diagnostic> {
        journal::recover(self.root())?;
        if !self.root().join(MANIFEST).exists() {
            let hint = "name a project's folder, or make one with `pokelenny-pipeline new`";
            return Err(Diagnostic::error("no-project", MANIFEST, "there is no project here", hint));
        }
        let mut project = Self { store: self.store.rescan()?, ..self.clone() };
        for path in project.store.differences(&self.store) {
            project.parse(&path);
        }
        match project.manifest.raw().and_then(|it| it.get("format")?.as_u64()) {
            Some(format) if format > Manifest::FORMAT.into() => Err(newer(Path::new(MANIFEST), format)),
            _ => Ok(project),
        }
    }

    /// A project with no files, whatever `folder` holds.
    pub(crate) fn empty(folder: &Path) -> Self {
        Self {
            store: Store::empty(if folder.as_os_str().is_empty() { Path::new(".") } else { folder }),
            manifest: Arc::new(Document::holding(Path::new(MANIFEST), None)),
            quiz: Arc::new(Document::holding(Path::new(QUIZ), Some(QuizRules::default()))),
            reaper: Arc::new(Document::holding(Path::new(REAPER), None)),
            themes: Arc::new(Document::holding(Path::new(THEMES), None)),
            colors: Arc::new(Document::holding(Path::new(COLORS), None)),
            opponents: Arc::default(),
            ids: Arc::default(),
            media: Arc::default(),
        }
    }

    /// The project's folder.
    pub fn root(&self) -> &Path {
        self.store.root()
    }

    /// Every file below `assets` and `maps`, in order. [`Source::read`] gives their bytes.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.store.paths()
    }

    /// Whether there is a file at `path`.
    pub fn contains(&self, path: &Path) -> bool {
        self.store.contains(path)
    }

    /// `assets/project.json`, if it parses.
    pub fn manifest(&self) -> Option<&Manifest> {
        self.manifest.value.as_ref()
    }

    /// The maps from north to south; none if the manifest does not parse.
    pub fn maps(&self) -> &[MapEntry] {
        self.manifest().map_or(&[], |it| &it.maps)
    }

    /// `assets/quiz.json`, if it parses. Without the file, the shipped game's numbers.
    pub fn quiz(&self) -> Option<&QuizRules> {
        self.quiz.value.as_ref()
    }

    /// `assets/reaper.json`, if it parses, whether or not the manifest switches the mode on.
    pub fn reaper(&self) -> Option<&ReaperRules> {
        self.reaper.value.as_ref()
    }

    /// `assets/themes.json`; none if it does not parse.
    pub fn themes(&self) -> &[Theme] {
        self.themes.value.as_deref().unwrap_or_default()
    }

    /// The colour ramps of figures, if their file parses.
    pub fn figure_colors(&self) -> Option<&FigureColors> {
        self.colors.value.as_ref()
    }

    /// The names of the parts in a folder of `assets/art/figures`: `hair`, `clothes` or `accessories`.
    pub fn figure_parts(&self, kind: &str) -> Vec<&str> {
        let folder = Path::new("assets/art/figures").join(kind);
        let sheets = self.paths().filter(|path| path.parent() == Some(&folder));
        sheets.filter_map(|path| path.file_name()?.to_str()?.strip_suffix(".png")).collect()
    }

    /// Every opponent whose file parses, on a map or not, in the order of their paths.
    pub fn opponents(&self) -> impl Iterator<Item = &OpponentFile> {
        self.opponent_documents().filter_map(|it| it.value.as_ref())
    }

    /// The opponent with this id.
    pub fn opponent(&self, id: &str) -> Option<&OpponentFile> {
        self.opponent_document(id)?.value.as_ref()
    }

    /// The file of the opponent with this id.
    pub fn opponent_path(&self, id: &str) -> Option<&Path> {
        Some(&self.opponent_document(id)?.path)
    }

    /// The index of the first map that lists this opponent.
    pub fn map_of(&self, opponent: &str) -> Option<usize> {
        self.maps().iter().position(|map| map.opponents.iter().any(|id| id == opponent))
    }

    pub(crate) fn opponent_documents(&self) -> impl Iterator<Item = &OpponentDocument> {
        self.opponents.values().map(Arc::as_ref)
    }

    pub(crate) fn opponent_document(&self, id: &str) -> Option<&OpponentDocument> {
        let first = self.ids.range((id.into(), Path::new("").into())..).next();
        let (_, path) = first.filter(|(found, _)| **found == *id)?;
        self.opponents.get(path).map(Arc::as_ref)
    }

    /// Replaces or adds a file below `assets` or `maps`, or with no bytes removes it.
    pub fn set_file(&mut self, path: &Path, bytes: Option<Bytes>) -> Result<(), Diagnostic> {
        let path = within(path).ok_or_else(|| outside(path, path))?;
        self.store.set(&path, bytes);
        self.parse(&path);
        Ok(())
    }

    /// Makes each change in memory.
    pub fn apply(&mut self, changes: &[Change]) -> Result<(), Diagnostic> {
        changes.iter().try_for_each(|change| self.set_file(&change.path, change.bytes.clone()))
    }

    /// What turns `earlier` into this project, in the order of the paths.
    pub fn changes_since(&self, earlier: &Self) -> Vec<Change> {
        let change = |path: PathBuf| {
            // A file that cannot be read is left alone; it must not be taken for a removed one.
            let bytes = self.store.get(&path).transpose().ok()?;
            Some(Change { path, bytes })
        };
        self.store.differences(&earlier.store).into_iter().filter_map(change).collect()
    }

    /// Writes the files that differ from `saved`: all of them or, after a failure or a kill, none.
    pub fn save(&self, saved: &Self) -> Result<(), Diagnostic> {
        journal::save(self.root(), &self.changes_since(saved))
    }

    /// Refuses `path`, from the current folder, as a place for output if that would overwrite the project.
    pub fn guard_output(&self, path: &Path) -> Result<(), Diagnostic> {
        let (Ok(real), Ok(root)) = (path.canonicalize(), self.root().canonicalize()) else { return Ok(()) };
        let Ok(inner) = real.strip_prefix(root) else { return Ok(()) };
        let is_content = inner.starts_with("assets") && inner.extension().is_some_and(|it| it != "pack");
        if is_content || self.base_map().is_ok_and(|map| map.files.iter().any(|it| it == inner)) {
            let message = "this is one of the project's own files";
            return Err(Diagnostic::error("overwrite", path, message, "name another file for the output"));
        }
        Ok(())
    }

    /// Brings the view of one file up to date with its bytes.
    fn parse(&mut self, path: &Path) {
        let is = |name: &str| path == Path::new(name);
        if is(MANIFEST) {
            self.manifest = Arc::new(Document::parse(path, self.read(path)));
        } else if is(QUIZ) && !self.contains(path) {
            self.quiz = Arc::new(Document::holding(path, Some(QuizRules::default())));
        } else if is(QUIZ) {
            self.quiz = Arc::new(Document::parse(path, self.read(path)));
        } else if is(REAPER) {
            self.reaper = Arc::new(Document::parse(path, self.read(path)));
        } else if is(THEMES) {
            self.themes = Arc::new(Document::parse(path, self.read(path)));
        } else if is(COLORS) {
            self.colors = Arc::new(Document::parse(path, self.read(path)));
        } else if path.starts_with(OPPONENTS)
            && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"))
        {
            self.parse_opponent(path.into());
        }
    }

    fn parse_opponent(&mut self, path: Arc<Path>) {
        let (opponents, ids) = (Arc::make_mut(&mut self.opponents), Arc::make_mut(&mut self.ids));
        let key = |it: &OpponentDocument| Some((it.value.as_ref()?.id.as_str().into(), path.clone()));
        if let Some(old) = opponents.remove(&path).and_then(|it| key(&it)) {
            ids.remove(&old);
        }
        if let Some(bytes) = self.store.get(&path) {
            let document = OpponentDocument {
                document: Document::parse(&path, bytes),
                questions: OnceLock::new(),
                reviews: OnceLock::new(),
            };
            ids.extend(key(&document));
            opponents.insert(path, Arc::new(document));
        }
    }
}

impl Source for Project {
    fn read(&self, path: &Path) -> Result<Bytes, Diagnostic> {
        self.store.read(path)
    }
}

/// A new permanent id that begins with the plain letters of `name`.
///
/// Its random end keeps it apart from every other id, even a deleted one that a save still remembers.
pub fn fresh_id(name: &str) -> String {
    const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let random = RandomState::new().hash_one(name);
    let end: String =
        (0..10).map(|place| char::from(DIGITS[(random >> (5 * place)) as usize % 32])).collect();
    let stem = pokelenny_files::wording::slug(name);
    format!("{}-{end}", if stem.is_empty() { "id" } else { &stem })
}

fn newer(path: &Path, format: u64) -> Diagnostic {
    let message = format!("this has format {format}, made by a newer PokéLenny");
    Diagnostic::error("newer-format", path, message, "update PokéLenny to open it; nothing has been changed")
}
