//! The leaderboard, and the goal that the class reaches together.

use std::cmp::Reverse;
use std::collections::HashMap;

use pokelenny_pack::Progress;
use serde::Serialize;

const PLACES: usize = 10;
/// Unless the teacher sets a goal, it is four fifths of the questions for each player, up to about a lesson's worth.
const QUESTIONS_IN_A_LESSON: usize = 40;

/// What everybody may see.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Board {
    pub(crate) players: usize,
    /// The different questions that each player has answered rightly, added up.
    pub(crate) solved: u64,
    pub(crate) goal: u64,
    /// Empty while the teacher has the leaderboard off.
    pub(crate) quiz: Vec<Standing>,
    pub(crate) reaper: Vec<Standing>,
    /// Each player's place in the quiz and in Reaper mode, by their number.
    #[serde(skip)]
    pub(crate) places: [HashMap<i64, usize>; 2],
}

#[derive(Clone, Serialize)]
pub(crate) struct Standing {
    /// Equal scores share one.
    pub(crate) place: usize,
    pub(crate) name: String,
    /// The XP of the best run, or the levels cleared in Reaper mode.
    pub(crate) score: u32,
}

pub(crate) struct Entrant<'a> {
    pub(crate) number: i64,
    pub(crate) name: &'a str,
    pub(crate) progress: Progress,
    pub(crate) solved: usize,
}

impl Board {
    pub(crate) fn new(entrants: &[Entrant], questions: usize, goal: Option<u32>, is_shown: bool) -> Self {
        let usual = entrants.len().max(1) * (questions.min(QUESTIONS_IN_A_LESSON) * 4).div_ceil(5);
        let ranked = if is_shown { entrants } else { &[] };
        let (quiz, in_quiz) = rank(ranked, |it| (it.best_xp, 0));
        let (reaper, in_reaper) = rank(ranked, |it| (it.reaper_levels, it.reaper_damage));
        Self {
            players: entrants.len(),
            solved: entrants.iter().map(|it| it.solved as u64).sum(),
            goal: goal.map_or(usual as u64, u64::from).max(1),
            quiz,
            reaper,
            places: [in_quiz, in_reaper],
        }
    }
}

/// The best, and everybody's place. `score` gives what is shown, and what breaks a tie.
fn rank(entrants: &[Entrant], score: fn(&Progress) -> (u32, u64)) -> (Vec<Standing>, HashMap<i64, usize>) {
    let mut order: Vec<_> =
        entrants.iter().map(|it| (score(&it.progress), it)).filter(|it| it.0.0 > 0).collect();
    order.sort_by_key(|it| (Reverse(it.0), it.1.number));
    let place = |score| order.partition_point(|it| it.0 > score) + 1;
    let best = order.iter().take(PLACES);
    let best =
        best.map(|&(score, it)| Standing { place: place(score), name: it.name.to_owned(), score: score.0 });
    (best.collect(), order.iter().map(|&(score, it)| (it.number, place(score))).collect())
}
