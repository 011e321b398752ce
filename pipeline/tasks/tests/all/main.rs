//! Tests of the source as a whole, and of the web page in a real browser.

mod codes;
mod imports;
mod page;
#[path = "../../../../game/tests/all/seven_kinds.rs"]
mod seven_kinds;
