//! The shipped languages, and a project's own Fluent files.

mod own;
mod shipped;
