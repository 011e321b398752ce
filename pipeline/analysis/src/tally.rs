//! Counting one question's responses, and setting them against the strength of those who gave them.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::asked::Asked;
use crate::figures::{Answer, QuestionFigures, Score};
use crate::record::Record;

/// With fewer players than this, a correlation is mostly chance.
const PLAYERS_TO_CORRELATE: usize = 10;

/// One player's first try at a question.
#[derive(Clone, Copy)]
pub(crate) struct FirstTry {
    /// Their share right at first try on the other questions.
    pub(crate) strength: f64,
    pub(crate) right: bool,
    /// An index into the question's answers, if their response is known.
    pub(crate) answer: Option<usize>,
}

/// The figures of `asked`, and the first tries of those who answered something else too.
///
/// `records` has each player's record of it, with their score on all questions.
pub(crate) fn tally(asked: &Asked, records: &[(&Record, Score)]) -> (QuestionFigures, Vec<FirstTry>) {
    let (answers, answer_of) = answers(asked, records);
    let (mut score, mut tries) = (Score::default(), Vec::new());
    for (record, overall) in records {
        let own = record.score(asked);
        score += own;
        if overall.answered > 1 {
            tries.push(FirstTry {
                strength: f64::from(overall.right_first - own.right_first) / f64::from(overall.answered - 1),
                right: own.right_first > 0,
                answer: record.first().map(|it| answer_of[it]),
            });
        }
    }
    let Asked { id, prompt, opponent, kind, topic, key, .. } = asked;
    let [id, prompt, opponent, kind, topic] = [id, prompt, opponent, kind, topic].map(String::clone);
    let (key, discrimination) = (key.clone(), correlation(&tries));
    (QuestionFigures { id, prompt, opponent, kind, topic, key, score, discrimination, answers }, tries)
}

/// The answers, commonest first, and which of them each of the question's responses is.
fn answers(asked: &Asked, records: &[(&Record, Score)]) -> (Vec<Answer>, Vec<usize>) {
    let mut firsts = HashMap::new();
    let given = asked.given.iter().enumerate();
    let first_alike: Vec<usize> =
        given.map(|(index, it)| *firsts.entry(asked.identity(it)).or_insert(index)).collect();
    let mut counts = vec![(0, 0); asked.given.len()];
    for (record, _) in records {
        for &(index, count) in &record.tries {
            counts[first_alike[index as usize]].1 += u64::from(count);
        }
        if let Some(first) = record.first() {
            counts[first_alike[first]].0 += 1;
        }
    }
    let mut order: Vec<usize> = (0..counts.len()).filter(|&it| counts[it].1 > 0).collect();
    order.sort_by_key(|&it| Reverse(counts[it]));
    let mut ranks = vec![0; counts.len()];
    order.iter().enumerate().for_each(|(rank, &index)| ranks[index] = rank);
    let answer = |index: usize| {
        let (given, (first_tries, times)) = (&asked.given[index], counts[index]);
        Answer {
            text: given.text.clone(),
            parts: given.parts.clone(),
            right: given.is_right,
            first_tries,
            times,
        }
    };
    (order.into_iter().map(answer).collect(), first_alike.into_iter().map(|it| ranks[it]).collect())
}

/// The point-biserial correlation of being right with strength.
fn correlation(tries: &[FirstTry]) -> Option<f64> {
    let count = tries.len() as f64;
    let right = tries.iter().filter(|it| it.right).count() as f64;
    let mean = tries.iter().map(|it| it.strength).sum::<f64>() / count;
    let spread = (tries.iter().map(|it| (it.strength - mean).powi(2)).sum::<f64>() / count).sqrt();
    let lead = tries.iter().filter(|it| it.right).map(|it| it.strength - mean).sum::<f64>() / right;
    // Equal shares leave a spread of rounding errors.
    let varies = right > 0.0 && right < count && spread > 1e-9;
    (tries.len() >= PLAYERS_TO_CORRELATE && varies).then(|| lead / spread * (right / (count - right)).sqrt())
}
