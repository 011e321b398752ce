//! Merging a bank's questions into a project.

mod groups;
mod matching;
mod settle;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use pokelenny_banks::Item;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::{count, list, quoted, slug};
use pokelenny_pack::{is_safe_id, limits};

use crate::media;
use crate::project::{Ids, Project, QuestionEntry};
use groups::{Arrival, name_key};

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
pub fn import(project: &mut Project, bank: &Path, items: &[Item]) -> Result<Imported, Diagnostic> {
    project.require_readable()?;
    require_distinct_ids(project)?;
    project.transact(|project| {
        let mut imported = Imported::default();
        let arrivals = update_known(project, bank, items, &mut imported)?;
        imported.added = arrivals.len();
        require_room(bank, project.opponents().map(|it| it.questions.len()).sum::<usize>() + arrivals.len())?;
        let arrivals = give_to_named(project, arrivals)?;
        let (pool, room) =
            (project.pool_size(), limits::OPPONENTS.saturating_sub(project.opponents().count()));
        let mut groups = groups::share(arrivals, pool, room, &mut imported.warnings);
        if let Some(few) = groups.pop_if(|it| it.questions.len() < pool) {
            let poorest =
                project.in_order().min_by_key(|(_, it)| it.questions.len()).map(|(_, it)| it.id.clone());
            let id = poorest.ok_or_else(|| too_few(bank, few.questions.len(), pool))?;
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

/// Updates the questions that `items` match, and gives the other items.
fn update_known<'a>(
    project: &mut Project,
    bank: &'a Path,
    items: &'a [Item],
    imported: &mut Imported,
) -> Result<Vec<Arrival<'a>>, Diagnostic> {
    let before = project.clone();
    let homes = before.in_order().flat_map(|(_, it)| (0..it.questions.len()).map(move |index| (it, index)));
    let homes: Vec<_> = homes.collect();
    let known: Vec<_> = homes.iter().map(|&(opponent, index)| &opponent.questions[index]).collect();
    let (matches, arrivals) = sort_out(project.ids(), &known, bank, items);
    // A bank with no explanations at all says nothing about them.
    let explains = items.iter().any(|it| !it.explanation.is_empty());
    let (mut edits, mut kept) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for (found, Arrival { item, mut question, .. }) in matches {
        let ((opponent, index), old) = (homes[found], known[found]);
        let by_id = question.id == old.id;
        if question.explanation.is_empty() && !(by_id && explains) {
            question.explanation.clone_from(&old.explanation);
        }
        if by_id && item.opponent.as_deref().is_some_and(|it| name_key(it) != name_key(&opponent.name)) {
            kept.push(item);
        }
        question = QuestionEntry { id: old.id.clone(), unknown_keys: old.unknown_keys.clone(), ..question };
        *(if question == *old { &mut imported.unchanged } else { &mut imported.updated }) += 1;
        edits.entry(&opponent.id).or_default().push((index, question));
    }
    for (id, questions) in edits {
        project.edit_opponent(id, |it| {
            questions.into_iter().for_each(|(index, new)| it.questions[index] = new)
        })?;
    }
    imported.warnings.extend(kept_opponents(bank, &kept));
    Ok(arrivals)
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
    project: &Project,
    banks: &[(PathBuf, Vec<Item>)],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Group>, Diagnostic> {
    let mut arrivals = Vec::<Arrival>::new();
    for (bank, items) in banks {
        let (repeats, new) =
            sort_out(project.ids(), &arrivals.iter().map(|it| &it.question).collect::<Vec<_>>(), bank, items);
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
    match banks.first() {
        Some((bank, _)) if arrivals.len() < project.pool_size() => {
            Err(too_few(bank, arrivals.len(), project.pool_size()))
        }
        _ => Ok(groups::share(arrivals, project.pool_size(), limits::OPPONENTS, warnings)),
    }
}

/// The items that are among `known`, each with its index there; and the others, each with an unused id.
fn sort_out<'a>(
    ids: &Ids,
    known: &[&QuestionEntry],
    bank: &'a Path,
    items: &'a [Item],
) -> (Vec<(usize, Arrival<'a>)>, Vec<Arrival<'a>>) {
    let questions: Vec<_> = items.iter().map(question).collect();
    let pairs = matching::pair(known, &questions);
    let mut taken: HashSet<_> = known.iter().map(|it| it.id.clone()).collect();
    let (mut matches, mut arrivals) = (Vec::new(), Vec::new());
    for ((item, mut question), pair) in items.iter().zip(questions).zip(pairs) {
        if pair.is_none() && (question.id.is_empty() || !taken.insert(question.id.clone())) {
            question.id = ids.fresh("q");
        }
        match pair {
            Some(index) => matches.push((index, Arrival { bank, item, question })),
            None => arrivals.push(Arrival { bank, item, question }),
        }
    }
    (matches, arrivals)
}

/// An item as a question, whose id is empty if the item has none.
fn question(item: &Item) -> QuestionEntry {
    // An id that is not a plain name always gives the same one that is, so that a second import finds it.
    let plain = |id: &String| match is_safe_id(id) {
        true => id.clone(),
        false => format!("q-{}-{:08x}", slug(id), crc32fast::hash(id.as_bytes())),
    };
    QuestionEntry {
        id: item.id.as_ref().filter(|it| !it.is_empty()).map(plain).unwrap_or_default(),
        prompt: item.prompt.clone(),
        choices: item.choices.clone(),
        answer: item.choices.get(item.answer).cloned().unwrap_or_default(),
        explanation: item.explanation.clone(),
        ..QuestionEntry::default()
    }
}

fn kept_opponents(bank: &Path, items: &[&Item]) -> Option<Diagnostic> {
    let prompts = list(items.iter().map(|it| quoted(&it.prompt)), 3);
    let message =
        format!("these questions stay with their opponents, though the bank names others: {prompts}");
    let warning = Diagnostic::warning(
        "kept-opponent",
        bank,
        message,
        "move questions and rename opponents in the editor",
    );
    Some(warning.at_line(items.first()?.line))
}

fn too_few(bank: &Path, questions: usize, pool: usize) -> Diagnostic {
    let message =
        format!("it has {} that can be used; a game needs at least {pool}", count(questions, "question"));
    Diagnostic::error("few-questions", bank, message, format!("add {} more", pool - questions))
}

fn require_room(bank: &Path, questions: usize) -> Result<(), Diagnostic> {
    if questions <= limits::QUESTIONS {
        return Ok(());
    }
    let message = format!("the project would have {questions} questions; the limit is 100,000");
    Err(Diagnostic::error("limit", bank, message, "split the questions into several games"))
}
