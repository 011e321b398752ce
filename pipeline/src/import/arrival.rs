//! A bank's items on their way into a project.

use std::collections::HashSet;
use std::path::Path;

use pokelenny_banks::Item;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::{excerpt, slug, tidy};
use pokelenny_pack::{is_safe_id, limits};

use super::pictures::Pictures;
use crate::media;
use crate::project::{Ids, Project, QuestionEntry};
use crate::topics::Topic;

/// A question that is looking for its opponent, with where it came from.
#[derive(Clone)]
pub(super) struct Arrival<'a> {
    pub(super) bank: &'a Path,
    pub(super) line: Option<usize>,
    /// Its item's place among the bank's.
    pub(super) index: usize,
    /// The name and role of whoever is to ask it.
    pub(super) asker: Option<(&'a str, &'a str)>,
    /// Its id is empty if the item has none, until it is known to be new.
    pub(super) question: QuestionEntry,
    /// Whether the project has its pictures.
    pub(super) is_in_play: bool,
}

impl<'a> Arrival<'a> {
    /// A question of the project's, which is to change its opponent.
    pub(super) fn moving(project: &Project, bank: &'a Path, question: QuestionEntry) -> Self {
        Self { bank, line: None, index: 0, asker: None, is_in_play: is_in_play(project, &question), question }
    }

    pub(super) fn topic(&self) -> Topic {
        Topic::new(&self.question.topic)
    }

    pub(super) fn asker_key(&self) -> Option<String> {
        self.asker.map(|(name, _)| name_key(name))
    }

    /// A warning at its place in the bank.
    pub(super) fn warning(&self, code: &'static str, message: String, hint: impl Into<String>) -> Diagnostic {
        Diagnostic::warning(code, self.bank, message, hint).at_line(self.line)
    }

    /// Leaves it an id that is not `taken`.
    pub(super) fn claim_id(&mut self, ids: &Ids, taken: &mut HashSet<String>) {
        let id = &mut self.question.id;
        if id.is_empty() || !taken.insert(id.clone()) {
            *id = ids.fresh("q");
        }
    }
}

/// What tells an opponent's name from others. Spacing and letter case do not.
pub(super) fn name_key(name: &str) -> String {
    tidy(&excerpt(name, limits::NAME_CHARS)).to_lowercase()
}

pub(super) fn is_in_play(project: &Project, question: &QuestionEntry) -> bool {
    media::lacking_pictures(project, &question.body()).is_empty()
}

pub(super) fn in_play(arrivals: &[Arrival]) -> usize {
    arrivals.iter().filter(|it| it.is_in_play).count()
}

/// An id that is not a plain name always gives the same one that is, so that a second import finds it.
pub(super) fn plain_id(item: &Item) -> String {
    match item.id.as_deref().unwrap_or_default() {
        id if id.is_empty() || is_safe_id(id) => id.to_owned(),
        id => format!("q-{}-{:08x}", slug(id), crc32fast::hash(id.as_bytes())),
    }
}

/// The items as questions, with their pictures copied into the project.
pub(super) fn of_bank<'a>(
    project: &mut Project,
    bank: &'a Path,
    items: &'a [Item],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Arrival<'a>>, Diagnostic> {
    let (mut pictures, mut arrivals) = (Pictures::new(project, bank), Vec::new());
    for (index, item) in items.iter().enumerate() {
        let body = pictures.body(project, item)?;
        let is_in_play = media::lacking_pictures(project, &body).is_empty();
        let mut question = QuestionEntry::with_id(plain_id(item));
        question.topic = excerpt(item.category.as_deref().unwrap_or_default(), limits::LINE_CHARS);
        question.set_body(body);
        let name = item.opponent.as_deref().filter(|it| !it.trim().is_empty());
        let asker = name.map(|name| (name, item.opponent_role.as_deref().unwrap_or_default()));
        arrivals.push(Arrival { bank, line: Some(item.line), index, asker, question, is_in_play });
    }
    warnings.extend(pictures.finish());
    Ok(arrivals)
}
