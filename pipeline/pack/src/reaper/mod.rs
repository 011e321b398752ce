//! The data of Reaper mode, as `assets/reaper.json` and the pack both hold it.
//!
//! Every number is whole, and multipliers are percentages, so a run is the same on every platform.

mod data;
mod faults;
mod recipe;

pub use data::{
    Coins, Condition, Enemy, Growth, Offer, Operator, Parity, Player, ReaperRules, Shop, Span, Upgrade,
};
pub use recipe::Recipe;
