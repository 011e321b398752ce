//! Questions that give their answer away, or teach nothing. These never stop a build.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use pokelenny_files::diagnostic::{Diagnostic, Subject};
use pokelenny_files::wording::{list, quoted, tidy};
use pokelenny_pack::Shuffle;

use super::parsed::Parsed;
use crate::project::{Project, QuestionEntry};

/// A key is much the longest past both of these: its share of the longest wrong choice, and its lead on it.
const LONG_KEY_PERCENT: usize = 150;
const LONG_KEY_LEAD: usize = 12;
/// Shorter words are echoed by chance.
const ECHO_LETTERS: usize = 6;
/// Questions with one fault that get a warning each. Any more share one.
const MOST_APART: usize = 2;

/// A warning's code, what it says of a question, and its hint.
type Kind = (&'static str, &'static str, &'static str);

const LONG_KEY: Kind = (
    "long-answer",
    "the right choice is much the longest",
    "shorten it, or give the wrong choices as much detail",
);
const DUPLICATE: Kind =
    ("duplicate-prompt", "the prompt repeats an earlier one", "remove the repeat, or word it differently");
const CATCH_ALL: Kind = (
    "all-or-none",
    "a choice is \"all\" or \"none of the above\"",
    "replace it with a plausible choice; it can often be guessed from the others",
);
const ECHO: Kind = (
    "echoed-word",
    "a word of the prompt comes back only in the right choice",
    "reword the choice, or use the word in a wrong one too",
);
const UNEXPLAINED: Kind =
    ("no-explanation", "there is no explanation", "add a line that says why; players see it after answering");

/// What can be told from one finished question alone.
#[derive(Debug)]
struct Review {
    /// Its position among its opponent's questions.
    index: usize,
    /// Its prompt, as prompts are compared.
    prompt: String,
    faults: Vec<Kind>,
    echo: Option<String>,
}

struct Finding<'a> {
    opponent: Parsed<'a>,
    review: &'a Review,
}

pub(super) fn check(project: &Project, opponents: &[Parsed], problems: &mut Vec<Diagnostic>) {
    let mut found = BTreeMap::<Kind, Vec<Finding>>::new();
    let mut prompts = HashSet::new();
    let review_all = |it: &Parsed| {
        let compute = || it.file.questions.iter().enumerate().filter_map(review).collect();
        project.remember_of("reviews", &it.document.path, compute)
    };
    let reviews: Vec<Arc<[Review]>> = opponents.iter().map(review_all).collect();
    for (&opponent, reviews) in opponents.iter().zip(&reviews) {
        for review in reviews.iter() {
            let repeat = (!prompts.insert(&review.prompt)).then_some(DUPLICATE);
            for kind in review.faults.iter().copied().chain(repeat) {
                found.entry(kind).or_default().push(Finding { opponent, review });
            }
        }
    }
    for (kind, findings) in found {
        let together = if findings.len() > MOST_APART { findings.len() } else { 1 };
        problems.extend(findings.chunks(together).map(|group| warning(kind, group)));
    }
}

/// An unfinished question has errors enough, and gets no review.
fn review((index, question): (usize, &QuestionEntry)) -> Option<Review> {
    let key = question.key().filter(|_| question.fits())?;
    let echo = echoed_word(question, key);
    let faults = [
        is_much_the_longest(&question.choices, key).then_some(LONG_KEY),
        question.choices.iter().any(|it| Shuffle::is_catch_all(it)).then_some(CATCH_ALL),
        echo.is_some().then_some(ECHO),
        question.explanation.trim().is_empty().then_some(UNEXPLAINED),
    ];
    let prompt = tidy(&question.prompt).to_lowercase();
    Some(Review { index, prompt, faults: faults.into_iter().flatten().collect(), echo })
}

/// One warning for a group, at the first of its questions.
fn warning((code, what, hint): Kind, group: &[Finding]) -> Diagnostic {
    let describe = |it: &Finding| {
        let prompt = quoted(&it.opponent.file.questions[it.review.index].prompt);
        it.review
            .echo
            .as_ref()
            .filter(|_| code == ECHO.0)
            .map_or(prompt.clone(), |word| format!("{prompt} ({word})"))
    };
    let examples = list(group.iter().map(describe), 3);
    let message = match group.len() {
        1 => format!("{what}: {examples}"),
        many => format!("in {many} questions, {what}: {examples}"),
    };
    let Finding { opponent, review: &Review { index, .. } } = group[0];
    let warning = opponent.document.warning(code, &format!("questions.{index}.prompt"), message, hint);
    warning.about(Subject::Question(opponent.file.questions[index].id.clone()))
}

fn wrong_choices(choices: &[String], key: usize) -> impl Iterator<Item = &String> {
    choices[..key].iter().chain(&choices[key + 1..])
}

fn is_much_the_longest(choices: &[String], key: usize) -> bool {
    let right = choices[key].chars().count();
    let wrong = wrong_choices(choices, key).map(|it| it.chars().count()).max().unwrap_or(0);
    right * 100 > wrong * LONG_KEY_PERCENT && right > wrong + LONG_KEY_LEAD
}

fn echoed_word(question: &QuestionEntry, key: usize) -> Option<String> {
    let (prompt, right) = (question.prompt.to_lowercase(), question.choices[key].to_lowercase());
    let is_in_a_wrong_one =
        |word| wrong_choices(&question.choices, key).any(|it| it.to_lowercase().contains(word));
    let echo = words(&right).filter(|word| word.chars().count() >= ECHO_LETTERS).find(|&word| {
        prompt.contains(word) && words(&prompt).any(|it| it == word) && !is_in_a_wrong_one(word)
    });
    echo.map(str::to_owned)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphabetic())
}
