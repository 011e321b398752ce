//! Projects on disk for the tests to edit.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use pokelenny_pack::Preset;
use pokelenny_pipeline::bank::{self, Options};
use pokelenny_pipeline::layouts;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::starter::{self, Recipe};
use tempfile::TempDir;

/// A folder that holds a project called `game`, and the editor's own `data`.
pub(crate) struct Sandbox(TempDir);

/// A sheet in which each of `names` asks three questions, such as "Ada asks 2?", whose key is "yes".
pub(crate) fn sheet(names: &[&str]) -> String {
    let row = |name, number| format!("{name} asks {number}?,yes,nay,A,Because.,{name}\n");
    let rows = names.iter().flat_map(|name| (1..=3).map(move |number| row(name, number)));
    format!("Question,A,B,Answer,Explanation,Opponent\n{}", rows.collect::<String>())
}

impl Sandbox {
    pub(crate) fn empty() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    /// Format 1, with three full maps, North, Middle and South, of two opponents each: Ada and Ben, Cleo and Dev, Eve and Finn.
    pub(crate) fn new() -> Self {
        let (sandbox, mut recipe) = (Self::empty(), Recipe::default());
        let text = sheet(&["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn"]);
        let read = bank::read(Path::new("bank.csv"), text.as_bytes(), &Options::default());
        recipe.banks.push(("bank.csv".into(), read.expect("a plain sheet").items));
        recipe.title = Some("Rivers".to_owned());
        recipe.preset = Some(Preset::Classic);
        let created = starter::create(&sandbox.root(), &recipe).expect("a new project").project;
        let mut named = created.clone();
        named.edit_quiz(|it| (it.any_map_size, it.opponents_per_map) = (false, 2)).expect("sound rules");
        (1..3).try_for_each(|map| layouts::reset(&mut named, map)).expect("three maps");
        named.edit_manifest(|it| it.format = 1).expect("a sound manifest");
        let names = ["North", "Middle", "South"].map(str::to_owned);
        let edited =
            named.edit_manifest(|it| it.maps.iter_mut().zip(names).for_each(|(map, name)| map.name = name));
        edited.and_then(|()| named.save(&created)).expect("a writable project");
        sandbox
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn root(&self) -> PathBuf {
        self.path("game")
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), bytes).expect("a writable folder");
        self.path(name)
    }

    /// The project as the disk has it.
    pub(crate) fn saved(&self) -> Project {
        Project::open(&self.root()).expect("the project")
    }

    /// The file of the opponent called `name`.
    pub(crate) fn file_of(&self, name: &str) -> PathBuf {
        let project = self.saved();
        let opponent = project.opponents().find(|it| it.name == name);
        self.root().join(opponent.and_then(|it| project.opponent_path(&it.id)).expect("that opponent"))
    }

    /// Every file in the project's folder.
    pub(crate) fn bytes(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let entries = walkdir::WalkDir::new(self.root()).into_iter().flatten();
        entries.filter_map(|it| Some((it.path().to_owned(), fs::read(it.path()).ok()?))).collect()
    }
}

/// Changes a text file as another program would.
pub(crate) fn replace_in(path: &Path, from: &str, to: &str) {
    let text = fs::read_to_string(path).expect("a text file");
    assert!(text.contains(from), "{from} is not in {text}");
    fs::write(path, text.replace(from, to)).expect("a writable file");
}
