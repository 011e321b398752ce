//! Questions whose right choice is named by a key, as in sheets and JSON.

use pokelenny_files::diagnostic::Diagnostic;
use pokelenny_pack::Shuffle;

use super::cleaning::{tidy, truth};
use super::collector::Collector;
use super::draft::{Draft, Field};
use super::heading::Hint;
use super::key::{Readings, Verdict};
use super::label::strip_labels;
use super::markup::Markup;
use super::note::Note;
use super::options::KeyStyle;
use super::reason::Reason;

/// What people put in the cells of choices that a question does not use.
const PLACEHOLDERS: &[&str] = &["-", "--", "–", "—", "n/a", "na", "nan", "null", "none"];

/// A question that waits for the verdict on its column of keys.
pub(super) struct Keyed {
    draft: Draft,
    /// Unused choices are empty, and keep their places.
    choices: Vec<String>,
    answer: Answer,
    /// Whether labels such as `A.` were taken off the choices.
    was_labelled: bool,
}

enum Answer {
    Key(Readings),
    Settled(Result<usize, Reason>),
}

impl Keyed {
    /// A question whose `key` names one of `choices`, or is "true" or "false" where there are none.
    pub(super) fn by_key(draft: Draft, choices: &[String], key: &str) -> Self {
        let (mut choices, key) = (tidy_choices(choices), tidy(key));
        if choices.iter().all(String::is_empty) {
            return Self::by_right(draft, &key, &[]);
        }
        let mut readings = Readings::new(&key, &choices, draft.item.line);
        let mut was_labelled = false;
        if draft.prompt.markup != Markup::Exact {
            drop_placeholders(&mut choices, &key);
            let labelled = choices.clone();
            strip_labels(&mut choices);
            was_labelled = choices != labelled;
            // The key may repeat a choice with its label or without.
            if !was_labelled || !labelled.contains(&key) {
                readings = Readings::new(&key, &choices, draft.item.line);
            }
        }
        Self { draft, choices, answer: Answer::Key(readings), was_labelled }
    }

    /// A question with its `right` choice given apart from the `wrong` ones.
    pub(super) fn by_right(draft: Draft, right: &str, wrong: &[String]) -> Self {
        let right = tidy(right);
        let mut choices = tidy_choices(wrong);
        choices.insert(0, right.clone());
        drop_placeholders(&mut choices, &right);
        choices.retain(|it| !it.is_empty());
        match (truth(&right), &choices[..]) {
            (Some((pair, _)), [_]) => choices = pair.map(str::to_owned).into(),
            (Some((_, 1)), [_, other]) if truth(other).is_some() => choices.reverse(),
            // Left first, "All of the above" would stop the shuffle and give the answer away.
            _ => choices.sort_by_key(|it| Shuffle::is_catch_all(it)),
        }
        let index = choices.iter().position(|it| *it == right).or(truth(&right).map(|it| it.1));
        Self { draft, choices, answer: Answer::Settled(index.ok_or(Reason::NoKey)), was_labelled: false }
    }

    /// A question whose answer needs no key.
    pub(super) fn settled(draft: Draft, choices: &[String], answer: Result<usize, Reason>) -> Self {
        Self { draft, choices: tidy_choices(choices), answer: Answer::Settled(answer), was_labelled: false }
    }

    /// Its key, if it has one to be judged.
    pub(super) fn readings(&self) -> Option<&Readings> {
        match &self.answer {
            Answer::Key(readings) => Some(readings),
            Answer::Settled(_) => None,
        }
    }
}

fn tidy_choices(choices: &[String]) -> Vec<String> {
    choices.iter().map(|it| tidy(it)).collect()
}

/// A lone "-" or "None" may be a real choice, so it goes only after True and False, or when it repeats.
fn drop_placeholders(choices: &mut [String], key: &str) {
    let [first, second, rest @ ..] = choices else { return };
    let is_placeholder =
        |it: &str| it != key && PLACEHOLDERS.iter().any(|known| it.eq_ignore_ascii_case(known));
    let Some(last) = rest.iter().rfind(|it| !it.is_empty()).filter(|it| is_placeholder(it)).cloned() else {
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
    Verdict::reach(&questions.iter().filter_map(Keyed::readings).collect::<Vec<_>>(), chose, hint, out)
}

/// Hands `questions` to the collector, each with the answer that `verdict` gives it.
pub(super) fn collect(
    questions: Vec<Keyed>,
    verdict: &Verdict,
    out: &mut Collector,
) -> Result<(), Diagnostic> {
    // Where labels are not the file's habit, they may be initials or days: "A. Lincoln", "B. Franklin".
    let are_labels_usual = 2 * questions.iter().filter(|it| it.was_labelled).count() > questions.len();
    for Keyed { mut draft, choices, answer, was_labelled } in questions {
        if was_labelled && !are_labels_usual {
            out.note(Note::Labels, draft.item.line);
        }
        let answer = match answer {
            Answer::Key(readings) => verdict.answer(&readings),
            Answer::Settled(answer) => answer,
        };
        let answer = answer.and_then(|index| match choices.get(index) {
            Some(choice) if !choice.is_empty() => {
                Ok(choices[..index].iter().filter(|it| !it.is_empty()).count())
            }
            _ => Err(Reason::EmptyChoice),
        });
        let markup = draft.prompt.markup;
        let choices = choices.into_iter().filter(|it| !it.is_empty());
        let choices = choices.map(|it| draft.rich(&Field::new(it, markup))).collect();
        out.add(draft, answer.map(|key| pokelenny_pack::Single::new(choices, key).into()))?;
    }
    Ok(())
}
