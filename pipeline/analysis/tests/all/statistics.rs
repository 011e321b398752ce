//! The figures, against the same worked out from the plain list of answers by the textbook's formulas.

use pokelenny_analysis::{Analysis, Mark, Score};

use crate::simulated::{self, CHOICES};

fn counts<'a>(cells: impl Iterator<Item = &'a Vec<usize>>) -> [u64; 5] {
    let cells: Vec<_> = cells.filter(|it| !it.is_empty()).collect();
    let given = || cells.iter().copied().flatten();
    let first = cells.iter().filter(|it| it[0] == 0).count();
    let last = cells.iter().filter(|it| it.last() == Some(&0)).count();
    [cells.len(), first, last, given().count(), given().filter(|&&it| it != 0).count()].map(|it| it as u64)
}

fn fields(it: Score) -> [u64; 5] {
    [it.answered.into(), it.right_first.into(), it.right_in_the_end.into(), it.attempts, it.misses]
}

fn pearson(points: &[(f64, f64)]) -> f64 {
    let sum = |term: fn(&(f64, f64)) -> f64| points.iter().map(term).sum::<f64>();
    let (n, x, y) = (points.len() as f64, sum(|it| it.0), sum(|it| it.1));
    let spreads = (n * sum(|it| it.0 * it.0) - x * x) * (n * sum(|it| it.1 * it.1) - y * y);
    (n * sum(|it| it.0 * it.1) - x * y) / spreads.sqrt()
}

#[test]
fn every_count_agrees() {
    for seed in 0..10 {
        let simulated = simulated::class(seed, 25, &[0; 30]);
        let (analysis, rows) = (Analysis::of(&simulated.class), &simulated.answers);
        assert_eq!(fields(analysis.score), counts(rows.iter().flatten()));
        for (player, row) in analysis.players.iter().zip(rows) {
            assert_eq!(fields(player.score), counts(row.iter()));
            for (score, cells) in player.by_topic.iter().zip(row.chunks(10)) {
                assert_eq!(fields(*score), counts(cells.iter()));
            }
            let mark = |cell: &Vec<usize>| match cell[..] {
                [] => Mark::Unseen,
                [0] => Mark::Right,
                [.., 0] => Mark::Learnt,
                _ => Mark::Wrong,
            };
            assert_eq!(player.marks, Vec::from_iter(row.iter().map(mark)));
        }
        for (index, topic) in analysis.topics.iter().enumerate() {
            assert_eq!(fields(topic.score), counts(rows.iter().flat_map(|it| &it[index * 10..][..10])));
        }
        for (index, question) in analysis.questions.iter().enumerate() {
            let cells = || rows.iter().map(|it| &it[index]);
            assert_eq!(fields(question.score), counts(cells()));
            for (choice, text) in CHOICES.iter().enumerate() {
                let found = question.answers.iter().find(|it| it.text == *text);
                let first = cells().filter(|it| it.first() == Some(&choice)).count() as u32;
                let times = cells().flatten().filter(|&&it| it == choice).count() as u64;
                assert_eq!(found.map_or((0, 0), |it| (it.first_tries, it.times)), (first, times));
            }
        }
    }
}

#[test]
fn discrimination_is_the_correlation_with_the_other_questions() {
    let simulated = simulated::class(1, 30, &[0; 40]);
    for (index, question) in Analysis::of(&simulated.class).questions.iter().enumerate() {
        let point = |row: &Vec<Vec<usize>>| {
            let [answered, right, ..] = counts(row[..index].iter().chain(&row[index + 1..]));
            Some((f64::from(u8::from(*row[index].first()? == 0)), right as f64 / answered as f64))
        };
        let expected = pearson(&Vec::from_iter(simulated.answers.iter().filter_map(point)));
        match question.discrimination {
            Some(found) => assert!((found - expected).abs() < 1e-9, "{found} is not {expected}"),
            None => assert!(!expected.is_finite()),
        }
    }
}

#[test]
fn nine_players_are_too_few_to_correlate() {
    let analysis = Analysis::of(&simulated::class(1, 9, &[0; 20]).class);
    assert!(analysis.questions.iter().all(|it| it.discrimination.is_none()));
}
