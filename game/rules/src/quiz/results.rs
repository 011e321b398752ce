//! What a player hands in.

use pokelenny_pack::{QuestionResult, Results};

use super::Run;

impl Run {
    /// The player's record of every question that they have answered, in this run or any other.
    pub fn results(&self) -> Results {
        let ledger = self.history.ledgers.get(&self.name);
        let mut questions = Vec::new();
        for (map, opponent) in self.pack.opponents() {
            for question in &opponent.questions {
                let record = self.history.question(&self.name, &question.id);
                if record.attempts > 0 {
                    let mut result = QuestionResult::new(question, opponent, record.attempts, record.misses);
                    result.responses =
                        ledger.and_then(|it| it.responses.get(&question.id)).cloned().unwrap_or_default();
                    result.latest = ledger.and_then(|it| it.latest(&question.id));
                    if result.topic.is_empty() {
                        result.topic.clone_from(&self.pack.maps[map].name);
                    }
                    questions.push(result);
                }
            }
        }
        let xp = self.xp.try_into().unwrap_or(u32::MAX);
        let mut results = Results::new(&self.pack, &self.name, self.level, xp, questions);
        results.player_id = ledger.map(|it| it.id.clone()).unwrap_or_default();
        results
    }
}
