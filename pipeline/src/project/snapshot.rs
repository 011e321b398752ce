//! A project's files at one moment, with their parsed views.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::{Source, Store};
use pokelenny_pack::reaper::ReaperRules;
use pokelenny_pack::{Bytes, FigureColors, QuizRules, Theme};

use super::contents::{Change, Contents};
use super::document::Document;
use super::ids::Ids;
use super::memo::Memo;
use super::paths::{COLORS, MANIFEST, OPPONENTS, QUIZ, REAPER, THEMES, outside, within};
use super::schema::{Manifest, MapEntry, OpponentFile};

/// A project's files at one moment. It may be a broken draft.
#[derive(Clone, Debug)]
pub struct Project {
    pub(super) contents: Contents,
    pub(crate) manifest: Arc<Document<Manifest>>,
    pub(crate) quiz: Arc<Document<QuizRules>>,
    pub(crate) reaper: Arc<Document<ReaperRules>>,
    pub(crate) themes: Arc<Document<Vec<Theme>>>,
    pub(crate) colors: Arc<Document<FigureColors>>,
    opponents: Arc<BTreeMap<Arc<Path>, Arc<Document<OpponentFile>>>>,
    /// The id and path of every opponent that parses. A draft may have an id twice.
    by_id: Arc<BTreeSet<(Arc<str>, Arc<Path>)>>,
    ids: Ids,
    memo: Arc<Memo>,
}

impl Project {
    /// A project with no files, whatever `folder` holds.
    pub(crate) fn empty(store: Arc<dyn Store>, folder: &Path, ids: Ids) -> Self {
        Self {
            contents: Contents::empty(store, folder),
            manifest: Arc::new(Document::holding(Path::new(MANIFEST), None)),
            quiz: Arc::new(Document::holding(Path::new(QUIZ), Some(QuizRules::default()))),
            reaper: Arc::new(Document::holding(Path::new(REAPER), None)),
            themes: Arc::new(Document::holding(Path::new(THEMES), None)),
            colors: Arc::new(Document::holding(Path::new(COLORS), None)),
            opponents: Arc::default(),
            by_id: Arc::default(),
            ids,
            memo: Arc::default(),
        }
    }

    /// The project that `contents` are. Only the files that differ from this one's are parsed again.
    pub(super) fn with_contents(&self, contents: Contents) -> Self {
        let mut project = Self { contents, ..self.clone() };
        project.contents.differences(&self.contents).iter().for_each(|path| project.parse(path));
        project
    }

    /// The store that keeps the project.
    pub fn store(&self) -> &Arc<dyn Store> {
        &self.contents.store
    }

    /// The project's folder in that store.
    pub fn root(&self) -> &Path {
        &self.contents.root
    }

    /// Where the ids of new things in the project come from.
    pub fn ids(&self) -> &Ids {
        &self.ids
    }

