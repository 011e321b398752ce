//! The tables of a report. Scripts read the first two by position, so a new column goes at the end.

use std::cmp::Reverse;

use pokelenny_analysis::{Analysis, PlayerFigures, QuestionFigures, Score};
use pokelenny_banks::table::{Cell, Table};
use pokelenny_files::wording::excerpt;

/// The wrong responses that are shown for a question.
const COMMONEST: usize = 12;
/// The topics, and the questions, that have a column. A worksheet has 16,384 columns.
const MOST_COLUMNS: usize = 8_000;

/// For CSV, which has always had two tables: the others stand beside them, as more columns.
pub(super) fn two(analysis: &Analysis) -> [Table; 2] {
    let mut players = by_player(analysis);
    for more in [players_by_topic(analysis), grid(analysis)] {
        players.columns.extend(more.columns.into_iter().skip(1));
        players.rows.iter_mut().zip(more.rows).for_each(|(row, more)| row.extend(more.into_iter().skip(1)));
    }
    [players, by_question(analysis)]
}

pub(super) fn all(analysis: &Analysis) -> [Table; 6] {
    [by_player, by_question, what_to_do, by_topic, players_by_topic, grid].map(|table| table(analysis))
}

/// A table with a row for each of `things`. `columns` are headers and widths.
fn table<T, const N: usize>(
    name: &'static str,
    columns: [(&str, u16); N],
    things: impl IntoIterator<Item = T>,
    row: impl Fn(T) -> [Cell; N],
) -> Table {
    let columns = columns.map(|(header, width)| (header.to_owned(), width)).into();
    Table { name, columns, rows: things.into_iter().map(|it| row(it).into()).collect() }
}

fn text(text: impl Into<String>) -> Cell {
    Cell::Text(text.into())
}

fn or_blank(cell: Option<Cell>) -> Cell {
    cell.unwrap_or_else(|| text(""))
}

fn share(share: Option<f64>) -> Cell {
    or_blank(share.map(Cell::Share))
}

/// The share of all attempts that missed.
fn missed(score: Score) -> Option<f64> {
    (score.attempts > 0).then(|| score.misses as f64 / score.attempts as f64)
}

fn by_player(analysis: &Analysis) -> Table {
    #[rustfmt::skip]
    let columns = [
        ("Player", 28), ("Level", 8), ("XP", 8), ("Questions", 11), ("Attempts", 11), ("Misses", 9), ("Right", 8),
        ("Right at first try", 16), ("Right in the end", 16), ("Finished", 10), ("Best level", 11), ("Best XP", 9),
        ("Minutes", 9), ("Needs help", 60), ("Id", 18),
    ];
    table("By player", columns, analysis.players.iter().enumerate(), |(index, player)| {
        let (score, (best_level, best_xp)) = (player.score, player.best_run());
        let struggle = analysis.advice.need_help.iter().find(|it| it.player == index);
        [
            text(&player.name),
            Cell::Count(player.level.into()),
            Cell::Count(player.xp.into()),
            Cell::Count(score.answered.into()),
            Cell::Count(score.attempts),
            Cell::Count(score.misses),
            share(missed(score).map(|it| 1.0 - it)),
            share(score.first_try()),
            share(score.in_the_end()),
            or_blank(player.progress.map(|it| text(if it.finished { "yes" } else { "no" }))),
            Cell::Count(best_level.into()),
            Cell::Count(best_xp.into()),
            or_blank(player.progress.map(|it| Cell::Count(it.seconds.div_ceil(60).into()))),
            or_blank(struggle.map(|it| text(it.reason(analysis)))),
            text(&player.id),
        ]
    })
}

