//! What the editor needs of the computer that it runs on.

pub(crate) mod keyboard;
mod seam;
mod worker;

pub use seam::{Chooser, FileRequest, Pasted, Platform, Step, Wanted};
pub(crate) use worker::{Job, Worker};
