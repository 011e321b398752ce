//! The tables of a report.

use std::collections::BTreeMap;

use pokelenny_banks::table::{Cell, Table};
use pokelenny_pack::{QuestionResult, Results};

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
        let question = answers[0].1;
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
    ];
    Table { name: "By question", columns: columns(&headers), rows: questions.into_iter().map(row).collect() }
}
