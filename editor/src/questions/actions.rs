//! What can be done to the selected question.

use egui::{Context, Id};
use pokelenny_pipeline::project::{OpponentFile, Project, QuestionEntry};

use crate::document::{Document, Selection};
use crate::widgets::{self, Field};

/// The id of the field that holds this question's prompt.
pub(crate) fn prompt_id(question: &str) -> Id {
    Field::id("Question", question)
}

/// The selected opponent, and the index of the selected question among theirs.
pub(crate) fn selected<'a>(project: &'a Project, selection: &Selection) -> Option<(&'a OpponentFile, usize)> {
    let opponent = project.opponent(selection.opponent.as_ref()?)?;
    Some((opponent, opponent.questions.iter().position(|it| Some(&it.id) == selection.question.as_ref())?))
}

/// Changes the selected opponent's questions. `edit` gives the index of the one to select.
fn edit_pool(document: &mut Document, label: &str, edit: impl FnOnce(&mut Vec<QuestionEntry>) -> usize) {
    let Some(id) = document.selection.opponent.clone() else { return };
    let mut next = None;
    let change = |it: &mut OpponentFile| {
        let index = edit(&mut it.questions);
        next = it.questions.get(index).or(it.questions.last()).map(|it| it.id.clone());
    };
    if document.edit(label, |project| project.edit_opponent(&id, change)).is_some() {
        document.selection.question = next;
    }
}

fn start_typing(ctx: &Context, document: &mut Document) {
    document.selection.profile = false;
    document.selection.question.iter().for_each(|id| widgets::focus(ctx, prompt_id(id)));
}

/// Adds a blank question at the end of the pool.
pub(crate) fn add(ctx: &Context, document: &mut Document) {
    let id = document.project().ids().fresh("q");
    edit_pool(document, "add a question", |pool| {
        pool.push(QuestionEntry::with_id(id));
        pool.len()
    });
    start_typing(ctx, document);
}

pub(super) fn duplicate(ctx: &Context, document: &mut Document, index: usize) {
    let id = document.project().ids().fresh("q");
    edit_pool(document, "duplicate the question", |pool| {
        let mut copy = pool[index].clone();
        copy.id = id;
        pool.insert(index + 1, copy);
        index + 1
    });
    start_typing(ctx, document);
}

pub(super) fn delete(document: &mut Document, index: usize) {
    edit_pool(document, "delete the question", |pool| {
        pool.remove(index);
        index
    });
    document.tell("Question deleted. Undo brings it back.");
}

/// Puts the question with this id before the one that is now at `to`.
pub(super) fn reorder(document: &mut Document, id: &str, to: usize) {
    edit_pool(document, "reorder questions", |pool| {
        let Some(from) = pool.iter().position(|it| it.id == id) else { return to };
        let (question, to) = (pool.remove(from), to - usize::from(from < to));
        pool.insert(to, question);
        to
    });
}

/// Gives one of the selected opponent's questions to another opponent.
pub(crate) fn hand_over(document: &mut Document, question: &str, to: &str) {
    let Some(from) = document.selection.opponent.clone().filter(|from| from != to) else { return };
    let moved = document.edit("move the question", |project| {
        let mut taken = None;
        project.edit_opponent(&from, |it| {
            taken =
                it.questions.iter().position(|it| it.id == question).map(|index| it.questions.remove(index));
        })?;
        project.edit_opponent(to, |it| it.questions.extend(taken))
    });
    if let Some(name) = moved.and(document.project().opponent(to)).map(|it| it.name.clone()) {
        document.tell(format!("Question moved to {name}"));
    }
}

/// Selects the question before or after the selected one.
pub(crate) fn step(ctx: &Context, document: &mut Document, step: isize) {
    let now = selected(document.project(), &document.selection);
    if let Some(next) =
        now.and_then(|(opponent, index)| opponent.questions.get(index.checked_add_signed(step)?))
    {
        document.selection.question = Some(next.id.clone());
        start_typing(ctx, document);
    }
}
