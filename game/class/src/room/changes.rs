//! What the teacher can change.

use std::sync::Arc;

use serde::Deserialize;

use super::joining::tidy_name;
use super::state::Room;
use crate::database::Json;
use crate::game::Game;
use crate::refusal::Refusal;

/// Players go by their number.
#[derive(Deserialize)]
#[serde(tag = "change", rename_all = "snake_case")]
pub(crate) enum Change {
    Rename {
        player: i64,
        name: String,
    },
    Merge {
        player: i64,
        into: i64,
    },
    Remove {
        player: i64,
    },
    Joining {
        on: bool,
    },
    Board {
        on: bool,
    },
    /// With no number, the usual goal.
    Goal {
        goal: Option<u32>,
    },
    /// Every player, with all that is theirs.
    Delete,
}

impl Room {
    pub(crate) fn change(&mut self, change: Change) -> Result<(), Refusal> {
        self.needs_scrubbing = true;
        match change {
            Change::Rename { player, name } => {
                let (index, name) = (self.index_of(player)?, tidy_name(&name)?);
                self.database.run("UPDATE players SET name = ? WHERE number = ?", (&name, player))?;
                self.class.rename(index, &name);
            }
            Change::Merge { player, into } => self.merge(player, into)?,
            Change::Remove { player } => self.remove(player)?,
            Change::Joining { on } => self.settings.is_open = on,
            Change::Board { on } => self.settings.shows_board = on,
            Change::Goal { goal } => self.settings.goal = goal,
            Change::Delete => {
                self.database.batch("DELETE FROM players; DELETE FROM questions")?;
                self.reload()?;
            }
        }
        let settings = (self.settings.is_open, self.settings.shows_board, self.settings.goal);
        self.database.run("UPDATE class SET is_open = ?, shows_board = ?, goal = ?", settings)?;
        self.touch();
        Ok(())
    }

    /// Serves a corrected game from now on, and grades the past by it.
    pub(crate) fn replace_game(&mut self, game: Arc<Game>) -> Result<(), Refusal> {
        if game.pack.id != self.game.pack.id {
            return Err(Refusal::BadGame(
                "That is now another project. Start a new server for it.".to_owned(),
            ));
        }
        self.game = game;
        Ok(self.reload()?)
    }

    fn index_of(&self, number: i64) -> Result<usize, Refusal> {
        let gone = || Refusal::Malformed("That player is no longer in the class.".to_owned());
        self.pupils.get(&number).map(|it| it.presence.index).ok_or_else(gone)
    }

    /// The devices of both play on as one, whose answers are in the order in which they arrived.
    fn merge(&mut self, other: i64, kept: i64) -> Result<(), Refusal> {
        let (from, into) = (self.index_of(other)?, self.index_of(kept)?);
        if other == kept {
            return Err(Refusal::Malformed("Choose two different players.".to_owned()));
        }
        self.class.merge(into, from);
        let both = self.class.player(into).ok_or(Refusal::UnknownPlayer)?;
        let update = "UPDATE players SET level = ?3, xp = ?4, progress = ?5,
            joined = (SELECT min(joined) FROM players WHERE number IN (?1, ?2)) WHERE number = ?1";
        self.database.run(update, (kept, other, both.level, both.xp, both.progress.map(Json)))?;
        for statement in [
            "UPDATE answers SET player = ?1 WHERE player = ?2",
            "UPDATE devices SET player = ?1 WHERE player = ?2",
            "REPLACE INTO saves SELECT ?1, answers, save FROM saves WHERE player IN (?1, ?2) ORDER BY answers DESC LIMIT 1",
            "DELETE FROM players WHERE number = ?2 AND number != ?1",
        ] {
            self.database.run(statement, (kept, other))?;
        }
        Ok(self.read_players()?)
    }
}
