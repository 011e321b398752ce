//! The quiz run: one life across a column of maps.

mod bot;
mod command;
mod direction;
mod encounter;
mod flow;
mod history;
mod round;
mod run;
mod save;
mod walk;

pub use bot::{Summary, simulate, simulate_traced};
pub use command::{Command, Event, Outcome, Phase, Refusal, Reward};
pub use direction::Direction;
pub use history::{History, OpponentRecord, QuestionRecord, Statistics};
pub use round::{Encounter, Round};
pub use run::Run;
pub use save::SavedRun;
