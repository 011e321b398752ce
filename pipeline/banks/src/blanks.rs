//! What several formats write alike: gaps that a prompt names, as in `Roses are [colour]`, and their answers.

use pokelenny_pack::{Gap, Gaps, Shuffle, Task, Typed};

use crate::cleaning::tidy;
use crate::credit::{self, Answer};
use crate::draft::{Draft, Field, GAP};
use crate::reason::Reason;

/// Whether `prompt` has a gap called `name`.
pub(crate) fn names(prompt: &str, name: &str) -> bool {
    prompt.contains(&format!("[{name}]"))
}

/// The task of filling `gaps`, each of which stands wherever the prompt has its name in brackets.
pub(crate) fn named(draft: &mut Draft, gaps: &[(&str, Gap)]) -> Result<Task, Reason> {
    if !gaps.iter().all(|it| names(&draft.prompt.text, it.0)) {
        let hint = "write each gap's name in the question, in square brackets";
        return Err(Reason::Malformed("it has answers for a gap that is not in its text", hint));
    }
    let mut pieces = draft.prompt.text.split('[');
    let (mut prompt, mut asked) = (pieces.next().unwrap_or_default().to_owned(), Vec::new());
    for piece in pieces {
        let found =
            gaps.iter().find_map(|(name, gap)| Some((piece.strip_prefix(name)?.strip_prefix(']')?, gap)));
        match found.filter(|_| asked.len() < credit::MOST_ANSWERS) {
            Some((rest, gap)) => {
                prompt.extend([GAP, rest]);
                asked.push(gap.clone());
            }
            None => prompt.extend(["[", piece]),
        }
    }
    draft.prompt.text = prompt;
    Ok(Gaps::new(asked).into())
}

/// The task of a prompt that has a [`GAP`] for each of `gaps`. One answer to type is no exercise in gaps.
pub(crate) fn in_place(draft: &mut Draft, gaps: Vec<Gap>) -> Task {
    let task: Task = match &gaps[..] {
        [Gap::Typed(it)] => it.clone().into(),
        [Gap::Number(it)] => it.clone().into(),
        _ => return Gaps::new(gaps).into(),
    };
    let (before, after) = draft.prompt.text.split_once(GAP).unwrap_or((&draft.prompt.text, ""));
    let goes_on = after.split(['<', '>']).step_by(2).any(|it| !it.trim().is_empty());
    draft.prompt.text = [before, if goes_on { "_____" } else { "" }, after].concat();
    task
}

/// The task that accepts each of `answers`, word for word.
pub(crate) fn typed(
    answers: impl IntoIterator<Item = impl AsRef<str>>,
    case_counts: bool,
) -> Result<Typed, Reason> {
    let mut task = Typed::default();
    task.case_counts = case_counts;
    for answer in answers.into_iter().take(credit::MOST_ANSWERS).map(|it| tidy(it.as_ref())) {
        if !answer.is_empty() && !task.accepted.contains(&answer) {
            task.accepted.push(answer);
        }
    }
    if task.accepted.is_empty() { Err(Reason::NoKey) } else { Ok(task) }
}

/// A gap that offers all of `words`.
pub(crate) fn list(
    draft: &mut Draft,
    words: impl IntoIterator<Item = (Field, bool)>,
    shuffle: Shuffle,
) -> Result<Gap, Reason> {
    let answers: Vec<_> = words.into_iter().map(|(text, is_right)| Answer::new(text, is_right)).collect();
    credit::list(draft, &answers, shuffle).map(Gap::Single)
}
