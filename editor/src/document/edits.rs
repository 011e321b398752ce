//! The document, and the edits that it can undo.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pokelenny_pack::Pack;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::Source;
use pokelenny_pipeline::project::{COLORS, Change, Ids, Project};

use super::checker::Checker;
use super::history::{History, Step};
use super::merge::Version;
use super::recovery::{Found, Recovery, Slot};
use super::results::Results;
use super::selection::Selection;
use super::watcher::Watch;
use crate::platform::{Chore, Platform, Worker};

/// Something to tell the designer.
#[derive(Clone, Debug)]
pub(crate) enum Notice {
    /// News, for the status bar.
    News(String),
    /// A failure, for a dialog: what could not be done, and why.
    Failure(String, Diagnostic),
}

/// What is left to do once some background work has ended.
type Sequel = Box<dyn FnOnce(&mut Document) + Send>;

/// A project with its unsaved edits, their history, and its problems.
pub struct Document {
    pub(super) project: Project,
    /// The project as the store held it at the last look.
    pub(super) saved: Project,
    /// The files in which `project` differs from `saved`.
    pub(super) unsaved: BTreeSet<PathBuf>,
    /// Those in which another program has changed the same thing, each with the version that both began from.
    pub(super) clashes: BTreeMap<PathBuf, Version>,
    /// The files that edits have made, and that no other program has written.
    pub(super) made: BTreeSet<PathBuf>,
    /// Work that an earlier run left, until the designer restores or discards it.
    pub(super) found: Found,
    revision: u64,
    /// The revision at which a picture or a colour ramp last changed.
    art_revision: u64,
    pub(super) history: History,
    /// Whether there has been an edit since the last [`Self::catch_up`].
    edited: bool,
    checker: Checker,
    /// Slow work that is under way, each with what the status bar says of it.
    chores: Vec<(&'static str, Chore<Sequel>)>,
    /// Woken when there is news.
    pub(crate) ctx: egui::Context,
    pub(super) watcher: Worker<Watch>,
    pub(super) recovery: Recovery,
    pub(crate) platform: Arc<dyn Platform>,
    pub(crate) selection: Selection,
    pub(crate) results: Results,
    pub(crate) notices: Vec<Notice>,
}

impl Document {
    /// Opens the project in `folder` of a platform's store. Recovery files go in `data_dir`; `ctx` is woken when
    /// there is news.
    pub fn open_on(
        platform: Arc<dyn Platform>,
        folder: &Path,
        data_dir: &Path,
        ctx: &egui::Context,
    ) -> Result<Self, Diagnostic> {
        let store = platform.store();
        let root = store.resolve(folder).unwrap_or_else(|| folder.to_owned());
        let project = Project::open_in(store.clone(), &root, Ids::seeded(platform.entropy()))?;
        let (slot, mut found) = Slot::locate(&*store, data_dir, &root);
        found.retain(|(change, _)| change.bytes != bytes(&project, &change.path));
        let first = project.maps().iter().flat_map(|map| &map.opponents).next().cloned();
        let mut document = Self {
            results: Results::open(&*platform, ctx, data_dir, &project),
            saved: project.clone(),
            project,
            unsaved: BTreeSet::new(),
            clashes: BTreeMap::new(),
            made: BTreeSet::new(),
            found,
            revision: 1,
            art_revision: 1,
            history: History::default(),
            edited: false,
            checker: Checker::start(&*platform, ctx),
            chores: Vec::new(),
            ctx: ctx.clone(),
            recovery: Recovery::start(&platform, ctx, slot, &root),
            watcher: Worker::start(
                &*platform,
                ctx,
                Watch { platform: platform.clone(), root, known: Vec::new() },
            ),
            platform,
            selection: Selection { opponent: first, ..Selection::default() },
            notices: Vec::new(),
        };
        document.selection.repair(&document.project);
        document.checker.request(document.revision, &document.project);
        Ok(document)
    }

    /// The project with every edit so far. A clone is cheap, and frees the document for an edit.
    pub fn project(&self) -> &Project {
        &self.project
    }

