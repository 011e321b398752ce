//! Merging a bank's questions into a project.

mod arrival;
mod groups;
mod matching;
mod pictures;
mod settle;
mod update;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use pokelenny_banks::Item;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::count;
use pokelenny_pack::limits;

use crate::media;
use crate::project::Project;
use arrival::Arrival;
use groups::name_key;

pub(crate) use groups::{Group, topic};
pub(crate) use settle::add_opponents;

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// Questions that were new.
    pub added: usize,
    /// Questions that the project had, and that changed.
    pub updated: usize,
    /// Questions that the project had just so.
    pub unchanged: usize,
    /// Opponents who were made for the new questions.
    pub opponents: usize,
    /// What is worth a look, at the bank's own path.
    pub warnings: Vec<Diagnostic>,
}

/// Merges in the items of the bank at `bank`, in memory, whole or not at all.
///
/// An item updates the question with its id, or else with its prompt and choices; that question keeps its
/// id and its opponent. Other items go to the opponents that they name, or to new ones. Nothing is removed.
/// Pictures are copied in from the items, or from beside the bank in the project's store.
pub fn import(project: &mut Project, bank: &Path, items: &[Item]) -> Result<Imported, Diagnostic> {
    project.require_readable()?;
    require_distinct_ids(project)?;
    project.transact(|project| {
        let mut imported = Imported::default();
        let incoming = arrival::of_bank(project, bank, items, &mut imported.warnings)?;
        let arrivals;
        (arrivals, [imported.updated, imported.unchanged]) =
            update::known(project, incoming, &mut imported.warnings)?;
        imported.added = arrivals.len();
        require_room(bank, project.opponents().map(|it| it.questions.len()).sum::<usize>() + arrivals.len())?;
        let arrivals = give_to_named(project, arrivals)?;
        let (pool, room) =
            (project.pool_size(), limits::OPPONENTS.saturating_sub(project.opponents().count()));
        let mut groups = groups::share(arrivals, pool, room, &mut imported.warnings);
        if let Some(few) = groups.pop_if(|it| it.in_play < pool) {
            let poorest =
                project.in_order().min_by_key(|(_, it)| it.questions.len()).map(|(_, it)| it.id.clone());
            let id = poorest.ok_or_else(|| too_few(bank, few.in_play, few.questions.len(), pool))?;
            project.edit_opponent(&id, |it| it.questions.extend(few.questions))?;
        }
        imported.opponents = groups.len();
        make_room(project, groups.len())?;
        add_opponents(project, groups)?;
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

/// In a world that leads nowhere, the one map has to hold everybody.
fn make_room(project: &mut Project, opponents: usize) -> Result<(), Diagnostic> {
    let is_closed = media::base_map(project)
        .is_ok_and(|map| map.world.as_ref().is_some_and(|it| it.crossings.is_empty()));
    let [only] = project.maps() else { return Ok(()) };
    let needed = (only.opponents.len() + opponents).min(1_000) as u32;
    if is_closed {
        project.edit_quiz(|it| it.opponents_per_map = it.opponents_per_map.max(needed))
    } else {
        Ok(())
    }
}

/// Gives arrivals to the opponents whom they name, and gives back those that name nobody here.
fn give_to_named<'a>(
    project: &mut Project,
    arrivals: Vec<Arrival<'a>>,
) -> Result<Vec<Arrival<'a>>, Diagnostic> {
    let ids: HashMap<_, _> = project.opponents().map(|it| (name_key(&it.name), it.id.clone())).collect();
    let (mut given, mut rest) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for arrival in arrivals {
        match arrival.item.opponent.as_deref().and_then(|name| ids.get(&name_key(name))) {
            Some(id) => given.entry(id).or_default().push(arrival.question),
            None => rest.push(arrival),
        }
    }
    given.into_iter().try_for_each(|(id, new)| project.edit_opponent(id, |it| it.questions.extend(new)))?;
    Ok(rest)
}

/// The opponents to be of a project that has none. A question that an earlier bank has is left out.
pub(crate) fn first_groups(
    project: &mut Project,
    banks: &[(PathBuf, Vec<Item>)],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Group>, Diagnostic> {
    let mut arrivals = Vec::<Arrival>::new();
    for (bank, items) in banks {
        let incoming = arrival::of_bank(project, bank, items, warnings)?;
        let known: Vec<_> = arrivals.iter().map(|it| &it.question).collect();
        let (repeats, new) = arrival::sort_out(project.ids(), &known, incoming);
        if let Some((_, first)) = repeats.first() {
            let message = format!(
                "an earlier bank has {} of these; its version is kept",
                count(repeats.len(), "question")
            );
            let hint = "to use this bank's version, name it first";
            warnings.push(
                Diagnostic::warning("repeated-questions", bank, message, hint).at_line(first.item.line),
            );
        }
        arrivals.extend(new);
        require_room(bank, arrivals.len())?;
    }
    let (in_play, pool) = (arrivals.iter().filter(|it| it.is_in_play).count(), project.pool_size());
    match banks.first() {
        Some((bank, _)) if in_play < pool => Err(too_few(bank, in_play, arrivals.len(), pool)),
        _ => Ok(groups::share(arrivals, pool, limits::OPPONENTS, warnings)),
    }
}

fn too_few(bank: &Path, in_play: usize, all: usize, pool: usize) -> Diagnostic {
    let message =
        format!("it has {} that can be used; a game needs at least {pool}", count(in_play, "question"));
    let hint = match all - in_play {
        0 => format!("add {} more", pool - in_play),
        waiting => {
            format!(
                "supply the missing or damaged pictures of {}, beside the bank",
                count(waiting, "other question")
            )
        }
    };
    Diagnostic::error("few-questions", bank, message, hint)
}

fn require_room(bank: &Path, questions: usize) -> Result<(), Diagnostic> {
    if questions <= limits::QUESTIONS {
        return Ok(());
    }
    let message = format!("the project would have {questions} questions; the limit is 100,000");
    Err(Diagnostic::error("limit", bank, message, "split the questions into several games"))
}
