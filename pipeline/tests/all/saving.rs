//! No save loses anything: not to a kill, not to a failure, and not to another writer.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, io};

use pokelenny_pack::Bytes;
use pokelenny_pipeline::diagnostic::Diagnostic;
use pokelenny_pipeline::files::{Kind, Listed, Lock, Memory, Source, Store};
use pokelenny_pipeline::import;
use pokelenny_pipeline::project::{Ids, MANIFEST, Project, QUIZ, Writer};
use pokelenny_pipeline::starter::{self, Recipe};

use crate::yard::{self, ADA, contents, items, put, stored, text, with};

const GATE: &str = "assets/art/gate.png";

/// A store whose program is killed after some steps: the next file is half made, and nothing more happens.
#[derive(Debug)]
struct Mortal {
    store: Memory,
    steps_left: Mutex<isize>,
    /// Every file that it has made, since hidden ones cannot be listed.
    made: Mutex<BTreeSet<PathBuf>>,
}

impl Mortal {
    fn new(store: &Memory, steps: isize) -> Arc<Self> {
        Arc::new(Self { store: store.clone(), steps_left: steps.into(), made: Mutex::default() })
    }

    fn steps_left(&self) -> isize {
        *self.steps_left.lock().unwrap()
    }

    fn step(&self) -> io::Result<()> {
        *self.steps_left.lock().unwrap() -= 1;
        if self.steps_left() < 0 { Err(io::Error::other("killed")) } else { Ok(()) }
    }

    fn leftovers(&self) -> Vec<PathBuf> {
        let is_hidden = |it: &Path| it.to_str().unwrap().contains("/.");
        self.made.lock().unwrap().iter().filter(|it| is_hidden(it) && self.exists(it)).cloned().collect()
    }
}

impl Source for Mortal {
    fn read(&self, path: &Path) -> Result<Bytes, Diagnostic> {
        self.store.read(path)
    }
}

impl Store for Mortal {
    fn kind(&self, path: &Path) -> Option<Kind> {
        self.store.kind(path)
    }

    fn list(&self, folder: &Path) -> Result<Vec<Listed>, Diagnostic> {
        self.store.list(folder)
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        self.store.resolve(path)
    }

