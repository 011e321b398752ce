//! What the editor needs of the computer that it runs on.

mod chore;
mod latest;
mod seam;
mod surface;
mod worker;

pub(crate) use chore::Chore;
pub(crate) use latest::Latest;
pub use seam::{Chooser, FileRequest, Keeping, Links, Pasted, Platform, Server, Step, Wanted};
pub(crate) use surface::is_character;
pub use surface::{Happening, Surface};
pub(crate) use worker::{Job, Worker};
