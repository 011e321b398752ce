//! Edits to a project in memory. One that is refused changes nothing.
//!
//! A file that does not parse cannot be edited here: the error is the reason that it does not parse.

use std::path::{Path, PathBuf};

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::reaper::ReaperRules;
use pokelenny_pack::{Bytes, QuizRules, is_safe_id};

use super::document::to_bytes;
use super::paths::{MANIFEST, OPPONENTS, QUIZ, REAPER};
use super::question::QuestionEntry;
use super::schema::{Manifest, OpponentFile};
use super::snapshot::Project;

impl Project {
    /// Changes `assets/project.json`, and raises its format if an older release would misread it.
    pub fn edit_manifest(&mut self, edit: impl FnOnce(&mut Manifest)) -> Result<(), Diagnostic> {
        let edit = |manifest: &mut Manifest| {
            edit(manifest);
            if manifest.needs_format_2() {
                manifest.format = manifest.format.max(2);
            }
        };
        self.replace(Path::new(MANIFEST), self.manifest.edited(edit)?)
    }

    /// Changes `assets/quiz.json`.
    pub fn edit_quiz(&mut self, edit: impl FnOnce(&mut QuizRules)) -> Result<(), Diagnostic> {
        self.replace(Path::new(QUIZ), self.quiz.edited(edit)?)
    }

    /// Changes `assets/reaper.json`.
    pub fn edit_reaper(&mut self, edit: impl FnOnce(&mut ReaperRules)) -> Result<(), Diagnostic> {
        self.replace(Path::new(REAPER), self.reaper.edited(edit)?)
    }

    /// Changes an opponent's file.
    pub fn edit_opponent(
        &mut self,
        id: &str,
        edit: impl FnOnce(&mut OpponentFile),
    ) -> Result<(), Diagnostic> {
        let document = self.opponent_document(id).ok_or_else(|| no_such_opponent(id))?;
        let (path, bytes) = (document.path.clone(), document.edited(edit)?);
        bytes.map_or(Ok(()), |bytes| self.put_opponent(&path, bytes))
    }

    /// Gives an opponent a file of their own, and no map.
    pub fn insert_opponent(&mut self, opponent: &OpponentFile) -> Result<(), Diagnostic> {
        let path = PathBuf::from(format!("{OPPONENTS}/{}.json", opponent.id));
        if !is_safe_id(&opponent.id) || self.contains(&path) || self.opponent(&opponent.id).is_some() {
            let message = format!("the id \"{}\" is taken, or is not a plain name", opponent.id);
            return Err(Diagnostic::error("bad-id", OPPONENTS, message, "give the opponent a fresh id"));
        }
        self.put_opponent(&path, to_bytes(opponent))
    }

    /// Removes an opponent's file, and takes them off their map.
    pub fn remove_opponent(&mut self, id: &str) -> Result<(), Diagnostic> {
        self.edit_manifest(|it| it.maps.iter_mut().for_each(|map| map.opponents.retain(|it| it != id)))?;
        self.opponent_path(id).map(Path::to_owned).map_or(Ok(()), |path| self.set_file(&path, None))
    }

    /// Makes several edits, or none if one of them fails.
    pub(crate) fn transact<T>(
        &mut self,
        edits: impl FnOnce(&mut Self) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        let mut draft = self.clone();
        let result = edits(&mut draft)?;
        *self = draft;
        Ok(result)
    }

    /// Sets an opponent's file, and raises the project's format if an older release would misread it.
    fn put_opponent(&mut self, path: &Path, bytes: Bytes) -> Result<(), Diagnostic> {
        self.set_file(path, Some(bytes))?;
        let mut questions = self.opponent_at(path).into_iter().flat_map(|it| &it.questions);
        let is_outgrown =
            self.manifest().is_some_and(|it| it.format < 2) && questions.any(QuestionEntry::needs_format_2);
        if is_outgrown { self.edit_manifest(|it| it.format = 2) } else { Ok(()) }
    }

    fn replace(&mut self, path: &Path, bytes: Option<Bytes>) -> Result<(), Diagnostic> {
        bytes.map_or(Ok(()), |bytes| self.set_file(path, Some(bytes)))
    }
}

pub(crate) fn no_such_opponent(id: &str) -> Diagnostic {
    let message = format!("there is no opponent with the id \"{id}\"");
    Diagnostic::error("unknown-opponent", OPPONENTS, message, "restore their file, or mend it")
}
