//! The rules, tested through their commands.
#![expect(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

mod catalog;
mod claims;
mod quiz_bots;
mod quiz_encounters;
mod quiz_kinds;
mod quiz_presets;
mod quiz_properties;
mod quiz_saves;
mod quiz_things;
mod quiz_walking;
mod quiz_world;
