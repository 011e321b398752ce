//! Tests of the web page, in a real browser.

mod imports;
mod page;
#[path = "../../../../game/tests/all/seven_kinds.rs"]
mod seven_kinds;