    /// A number that rises whenever the project changes, for keying caches.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Like [`Self::revision`], but for pictures and colour ramps only.
    pub(crate) fn art_revision(&self) -> u64 {
        self.art_revision
    }

    /// Changes the project, wholly or not at all; the designer is told of a refusal.
    ///
    /// `label` completes "Undo …", as in "paint tiles". Edits of one label within one gesture are one step.
    /// The window ends a gesture at each click, each change of focus, and each key that is not typing.
    pub fn edit<T>(
        &mut self,
        label: &str,
        edit: impl FnOnce(&mut Project) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        let mut edited = self.project.clone();
        match edit(&mut edited) {
            Ok(result) => {
                let changes = edited.changes_since(&self.project);
                if !changes.is_empty() {
                    self.record(label, &changes);
                    let paths = changes.iter().map(|it| &it.path);
                    self.made.extend(
                        paths.filter(|it| !self.project.contains(it) && !self.saved.contains(it)).cloned(),
                    );
                    self.project = edited;
                    self.changed(&changes);
                }
                Some(result)
            }
            Err(error) => {
                self.fail(&format!("Could not {label}"), error);
                None
            }
        }
    }

    /// Does slow `work` on the project as it is now, while the designer goes on, and hands its result to `then`.
    pub(crate) fn in_background<T: Send + 'static>(
        &mut self,
        doing: &'static str,
        work: impl FnOnce(Project) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let (project, platform) = (self.project.clone(), self.platform.clone());
        let both = move || -> Sequel {
            platform.working(doing);
            let result = work(project);
            Box::new(move |document| then(document, result))
        };
        self.chores.push((doing, Chore::start(&*self.platform, &self.ctx, both)));
    }

