//! The editor as a whole: the start screen or a workspace, and the dialogs over them.

mod dialogs;
mod editor;
mod errands;
mod exchange;
mod gesture;
mod hand_out;
mod help;
mod hosting;
mod keeping;
mod message;
mod opening;
mod recent;
mod report;
mod start;
mod top_bar;
mod workspace;

pub use editor::Editor;
pub(crate) use hand_out::PlayTest;