    fn write(&self, path: &Path, _: &[u8]) -> Result<(), Diagnostic> {
        panic!("{} is written outside the journal", path.display())
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.made.lock().unwrap().insert(path.into());
        if self.steps_left() == 0 {
            self.store.create(path, &bytes[..bytes.len() / 2])?;
        }
        self.step().and_then(|()| self.store.create(path, bytes))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.made.lock().unwrap().insert(to.into());
        self.step().and_then(|()| self.store.rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.step().and_then(|()| self.store.remove(path))
    }

    fn lock(&self, folder: &Path) -> Result<Lock, Diagnostic> {
        self.store.lock(folder)
    }
}

fn open(store: Arc<dyn Store>) -> Result<Project, Diagnostic> {
    Project::open_in(store, Path::new("game"), Ids::seeded(1))
}

fn yard_in_memory() -> Memory {
    let store = Memory::default();
    yard::copy_into(&store, "game");
    store
}

/// Writes, adds and removes files in one save.
fn import_and_remove(store: Arc<dyn Store>) -> Result<(), Diagnostic> {
    let writer = Writer::open(store, Path::new("game"), Ids::seeded(1))?;
    let mut project = writer.project().clone();
    import(&mut project, Path::new("bank.csv"), &items(0..6))?;
    project.set_file(Path::new(GATE), None)?;
    writer.save(&project)
}

#[test]
fn an_import_that_is_killed_at_any_step_is_all_or_nothing_and_leaves_nothing() {
    let state = |store: &Memory| stored(&open(Arc::new(store.clone())).unwrap());
    let (store, mut outcomes) = (yard_in_memory(), BTreeSet::new());
    let before = state(&store);
    import_and_remove(Arc::new(store.clone())).unwrap();
    let after = state(&store);
    for steps in 0.. {
        let store = yard_in_memory();
        let mortal = Mortal::new(&store, steps);
        import_and_remove(mortal.clone()).ok();
        let found = state(&store);
        assert!(found == before || found == after, "after {steps} steps");
        assert_eq!(mortal.leftovers(), [] as [PathBuf; 0], "after {steps} steps");
        outcomes.insert(found == after);
        if mortal.steps_left() >= 0 {
            break;
        }
    }
    assert_eq!(outcomes.len(), 2);
}

#[test]
fn a_new_project_that_is_killed_can_be_made_again_even_if_that_is_killed_too() {
    let make =
        |store, seed| starter::create_in(store, Path::new("game"), Ids::seeded(seed), &Recipe::default());
    let unhurt = Mortal::new(&Memory::default(), isize::MAX);
    let whole = stored(&make(unhurt.clone(), 3).unwrap().project);
    // Only the plan's removal comes after the manifest's arrival.
    let (last, files) = (isize::MAX - unhurt.steps_left() - 2, whole.len() as isize);
    let moments = [(0, 1), (files, files), (2 * files + 1, 9), (last - files / 2, 9), (last, files)];
    for (first, second) in moments {
        let store = Memory::default();
        let mortals = [first, second].map(|steps| Mortal::new(&store, steps));
        for (seed, mortal) in (1..).zip(&mortals) {
            assert_eq!(make(mortal.clone(), seed).unwrap_err()[0].code, "unwritable-file");
        }
        make(Arc::new(store.clone()), 3).unwrap();
        assert!(stored(&open(Arc::new(store)).unwrap()) == whole, "after {first} steps");
        assert!(mortals.iter().all(|it| it.leftovers().is_empty()), "after {first} steps");
    }
}

#[test]
fn nobody_opens_or_saves_while_a_writer_is_at_work() {
    let store = Arc::new(yard_in_memory());
    let saved = open(store.clone()).unwrap();
    let edited = with(&saved, QUIZ, "100", "50");
    let writer = Writer::open(store.clone(), Path::new("game"), Ids::seeded(2)).unwrap();
    let refusals = [open(store.clone()).err(), saved.reload().err(), edited.save(&saved).err()];
    assert_eq!(refusals.map(|it| it.unwrap().code), ["busy"; 3]);
    drop(writer);
    edited.save(&saved).unwrap();
}

#[test]
fn a_stale_save_neither_overwrites_nor_removes_what_another_wrote() {
    let edits: [(&str, Option<&str>); 5] =
        [(ADA, Some("{}")), (ADA, None), (GATE, Some("mine")), (GATE, None), ("maps/new.tsx", Some("mine"))];
    for (path, mine) in edits {
        let store = Arc::new(yard_in_memory());
        let saved = open(store.clone()).unwrap();
        store.write(&Path::new("game").join(path), b"theirs").unwrap();
        let mut project = with(&saved, QUIZ, "100", "50");
        project.set_file(Path::new(path), mine.map(|it| it.as_bytes().to_vec().into())).unwrap();
        let error = project.save(&saved).unwrap_err();
        assert_eq!((error.code, error.file.as_path()), ("clash", Path::new(path)));
        let now = open(store).unwrap();
        assert_eq!([text(&now, path), text(&now, QUIZ)], ["theirs".into(), text(&saved, QUIZ)]);
    }
}

#[test]
fn saves_of_different_files_both_stand() {
    let saved = open(Arc::new(yard_in_memory())).unwrap();
    with(&saved, QUIZ, "100", "50").save(&saved).unwrap();
    with(&saved, MANIFEST, "The Yard", "Yard").save(&saved).unwrap();
    let now = saved.reload().unwrap();
    assert_eq!((now.quiz().unwrap().max_hp, now.manifest().unwrap().title.as_str()), (50, "Yard"));
}

#[test]
fn a_failure_at_a_later_file_leaves_the_earlier_ones() {
    let (saved, folder) = yard::open();
    let mut project = with(&saved, ADA, "Ada", "Adah");
    put(&mut project, "maps/yard.tmx/below-a-file", "");
    let before = contents(folder.path());
    assert_eq!(project.save(&saved).unwrap_err().code, "unwritable-file");
    assert!(contents(folder.path()) == before && !folder.path().join(".pokelenny").exists());
}

#[test]
fn a_plan_of_format_1_is_finished_and_a_newer_or_straying_one_is_refused() {
    let store = Arc::new(yard_in_memory());
    store.write(Path::new("game/assets/.quiz.json.saving"), br#"{"max_hp": 7}"#).unwrap();
    let open_with = |plan: &str| {
        store.write(Path::new("game/.pokelenny/committed.json"), plan.as_bytes()).unwrap();
        open(store.clone()).map_err(|error| error.code)
    };
    assert_eq!(open_with(r#"{"format":2,"remove":["maps/yard.tmx"]}"#).err(), Some("newer-format"));
    assert_eq!(open_with(r#"{"format":1,"remove":["assets/../../x"]}"#).err(), Some("outside-project"));
    let project =
        open_with(r#"{"format":1,"write":["assets/quiz.json"],"remove":["assets/art/gate.png"]}"#).unwrap();
    assert_eq!(project.quiz().unwrap().max_hp, 7);
    assert_eq!([GATE, yard::MAP].map(|it| project.contains(Path::new(it))), [false, true]);
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_project_is_not_written_through() {
    let ((saved, folder), elsewhere) = (yard::open(), tempfile::tempdir().unwrap());
    std::os::unix::fs::symlink(elsewhere.path(), folder.path().join("maps/linked")).unwrap();
    let mut project = saved.clone();
    put(&mut project, "maps/linked/new.tsx", "");
    assert_eq!(project.save(&saved).unwrap_err().code, "outside-project");
    assert_eq!(fs::read_dir(elsewhere.path()).unwrap().count(), 0);
}