    /// What is being done in the background, if the designer is waiting for anything.
    pub(crate) fn doing(&self) -> Option<&'static str> {
        self.chores.first().map(|it| it.0)
    }

    /// Follows up the background work that has ended, in the order in which it began.
    fn finish_chores(&mut self) {
        while let Some(sequel) = self.chores.first().and_then(|it| it.1.take()) {
            self.chores.remove(0);
            self.end_gesture();
            sequel(self);
        }
    }

    /// The files that may be cleared away once nothing uses them. Any other is the designer's.
    pub(crate) fn made(&self) -> &BTreeSet<PathBuf> {
        &self.made
    }

    /// Makes the next edit a step of its own.
    pub fn end_gesture(&mut self) {
        self.history.end_gesture();
    }

    /// Takes back the last step, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let step = self.history.undo();
        step.map(|step| self.travel("Undone", step)).is_some()
    }

    /// Takes again the step that was last undone, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let step = self.history.redo();
        step.map(|step| self.travel("Redone", step)).is_some()
    }

    /// The labels of the steps that undo and redo would take.
    pub(crate) fn history_labels(&self) -> [Option<&str>; 2] {
        self.history.labels()
    }

    /// Whether any file differs from the disk.
    pub fn is_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// The pipeline's diagnostics, errors first. They follow an edit by a moment.
    pub fn problems(&self) -> &[Diagnostic] {
        &self.checker.problems.all
    }

    /// The worst problem in the file of the opponent with this id.
    pub(crate) fn opponent_problem(&self, id: &str) -> Option<&Diagnostic> {
        self.problems().get(*self.checker.problems.by_file.get(self.project.opponent_path(id)?)?)
    }

    /// The worst problem of the question with this id.
    pub(crate) fn question_problem(&self, id: &str) -> Option<&Diagnostic> {
        self.problems().get(*self.checker.problems.by_question.get(id)?)
    }

    /// The revision that [`Self::problems`] are about; 0 before the first check.
    pub(crate) fn checked_revision(&self) -> u64 {
        self.checker.checked
    }

    /// The project as a pack, with stand-ins for what is broken. It follows an edit by a moment.
    pub(crate) fn draft(&self) -> Option<&Arc<Pack>> {
        self.checker.draft.as_ref()
    }

    /// The draft, if it has caught up with the last edit. It does so before the problems.
    pub(crate) fn current_draft(&self) -> Option<&Arc<Pack>> {
        self.draft().filter(|_| self.checker.drafted == self.revision)
    }

    /// Whether the problems and the draft have yet to catch up with the last edit.
    pub(crate) fn is_checking(&self) -> bool {
        self.checker.checked < self.revision
    }

    /// Waits until the problems and the draft have caught up with the last edit, and with any that is under way.
    pub fn settle(&mut self) {
        self.await_chores();
        self.checker.settle();
        self.results.follow(&self.project, self.revision);
        self.results.settle();
    }

    /// Waits for the edits that are under way in the background.
    pub(crate) fn await_chores(&mut self) {
        while let Some((_, chore)) = self.chores.first() {
            chore.finish();
            self.finish_chores();
        }
    }

    /// Takes in the news of the checks, and where the last edit has left the designer.
    pub(super) fn catch_up(&mut self) {
        self.finish_chores();
        self.checker.poll();
        self.results.follow(&self.project, self.revision);
        if let Some(error) = self.recovery.failure() {
            self.fail("Unsaved work cannot be kept safe from a crash", error);
        }
        self.selection.repair(&self.project);
        if std::mem::take(&mut self.edited) {
            self.history.follow(&self.selection);
        }
    }

    /// Puts a line in the status bar.
    pub(crate) fn tell(&mut self, news: impl Into<String>) {
        self.notices.push(Notice::News(news.into()));
    }

    /// Shows a dialog that says `what` went wrong, and why.
    pub(crate) fn fail(&mut self, what: &str, error: Diagnostic) {
        self.notices.push(Notice::Failure(what.to_owned(), error));
    }

    /// Adds a step for `changes`, which have not been made yet.
    pub(super) fn record(&mut self, label: &str, changes: &[Change]) {
        let pair = |it: &Change| (it.path.clone(), [bytes(&self.project, &it.path), it.bytes.clone()]);
        let selections = [self.selection.clone(), self.selection.clone()];
        self.history.record(Step {
            label: label.to_owned(),
            files: changes.iter().map(pair).collect(),
            selections,
        });
        self.edited = true;
    }

    fn travel(&mut self, verb: &str, (label, changes, selection): (String, Vec<Change>, Selection)) {
        if let Err(error) = self.project.apply(&changes) {
            self.fail("Could not undo or redo", error);
        }
        (self.selection, self.edited) = (selection, false);
        self.changed(&changes);
        self.tell(format!("{verb}: {label}"));
    }

    /// Follows up `changes`, which have just been made.
    pub(super) fn changed(&mut self, changes: &[Change]) {
        self.revision += 1;
        for Change { path, bytes: new } in changes {
            if *new == bytes(&self.saved, path) {
                self.unsaved.remove(path);
            } else {
                self.unsaved.insert(path.clone());
            }
            let is_data = path.extension().is_some_and(|it| it == "json") && path != Path::new(COLORS);
            if path.starts_with("assets") && !is_data {
                self.art_revision = self.revision;
            }
        }
        self.selection.repair(&self.project);
        self.checker.request(self.revision, &self.project);
        self.keep_safe();
    }

    pub(super) fn keep_safe(&self) {
        // Until the designer has decided, the file belongs to the earlier run.
        if self.found.is_empty() {
            let with_saved = |change: Change| {
                let saved = bytes(&self.saved, &change.path);
                (change, saved)
            };
            self.recovery.keep(versions(&self.project, &self.unsaved).into_iter().map(with_saved).collect());
        }
    }
}

pub(super) fn bytes(project: &Project, path: &Path) -> Version {
    project.read(path).ok()
}

/// What `project` holds at each of `paths`.
pub(super) fn versions<'a>(project: &Project, paths: impl IntoIterator<Item = &'a PathBuf>) -> Vec<Change> {
    paths.into_iter().map(|path| Change { path: path.clone(), bytes: bytes(project, path) }).collect()
}
