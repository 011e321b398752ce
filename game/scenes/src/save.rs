//! What is remembered about one player.

use pokelenny_pack::{Look, Preset};
use pokelenny_rules::quiz::{History, SavedRun};
use pokelenny_rules::reaper;
use serde::{Deserialize, Serialize};

use crate::settings::Settings;

pub(crate) const TABLE_ROWS: usize = 10;

/// All that is remembered about one player of one project.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Save {
    /// Empty until they give one. No other player on the device has it.
    pub(crate) name: String,
    pub(crate) settings: Settings,
    pub(crate) seen_quiz_tutorial: bool,
    pub(crate) quiz: Option<SavedRun>,
    /// Tells the saved run's row in the table from other runs' rows.
    pub(crate) quiz_number: u32,
    pub(crate) quiz_scores: Vec<Score>,
    pub(crate) reaper: ReaperSaves,
    pub(crate) reaper_scores: Vec<Score>,
    pub(crate) history: History,
    /// Permanent, through new names and new devices. A file from before there were players has none.
    #[serde(default)]
    pub(crate) id: String,
    /// The figure that they picked.
    #[serde(default)]
    pub(crate) look: Option<Look>,
    /// Time played, in both modes.
    #[serde(default)]
    pub(crate) millis: u64,
    /// Whether any of their runs has been won.
    #[serde(default)]
    pub(crate) has_finished: bool,
    #[serde(default)]
    pub(crate) seen_duel_tutorial: bool,
}

/// One of the high-score tables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Board {
    Quiz(Preset),
    Reaper,
}

impl Save {
    /// Forgets Reaper mode's games under way, and every high score but the best.
    pub(crate) fn drop_extras(&mut self) {
        (self.reaper.timed, self.reaper.practice) = (None, None);
        self.quiz_scores.truncate(1);
        self.reaper_scores.truncate(1);
    }

    /// Their rows of `board`, the best first.
    pub(crate) fn scores(&self, board: Board) -> impl Iterator<Item = &Score> {
        let (table, preset) = match board {
            Board::Quiz(preset) => (&self.quiz_scores, preset),
            Board::Reaper => (&self.reaper_scores, Preset::default()),
        };
        table.iter().filter(move |row| row.preset.unwrap_or_default() == preset)
    }
}

/// Reaper mode's games under way. Practice has a place of its own, so that it never costs a timed game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ReaperSaves {
    pub(crate) timed: Option<reaper::SavedRun>,
    pub(crate) practice: Option<reaper::SavedRun>,
    /// Who plays the timed game.
    pub(crate) name: String,
    /// Tells the timed game's row in the table from other games' rows.
    pub(crate) number: u32,
    pub(crate) seen_tutorial: bool,
}

/// A row of a high-score table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    /// Which run of its mode this was.
    pub(crate) run: u32,
    pub(crate) name: String,
    /// The level reached in the quiz; the levels cleared in Reaper mode.
    pub(crate) level: u32,
    /// XP in the quiz; damage dealt in Reaper mode.
    pub(crate) points: u64,
    /// What a quiz run was played under, if not classic.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) preset: Option<Preset>,
}

impl Score {
    /// Puts this score in `table`, in place of its run's earlier one. The highest `rank` comes first.
    pub(crate) fn enter<K: Ord>(self, table: &mut Vec<Self>, rank: impl Fn(&Self) -> K) {
        let preset = self.preset;
        table.retain(|row| row.run != self.run);
        table.push(self);
        table.sort_by_key(|row| std::cmp::Reverse(rank(row)));
        let mut rows = 0;
        table.retain(|row| {
            rows += usize::from(row.preset == preset);
            row.preset != preset || rows <= TABLE_ROWS
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_preset_keeps_its_best_ten_and_one_row_a_run() {
        let mut table = Vec::new();
        let mut enter = |run, points, preset| {
            Score { run, name: String::new(), level: 1, points, preset }.enter(&mut table, |row| row.points);
        };
        (0..12).for_each(|run| enter(run, u64::from(run) + 1, None));
        enter(5, 99, None);
        enter(12, 0, Some(Preset::Classroom));
        assert_eq!(Vec::from_iter(table.iter().map(|row| row.run)), [5, 11, 10, 9, 8, 7, 6, 4, 3, 2, 12]);
    }
}
