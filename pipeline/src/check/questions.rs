//! Questions that the game could not ask.

use std::collections::HashSet;

use pokelenny_files::diagnostic::{Diagnostic, Fix, Subject};
use pokelenny_files::wording::{count, list, nearest, quoted, tidy};
use pokelenny_pack::limits;

use super::flaw::{Flaw, id_flaw, past_limit, required, too_long, twice};
use super::parsed::Parsed;
use crate::project::{Project, QuestionEntry, unknown_key};

const KEYS: [&str; 5] = ["id", "prompt", "choices", "answer", "explanation"];

pub(super) fn check(project: &Project, opponents: &[Parsed], problems: &mut Vec<Diagnostic>) {
    let total = opponents.iter().map(|it| it.file.questions.len()).sum();
    if let Some(error) = past_limit("questions", total, limits::QUESTIONS) {
        return problems.push(error);
    }
    let least = project.pool_size();
    let mut ids = HashSet::new();
    for &opponent in opponents {
        let Parsed { file, document } = opponent;
        let has = file.questions.len();
        if has < least {
            let message =
                format!("{} has {}; an encounter asks {least}", opponent.name(), count(has, "question"));
            let hint = format!("give them {} more", least - has);
            problems.push(opponent.error("few-questions", "questions", message, hint));
        }
        for (index, question) in file.questions.iter().enumerate() {
            let locate = |problem: Diagnostic, key: &str| {
                let line = document.line(&format!("questions.{index}.{key}"));
                problem.at_line(line).about(Subject::Question(question.id.clone()))
            };
            let repeat = (!ids.insert(&question.id)).then(|| twice("question", &question.id));
            for (key, Flaw(code, message, hint)) in faults(question, repeat) {
                let message = format!("question {}: {message}", index + 1);
                let fix = match key {
                    "id" => Some(Fix::RenewIds),
                    "answer" => Some(Fix::MarkKey),
                    _ => None,
                };
                problems
                    .push(locate(Diagnostic::error(code, &document.path, message, hint).fixed_by(fix), key));
            }
            for key in question.unknown_keys.keys().take(KEYS.len()) {
                problems.push(locate(unknown_key(&document.path, key, KEYS.into_iter()), key));
            }
        }
    }
}

fn faults(question: &QuestionEntry, repeat: Option<Flaw>) -> impl Iterator<Item = (&'static str, Flaw)> {
    let faults = [
        ("id", id_flaw("question", &question.id).or(repeat)),
        ("prompt", required("prompt", &question.prompt, limits::PROMPT_CHARS)),
        ("choices", choices(&question.choices)),
        ("choices", question.choices.iter().find_map(|it| required("choice", it, limits::CHOICE_CHARS))),
        ("answer", key(question)),
        ("explanation", too_long("explanation", &question.explanation, limits::EXPLANATION_CHARS)),
    ];
    faults.into_iter().filter_map(|(key, fault)| Some((key, fault?)))
}

fn choices(choices: &[String]) -> Option<Flaw> {
    if !limits::CHOICES.contains(&choices.len()) {
        let message = format!("it has {}", count(choices.len(), "choice"));
        return Some(Flaw("choice-count", message, "give it 2 to 12 choices".to_owned()));
    }
    let tidied: Vec<_> = choices.iter().map(|it| tidy(it)).collect();
    let is_repeat = |&(index, it): &(usize, &String)| !it.is_empty() && tidied[..index].contains(it);
    let (_, repeated) = tidied.iter().enumerate().find(is_repeat)?;
    let message = format!("the choice {} is there twice", quoted(repeated));
    Some(Flaw("equal-choices", message, "change or remove one of them".to_owned()))
}

fn key(question: &QuestionEntry) -> Option<Flaw> {
    if question.key().is_some() {
        return None;
    }
    let choices = || question.choices.iter().map(String::as_str).take(*limits::CHOICES.end());
    let message = match question.answer.trim() {
        "" => "no choice is marked as right".to_owned(),
        answer => format!("the answer {} is not one of the choices", quoted(answer)),
    };
    let hint = match nearest(&question.answer, choices().filter(|it| it.len() > 1)) {
        Some(meant) => format!("set \"answer\" to the right choice's exact text, perhaps {}", quoted(meant)),
        None => {
            format!("set \"answer\" to the right choice's exact text: {}", list(choices().map(quoted), 6))
        }
    };
    Some(Flaw("missing-key", message, hint))
}
