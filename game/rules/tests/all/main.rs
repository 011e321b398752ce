//! The rules, tested through their commands.
#![expect(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

mod catalog;
mod quiz_bots;
mod quiz_encounters;
mod quiz_kinds;
mod quiz_properties;
mod quiz_saves;
mod quiz_walking;
mod quiz_world;
