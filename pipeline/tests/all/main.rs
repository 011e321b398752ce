//! The pipeline's integration tests, in one binary.
#![expect(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]
#![expect(clippy::disallowed_methods, reason = "tests look at the disk behind the store")]

mod checks;
mod commands;
mod editing;
mod importing;
mod in_memory;
mod kinds;
mod languages;
mod media;
mod pictures;
mod reimporting;
mod released;
mod reporting;
mod saving;
mod shipped;
mod signs;
mod starter;
mod topics;
mod typesetting;
mod worlds;
mod yard;
mod zipped;
