//! The pipeline's integration tests, in one binary.
#![expect(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]

mod checks;
mod commands;
mod editing;
mod importing;
mod media;
mod released;
mod shipped;
mod starter;
mod yard;
