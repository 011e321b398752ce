//! `assets/sources.json`: the bank that each imported question and sign came from.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::store::Source;

use crate::project::{Project, to_bytes};

const PATH: &str = "assets/sources.json";

/// Banks' names by the ids of questions and signs.
#[derive(Default)]
pub(super) struct Sources(BTreeMap<String, String>);

impl Sources {
    pub(super) fn read(project: &Project) -> Result<Self, Diagnostic> {
        let path = Path::new(PATH);
        if !project.contains(path) {
            return Ok(Self::default());
        }
        let text = pokelenny_files::text::decode(path, &project.read(path)?, None)?.text;
        serde_json::from_str(&text).map(Self).map_err(|error| {
            let hint = "restore the file, or delete it: it only says which bank each question came from";
            Diagnostic::error("bad-json", path, error.to_string(), hint).at_line(error.line().max(1))
        })
    }

    /// Empty for a question that was written in the project, or imported before this was noted.
    pub(super) fn of(&self, id: &str) -> &str {
        self.0.get(id).map_or("", String::as_str)
    }

    /// The bank's file name, with a number if another bank has had that.
    pub(super) fn unused_name(&self, bank: &Path) -> String {
        let name = bank.file_name().unwrap_or_default().to_string_lossy();
        let taken: HashSet<_> = self.0.values().collect();
        let mut names = std::iter::once(name.to_string()).chain((2..).map(|it| format!("{name} ({it})")));
        names.find(|it| !taken.contains(it)).unwrap_or_default()
    }

    pub(super) fn note(&mut self, id: &str, source: &str) {
        self.0.insert(id.to_owned(), source.to_owned());
    }

    /// Writes it for what the project has.
    pub(super) fn write(mut self, project: &mut Project) -> Result<(), Diagnostic> {
        let questions = project.opponents().flat_map(|it| &it.questions).map(|it| &it.id);
        let ids: HashSet<_> =
            questions.chain(project.maps().iter().flat_map(|it| &it.things).map(|it| &it.id)).collect();
        self.0.retain(|id, _| ids.contains(id));
        project.set_file(Path::new(PATH), (!self.0.is_empty()).then(|| to_bytes(&self.0)))
    }
}

/// Whether `source` is the bank's name, in whatever format it was saved.
pub(super) fn is_named(source: &str, bank: &Path) -> bool {
    Path::new(source).file_stem().zip(bank.file_stem()).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
}
