//! The rules of PokéLenny's games: a command goes in, and an event or a refusal comes out.
//!
//! There is no window, clock or file here. Players, bots and tests all enter the same way.

mod claim;
mod median;
pub mod quiz;
pub mod reaper;
mod rng;

pub use claim::{Impossible, check_claim};
