//! Reaper mode: an endless duel fought with arithmetic.

mod bot;
mod clash;
mod command;
mod deal;
mod dealer;
mod expression;
mod fight;
mod fighter;
mod foe;
mod form;
mod fraction;
mod padding;
mod parser;
mod run;
mod save;
mod solver;
#[cfg(test)]
mod tests;
mod turn;

pub use bot::{Buying, Summary, simulate, simulate_watched};
pub use clash::{Clash, Hurt, Payout};
pub use command::{Command, Event, Mode, Phase, Refusal};
pub use deal::Deal;
pub use dealer::Rulebook;
pub use expression::Expression;
pub use foe::Foe;
pub use fraction::Fraction;
pub use parser::{Flaw, LINE_CHARS, Token, tokens};
pub use run::{Run, Score};
pub use save::SavedRun;
pub use turn::{Accepted, Turn};
