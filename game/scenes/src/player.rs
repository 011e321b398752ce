//! The current player, as a [`Host`](crate::Host) sees them.

use pokelenny_pack::{Progress, Question, Response, Results};
use pokelenny_rules::quiz::Run;

use crate::roster;
use crate::save::Save;

/// Who is playing, on a platform that knows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Identity {
    /// Their permanent id.
    pub id: String,
    /// Their name.
    pub name: String,
    /// What [`Player::to_bytes`] gave, on any device. It is used unless this one has seen them play for longer.
    pub save: Option<Vec<u8>>,
}

impl Identity {
    /// Somebody who brings no save.
    pub fn new(id: impl Into<String>, name: impl Into<String>) -> Self {
        Self { id: id.into(), name: name.into(), save: None }
    }
}

/// A response that has just been graded.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer<'a> {
    /// What was asked.
    pub question: &'a Question,
    /// What was given.
    pub response: &'a Response,
    /// The same in plain text, as a results file has it.
    pub parts: Vec<String>,
    /// Whether it was right.
    pub is_right: bool,
}

/// The current player. Nothing is worked out until it is asked for.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub(crate) save: &'a Save,
    pub(crate) run: &'a Run,
}

impl Player<'_> {
    /// Their permanent id.
    pub fn id(&self) -> &str {
        &self.save.id
    }

    /// Their name.
    pub fn name(&self) -> &str {
        &self.save.name
    }

    /// How far they have come, over all their runs.
    pub fn progress(&self) -> Progress {
        let (save, mut progress) = (self.save, Progress::default());
        let narrow = |number: u64| number.try_into().unwrap_or(u32::MAX);
        let best = save.quiz_scores.iter().map(|row| (narrow(row.points), row.level)).max();
        (progress.best_xp, progress.best_level) = best.unwrap_or((0, 1));
        (progress.finished, progress.seconds) = (save.has_finished, narrow(save.millis / 1_000));
        progress.map = self.run.map() as u32 + 1;
        (progress.reaper_levels, progress.reaper_damage) =
            save.reaper_scores.first().map_or((0, 0), |row| (row.level, row.points));
        progress
    }

    /// What they would hand in.
    pub fn results(&self) -> Results {
        let mut results = self.run.results();
        (results.player_id, results.progress) = (self.save.id.clone(), Some(self.progress()));
        results
    }

    /// All that is saved of them, as the file that carries them to another device.
    pub fn to_bytes(&self) -> Vec<u8> {
        roster::to_bytes(Some(&self.run.pack().id), self.save, &[])
    }
}
