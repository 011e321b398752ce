//! Questions whose right answer is named by a key, as in sheets and JSON. One step settles a whole column of them.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::{Kind, Multiple, Order, RichText, Shuffle, Single, Task};

use crate::answer::{self, Answer};
use crate::cleaning::{fold, tidy, truth};
use crate::collector::Collector;
use crate::draft::{Draft, Field};
use crate::heading::Hint;
use crate::key::Readings;
use crate::label::{Label, is_several, listed, strip_labels};
use crate::markup::Markup;
use crate::note::Note;
use crate::options::KeyStyle;
use crate::parts;
use crate::reason::Reason;
use crate::verdict::Verdict;

/// What people put in the cells of choices that a question does not use.
const PLACEHOLDERS: &[&str] = &["-", "--", "–", "—", "n/a", "na", "nan", "null", "none"];

/// What they put where there is no key yet, or can be none. "None" and "Na" may be answers.
const NO_KEYS: &[&str] =
    &["n a", "tbd", "todo", "varies", "answers vary", "answers will vary", "answers may vary"];

/// A question that waits for the verdict on its column of keys.
pub(super) struct Keyed {
    draft: Draft,
    /// Unused choices are empty, and keep their places.
    choices: Vec<Field>,
    key: Key,
    /// What its choices are for, if the file says.
    kind: Option<Kind>,
    /// Whether labels such as `A.` were taken off the choices.
    was_labelled: bool,
}

enum Key {
    Written(Readings),
    /// The indexes of the right choices.
    Settled(Vec<usize>),
    /// There are no choices, so this may be the answer to type.
    Open(Field),
    Task(Result<Task, Reason>),
}

impl Keyed {
    /// A question whose `key` names one or more of `choices`. With none, it is "true", "false" or typed.
    pub(super) fn by_key(draft: Draft, mut choices: Vec<Field>, key: Field) -> Self {
        let (mut texts, text) = (choices.iter().map(plain).collect::<Vec<_>>(), plain(&key));
        if texts.iter().all(String::is_empty) {
            return Self::by_right(draft, vec![key], Vec::new());
        }
        let mut readings = Readings::of_list(&text, &texts, draft.item.line);
        let mut was_labelled = false;
        if !draft.is_export() {
            drop_placeholders(&mut texts, &text);
            let labelled = texts.clone();
            was_labelled = unlabel(&mut choices, &mut texts);
            // The key may repeat a choice with its label or without.
            if !was_labelled || !labelled.contains(&text) {
                readings = Readings::of_list(&text, &texts, draft.item.line);
            }
        }
        Self { draft, choices, key: Key::Written(readings), kind: None, was_labelled }
    }

    /// A question with its `right` choices given apart from the `wrong` ones.
    pub(super) fn by_right(draft: Draft, mut right: Vec<Field>, wrong: Vec<Field>) -> Self {
        right.retain(|it| !plain(it).is_empty());
        let (count, Some(first)) = (right.len(), right.first().map(plain)) else {
            return Self::task(draft, Err(Reason::NoKey));
        };
        let mut texts: Vec<_> = right.iter().chain(&wrong).map(plain).collect();
        drop_placeholders(&mut texts, &first);
        let all = (0..).zip(texts).zip(right.into_iter().chain(wrong));
        let mut all: Vec<_> =
            all.filter(|it| !it.0.1.is_empty()).map(|((at, text), it)| (at < count, text, it)).collect();
        match (truth(&first), &all[..]) {
            (Some((pair, index)), [_]) => {
                return Self::new(
                    draft,
                    pair.map(|it| Field::new(it, Markup::Plain)).into(),
                    Key::Settled(vec![index]),
                );
            }
            (None, [(_, _, only)]) => return Self::new(draft, Vec::new(), Key::Open(only.clone())),
            _ if all.len() == count => {
                let mut draft = draft;
                let typed = answer::typed(all.iter().map(|it| draft.rich(&it.2)));
                return Self::task(draft, typed.map(Task::from));
            }
            (Some((_, 1)), [_, other]) if truth(&other.1).is_some() => all.reverse(),
            // Left first, "All of the above" would stop the shuffle and give the answer away.
            _ => all.sort_by_key(|it| Shuffle::is_catch_all(&it.1)),
        }
        let key = Key::Settled((0..all.len()).filter(|&it| all[it].0).collect());
        Self::new(draft, all.into_iter().map(|it| it.2).collect(), key)
    }

