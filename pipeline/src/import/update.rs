//! Updating the questions that a project has already.

use std::collections::BTreeMap;

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_files::wording::{list, quoted, tidy};

use super::arrival::{Arrival, sort_out};
use super::groups::name_key;
use crate::project::{Project, QuestionEntry};

/// Updates the questions that `incoming` match. Gives the others, and how many were changed and were not.
pub(super) fn known<'a>(
    project: &mut Project,
    incoming: Vec<Arrival<'a>>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<(Vec<Arrival<'a>>, [usize; 2]), Diagnostic> {
    let before = project.clone();
    let homes =
        before.in_order().flat_map(|(map, it)| (0..it.questions.len()).map(move |index| (map, it, index)));
    let homes: Vec<_> = homes.collect();
    let known: Vec<_> = homes.iter().map(|&(_, opponent, index)| &opponent.questions[index]).collect();
    // A bank with no explanations at all says nothing about them.
    let explains = incoming.iter().any(|it| !it.item.explanation.is_empty());
    let (matches, others) = sort_out(project.ids(), &known, incoming);
    let (mut edits, mut kept, mut counts) = (BTreeMap::<_, Vec<_>>::new(), Vec::new(), [0; 2]);
    for (found, arrival) in &matches {
        let ((map, opponent, index), old) = (homes[*found], known[*found]);
        let by_id = arrival.question.id == old.id;
        let named = arrival.item.opponent.as_deref();
        if by_id && named.is_some_and(|it| name_key(it) != name_key(&opponent.name)) {
            kept.push(arrival);
        }
        let mut question = revised(old, &arrival.question, by_id && explains);
        // An export gives a question with no topic its map's name.
        if by_id
            && old.topic.is_empty()
            && map.is_some_and(|it| tidy(&before.maps()[it].name) == tidy(&question.topic))
        {
            question.topic.clear();
        }
        counts[usize::from(question == *old)] += 1;
        edits.entry(&opponent.id).or_default().push((index, question));
    }
    for (id, questions) in edits {
        project.edit_opponent(id, |it| {
            questions.into_iter().for_each(|(index, new)| it.questions[index] = new)
        })?;
    }
    warnings.extend(kept_opponents(&kept));
    Ok((others, counts))
}

/// `old` with the content of `new`. What `new` leaves empty stays, but for an explanation that it `may_clear`.
fn revised(old: &QuestionEntry, new: &QuestionEntry, may_clear: bool) -> QuestionEntry {
    let (mut question, mut body) = (old.clone(), new.body());
    if new.explanation.is_empty() && !may_clear {
        body.explanation = old.body().explanation;
    }
    question.set_body(body);
    if !new.topic.is_empty() {
        question.topic.clone_from(&new.topic);
    }
    question
}

fn kept_opponents(arrivals: &[&Arrival]) -> Option<Diagnostic> {
    let first = arrivals.first()?;
    let prompts = list(arrivals.iter().map(|it| quoted(&it.item.prompt)), 3);
    let message =
        format!("these questions stay with their opponents, though the bank names others: {prompts}");
    let warning = Diagnostic::warning(
        "kept-opponent",
        first.bank,
        message,
        "move questions and rename opponents in the editor",
    );
    Some(warning.at_line(first.item.line))
}
