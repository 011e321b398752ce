//! What a row asks, by its type or else by its cells.

use pokelenny_pack::{Kind, RichText, Task};

use super::gaps::Gapped;
use super::rows::{Entry, Key};
use super::types::Type;
use super::{cells, pairs};
use crate::answer;
use crate::draft::{Draft, Field};
use crate::key::Readings;
use crate::keyed::{Keyed, open_task};
use crate::label::Label;
use crate::reason::Reason;

/// The question in `entry`, which may still wait for the verdict on its column of keys.
pub(super) fn keyed(entry: Entry) -> Keyed {
    let Entry { mut draft, said, choices, key } = entry;
    let written = match &key {
        Key::Fault(reason) => return Keyed::task(draft, Err(reason.clone())),
        Key::Written(key) => key.clone(),
        Key::Right(right) => right.first().cloned().unwrap_or_default(),
        Key::Marked(_) => Field::default(),
    };
    let filled: Vec<&Field> = choices.iter().filter(|it| !it.text.is_empty()).collect();
    // A type such as "text" or "fill in the blank" is also given to a question that has choices and a key.
    let has_key = !written.text.is_empty() || matches!(&key, Key::Marked(right) if !right.is_empty());
    let is_choice = filled.len() > 1 && has_key;
    let task = match said {
        Some(Type::Exactly(Kind::Order)) => return Keyed::in_order(draft, choices, &written),
        Some(Type::Exactly(Kind::Match)) => Some(matching(&mut draft, &filled, &written)),
        Some(Type::Exactly(Kind::Gaps)) => gaps(&mut draft, &filled, &written, is_choice),
        Some(Type::Exactly(kind @ (Kind::Typed | Kind::Number))) if !is_choice => {
            Some(open(&mut draft, &filled, &written, Some(kind)))
        }
        Some(Type::Short) if !is_choice => Some(open(&mut draft, &filled, &written, None)),
        _ => None,
    };
    let kind = match said {
        Some(Type::Exactly(kind @ (Kind::Single | Kind::Multiple))) => Some(kind),
        Some(Type::Choice | Type::Multiple) if filled.is_empty() => Some(Kind::Single),
        _ => None,
    };
    match (task, key) {
        (Some(task), _) => Keyed::task(draft, task),
        (None, Key::Right(right)) => Keyed::by_right(draft, right, choices),
        (None, Key::Marked(right)) => Keyed::marked(draft, choices, right),
        (None, _) => Keyed::by_key(draft, choices, written),
    }
    .of_kind(kind)
}

/// An answer to type. It is the key, or stands where choices would: one whole answer in each cell.
fn open(draft: &mut Draft, cells: &[&Field], key: &Field, kind: Option<Kind>) -> Result<Task, Reason> {
    let names_cell = Label::of(&key.text).and_then(Label::index) == Some(0);
    match cells {
        [] if key.text.is_empty() => Err(Reason::NoKey),
        [] => open_task(draft, key, kind),
        [cell] if key.text.is_empty() || names_cell => match open_task(draft, cell, kind)? {
            Task::Typed(_) if cell.text.contains('|') => Ok(answer::typed([draft.rich(cell)])?.into()),
            task => Ok(task),
        },
        _ => Ok(answer::typed([key].iter().chain(cells).map(|it| draft.rich(it)))?.into()),
    }
}

/// The pairs are in the cells, or a line each in the key.
fn matching(draft: &mut Draft, cells: &[&Field], key: &Field) -> Result<Task, Reason> {
    let mut pairs: Vec<RichText> = cells.iter().map(|it| draft.rich(it)).collect();
    match (pairs.len(), key.text.is_empty()) {
        (0, _) => pairs.push(draft.rich(key)),
        (_, true) => {}
        (_, false) => {
            let hint = "write each pair in a choice's cell as Peru = Lima, and leave the key empty";
            return Err(Reason::Malformed("it has both pairs to match and a key", hint));
        }
    }
    if let [all] = &pairs[..] {
        pairs = crate::parts::split(all, if all.markup().contains('\n') { "\n" } else { ";" });
        pairs.retain(|it| !it.is_blank());
    }
    Ok(pairs::read(&pairs, draft.is_export())?.into())
}

/// `None` for a sentence whose blanks are filled by picking one choice.
fn gaps(draft: &mut Draft, cells: &[&Field], key: &Field, is_choice: bool) -> Option<Result<Task, Reason>> {
    let gapped = Gapped::of(&draft.rich(&draft.prompt.clone()));
    let (answers, words): (_, Vec<RichText>) =
        (draft.rich(key), cells.iter().map(|it| draft.rich(it)).collect());
    let texts: Vec<String> = words.iter().map(RichText::plain).collect();
    let picks_one = key.text.is_empty() || Readings::new(&answers.plain(), &texts, 0).fits_any();
    if is_choice && (gapped.count() < 2 || picks_one) {
        return None;
    }
    // With one blank at most, every cell is a way to fill it.
    let are_ways = !cells.is_empty() && !gapped.is_inline() && !draft.is_export();
    if gapped.count() == 0 || (gapped.count() == 1 && are_ways) {
        return Some(open(draft, cells, key, None));
    }
    let task = gapped.task(&answers, &words, draft.is_export());
    if task.is_ok() {
        draft.prompt = cells::rich(&gapped.prompt);
    }
    Some(task.map(Task::from))
}
