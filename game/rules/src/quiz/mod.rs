//! The quiz run: one life across a column of maps.

mod answer;
mod bot;
mod command;
mod direction;
mod encounter;
mod flow;
mod history;
mod results;
mod round;
mod run;
mod save;
mod tasks;
mod walk;

pub use bot::{Summary, simulate, simulate_traced};
pub use command::{ALMOST, Action, Command, Event, Outcome, Phase, Refusal, Reward};
pub use direction::Direction;
pub use history::{History, OpponentRecord, QuestionRecord, Statistics};
pub use round::{Encounter, Miss, Round};
pub use run::Run;
pub use save::SavedRun;