    /// A question whose `right` choices are marked, and given here by their indexes.
    pub(super) fn marked(draft: Draft, mut choices: Vec<Field>, right: Vec<usize>) -> Self {
        let mut texts: Vec<_> = choices.iter().map(plain).collect();
        let was_labelled = unlabel(&mut choices, &mut texts);
        Self { was_labelled, ..Self::new(draft, choices, Key::Settled(right)) }
    }

    /// Items whose `key` lists them in the right order. With no key, they stand in it.
    pub(super) fn in_order(draft: Draft, items: Vec<Field>, key: &Field) -> Self {
        let (key, filled) =
            (plain(key), (0..items.len()).filter(|&it| !plain(&items[it]).is_empty()).collect());
        match key.as_str() {
            "" if draft.is_export() => Self::new(draft, items, Key::Settled(filled)),
            "" => Self::marked(draft, items, filled),
            _ => {
                let list = listed(&key).map_or_else(|| key.replace(['>', '→'], "|"), |it| it.join(", "));
                Self::by_key(draft, items, Field::new(list, Markup::Plain))
            }
        }
        .of_kind(Some(Kind::Order))
    }

    /// A question that needs no verdict.
    pub(super) fn task(draft: Draft, task: Result<Task, Reason>) -> Self {
        Self::new(draft, Vec::new(), Key::Task(task))
    }

    fn new(draft: Draft, choices: Vec<Field>, key: Key) -> Self {
        Self { draft, choices, key, kind: None, was_labelled: false }
    }

    /// The same, where the file says that it is a single choice, several or an order.
    #[must_use]
    pub(super) fn of_kind(self, kind: Option<Kind>) -> Self {
        Self { kind, ..self }
    }

    /// Whether it has choices, and no key that could name one.
    pub(super) fn lacks_key(&self) -> bool {
        match &self.key {
            Key::Written(readings) => readings.is_blank(),
            Key::Task(task) => *task == Err(Reason::NoKey),
            _ => false,
        }
    }

    /// Whether it has choices, and a key that is meant to name one.
    pub(super) fn has_written_key(&self) -> bool {
        matches!(&self.key, Key::Written(readings) if !readings.is_blank())
    }
}

/// Whether `text` is what people put in a cell that they have no use for.
pub(super) fn is_placeholder(text: &str) -> bool {
    PLACEHOLDERS.iter().any(|it| text.eq_ignore_ascii_case(it))
}

/// A choice or a key as the characters by which they are compared.
fn plain(field: &Field) -> String {
    match field.markup {
        Markup::Rich => tidy(&RichText::from_markup(&*field.text).plain()),
        _ => tidy(&field.text),
    }
}

/// Takes labels off `texts` and off the `choices` that show them, and says whether there were any.
fn unlabel(choices: &mut [Field], texts: &mut [String]) -> bool {
    let labelled = texts.to_vec();
    strip_labels(texts);
    for ((choice, before), after) in choices.iter_mut().zip(&labelled).zip(&*texts) {
        if choice.markup == Markup::Rich && !after.is_empty() && before != after {
            let count = before.chars().count() - after.chars().count();
            parts::after(&RichText::from_markup(&*choice.text), count).markup().clone_into(&mut choice.text);
        } else if after.is_empty() || before != after {
            choice.text.clone_from(after);
        }
    }
    *texts != labelled
}

/// A lone "-" or "None" may be a real choice, so it goes only after True and False, or when it repeats.
fn drop_placeholders(choices: &mut [String], key: &str) {
    let [first, second, rest @ ..] = choices else { return };
    let Some(last) =
        rest.iter().rfind(|it| !it.is_empty()).filter(|it| *it != key && is_placeholder(it)).cloned()
    else {
        return;
    };
    let is_true_false = truth(first).is_some() && truth(second).is_some();
    let repeats = rest.iter().filter(|it| **it == last).count();
    let only_padding = rest.iter().all(|it| it.is_empty() || *it == last);
    if repeats > 1 || (is_true_false && only_padding && !last.eq_ignore_ascii_case("none")) {
        rest.iter_mut().filter(|it| **it == last).for_each(String::clear);
    }
}

/// Decides how the keys of `questions` are written.
pub(super) fn judge(
    questions: &[Keyed],
    chose: Option<KeyStyle>,
    hint: Hint,
    out: &mut Collector,
) -> Result<Verdict, Diagnostic> {
    let keys = questions.iter().flat_map(|it| if let Key::Written(it) = &it.key { it.each() } else { &[] });
    Verdict::reach(&keys.collect::<Vec<_>>(), chose, hint, out)
}

