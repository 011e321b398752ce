//! The results that a class has handed in, graded by the project as it is being edited.
//!
//! Pupils' names and answers stay out of the project, which may be shared. The editor's own folder remembers only
//! where their files are, and who was renamed or merged.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use pokelenny_pipeline::analysis::{Analysis, Class, PlayerFigures};
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::Store;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::report::{self, Gathered};
use serde::{Deserialize, Serialize};

use crate::platform::{Latest, Platform};

const FORMAT: u32 = 1;

/// A change to who is who. Players are named by their [keys](Findings::keys).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Correction {
    Rename { player: String, name: String },
    Merge { kept: String, other: String },
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Register {
    format: u32,
    /// Files, folders and archives.
    sources: Vec<PathBuf>,
    corrections: Vec<Correction>,
}

pub(crate) struct Findings {
    pub(crate) analysis: Analysis,
    /// An error for each file that could not be counted.
    pub(crate) left_out: Vec<Diagnostic>,
    /// By a player's index, what tells them from the others however many more files come.
    pub(crate) keys: HashMap<usize, String>,
    /// By a player's index, the name that they gave or were given, with no number after it.
    pub(crate) names: HashMap<usize, String>,
}

/// The files as they were read, and the keys of their players.
type Read = (Gathered, HashMap<usize, String>);

pub(crate) struct Results {
    store: Arc<dyn Store>,
    /// Where the register is kept; nowhere if what is there cannot be read.
    file: Option<PathBuf>,
    register: Register,
    /// Where added files are copied to, on a platform that cannot read them again where they were.
    copies: Option<PathBuf>,
    /// Filled in the background, so that a regrade reads no file.
    read: Arc<OnceLock<Read>>,
    findings: Latest<Arc<Findings>>,
    /// The revision of the project that they were last ordered for.
    graded: Option<u64>,
}

impl Results {
    pub(super) fn open(
        platform: &dyn Platform,
        ctx: &egui::Context,
        data_dir: &Path,
        project: &Project,
    ) -> Self {
        let file = Self::folder(data_dir, project).with_extension("json");
        let store = platform.store();
        let register = match store.read(&file) {
            Ok(bytes) => serde_json::from_slice(&bytes).ok().filter(|it: &Register| it.format <= FORMAT),
            Err(_) => Some(Register::default()),
        };
        Self {
            copies: platform.keeping().map(|_| Self::folder(data_dir, project)),
            file: register.is_some().then_some(file),
            register: Register { format: FORMAT, ..register.unwrap_or_default() },
            read: Arc::default(),
            findings: Latest::start(platform, ctx),
            graded: None,
            store,
        }
    }

    /// The folder of a project's copies, after which its register is named.
    pub(crate) fn folder(data_dir: &Path, project: &Project) -> PathBuf {
        let id = project.manifest().map_or("", |it| &it.id);
        data_dir.join(format!("classes/{:08x}", crc32fast::hash(id.as_bytes())))
    }

    pub(crate) fn has_sources(&self) -> bool {
        !self.register.sources.is_empty()
    }

    /// The newest findings. After an edit, they take a moment to follow.
    pub(crate) fn findings(&self) -> Option<Arc<Findings>> {
        self.findings.get().filter(|_| self.has_sources()).cloned()
    }

    pub(crate) fn add(&mut self, source: PathBuf) {
        let source = self.store.resolve(&source).unwrap_or(source);
        for source in self.copy(&source).unwrap_or_else(|| vec![source]) {
            if !self.register.sources.contains(&source) {
                self.register.sources.push(source);
            }
        }
        self.read_again();
    }

    /// Each copy has a folder named after its contents, since pupils' files may share a name.
    fn copy(&self, source: &Path) -> Option<Vec<PathBuf>> {
        let folder = self.copies.as_ref()?;
        let copy = |file: &PathBuf| {
            let bytes = self.store.read(file).ok()?;
            let path = folder.join(format!("{:08x}", crc32fast::hash(&bytes))).join(file.file_name()?);
            self.store.write(&path, &bytes).ok().map(|()| path)
        };
        report::find(&*self.store, &[source.to_owned()]).ok()?.iter().map(copy).collect()
    }

