//! Finding and reading results files, loose or in archives.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use pokelenny_analysis::{Analysis, Class};
use pokelenny_files::archive::{Archive, is_archive};
use pokelenny_pack::{Question, Results, ResultsError};

use crate::diagnostic::Diagnostic;
use crate::files::{Kind, Source, Store};
use crate::media::words;
use crate::project::Project;
use crate::text;

/// A file's path, which for one in an archive goes on from the archive's, and what it holds.
type Read = Result<(PathBuf, Results), Diagnostic>;

/// What a class handed in.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Gathered {
    /// The answers in the files that could be used.
    pub class: Class,
    /// An error for each of the others.
    pub left_out: Vec<Diagnostic>,
    /// Doubts about whose files are whose.
    pub warnings: Vec<Diagnostic>,
}

impl Gathered {
    /// The class's analysis, which names the files that were left out.
    pub fn analysis(&self) -> Analysis {
        let sentence = |it: &Diagnostic| {
            format!("{} {}.", it.file.file_name().unwrap_or_default().display(), it.message)
        };
        let mut analysis = Analysis::of(&self.class);
        analysis.left_out = self.left_out.iter().map(sentence).collect();
        analysis
    }
}

/// `paths`, with each folder replaced by the results files below it: JSON files, JSON that was pasted into a text
/// file, and zip archives that hold any. A folder with none is refused.
pub fn find(store: &dyn Store, paths: &[PathBuf]) -> Result<Vec<PathBuf>, Diagnostic> {
    let is_wanted = |path: &PathBuf| {
        ends_in(path, "zip") && read(store, path).iter().any(Result::is_ok)
            || is_results(path, || store.read(path).ok().map(|it| it.to_vec()))
    };
    let mut files = Vec::new();
    for path in paths {
        let found: Vec<_> = store.list(path)?.into_iter().map(|it| it.path).filter(is_wanted).collect();
        match store.kind(path) {
            Some(Kind::Folder) if found.is_empty() => return Err(holds_none(path)),
            Some(Kind::Folder) => files.extend(found),
            _ => files.push(path.clone()),
        }
    }
    Ok(files)
}

/// Reads the results in `files`, and grades them by `project` if there is one. A bad file does not stop the rest.
///
/// Of several files from one player, the latest is used. The `._` files that a Mac leaves beside others are ignored.
pub fn gather(source: &dyn Source, files: &[PathBuf], project: Option<&Project>) -> Gathered {
    let is_macs = |path: &Path| path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"._"));
    let (mut all, mut left_out) = (Vec::new(), Vec::new());
    for read in files.iter().filter(|it| !is_macs(it)).flat_map(|path| read(source, path)) {
        match read {
            Ok(file) => all.push(file),
            Err(error) => left_out.push(error),
        }
    }
    left_out.extend(take_strangers(&mut all, project));
    let (paths, results): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    let (mut class, warnings) = Class::of_files(paths.iter().map(PathBuf::as_path).zip(results).collect());
    if let Some(project) = project {
        grade_by(&mut class, project);
    }
    Gathered { class, left_out, warnings }
}

/// Grades all that `class` has answered by the keys that `project` has today. A broken question changes nothing.
pub fn grade_by(class: &mut Class, project: &Project) {
    let mut questions = Vec::new();
    for (map, opponent) in project.in_order() {
        for entry in opponent.questions.iter().filter(|it| it.has_key()) {
            let mut question = Question::new(&entry.id, entry.body());
            let topic = Some(&entry.topic).filter(|it| !it.is_empty());
            question.topic = topic.or(map.map(|it| &project.maps()[it].name)).cloned().unwrap_or_default();
            questions.push((opponent.name.as_str(), question));
        }
    }
    words::translate_truths(&words::translation(project).language, questions.iter_mut().map(|it| &mut it.1));
    class.grade_by(questions.iter().map(|(opponent, question)| (*opponent, question)));
    class.title = project.manifest().map_or(&class.title, |it| &it.title).clone();
}

fn ends_in(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

fn is_results(path: &Path, bytes: impl FnOnce() -> Option<Vec<u8>>) -> bool {
    let is_json = |bytes: Vec<u8>| decoded(path, &bytes).trim_start().starts_with('{');
    ends_in(path, "json") || ends_in(path, "txt") && bytes().is_some_and(is_json)
}

fn holds_none(path: &Path) -> Diagnostic {
    let hint = "put in it the .json files that players saved from the game";
    Diagnostic::error("bad-results", path, "holds no results files", hint)
}

fn decoded(path: &Path, bytes: &[u8]) -> String {
    text::decode(path, bytes, None).map(|it| it.text).unwrap_or_default()
}

fn read(source: &dyn Source, path: &Path) -> Vec<Read> {
    let files = source.read(path).and_then(|bytes| {
        if is_archive(&bytes) { unpack(path, &bytes) } else { Ok(vec![parse(path.to_owned(), &bytes)]) }
    });
    files.unwrap_or_else(|error| vec![Err(error)])
}

fn unpack(path: &Path, bytes: &[u8]) -> Result<Vec<Read>, Diagnostic> {
    let mut archive = Archive::open(path, bytes)?;
    let (names, mut files) = (Vec::from_iter(archive.names().map(str::to_owned)), Vec::new());
    for name in names {
        if is_results(Path::new(&name), || archive.read(&name).ok()?) {
            files.push(archive.read(&name).and_then(|it| parse(path.join(&name), &it.unwrap_or_default())));
        }
    }
    if files.is_empty() { Err(holds_none(path)) } else { Ok(files) }
}

fn parse(path: PathBuf, bytes: &[u8]) -> Read {
    match Results::from_bytes(decoded(&path, bytes).trim().as_bytes()) {
        Ok(results) => Ok((path, results)),
        Err(error @ ResultsError::Newer(_)) => {
            Err(Diagnostic::error("newer-format", path, error.to_string(), "update this program"))
        }
        Err(error) => {
            let hint = "leave it out, or ask the player to save it again";
            Err(Diagnostic::error("bad-results", path, error.to_string(), hint))
        }
    }
}

/// Takes out the files that are not from `project`, or with none from the game that most are from.
fn take_strangers(all: &mut Vec<(PathBuf, Results)>, project: Option<&Project>) -> Vec<Diagnostic> {
    let name = |title: &str, id: &str| format!("{title:?} (project {id:?})");
    let mut counts = BTreeMap::new();
    all.iter().for_each(|(_, it)| *counts.entry(&it.project).or_insert(0) += 1);
    let usual = all.iter().min_by_key(|(_, it)| Reverse(counts[&it.project]));
    let (id, instead) = match (project.and_then(Project::manifest), usual) {
        (Some(it), _) => (it.id.clone(), format!("this game is {}", name(&it.title, &it.id))),
        (None, Some((path, it))) => {
            (it.project.clone(), format!("{} is from {}", path.display(), name(&it.title, &it.project)))
        }
        (None, None) => return Vec::new(),
    };
    let error = |(path, it): (PathBuf, Results)| {
        let message = format!("is from {}, but {instead}", name(&it.title, &it.project));
        Diagnostic::error("other-project", path, message, "make one report for each game")
    };
    all.extract_if(.., |(_, it)| it.project != id).map(error).collect()
}
