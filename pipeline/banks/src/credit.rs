//! Tasks from answers that each earn a share of the marks, as in Moodle XML, GIFT and cloze fields.

use pokelenny_pack::{Matching, Multiple, Number, Pair, RichText, Shuffle, Single, Task, Typed};

use crate::draft::{Draft, Field};
use crate::label::strip_labels;
use crate::note::Note;
use crate::reason::Reason;

/// Answers that are read for one question. It is past every limit, so that a check can name the one it breaks.
pub(super) const MOST_ANSWERS: usize = 200;

const NO_FULL_CREDIT: Reason =
    Reason::Malformed("it has no key: no answer earns full marks", "give the right answer 100%");

#[derive(Clone, Debug, Default)]
pub(super) struct Answer {
    pub(super) text: Field,
    /// In percent.
    pub(super) credit: f64,
    pub(super) feedback: Field,
}

impl Answer {
    /// An answer that earns all the marks or none.
    pub(super) fn new(text: Field, is_right: bool) -> Self {
        Self { text, credit: if is_right { 100.0 } else { 0.0 }, feedback: Field::default() }
    }

    /// The game gives no part marks, so an answer that earns some is wrong.
    pub(super) fn is_right(&self) -> bool {
        self.credit >= 99.9
    }
}

/// A weight such as `33.3` or `33,3`.
pub(super) fn percent(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite())
}

/// The weight that begins `%50%Bethlehem`, and what follows it.
pub(super) fn weighted(text: &str) -> Option<(f64, &str)> {
    let (weight, rest) = text.trim_start().strip_prefix('%')?.split_once('%')?;
    Some((percent(weight)?, rest))
}

/// Where a question has no general feedback, that of a right answer explains it.
pub(super) fn explain(draft: &mut Draft, answers: &[Answer]) {
    let best = answers.iter().map(|it| it.credit).fold(0.0, f64::max);
    let feedback = answers.iter().find(|it| it.credit >= best && !it.feedback.is_blank());
    if let Some(answer) = feedback.filter(|_| draft.explanation.is_blank()) {
        draft.explanation = answer.feedback.clone();
    }
}

/// Whether `feedback` says more than that the answer is right, which the game says itself.
pub(super) fn explains(feedback: &Field) -> bool {
    const PRAISE: &str = "correct right yes true good great excellent exactly well done job that s is your answer \
        you are richtig correcto correto juste bravo";
    let text: String = feedback.text.split(['<', '>']).step_by(2).collect();
    let is_praise = |word: &str| word.is_empty() || PRAISE.split(' ').any(|it| it == word);
    feedback.text.contains("<img") || !crate::cleaning::fold(&text).split(' ').all(is_praise)
}

/// A single or a multiple choice. The credits tell which, unless the file says whether `several` are ticked.
pub(super) fn choice(
    draft: &mut Draft,
    answers: &[Answer],
    several: Option<bool>,
    shuffle: Shuffle,
) -> Result<Task, Reason> {
    // Moodle passes over a wrong answer that was left blank.
    let answers: Vec<&Answer> = answers.iter().filter(|it| it.credit > 0.0 || !it.text.is_blank()).collect();
    let choices = answers.iter().map(|it| draft.rich(&it.text)).collect();
    let choices = unlabelled(draft, choices);
    let those = |wanted: fn(&Answer) -> bool| {
        (0..answers.len()).filter(|&it| wanted(answers[it])).collect::<Vec<_>>()
    };
    let (right, earning) = (those(Answer::is_right), those(|it| it.credit > 0.0));
    let total: f64 = earning.iter().map(|&it| answers[it].credit).sum();
    let key = match (several, right.as_slice()) {
        (Some(true), _) if !earning.is_empty() => earning,
        (_, &[key]) => {
            let mut task = Single::new(choices, key);
            task.shuffle = shuffle;
            return Ok(task.into());
        }
        (None, []) if total >= 95.0 && earning.len() > 1 => earning,
        (_, []) => {
            draft.offer_choices(choices, several == Some(true));
            return Err(NO_FULL_CREDIT);
        }
        (None, _) => {
            draft.notes.insert(Note::SeveralRight);
            right
        }
        (Some(_), _) => {
            draft.offer_choices(choices, true);
            let why = "it asks for one choice, but has several right answers";
            return Err(Reason::Malformed(why, "leave one right choice, or allow several answers"));
        }
    };
    let mut task = Multiple::new(choices, key);
    task.shuffle = shuffle;
    Ok(task.into())
}

