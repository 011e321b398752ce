//! What a class's answers say: what to teach again, who needs help, and which keys look wrong.
//!
//! A [`Class`] holds the answers, whether they came as files or one by one. An [`Analysis`] is a function of it, and
//! [`html`] shows one. Nothing here opens a file, a window or a socket.

mod advice;
mod analysis;
mod asked;
mod class;
mod figures;
pub mod html;
mod mend;
mod namesakes;
mod record;
mod tally;
mod wording;

pub use advice::{Advice, Doubt, Lesson, Struggle};
pub use analysis::Analysis;
pub use class::{Class, Player};
pub use figures::{Answer, Mark, PlayerFigures, QuestionFigures, Score, TopicFigures};
pub use mend::accepting;
pub use wording::percent;
