//! The small form in which a pack holds a message.
//!
//! A template is text with `OPEN name CLOSE` for a variable, and `OPEN name (CASE key THEN template)… CLOSE` for a
//! choice by one. The first case that fits is taken, and an empty key fits anything.

/// How the ids begin of the lines that are written into a new project, and which no pack holds.
#[cfg_attr(not(feature = "translate"), allow(dead_code, reason = "the build script uses it"))]
pub(crate) const STARTER: &str = "starter-";

pub(crate) const OPEN: char = '\u{1}';
pub(crate) const CASE: char = '\u{2}';
pub(crate) const THEN: char = '\u{3}';
pub(crate) const CLOSE: char = '\u{4}';
pub(crate) const MARKS: [char; 4] = [OPEN, CASE, THEN, CLOSE];
