//! Advice on how questions are written, gathered so that a habit is one warning. It never stops a build.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use pokelenny_files::diagnostic::{Diagnostic, Subject};
use pokelenny_files::wording::{list, quoted, tidy};
use pokelenny_pack::Task;

use super::advice::{self, Advice, DUPLICATE};
use super::parsed::Parsed;
use crate::examine::{self, Examined};
use crate::project::Project;

/// Questions with one fault that get a warning each. Any more share one.
const MOST_APART: usize = 2;

/// What can be told from one finished question alone.
#[derive(Debug)]
struct Review {
    /// Its position among its opponent's questions.
    index: usize,
    quoted: String,
    /// What it asks, as questions are compared.
    gist: String,
    advice: Vec<(Advice, Option<String>)>,
}

struct Finding<'a> {
    opponent: Parsed<'a>,
    review: &'a Review,
    word: Option<&'a str>,
}

pub(super) fn check(project: &Project, opponents: &[Parsed], problems: &mut Vec<Diagnostic>) {
    let review_all = |it: &Parsed| {
        let compute =
            || examine::questions(project, it.document).iter().enumerate().filter_map(review).collect();
        project.remember_of("reviews", &it.document.path, compute)
    };
    let reviews: Vec<Arc<[Review]>> = opponents.iter().map(review_all).collect();
    let (mut found, mut gists) = (BTreeMap::<Advice, Vec<Finding>>::new(), HashSet::new());
    for (&opponent, reviews) in opponents.iter().zip(&reviews) {
        for review in reviews.iter() {
            let repeat = (!gists.insert(&review.gist)).then_some((DUPLICATE, None));
            for (advice, word) in review.advice.iter().map(|(it, word)| (*it, word.as_deref())).chain(repeat)
            {
                found.entry(advice).or_default().push(Finding { opponent, review, word });
            }
        }
    }
    for (advice, findings) in found {
        let together = if findings.len() > MOST_APART { findings.len() } else { 1 };
        problems.extend(findings.chunks(together).map(|group| warning(advice, group)));
    }
}

/// An unfinished question has errors enough, and gets no review.
fn review((index, examined): (usize, &Examined)) -> Option<Review> {
    let Examined { question, pictures, .. } = Some(examined).filter(|it| it.is_sound())?;
    let mut gist = tidy(&question.prompt).to_lowercase() + &pictures.concat();
    // "Put these in order" may head any number of different questions.
    if matches!(question.body().task, Task::Order(_) | Task::Match(_)) {
        gist += &question.choices.concat();
    }
    Some(Review {
        index,
        quoted: quoted(&question.prompt),
        gist,
        advice: advice::on(question, !pictures.is_empty()),
    })
}

/// One warning for a group, at the first of its questions.
fn warning((code, what, hint): Advice, group: &[Finding]) -> Diagnostic {
    let describe = |it: &Finding| match it.word {
        Some(word) => format!("{} ({word})", it.review.quoted),
        None => it.review.quoted.clone(),
    };
    let examples = list(group.iter().map(describe), 3);
    let message = match group.len() {
        1 => format!("{what}: {examples}"),
        many => format!("in {many} questions, {what}: {examples}"),
    };
    let Finding { opponent, review: &Review { index, .. }, .. } = group[0];
    let subject = |it: &Finding| Subject::Question(it.opponent.file.questions[it.review.index].id.clone());
    let mut warning = opponent.document.warning(code, &format!("questions.{index}.prompt"), message, hint);
    warning.others = group[1..].iter().map(subject).collect();
    warning.about(subject(&group[0]))
}
