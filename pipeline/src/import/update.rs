//! Updating the questions that a project has already.

use std::collections::{BTreeMap, HashSet};

use pokelenny_banks::Item;
use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::{list, quoted, tidy};
use pokelenny_pack::{Block, Inline, RichText};

use super::arrival::{Arrival, name_key};
use super::outcome::{Fate, Imported};
use crate::media;
use crate::project::{OpponentFile, Project, QuestionEntry};

/// What a bank has a say in. One with no explanations, or no pictures, at all says nothing about them.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    explains: bool,
    illustrates: bool,
}

impl Scope {
    pub(super) fn of(items: &[Item]) -> Self {
        Self {
            explains: items.iter().any(|it| !it.explanation.is_empty()),
            illustrates: items.iter().any(|it| !media::pictures_of(&it.body()).is_empty()),
        }
    }
}

/// Where a question is.
#[derive(Clone, Copy)]
pub(super) struct Seat<'a> {
    map: Option<usize>,
    opponent: &'a OpponentFile,
    index: usize,
}

impl<'a> Seat<'a> {
    /// Those of all the project's questions, from north to south.
    pub(super) fn all(project: &'a Project) -> Vec<Self> {
        let of = |(map, opponent): (_, &'a OpponentFile)| {
            (0..opponent.questions.len()).map(move |index| Self { map, opponent, index })
        };
        project.in_order().flat_map(of).collect()
    }

    pub(super) fn question(self) -> &'a QuestionEntry {
        &self.opponent.questions[self.index]
    }
}

/// Updates the questions that `matches` are of, each of which says whether its item had the id.
///
/// Gives the ids of those that are free to follow a new topic.
pub(super) fn known(
    project: &mut Project,
    matches: Vec<(Seat, Arrival, bool)>,
    scope: Scope,
    imported: &mut Imported,
) -> Result<HashSet<String>, Diagnostic> {
    let (mut edits, mut kept, mut retitled) = (BTreeMap::<_, Vec<_>>::new(), Vec::new(), HashSet::new());
    for &(seat, ref arrival, by_id) in &matches {
        let old = seat.question();
        let is_asker = arrival.asker_key().map(|it| it == name_key(&seat.opponent.name));
        let mut question = revised(old, &arrival.question, scope, by_id);
        if !arrival.is_in_play {
            keep_supplied_pictures(project, old, &mut question);
        }
        // An export gives a question with no topic its map's name.
        let is_maps = |map: usize| tidy(&project.maps()[map].name) == tidy(&question.topic);
        if by_id && old.topic.is_empty() && seat.map.is_some_and(is_maps) {
            question.topic.clear();
        }
        // An export names every question's opponent, and means nothing by it.
        if question.topic != old.topic && (by_id || is_asker != Some(true)) {
            retitled.insert(old.id.clone());
        } else if by_id && is_asker == Some(false) {
            kept.push(arrival);
        }
        imported.fates[arrival.index] = if question == *old { Fate::Unchanged } else { Fate::Updated };
        edits.entry(&seat.opponent.id).or_default().push((seat.index, question));
    }
    for (id, questions) in edits {
        project.edit_opponent(id, |it| {
            questions.into_iter().for_each(|(index, new)| it.questions[index] = new)
        })?;
    }
    imported.warnings.extend(kept_opponents(&kept));
    Ok(retitled)
}

/// `old` with the content of `new`. What `new` leaves out stays, unless it is an export that has lost that.
fn revised(old: &QuestionEntry, new: &QuestionEntry, scope: Scope, by_id: bool) -> QuestionEntry {
    let (mut question, mut body) = (old.clone(), new.body());
    if new.explanation.is_empty() && !(by_id && scope.explains) {
        body.explanation = old.body().explanation;
    }
    if !by_id && !scope.illustrates {
        body.prompt = with_pictures(body.prompt, old.body().prompt);
    }
    question.set_body(body);
    if !new.topic.is_empty() {
        question.topic.clone_from(&new.topic);
    }
    question
}

/// The name of a picture that a bank lacks follows from the bank's. So where that has been renamed, `new` waits
/// for a picture that `old` was given under another name.
fn keep_supplied_pictures(project: &Project, old: &QuestionEntry, new: &mut QuestionEntry) {
    let (supplied, mut body) = (media::pictures_of(&old.body()), new.body());
    let stem = |name: &str| name.rsplit_once('-').map(|it| it.0.to_owned());
    for text in body.texts_mut() {
        *text = text.flat_map(|mut inline| {
            if let Inline::Picture { file, .. } = &mut inline
                && media::is_missing(project, file)
                && let Some(kept) =
                    supplied.iter().find(|it| stem(it) == stem(file) && !media::is_missing(project, it))
            {
                file.clone_from(kept);
            }
            vec![inline]
        });
    }
    new.set_body(body);
}

/// `new` with the pictures of `old`: where they were if the words are the same, and else below them.
fn with_pictures(new: RichText, old: RichText) -> RichText {
    let is_picture = |it: &Inline| matches!(it, Inline::Picture { .. });
    let pictures = Vec::from_iter(old.inlines().into_iter().filter(is_picture));
    let words = old.flat_map(|it| Vec::from_iter(Some(it).filter(|it| !is_picture(it))));
    match pictures.is_empty() {
        true => new,
        false if tidy(&words.plain()) == tidy(&new.plain()) => old,
        false => RichText::from_blocks(&[new.blocks(), vec![Block::Text(pictures)]].concat()),
    }
}

fn kept_opponents(arrivals: &[&Arrival]) -> Option<Diagnostic> {
    let prompts = list(arrivals.iter().map(|it| quoted(&it.question.body().prompt.plain())), 3);
    let message =
        format!("these questions stay with their opponents, though the bank names others: {prompts}");
    Some(arrivals.first()?.warning(
        "kept-opponent",
        message,
        "move questions and rename opponents in the editor",
    ))
}
