//! What a teacher should do about the figures.

use serde::Serialize;

use crate::figures::{PlayerFigures, QuestionFigures, Score, TopicFigures};
use crate::tally::FirstTry;

/// How many things to teach again, and how many questions to name for a topic.
const LESSONS: usize = 3;
/// What is right at first try this often needs no teaching again.
const SECURE: f64 = 0.7;
/// A player needs help below this share, or when this far behind the class on the same questions.
const STRUGGLING: f64 = 0.5;
const BEHIND: f64 = 0.2;
/// Fewer answers than this say too little about a player.
const ANSWERS_TO_JUDGE: u32 = 5;
/// Fewer players than this cannot be split into strong and weak.
const PLAYERS_TO_DOUBT: usize = 6;

/// What to do next. Indices are into the analysis's own lists.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// At most three, the most pressing first.
    pub teach_again: Vec<Lesson>,
    /// The weakest first.
    pub need_help: Vec<Struggle>,
    /// Questions whose key is probably wrong. They count for neither of the lists above.
    pub doubtful_keys: Vec<Doubt>,
}

/// A topic or a single question that the class has not mastered.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Lesson {
    /// The topic's name, if the whole topic is weak.
    pub topic: Option<String>,
    /// The share right at first try.
    pub first_try: f64,
    /// Its hardest questions, hardest first. There is at least one.
    pub questions: Vec<usize>,
}

/// A player who needs help.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Struggle {
    /// Who it is.
    pub player: usize,
    /// Their share right at first try.
    pub first_try: f64,
    /// The class's share on the same questions.
    pub class_first_try: f64,
    /// Where to start, if the game has several topics.
    pub weakest_topic: Option<usize>,
}

/// A question on which the strongest players agree on an answer that is marked wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Doubt {
    /// Which question it is.
    pub question: usize,
    /// The index of that answer among the question's.
    pub answer: usize,
    /// How many of the strongest gave it at their first try.
    pub agreeing: usize,
    /// How many the strongest are: the better half of those who answered.
    pub strongest: usize,
}

impl Doubt {
    /// The doubt about the question with this index, if there is one.
    ///
    /// A misconception also makes one wrong answer popular, but less so among the strong than among the weak.
    pub(crate) fn about(question: usize, figures: &QuestionFigures, tries: &[FirstTry]) -> Option<Self> {
        let mut tries: Vec<_> = tries.iter().filter(|it| it.answer.is_some()).collect();
        if tries.len() < PLAYERS_TO_DOUBT {
            return None;
        }
        tries.sort_by(|a, b| b.strength.total_cmp(&a.strength));
        let (strong, weak) = tries.split_at(tries.len().div_ceil(2));
        let mut votes = vec![0; figures.answers.len()];
        strong.iter().filter(|it| !it.right).filter_map(|it| it.answer).for_each(|it| votes[it] += 1);
        let (answer, agreeing) = votes.into_iter().enumerate().max_by_key(|it| it.1)?;
        let keyed = strong.iter().filter(|it| it.right).count();
        let among_weak = weak.iter().filter(|it| it.answer == Some(answer)).count();
        let is_agreed = 2 * agreeing > strong.len() && agreeing >= 3 * keyed.max(1);
        let rises_with_strength = agreeing * weak.len() >= among_weak * strong.len();
        let is_doubtful = is_agreed && (rises_with_strength || keyed == 0);
        is_doubtful.then_some(Self { question, answer, agreeing, strongest: strong.len() })
    }
}

impl Advice {
    /// Whether the key of the question with this index is probably wrong.
    pub fn doubts(&self, question: usize) -> bool {
        self.doubtful_keys.iter().any(|it| it.question == question)
    }

    pub(crate) fn new(
        players: &[PlayerFigures],
        topics: &[TopicFigures],
        questions: &[QuestionFigures],
        doubtful_keys: Vec<Doubt>,
    ) -> Self {
        let is_trusted = |index: &usize| doubtful_keys.iter().all(|it| it.question != *index);
        let mut trusted: Vec<usize> = (0..questions.len()).filter(is_trusted).collect();
        trusted.sort_by(|&a, &b| ease(questions[a].score).total_cmp(&ease(questions[b].score)));
        let struggle = |(index, player)| struggle(index, player, questions, &trusted);
        let mut need_help: Vec<_> = players.iter().enumerate().filter_map(struggle).collect();
        need_help.sort_by(|a, b| a.first_try.total_cmp(&b.first_try));
        Self { teach_again: lessons(topics, questions, &trusted), need_help, doubtful_keys }
    }
}

/// The share right at first try, drawn towards secure where there are few answers, so that one miss tops no list.
fn ease(score: Score) -> f64 {
    (f64::from(score.right_first) + 2.0 * SECURE) / (f64::from(score.answered) + 2.0)
}

/// Weak topics, and then weak questions of the other topics. `trusted` is in order, hardest first.
fn lessons(topics: &[TopicFigures], questions: &[QuestionFigures], trusted: &[usize]) -> Vec<Lesson> {
    let is_weak = |score: Score| score.first_try().is_some_and(|it| it < SECURE);
    let lesson = |topic: Option<&str>, members: &[usize]| {
        let score: Score = members.iter().map(|&it| questions[it].score).sum();
        let hardest = members.iter().copied().filter(|&it| is_weak(questions[it].score)).take(LESSONS);
        let (topic, first_try) = (topic.map(str::to_owned), score.first_try()?);
        is_weak(score).then(|| (ease(score), Lesson { topic, first_try, questions: hardest.collect() }))
    };
    let of_topic = |topic: &TopicFigures| {
        let members: Vec<_> =
            trusted.iter().copied().filter(|&it| questions[it].topic == topic.name).collect();
        lesson(Some(&topic.name), &members).filter(|_| topics.len() > 1)
    };
    let mut lessons: Vec<_> = topics.iter().filter_map(of_topic).collect();
    lessons.sort_by(|a, b| a.0.total_cmp(&b.0));
    let is_covered =
        |index: usize| lessons.iter().any(|it| it.1.topic.as_ref() == Some(&questions[index].topic));
    let singles = trusted.iter().filter(|&&it| !is_covered(it)).filter_map(|&it| lesson(None, &[it]));
    lessons.iter().cloned().chain(singles).map(|it| it.1).take(LESSONS).collect()
}

fn struggle(
    index: usize,
    player: &PlayerFigures,
    questions: &[QuestionFigures],
    trusted: &[usize],
) -> Option<Struggle> {
    let (mut answered, mut right, mut expected) = (0, 0, 0.0);
    for &question in trusted {
        let Some(is_right) = player.marks[question].first_try() else { continue };
        answered += 1;
        right += u32::from(is_right);
        expected += questions[question].score.first_try()?;
    }
    let [first_try, class_first_try] = [right.into(), expected].map(|it: f64| it / f64::from(answered));
    let is_behind = first_try < SECURE && first_try <= class_first_try - BEHIND;
    let topics = player.by_topic.iter().enumerate().filter(|it| it.1.right_first < it.1.answered);
    let weakest = topics.min_by(|a, b| ease(*a.1).total_cmp(&ease(*b.1)));
    let weakest_topic = weakest.map(|it| it.0).filter(|_| player.by_topic.len() > 1);
    let needs_help = answered >= ANSWERS_TO_JUDGE && (first_try < STRUGGLING || is_behind);
    needs_help.then_some(Struggle { player: index, first_try, class_first_try, weakest_topic })
}