    /// Whether `path` was added by itself, and not with its folder or in an archive.
    pub(crate) fn is_source(&self, path: &Path) -> bool {
        self.register.sources.iter().any(|it| it == path)
    }

    pub(crate) fn forget(&mut self, source: &Path) {
        self.register.sources.retain(|it| it != source);
        self.read_again();
    }

    /// Forgets every file and correction. No file of the teacher's is touched.
    pub(crate) fn clear(&mut self) {
        (self.register.sources, self.register.corrections) = Default::default();
        self.read_again();
    }

    /// Takes in what has come into the folders since they were read.
    pub(crate) fn read_again(&mut self) {
        self.read = Arc::default();
        for copy in self.copies.iter().flat_map(|it| self.store.list(it).unwrap_or_default()) {
            if self.file.is_some() && !self.is_source(&copy.path) {
                self.store.remove(&copy.path).ok();
            }
        }
        self.keep();
    }

    pub(crate) fn correct(&mut self, correction: Correction) {
        self.register.corrections.push(correction);
        self.keep();
    }

    pub(crate) fn last_correction(&self) -> Option<&Correction> {
        self.register.corrections.last()
    }

    pub(crate) fn take_back(&mut self) {
        self.register.corrections.pop();
        self.keep();
    }

    fn keep(&mut self) {
        self.graded = None;
        if let (Some(file), Ok(bytes)) = (&self.file, serde_json::to_vec_pretty(&self.register)) {
            // At worst the files have to be dropped again next time, which is no reason to stop the teacher now.
            self.store.write(file, &bytes).ok();
        }
    }

    /// Follows the project, which is at this `revision`.
    pub(super) fn follow(&mut self, project: &Project, revision: u64) {
        if self.has_sources() && self.graded.replace(revision) != Some(revision) {
            let (store, read) = (self.store.clone(), self.read.clone());
            let (Register { sources, corrections, .. }, project) = (self.register.clone(), project.clone());
            self.findings.order(move || {
                let read = read.get_or_init(|| gather(&*store, &sources, &project));
                Arc::new(findings(read, &corrections, &project))
            });
        }
        self.findings.poll();
    }

    pub(super) fn settle(&mut self) {
        self.findings.finish();
    }
}

fn gather(store: &dyn Store, sources: &[PathBuf], project: &Project) -> Read {
    let (mut files, mut unusable) = (Vec::new(), Vec::new());
    for source in sources {
        match report::find(store, std::slice::from_ref(source)) {
            Ok(found) => files.extend(found),
            Err(error) => unusable.push(error),
        }
    }
    files.sort();
    files.dedup();
    let mut gathered = report::gather(store, &files, Some(project));
    gathered.left_out.extend(unusable);
    let key = |it: PlayerFigures| {
        // Only the number after their name tells namesakes apart who have no id.
        let given = gathered.class.player(it.index).filter(|_| !it.id.is_empty());
        (it.index, format!("{} {}", it.id, given.map_or(&it.name, |it| &it.name)))
    };
    let keys = Analysis::of(&gathered.class).players.into_iter().map(key).collect();
    (gathered, keys)
}

fn findings((gathered, keys): &Read, corrections: &[Correction], project: &Project) -> Findings {
    let mut gathered = gathered.clone();
    let indices: HashMap<_, _> = keys.iter().map(|(index, key)| (key, *index)).collect();
    let apply = |class: &mut Class, correction: &Correction| {
        match correction {
            Correction::Rename { player, name } => class.rename(*indices.get(player)?, name),
            Correction::Merge { kept, other } => class.merge(*indices.get(kept)?, *indices.get(other)?),
        }
        Some(())
    };
    for correction in corrections {
        apply(&mut gathered.class, correction);
    }
    report::grade_by(&mut gathered.class, project);
    let names = keys.keys().filter_map(|&it| Some((it, gathered.class.player(it)?.name.clone()))).collect();
    Findings { analysis: gathered.analysis(), left_out: gathered.left_out, keys: keys.clone(), names }
}
