//! What goes into a run, and what comes out.

use pokelenny_pack::reaper::Upgrade;
use serde::{Deserialize, Serialize};

use super::{Clash, Flaw};

/// How a run is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Against the clock, for a score.
    Timed,
    /// With no timer, no time multiplier and no score.
    Practice,
}

/// What a run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// [`Command::Deal`]: a turn is about to begin, or is paused.
    Ready,
    /// Expressions, time, a strike or a pause.
    Solving,
    /// Purchases, or [`Command::NextLevel`].
    Shop,
    /// Nothing: the player has no HP left.
    GameOver,
}

/// Something that a player, a bot or the clock does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command<'a> {
    /// Draws a target and operands, and starts or restarts the timer.
    Deal,
    /// Lets this many milliseconds pass.
    Elapse(u32),
    /// Offers a line as an expression.
    Submit(&'a str),
    /// Ends the turn early.
    Strike,
    /// Takes the deal away, and keeps the time left and the points so far. Under strict rules the next deal's
    /// points do not add to those: the higher count.
    Pause,
    /// Buys an upgrade.
    Buy(Upgrade),
    /// Leaves the shop.
    NextLevel,
}

/// What a command did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// There is a new deal.
    Dealt,
    /// Time passed, and some is left.
    Elapsed,
    /// An expression counts.
    Accepted {
        /// What it earned.
        points: u32,
        /// Whether it is the one that lost the bonus.
        broke_condition: bool,
    },
    /// The turn ended, by a strike or because time ran out.
    Clashed(Box<Clash>),
    /// The deal is gone.
    Paused,
    /// An upgrade was paid for and applied.
    Bought(Upgrade),
    /// The next enemy has come.
    LevelBegan,
}

/// Why a command changed nothing. The text is for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The command belongs to another phase.
    #[error("Not now")]
    WrongPhase,
    /// The line earns nothing.
    #[error(transparent)]
    Flawed(#[from] Flaw),
    /// The upgrade costs this many more coins than the player has.
    #[error("You need {0} more to afford that")]
    Short(u64),
    /// The upgrade would do nothing: Luck at 100%, or time where there is no timer.
    #[error("That would do nothing for you")]
    Useless,
}
