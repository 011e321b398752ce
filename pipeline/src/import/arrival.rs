//! A bank's items on their way into a project.

use std::collections::HashSet;
use std::path::Path;

use pokelenny_banks::Item;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::{excerpt, slug};
use pokelenny_pack::{is_safe_id, limits};

use super::matching;
use super::pictures::Pictures;
use crate::media;
use crate::project::{Ids, Project, QuestionEntry};

/// An item as a question, with where it came from.
pub(super) struct Arrival<'a> {
    pub(super) bank: &'a Path,
    pub(super) item: &'a Item,
    /// Its id is empty if the item has none, until it is known to be new.
    pub(super) question: QuestionEntry,
    /// Whether the project has its pictures.
    pub(super) is_in_play: bool,
}

/// The items as questions, with their pictures copied into the project.
pub(super) fn of_bank<'a>(
    project: &mut Project,
    bank: &'a Path,
    items: &'a [Item],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Arrival<'a>>, Diagnostic> {
    // An id that is not a plain name always gives the same one that is, so that a second import finds it.
    let plain = |id: &String| match is_safe_id(id) {
        true => id.clone(),
        false => format!("q-{}-{:08x}", slug(id), crc32fast::hash(id.as_bytes())),
    };
    let (mut pictures, mut arrivals) = (Pictures::new(project, bank), Vec::new());
    for item in items {
        let body = pictures.body(project, item)?;
        let is_in_play = media::lacking_pictures(project, &body).is_empty();
        let id = item.id.as_ref().filter(|it| !it.is_empty()).map(plain);
        let mut question = QuestionEntry::with_id(id.unwrap_or_default());
        question.topic = excerpt(item.category.as_deref().unwrap_or_default(), limits::LINE_CHARS);
        question.set_body(body);
        arrivals.push(Arrival { bank, item, question, is_in_play });
    }
    warnings.extend(pictures.finish());
    Ok(arrivals)
}

/// Those that are among `known`, each with its index there; and the others, each with an unused id.
pub(super) fn sort_out<'a>(
    ids: &Ids,
    known: &[&QuestionEntry],
    incoming: Vec<Arrival<'a>>,
) -> (Vec<(usize, Arrival<'a>)>, Vec<Arrival<'a>>) {
    let pairs = matching::pair(known, &incoming.iter().map(|it| &it.question).collect::<Vec<_>>());
    let mut taken: HashSet<_> = known.iter().map(|it| it.id.clone()).collect();
    let (mut matches, mut new) = (Vec::new(), Vec::new());
    for (mut arrival, pair) in incoming.into_iter().zip(pairs) {
        let id = &mut arrival.question.id;
        if pair.is_none() && (id.is_empty() || !taken.insert(id.clone())) {
            *id = ids.fresh("q");
        }
        match pair {
            Some(index) => matches.push((index, arrival)),
            None => new.push(arrival),
        }
    }
    (matches, new)
}
