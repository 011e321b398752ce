//! The current player, as a [`Host`](crate::Host) sees them.

use pokelenny_pack::{Progress, Question, Response, Results};
use pokelenny_rules::quiz::Run;
use serde::{Deserialize, Serialize};

use crate::save::Save;
use crate::{bookmark, roster};

/// Who is playing, on a platform that knows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Identity {
    /// Their permanent id.
    pub id: String,
    /// Their name.
    pub name: String,
    /// That of their last [`Report`], from any device. It is used unless this one has seen them play for longer.
    pub save: Option<String>,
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

/// How the player stands, for a platform that keeps track.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    /// The level of their latest run.
    pub level: u32,
    /// The XP of their latest run.
    pub xp: u32,
    /// How far they have come, over all their runs.
    pub progress: Progress,
    /// How many answers they have given.
    pub answers: u32,
    /// The share of the opponents that they have ever defeated; 1 once they have won.
    pub done: f32,
    /// The share of the questions that they have met whose first answer was right.
    pub first_try: f32,
    /// Whether they played Reaper mode last.
    pub is_in_reaper: bool,
    /// What resumes their game, as an [`Identity`]'s save. None if it must not replace the one that the host has.
    pub save: Option<String>,
}

/// How the player's class stands.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Classroom {
    pub(crate) code: String,
    pub(crate) is_connected: bool,
    pub(crate) solved: u64,
    pub(crate) goal: u64,
    /// Both are empty while the teacher has the leaderboard off.
    pub(crate) quiz: Vec<Standing>,
    pub(crate) reaper: Vec<Standing>,
    /// The player's own, in the quiz and in Reaper mode.
    pub(crate) places: [Option<u32>; 2],
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Standing {
    pub(crate) place: u32,
    pub(crate) name: String,
    pub(crate) score: u32,
}

/// The current player. Nothing is worked out until it is asked for.
pub(crate) struct Player<'a> {
    pub(crate) save: &'a Save,
    pub(crate) run: &'a Run,
}

impl Player<'_> {
    /// How far they have come, over all their runs.
    pub(crate) fn progress(&self) -> Progress {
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
    pub(crate) fn results(&self) -> Results {
        let mut results = self.run.results();
        (results.player_id, results.progress) = (self.save.id.clone(), Some(self.progress()));
        results
    }

    /// All that is saved of them, as the file that carries them to another device.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        roster::to_bytes(Some(&self.run.pack().id), self.save, &[])
    }

    /// How they stand, with a save of at most `room` characters.
    pub(crate) fn report(&self, room: usize) -> Report {
        let (pack, history, progress) = (self.run.pack(), self.run.history(), self.progress());
        let records =
            Vec::from_iter(history.players.get(self.run.name()).into_iter().flat_map(|it| it.values()));
        let share = |part: usize, whole: usize| part as f32 / whole.max(1) as f32;
        let caught = pack.opponents().filter(|(_, it)| history.opponent(&it.id).wins > 0).count();
        Report {
            level: self.run.level(),
            xp: self.run.xp().try_into().unwrap_or(u32::MAX),
            progress,
            answers: records.iter().fold(0, |sum, it| it.attempts.saturating_add(sum)),
            // A boss, or a question to master, may still be waiting.
            done: if progress.finished { 1.0 } else { share(caught, pack.opponents().count()).min(0.99) },
            first_try: share(records.iter().filter(|it| !it.missed_first).count(), records.len()),
            is_in_reaper: false,
            save: bookmark::write(self.save, self.run, room),
        }
    }
}