    /// Every file below `assets` and `maps`, in order. [`Source::read`] gives their bytes.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.contents.paths()
    }

    /// Whether there is a file at `path`.
    pub fn contains(&self, path: &Path) -> bool {
        self.contents.contains(path)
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

    /// Every opponent once, with the index of their map, from north to south. Those on no map come last.
    pub fn in_order(&self) -> impl Iterator<Item = (Option<usize>, &OpponentFile)> {
        let listed = self.maps().iter().enumerate().flat_map(move |(index, map)| {
            map.opponents.iter().filter_map(move |id| Some((Some(index), self.opponent(id)?)))
        });
        let mut seen = HashSet::new();
        listed
            .chain(self.opponents().map(|it| (None, it)))
            .filter(move |(_, it)| seen.insert(std::ptr::from_ref(*it)))
    }

    /// The fewest questions that an opponent may have.
    pub(crate) fn pool_size(&self) -> usize {
        self.quiz().filter(|it| it.faults().is_empty()).map_or(3, |it| it.questions_per_encounter as usize)
    }

    /// The opponents on a full map.
    pub(crate) fn map_size(&self) -> usize {
        self.quiz().map_or(1, |it| it.opponents_per_map.max(1) as usize)
    }

    /// Refuses to go on where a file that does not parse could make an edit wrong.
    pub(crate) fn require_readable(&self) -> Result<(), Diagnostic> {
        self.manifest.parsed()?;
        self.quiz.parsed()?;
        self.opponent_documents().try_for_each(|it| it.parsed().map(drop))
    }

    /// Refuses an index that no map has.
    pub(crate) fn require_map(&self, map: usize) -> Result<(), Diagnostic> {
        if map < self.manifest.parsed()?.maps.len() {
            return Ok(());
        }
        Err(Diagnostic::error("no-maps", MANIFEST, format!("there is no map {}", map + 1), "add a map first"))
    }

    pub(super) fn opponent_at(&self, path: &Path) -> Option<&OpponentFile> {
        self.opponents.get(path)?.value.as_ref()
    }

    pub(crate) fn opponent_documents(&self) -> impl Iterator<Item = &Document<OpponentFile>> {
        self.opponents.values().map(Arc::as_ref)
    }

    pub(crate) fn opponent_document(&self, id: &str) -> Option<&Document<OpponentFile>> {
        let first = self.by_id.range((id.into(), Path::new("").into())..).next();
        let (_, path) = first.filter(|(found, _)| **found == *id)?;
        self.opponents.get(path).map(Arc::as_ref)
    }

    /// Replaces or adds a file below `assets` or `maps`, or with no bytes removes it.
    pub fn set_file(&mut self, path: &Path, bytes: Option<Bytes>) -> Result<(), Diagnostic> {
        let path = within(path).ok_or_else(|| outside(path, path))?;
        self.contents.set(&path, bytes);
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
            let bytes = self.contents.get(&path).transpose().ok()?;
            Some(Change { path, bytes })
        };
        self.contents.differences(&earlier.contents).into_iter().filter_map(change).collect()
    }

    /// What `compute` gave when this project, or any clone, last did `job` for `key`, as long as every file
    /// that it read from its argument is the same. Otherwise it is run.
    pub(crate) fn remember<T: Clone + Send + Sync + 'static>(
        &self,
        job: &'static str,
        key: impl AsRef<OsStr>,
        compute: impl FnOnce(&dyn Source) -> T,
    ) -> T {
        self.memo.get(self, job, key.as_ref(), compute)
    }

    /// [`Self::remember`] for what is worked out from the parsed view of the file at `path` alone.
    pub(crate) fn remember_of<T: Clone + Send + Sync + 'static>(
        &self,
        job: &'static str,
        path: &Path,
        compute: impl FnOnce() -> T,
    ) -> T {
        self.remember(job, path, |source| {
            source.read(path).ok();
            compute()
        })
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
        let (opponents, by_id) = (Arc::make_mut(&mut self.opponents), Arc::make_mut(&mut self.by_id));
        let key = |it: &Document<OpponentFile>| Some((it.value.as_ref()?.id.as_str().into(), path.clone()));
        if let Some(old) = opponents.remove(&path).and_then(|it| key(&it)) {
            by_id.remove(&old);
        }
        if let Some(bytes) = self.contents.get(&path) {
            let document = Document::parse(&path, bytes);
            by_id.extend(key(&document));
            opponents.insert(path, Arc::new(document));
        }
    }
}

impl Source for Project {
    fn read(&self, path: &Path) -> Result<Bytes, Diagnostic> {
        self.contents.read(path)
    }

    fn names(&self, folder: &Path) -> Vec<String> {
        let folder = folder.strip_prefix(self.root()).unwrap_or(folder);
        let name = |path: &Path| Some(path.strip_prefix(folder).ok()?.iter().next()?.to_str()?.to_owned());
        let mut names: Vec<_> = self.paths().filter_map(name).collect();
        names.dedup();
        names
    }
}
