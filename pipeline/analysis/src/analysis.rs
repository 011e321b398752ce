//! From a class's answers to its figures.

use std::collections::HashMap;

use serde::Serialize;

use crate::advice::{Advice, Doubt};
use crate::class::Class;
use crate::figures::{Mark, PlayerFigures, QuestionFigures, Score, TopicFigures};
use crate::record::Record;
use crate::tally::tally;

/// All that a report says about a class.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The game's name.
    pub title: String,
    /// What to do next.
    pub advice: Advice,
    /// Of all players on all questions.
    pub score: Score,
    /// By name.
    pub players: Vec<PlayerFigures>,
    /// Those that the questions name, in their order.
    pub topics: Vec<TopicFigures>,
    /// Those that were answered, in the game's order.
    pub questions: Vec<QuestionFigures>,
    /// A sentence for each file that could not be counted. Whoever read the files fills it in.
    pub left_out: Vec<String>,
}

/// Where one of the class's questions comes in the analysis.
#[derive(Clone, Copy, Default)]
struct Place {
    question: usize,
    topic: Option<usize>,
}

impl Analysis {
    /// The analysis of `class`.
    pub fn of(class: &Class) -> Self {
        let mut records = vec![Vec::new(); class.questions.len()];
        for player in class.players.values() {
            let overall = player.records.iter().map(|(at, it)| it.score(&class.questions[*at])).sum();
            player.records.iter().for_each(|(question, record)| records[*question].push((record, overall)));
        }
        let mut order: Vec<usize> = (0..records.len()).filter(|&it| !records[it].is_empty()).collect();
        order.sort_by_key(|&it| class.questions[it].place.unwrap_or(usize::MAX));

        let mut analysis = Self { title: class.title.clone(), ..Self::default() };
        let (mut places, mut doubts) = (vec![Place::default(); records.len()], Vec::new());
        let mut topics = HashMap::new();
        for (question, index) in order.into_iter().enumerate() {
            let (figures, tries) = tally(&class.questions[index], &records[index]);
            doubts.extend(Doubt::about(question, &figures, &tries));
            places[index] = Place { question, topic: analysis.add_question(figures, &mut topics) };
        }
        let player = |(index, name)| analysis.player(class, &places, index, name);
        analysis.players = class.roll().into_iter().map(player).collect();
        analysis.advice = Advice::new(&analysis.players, &analysis.topics, &analysis.questions, doubts);
        analysis
    }

    /// The question with this id, if anybody answered it.
    pub fn question(&self, id: &str) -> Option<&QuestionFigures> {
        self.questions.iter().find(|it| it.id == id)
    }

    /// The indices of the questions, from the least to the most often right at first try.
    pub fn hardest_first(&self) -> Vec<usize> {
        let share = |index: usize| self.questions[index].score.first_try().unwrap_or_default();
        let answered = |index: usize| self.questions[index].score.answered;
        let mut order: Vec<usize> = (0..self.questions.len()).collect();
        order.sort_by(|&a, &b| share(a).total_cmp(&share(b)).then(answered(b).cmp(&answered(a))));
        order
    }

    /// Gives the index of its topic. `topics` has those of the topics so far.
    fn add_question(
        &mut self,
        figures: QuestionFigures,
        topics: &mut HashMap<String, usize>,
    ) -> Option<usize> {
        self.score += figures.score;
        let topic = (!figures.topic.is_empty()).then(|| {
            let index = *topics.entry(figures.topic.clone()).or_insert(self.topics.len());
            if index == self.topics.len() {
                self.topics.push(TopicFigures {
                    name: figures.topic.clone(),
                    questions: 0,
                    score: Score::default(),
                });
            }
            self.topics[index].questions += 1;
            self.topics[index].score += figures.score;
            index
        });
        self.questions.push(figures);
        topic
    }

    fn player(&self, class: &Class, places: &[Place], index: usize, name: String) -> PlayerFigures {
        let player = &class.players[&index];
        let mut figures = PlayerFigures {
            index,
            id: player.id.clone(),
            name,
            level: player.level,
            xp: player.xp,
            progress: player.progress,
            score: Score::default(),
            by_topic: vec![Score::default(); self.topics.len()],
            marks: vec![Mark::Unseen; self.questions.len()],
            missed: Vec::new(),
        };
        for (question, record) in &player.records {
            let (score, place) = (record.score(&class.questions[*question]), places[*question]);
            figures.score += score;
            figures.marks[place.question] = Record::mark(score);
            figures.missed.extend((score.misses > 0).then_some(place.question));
            if let Some(topic) = place.topic {
                figures.by_topic[topic] += score;
            }
        }
        figures
    }
}
