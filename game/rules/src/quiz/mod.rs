//! The quiz run: a journey down a column of maps.

mod answer;
mod bot;
mod bots;
mod command;
mod digest;
mod direction;
mod drawing;
mod duel;
mod encounter;
mod estimate;
mod flow;
mod history;
mod results;
mod round;
mod route;
mod run;
mod save;
mod saved_round;
mod start;
mod tasks;
mod things;
mod walk;

pub use bots::{Bots, Summary, simulate, simulate_traced};
pub use command::{ALMOST, Action, Command, Event, Outcome, Phase, Refusal, Reward};
pub use digest::Detail;
pub use direction::Direction;
pub use estimate::{Estimate, estimate};
pub use history::{History, OpponentRecord, QuestionRecord, Statistics};
pub use round::{Encounter, Miss, Round};
pub use run::Run;
pub use save::SavedRun;
