//! The figures of a player, a topic and a question.

use std::iter::Sum;
use std::ops::AddAssign;

use pokelenny_pack::Progress;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

/// How some players did on some questions. One player meeting one question counts once, however often they tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Meetings of a player and a question.
    pub answered: u32,
    /// Those whose first answer was right.
    pub right_first: u32,
    /// Those whose latest answer was right.
    pub right_in_the_end: u32,
    /// All answers, repeats included.
    pub attempts: u64,
    /// The wrong ones among them.
    pub misses: u64,
}

impl Score {
    /// The share that was right at the first try, from 0 to 1.
    pub fn first_try(&self) -> Option<f64> {
        self.share(self.right_first)
    }

    /// The share that was right at the latest try, from 0 to 1.
    pub fn in_the_end(&self) -> Option<f64> {
        self.share(self.right_in_the_end)
    }

    fn share(&self, part: u32) -> Option<f64> {
        (self.answered > 0).then(|| f64::from(part) / f64::from(self.answered))
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        self.answered += other.answered;
        self.right_first += other.right_first;
        self.right_in_the_end += other.right_in_the_end;
        self.attempts += other.attempts;
        self.misses += other.misses;
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        let mut sum = Self::default();
        scores.for_each(|it| sum += it);
        sum
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Score", 7)?;
        fields.serialize_field("answered", &self.answered)?;
        fields.serialize_field("right_first", &self.right_first)?;
        fields.serialize_field("right_in_the_end", &self.right_in_the_end)?;
        fields.serialize_field("attempts", &self.attempts)?;
        fields.serialize_field("misses", &self.misses)?;
        fields.serialize_field("first_try", &self.first_try())?;
        fields.serialize_field("in_the_end", &self.in_the_end())?;
        fields.end()
    }
}

/// A cell in the grid of players by questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Never asked.
    Unseen,
    /// Right at the first try.
    Right,
    /// Missed at first, and right in the end.
    Learnt,
    /// Missed at first, and still wrong.
    Wrong,
}

impl Mark {
    /// Whether the first try was right, if there was one.
    pub fn first_try(self) -> Option<bool> {
        (self != Self::Unseen).then_some(self == Self::Right)
    }

    /// A sign that needs no colour.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Unseen => "",
            Self::Right => "✓",
            Self::Learnt => "↗",
            Self::Wrong => "✗",
        }
    }

    /// What the sign stands for.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Unseen => "not asked",
            Self::Right => "right at first try",
            Self::Learnt => "right in the end",
            Self::Wrong => "still wrong",
        }
    }
}

/// How one player did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayerFigures {
    /// Their index in the [`Class`](crate::Class).
    #[serde(skip)]
    pub index: usize,
    /// Their permanent id; may be empty.
    pub id: String,
    /// Their name, with a number after it if an earlier player has it too.
    pub name: String,
    /// The level of their latest run.
    pub level: u32,
    /// The XP of their latest run.
    pub xp: u32,
    /// How far they have come, if that is known.
    pub progress: Option<Progress>,
    /// On all questions.
    pub score: Score,
    /// On each of the analysis's topics.
    pub by_topic: Vec<Score>,
    /// On each of the analysis's questions.
    pub marks: Vec<Mark>,
    /// The indices of the questions that they missed at any try.
    #[serde(skip)]
    pub missed: Vec<usize>,
}

/// How the class did on one topic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TopicFigures {
    /// What it is called.
    pub name: String,
    /// How many of its questions were answered.
    pub questions: usize,
    /// On all of those.
    pub score: Score,
}

/// How the class did on one question.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct QuestionFigures {
    /// Its permanent id.
    pub id: String,
    /// What it asks, in plain text.
    pub prompt: String,
    /// Who asks it.
    pub opponent: String,
    /// The name of its kind.
    pub kind: String,
    /// What it is about; may be empty.
    pub topic: String,
    /// What is right, in plain text; empty if that is not known.
    pub key: Vec<String>,
    /// Of all who answered it.
    pub score: Score,
    /// How well it tells strong players from weak, from −1 to 1: the correlation of being right at its first try
    /// with the share right on the other questions. None below 10 players, or if either is the same for all.
    pub discrimination: Option<f64>,
    /// The different responses, commonest first.
    pub answers: Vec<Answer>,
}

/// One response to a question, and how often it was given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// The response in one line. Of pairs and gaps, only the wrong ones, where the question is known.
    pub text: String,
    /// The response as a results file holds it.
    pub parts: Vec<String>,
    /// Whether it is right.
    pub right: bool,
    /// The players who gave it at their first try.
    pub first_tries: u32,
    /// How often it was given at any try.
    pub times: u64,
}