/// Hands `questions` to the collector, each with the answer that `verdict` gives it.
pub(super) fn collect(
    questions: Vec<Keyed>,
    verdict: &Verdict,
    out: &mut Collector,
) -> Result<(), Diagnostic> {
    // Where labels are not the file's habit, they may be initials or days: "A. Lincoln", "B. Franklin".
    let are_labels_usual = 2 * questions.iter().filter(|it| it.was_labelled).count() > questions.len();
    // Where most answers are letters, it is the choices that were not found.
    let is_letter = |key: &str| matches!(Label::of(key), Some(Label::Letter(0..6))) || is_several(key, 0);
    let open: Vec<_> = questions
        .iter()
        .filter_map(|it| if let Key::Open(key) = &it.key { Some(key) } else { None })
        .collect();
    let lack_choices = 2 * open.iter().filter(|it| is_letter(&it.text)).count() > open.len();
    for Keyed { mut draft, choices, key, kind, was_labelled } in questions {
        draft.notes.extend((was_labelled && !are_labels_usual).then_some(Note::Labels));
        let task = match key {
            Key::Written(readings) => {
                verdict.answers(&readings).and_then(|it| chosen(&mut draft, &choices, &it, kind))
            }
            Key::Settled(right) => chosen(&mut draft, &choices, &right, kind),
            Key::Open(_) if kind.is_some() => Err(Reason::TooFewChoices),
            Key::Open(key) if is_no_key(&key.text) => Err(Reason::NoKey),
            Key::Open(key) if verdict.resembles(&key.text) || (lack_choices && is_letter(&key.text)) => {
                Err(Reason::Malformed(
                    "it has no choices, and its key looks like a choice's label",
                    "add its choices; or, if that is the answer to type, give it the type typed or number",
                ))
            }
            Key::Open(key) => open_task(&mut draft, &key, None),
            Key::Task(task) => task,
        };
        if task.is_err() && kind != Some(Kind::Order) {
            let filled = choices.iter().filter(|it| !plain(it).is_empty());
            let texts: Vec<_> = filled.map(|it| draft.rich(it)).collect();
            draft.offer_choices(texts, kind == Some(Kind::Multiple));
        }
        out.add(draft, task)?;
    }
    Ok(())
}

fn is_no_key(key: &str) -> bool {
    match fold(key).as_str() {
        "" => key.chars().all(|it| "-–—?.… ".contains(it)),
        words => NO_KEYS.contains(&words),
    }
}

/// The task of typing `key`: as words or a number if `kind` says which, and else as it looks.
pub(super) fn open_task(draft: &mut Draft, key: &Field, kind: Option<Kind>) -> Result<Task, Reason> {
    let answer = Answer::new(&draft.rich(key), kind, draft.is_export());
    if let Some(number) = answer.number() {
        return Ok(number.into());
    }
    match answer.typed()? {
        typed if kind.is_none() && answer::is_prose(&typed) => Err(Reason::Malformed(
            "it has no choices, and its answer is too long to be typed word for word",
            "add wrong choices, shorten the answer, or give it the type typed",
        )),
        typed => Ok(typed.into()),
    }
}

/// The task in which the `right` ones of `choices` are picked, or put in that order.
fn chosen(draft: &mut Draft, choices: &[Field], right: &[usize], kind: Option<Kind>) -> Result<Task, Reason> {
    let filled: Vec<_> = (0..choices.len()).filter(|&it| !plain(&choices[it]).is_empty()).collect();
    let right = right.iter().map(|it| filled.binary_search(it).or(Err(Reason::EmptyChoice)));
    let right = right.collect::<Result<Vec<_>, _>>()?;
    let texts: Vec<_> = filled.iter().map(|&it| draft.rich(&choices[it])).collect();
    Ok(match (kind, &right[..]) {
        (Some(Kind::Order), _) if right.len() == texts.len() => {
            Order::new(right.iter().map(|&it| texts[it].clone()).collect()).into()
        }
        (Some(Kind::Order), _) => {
            let hint =
                "list every item in the right order, or write them in that order and leave the key empty";
            return Err(Reason::Malformed("its key does not put all its items in order", hint));
        }
        (_, []) => return Err(Reason::NoKey),
        (Some(Kind::Multiple), _) => Multiple::new(texts, right).into(),
        (_, &[key]) => Single::new(texts, key).into(),
        (Some(_), _) => return Err(Reason::SeveralRight),
        (None, _) if right.len() == texts.len() && !right.is_sorted() => {
            let hint = "give it the type order, or multiple if every choice is right";
            return Err(Reason::Malformed("its key lists all its choices in another order", hint));
        }
        (None, _) => Multiple::new(texts, right).into(),
    })
}
