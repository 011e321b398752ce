//! What a player can do, and what comes of it.

use pokelenny_pack::Response;
use serde::{Deserialize, Serialize};

use super::Direction;

/// What the player is told of [`Event::Almost`].
pub const ALMOST: &str = "Almost: check the spelling";

/// Anything that a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Give this response to the question.
    Respond(Response),
    /// Keep this response, finished or not, so that a save resumes with it.
    Draft(Response),
    /// Do something that carries no response.
    Command(Command),
}

/// Something that a player does with one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Walk one tile.
    Step(Direction),
    /// Accept the challenge of the opponent, boss or duellist on the next tile.
    Challenge(Direction),
    /// Respond to a single choice with the one that is shown at this position.
    Answer(usize),
    /// Dismiss feedback, a result or a modal.
    Proceed,
    /// Read the sign, or hear the guide, on the next tile.
    Read(Direction),
    /// As [`Challenge`](Self::Challenge), but a duel has no clock, and so no bonus for striking early.
    ChallengeUntimed(Direction),
}

/// What a command brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player moved within the map.
    Moved,
    /// The player moved into a neighbouring map.
    Crossed,
    /// An encounter began.
    Encounter,
    /// A question was answered.
    Answered {
        /// Whether the response was right.
        correct: bool,
        /// Whether it was the bonus question.
        bonus: bool,
        /// The XP and HP gained.
        reward: Reward,
    },
    /// Play moved on to this phase.
    Entered(Phase),
    /// A draft was kept.
    Drafted,
    /// The response is off only in its spelling. The question stays for one more try, at no cost.
    Almost,
    /// The sign or guide with this index on the current map was read.
    Read(usize),
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The command does not belong to the current phase.
    #[error("Not now")]
    NotNow,
    /// The tile is blocked, or past an edge that is no crossing.
    #[error("The way is blocked")]
    Wall,
    /// This opponent of the current map stands there.
    #[error("Somebody stands there")]
    Occupied(usize),
    /// The crossing leads to a map that is not open.
    #[error("Area locked — Level Up to continue")]
    Locked,
    /// No undefeated opponent stands there.
    #[error("Nobody stands there")]
    Nobody,
    /// The response uses something that the question does not offer.
    #[error("There is no such choice")]
    NoSuchChoice,
    /// Some of the response is missing.
    #[error("Finish your answer first")]
    Unfinished,
    /// A number was asked for.
    #[error("Type a number, such as 12, -0.5 or 3/4")]
    NotANumber,
    /// The text is longer than any answer can be.
    #[error("That is too long for an answer")]
    TooLong,
    /// This thing of the current map stands there.
    #[error("Something stands there")]
    Thing(usize),
    /// The crossing is held by this map's boss.
    #[error("The boss holds this gate")]
    Guarded,
    /// The boss waits until this many more opponents of its map are defeated.
    #[error("Defeat {0} more on this map first")]
    TooSoon(usize),
}

/// What the run waits for. Every pause is a phase, so a save resumes on the very same screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// The player may step or challenge.
    Walking,
    /// A question waits for its answer.
    Asking,
    /// The right answer is showing.
    Feedback,
    /// The encounter is over and paid.
    Result(Outcome),
    /// Nobody is left on the open maps, and XP was topped up by this much.
    Cleared(u64),
    /// A level was reached.
    LevelUp,
    /// The goal was met. The player may play on.
    Victory,
    /// HP is gone. No command is accepted.
    GameOver,
    /// HP ran out under a preset that forgives it, and the player is back at the map's entrance.
    Fallen,
    /// A calculator duel takes [its own commands](super::Run::fight), until it is decided.
    Duel,
    /// The duel is over and paid.
    Duelled(Outcome),
}

/// How an encounter ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the opponent leaves the world.
    pub defeated: bool,
    /// Whether it was a Perfect Kill.
    pub perfect: bool,
    /// What the Perfect Kill paid, or the duel.
    pub reward: Reward,
}

/// XP and HP, on offer or gained.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reward {
    /// XP.
    pub xp: u64,
    /// HP.
    pub hp: u32,
}
