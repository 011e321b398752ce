//! The tables of a report.

use std::collections::BTreeMap;

use pokelenny_banks::table::{Cell, Table};
use pokelenny_pack::{Kind, QuestionResult, Results};

/// The wrong responses that are shown for a question.
const COMMONEST: usize = 3;

/// The attempts, the misses and the share missed.
fn counts<'a>(questions: impl Iterator<Item = &'a QuestionResult> + Clone) -> (u64, u64, f64) {
    let attempts: u64 = questions.clone().map(|it| u64::from(it.attempts)).sum();
    let misses = questions.map(|it| u64::from(it.misses)).sum();
    (attempts, misses, misses as f64 / attempts.max(1) as f64)
}

fn columns(headers: &[(&str, u16)]) -> Vec<(String, u16)> {
    headers.iter().map(|&(header, width)| (header.to_owned(), width)).collect()
}

pub(super) fn by_player(players: &[Results]) -> Table {
    let row = |results: &Results| {
        let (attempts, misses, missed) = counts(results.questions.iter());
        let numbers =
            [results.level.into(), results.xp.into(), results.questions.len() as u64, attempts, misses];
        let right = if attempts == 0 { Cell::Text(String::new()) } else { Cell::Share(1.0 - missed) };
        [Cell::Text(results.player.clone())]
            .into_iter()
            .chain(numbers.map(Cell::Count))
            .chain([right])
            .collect()
    };
    let headers = [
        ("Player", 28),
        ("Level", 8),
        ("XP", 8),
        ("Questions", 11),
        ("Attempts", 11),
        ("Misses", 9),
        ("Right", 8),
    ];
    Table { name: "By player", columns: columns(&headers), rows: players.iter().map(row).collect() }
}

pub(super) fn by_question(players: &[Results]) -> Table {
    let mut answers = BTreeMap::<&str, Vec<(&str, &QuestionResult)>>::new();
    for results in players {
        results
            .questions
            .iter()
            .for_each(|it| answers.entry(&it.id).or_default().push((&results.player, it)));
    }
    let mut questions: Vec<_> =
        answers.into_values().map(|it| (counts(it.iter().map(|it| it.1)), it)).collect();
    questions.sort_by(|(a, _), (b, _)| b.2.total_cmp(&a.2).then(b.1.cmp(&a.1)));
    let row = |((attempts, misses, missed), answers): (_, Vec<(&str, &QuestionResult)>)| {
        // Only files of format 2 know its kind and topic.
        let question = answers.iter().find(|it| !it.1.responses.is_empty()).unwrap_or(&answers[0]).1;
        let missed_by: Vec<&str> = answers.iter().filter(|it| it.1.misses > 0).map(|it| it.0).collect();
        vec![
            Cell::Text(question.prompt.clone()),
            Cell::Text(question.opponent.clone()),
            Cell::Count(answers.len() as u64),
            Cell::Count(attempts),
            Cell::Count(misses),
            Cell::Share(missed),
            Cell::Text(missed_by.join(", ")),
            Cell::Text(question.id.clone()),
            Cell::Text(wrong_responses(answers.iter().map(|it| it.1))),
            Cell::Text(question.kind.clone()),
            Cell::Text(question.topic.clone()),
        ]
    };
    let headers = [
        ("Question", 60),
        ("Opponent", 22),
        ("Players", 9),
        ("Attempts", 11),
        ("Misses", 9),
        ("Missed", 9),
        ("Missed by", 40),
        ("Id", 22),
        ("Commonest wrong answers", 50),
        ("Kind", 10),
        ("Topic", 22),
    ];
    Table { name: "By question", columns: columns(&headers), rows: questions.into_iter().map(row).collect() }
}

/// The commonest wrong responses to one question, a line each, with how often each was given.
fn wrong_responses<'a>(answers: impl Iterator<Item = &'a QuestionResult>) -> String {
    let mut counts = BTreeMap::<String, (String, u64)>::new();
    for answer in answers {
        for response in answer.responses.iter().filter(|it| !it.right) {
            let text = response.parts.join("; ").split_whitespace().collect::<Vec<_>>().join(" ");
            // Pupils type one word in several cases, but choices that differ in case are different choices.
            let key = if answer.kind == Kind::Typed.name() { text.to_lowercase() } else { text.clone() };
            counts.entry(key).or_insert((text, 0)).1 += u64::from(response.count);
        }
    }
    let mut counts: Vec<_> = counts.into_values().collect();
    counts.sort_by_key(|it| std::cmp::Reverse(it.1));
    let lines: Vec<_> =
        counts.iter().take(COMMONEST).map(|(text, count)| format!("{text} ({count}×)")).collect();
    lines.join("\n")
}
