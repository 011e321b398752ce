//! Merging a bank's questions into a project.
//!
//! Items become `arrival`s, `recognise` tells which are known, `update` changes those, and `reshape` finds the
//! others their opponents and maps. Descriptions then become `signs`. A project that has none yet is given its `first`.

mod arrival;
mod first;
mod groups;
mod homes;
mod matching;
mod outcome;
mod pictures;
mod pools;
mod recognise;
mod reshape;
mod rewording;
mod sections;
mod settle;
mod signs;
mod sources;
mod update;

use std::collections::HashSet;
use std::path::Path;

use pokelenny_banks::{Bank, Item};
use pokelenny_files::diagnostic::Diagnostic;

use crate::project::Project;
use crate::{media, things};
use homes::Homes;
use recognise::{Recognised, recognise};
use reshape::Upheaval;
use sources::Sources;
use update::{Scope, Seat};

pub(crate) use first::Founders;
pub use outcome::{Decisions, Fate, Imported, Mention, Resemblance};
pub use pictures::{import_body, missing_pictures, supply_pictures};

/// [`import_with`] the default decisions, by which nothing is removed.
pub fn import(project: &mut Project, bank: &Path, items: &[Item]) -> Result<Imported, Diagnostic> {
    let mut read = Bank::default();
    read.items = items.to_vec();
    import_with(project, bank, &read, &Decisions::default())
}

/// Merges in what was `read` of the bank at `bank`, in memory, whole or not at all.
///
/// An item updates the question that has its id, or its wording, or that it is a rewording of. That question
/// keeps its id, and its opponent unless its topic has changed. Other items go to the opponents that they name,
/// or to new ones on their topic's maps. Pictures are copied in from the items, or from beside the bank in the
/// project's store.
pub fn import_with(
    project: &mut Project,
    bank: &Path,
    read: &Bank,
    decisions: &Decisions,
) -> Result<Imported, Diagnostic> {
    let items = &read.items;
    project.require_readable()?;
    require_distinct_ids(project)?;
    let (before, mut sources) = (project.clone(), Sources::read(project)?);
    let seats = Seat::all(&before);
    let known: Vec<_> = seats.iter().map(|it| it.question()).collect();
    project.transact(|project| {
        let mut imported = Imported { fates: vec![Fate::Added; items.len()], ..Imported::default() };
        let mut arrivals = arrival::of_bank(project, bank, items, &mut imported.warnings)?;
        let Recognised { pairs, source, is_export } =
            recognise(&known, (bank, &arrivals, &read.left_out), &sources, decisions, &mut imported);
        let mut taken: HashSet<_> = known.iter().map(|it| it.id.clone()).collect();
        let by_id = Vec::from_iter(
            arrivals
                .iter()
                .zip(&pairs)
                .map(|(it, pair)| pair.is_some_and(|at| known[at].id == it.question.id)),
        );
        for (arrival, pair) in arrivals.iter_mut().zip(&pairs) {
            if let Some(index) = pair {
                arrival.question.id.clone_from(&known[*index].id);
            } else {
                arrival.claim_id(project.ids(), &mut taken);
                sources.note(&arrival.question.id, &source);
            }
        }
        let lessons = signs::lessons(project, (bank, &read.signs), &arrivals, &mut imported.warnings)?;
        let (mut matches, mut new) = (Vec::new(), Vec::new());
        for ((arrival, pair), by_id) in arrivals.into_iter().zip(pairs).zip(by_id) {
            match pair {
                Some(index) => matches.push((seats[index], arrival, by_id)),
                None => new.push(arrival),
            }
        }
        let retitled = update::known(project, matches, Scope::of(items), &mut imported)?;
        imported.resemblances.retain(|it| imported.fates[it.item] != Fate::Unchanged);
        [imported.added, imported.updated, imported.unchanged] =
            [Fate::Added, Fate::Updated, Fate::Unchanged]
                .map(|fate| imported.fates.iter().filter(|it| **it == fate).count());
        let removed: HashSet<_> =
            imported.missing.iter().filter(|it| decisions.removes(it)).map(|it| it.id.clone()).collect();
        imported.removed = removed.len();
        first::require_room(bank, known.len() + new.len() - removed.len())?;
        let (homes, grouping) = (Homes::of(&before), decisions.grouping);
        Upheaval { bank, new, retitled, removed, homes, grouping }.settle(project, &mut imported)?;
        let posted = signs::post(project, lessons, (bank, &source, &mut sources), &mut imported.warnings)?;
        imported.signs = posted.written;
        // An export has no descriptions, which says nothing about them.
        for sign in posted.missing.into_iter().filter(|_| !is_export) {
            if decisions.removes(&sign) {
                things::remove(project, &sign.id)?;
                imported.removed += 1;
            }
            imported.missing.push(sign);
        }
        if imported.added + imported.removed + imported.signs > 0 {
            sources.write(project)?;
        }
        media::add_fonts(project);
        Ok(imported)
    })
}

/// An edit by id would reach only the first of two opponents who share one.
fn require_distinct_ids(project: &Project) -> Result<(), Diagnostic> {
    let mut ids = HashSet::new();
    let repeat = project.opponent_documents().find(|it| !ids.insert(it.value.as_ref().map(|it| &it.id)));
    repeat.map_or(Ok(()), |it| {
        Err(it.error(
            "duplicate-id",
            "id",
            "another opponent has the same id",
            "give this one an id of its own",
        ))
    })
}