fn by_question(analysis: &Analysis) -> Table {
    #[rustfmt::skip]
    let columns = [
        ("Question", 60), ("Opponent", 22), ("Players", 9), ("Attempts", 11), ("Misses", 9), ("Missed", 9),
        ("Missed by", 40), ("Id", 22), ("Commonest wrong answers", 50), ("Kind", 10), ("Topic", 22), ("Number", 9),
        ("Key", 30), ("Right at first try", 16), ("Right in the end", 16), ("Discrimination", 15),
        ("Topic at first try", 17), ("To do", 14),
    ];
    let mut missed_by = vec![Vec::new(); analysis.questions.len()];
    for player in &analysis.players {
        player.missed.iter().for_each(|&it| missed_by[it].push(player.name.as_str()));
    }
    let mut questions: Vec<_> = analysis.questions.iter().enumerate().collect();
    let rate = |it: &QuestionFigures| missed(it.score).unwrap_or_default();
    questions.sort_by(|(_, a), (_, b)| {
        rate(b).total_cmp(&rate(a)).then(b.score.misses.cmp(&a.score.misses)).then(a.id.cmp(&b.id))
    });
    table("By question", columns, questions, |(index, question)| {
        let (score, advice) = (question.score, &analysis.advice);
        let mut wrong: Vec<_> = question.answers.iter().filter(|it| !it.right).collect();
        wrong.sort_by_key(|it| Reverse(it.times));
        let wrong = wrong.iter().take(COMMONEST);
        let topic = analysis.topics.iter().find(|it| it.name == question.topic);
        let is_lesson = advice.teach_again.iter().any(|it| it.questions.contains(&index));
        [
            text(&question.prompt),
            text(&question.opponent),
            Cell::Count(score.answered.into()),
            Cell::Count(score.attempts),
            Cell::Count(score.misses),
            share(missed(score)),
            text(missed_by[index].join(", ")),
            text(&question.id),
            text(Vec::from_iter(wrong.map(|it| format!("{} ({}×)", it.text, it.times))).join("\n")),
            text(&question.kind),
            text(&question.topic),
            Cell::Count(index as u64 + 1),
            text(question.key.join("; ")),
            share(score.first_try()),
            share(score.in_the_end()),
            or_blank(question.discrimination.map(Cell::Decimal)),
            share(topic.and_then(|it| it.score.first_try())),
            or_blank(advice.doubts(index).then(|| text(CHECK)).or(is_lesson.then(|| text(TEACH)))),
        ]
    })
}

const CHECK: &str = "Check the key";
const TEACH: &str = "Teach again";

fn what_to_do(analysis: &Analysis) -> Table {
    let (advice, questions) = (&analysis.advice, &analysis.questions);
    let doubts =
        advice.doubtful_keys.iter().map(|it| (CHECK, &questions[it.question].prompt, it.reason(analysis)));
    let lessons = advice.teach_again.iter().flat_map(|lesson| {
        let share = pokelenny_analysis::percent(Some(lesson.first_try));
        let topic = lesson.topic.iter().map(move |it| (TEACH, it, format!("{share} right at first try.")));
        topic
            .chain(lesson.questions.iter().map(|&it| (TEACH, &questions[it].prompt, questions[it].verdict())))
    });
    let help =
        advice.need_help.iter().map(|it| ("Help", &analysis.players[it.player].name, it.reason(analysis)));
    let columns = [("To do", 16), ("What or whom", 60), ("Why", 70)];
    table("What to do", columns, doubts.chain(lessons).chain(help), |it| [text(it.0), text(it.1), text(it.2)])
}

fn by_topic(analysis: &Analysis) -> Table {
    let columns = [("Topic", 40), ("Questions", 11), ("Right at first try", 16), ("Right in the end", 16)];
    table("By topic", columns, &analysis.topics, |it| {
        [
            text(&it.name),
            Cell::Count(it.questions as u64),
            share(it.score.first_try()),
            share(it.score.in_the_end()),
        ]
    })
}

/// A row for each player, under `headers`. Each begins with a word, so that no spreadsheet takes it for a formula.
fn across(
    name: &'static str,
    analysis: &Analysis,
    headers: impl Iterator<Item = (String, u16)>,
    cell: impl Fn(&PlayerFigures, usize) -> Cell,
) -> Table {
    let columns: Vec<_> = [("Player".to_owned(), 28)].into_iter().chain(headers.take(MOST_COLUMNS)).collect();
    let row = |player: &PlayerFigures| {
        [text(&player.name)].into_iter().chain((0..columns.len() - 1).map(|it| cell(player, it))).collect()
    };
    Table { name, rows: analysis.players.iter().map(row).collect(), columns }
}

fn players_by_topic(analysis: &Analysis) -> Table {
    let headers = analysis.topics.iter().map(|it| (format!("First try: {}", excerpt(&it.name, 80)), 24));
    across("Players by topic", analysis, headers, |player, topic| share(player.by_topic[topic].first_try()))
}

fn grid(analysis: &Analysis) -> Table {
    let headers = (1..=analysis.questions.len()).map(|number| (format!("Q{number}"), 6));
    across("Players by questions", analysis, headers, |player, question| {
        text(player.marks[question].symbol())
    })
}