/// `choices` without the letters that were typed before them, since the game gives its own.
fn unlabelled(draft: &mut Draft, choices: Vec<RichText>) -> Vec<RichText> {
    let mut texts: Vec<String> = choices.iter().map(|it| it.markup().to_owned()).collect();
    if draft.is_export() || texts.first().is_none_or(|it| it.starts_with(char::is_numeric)) {
        return choices;
    }
    strip_labels(&mut texts);
    draft.notes.extend((texts[0] != choices[0].markup()).then_some(Note::Labels));
    texts.into_iter().map(RichText::from_markup).collect()
}

/// A gap's list. Of several right choices it offers the first, so that nothing right is marked wrong.
pub(super) fn list(draft: &mut Draft, answers: &[Answer], shuffle: Shuffle) -> Result<Single, Reason> {
    let right: Vec<RichText> =
        answers.iter().filter(|it| it.is_right()).map(|it| draft.rich(&it.text)).collect();
    let key = right.first().ok_or(NO_FULL_CREDIT)?;
    let mut choices = Vec::new();
    for choice in answers.iter().map(|it| draft.rich(&it.text)) {
        if !choices.contains(&choice) && (choice == *key || !(right.contains(&choice) || choice.is_blank())) {
            choices.push(choice);
        }
    }
    let key = choices.iter().position(|it| it == key);
    let mut list = Single::new(choices, key);
    list.shuffle = shuffle;
    Ok(list)
}

/// A short answer, in which `*` matches anything and `\*` is a star.
pub(super) fn typed(answers: &[Answer], case_counts: bool) -> Result<Typed, Reason> {
    let right = answers.iter().filter(|it| it.is_right()).map(|it| crate::cleaning::tidy(&it.text.text));
    let mut task = Typed::new(right.filter(|it| !it.is_empty()));
    task.case_counts = case_counts;
    task.wildcards = task.accepted.iter().any(|it| it.replace("\\*", "").contains('*'));
    if !task.wildcards {
        task.accepted.iter_mut().for_each(|it| *it = it.replace("\\*", "*"));
    }
    if task.accepted.is_empty() { Err(NO_FULL_CREDIT) } else { Ok(task) }
}

/// A number, from answers that are written as `3.14`, `3.14:0.01` or `1..5`.
pub(super) fn number(answers: &[Answer]) -> Result<Number, Reason> {
    let numbers: Vec<Number> =
        answers.iter().filter(|it| it.is_right()).map(|it| range(&it.text.text)).collect();
    let ends = |number: &Number| {
        let (value, margin) =
            (percent(&number.value).unwrap_or(f64::NAN), percent(&number.tolerance).unwrap_or(0.0));
        (value - margin, value + margin)
    };
    let covers =
        |wide: &Number, it: &Number| wide == it || (ends(wide).0 <= ends(it).0 && ends(it).1 <= ends(wide).1);
    match numbers.iter().find(|wide| numbers.iter().all(|it| covers(wide, it))) {
        Some(number) => Ok(number.clone()),
        None if numbers.is_empty() => Err(NO_FULL_CREDIT),
        None => Err(Reason::Malformed(
            "it accepts several different numbers",
            "leave one number and its tolerance",
        )),
    }
}

fn range(text: &str) -> Number {
    let (value, tolerance) = text.split_once(':').unwrap_or((text, ""));
    let mut number = Number::new(value.trim());
    if percent(tolerance) != Some(0.0) {
        number.tolerance = tolerance.trim().trim_start_matches('-').into();
    }
    text.split_once("..").and_then(|(low, high)| Number::between(low, high)).unwrap_or(number)
}

/// Stems with their partners. The partner of a blank stem is a decoy.
pub(super) fn matching(draft: &mut Draft, rows: &[(Field, Field)]) -> Task {
    let mut task = Matching::default();
    for (stem, partner) in rows {
        let (stem, partner) = (draft.rich(stem), draft.rich(partner));
        if !stem.is_blank() {
            task.pairs.push(Pair { stem, partner });
        } else if !partner.is_blank() {
            task.decoys.push(partner);
        }
    }
    task.into()
}
