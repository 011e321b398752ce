//! Changing a key to agree with the class.

use pokelenny_pack::{Filling, Gap, Grade, Number, Response, Task, grade};

/// `task`, changed so that the response with these `parts` is right.
///
/// A typed answer is accepted beside the others; any other replaces the key. None if the response is right
/// already, or does not say what the whole key should be.
pub fn accepting(task: &Task, parts: &[String]) -> Option<Task> {
    let response = task.recall(parts).filter(|it| grade(task, it) != Grade::Right)?;
    let mut mended = task.clone();
    match (&mut mended, &response) {
        (Task::Single(it), Response::Choice(picked)) => it.key = Some(*picked),
        (Task::Multiple(it), Response::Choices(ticked)) => it.key.clone_from(ticked),
        (Task::Typed(it), Response::Text(text)) => it.accepted.push(literally(text, it.wildcards)),
        (Task::Number(it), Response::Text(text)) => it.value = Number::standard(text)?,
        (Task::Order(it), Response::Order(order)) => {
            it.items = order.iter().map(|&index| it.items[index].clone()).collect();
        }
        (Task::Gaps(it), Response::Gaps(fillings)) => {
            for (index, _) in task.marks(&response).into_iter().filter(|it| it.1 != Grade::Right) {
                match (&mut it.gaps[index], &fillings[&index]) {
                    (Gap::Single(it), Filling::Choice(picked)) => it.key = Some(*picked),
                    (Gap::Typed(it), Filling::Text(text)) => it.accepted.push(literally(text, it.wildcards)),
                    (Gap::Number(it), Filling::Text(text)) => it.value = Number::standard(text)?,
                    _ => return None,
                }
            }
        }
        _ => return None,
    }
    mended.recall(parts).is_some_and(|it| grade(&mended, &it) == Grade::Right).then_some(mended)
}

/// A star that a pupil typed must not come to match anything.
fn literally(text: &str, has_wildcards: bool) -> String {
    if has_wildcards { text.replace('*', "\\*") } else { text.to_owned() }
}
