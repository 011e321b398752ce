//! The real server, on loopback.
#![expect(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]

mod keeping;
mod limits;
mod pupils;
mod school;
mod teacher;
