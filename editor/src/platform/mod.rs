//! What the editor needs of the computer that it runs on.

mod chore;
pub(crate) mod keyboard;
mod latest;
mod seam;
mod worker;

pub(crate) use chore::Chore;
pub(crate) use latest::Latest;
pub use seam::{Chooser, FileRequest, Links, Pasted, Platform, Server, Step, Wanted};
pub(crate) use worker::{Job, Worker};
