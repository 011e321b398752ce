//! Tests of the source as a whole, and of the web page in a real browser.

mod access;
mod class;
mod codes;
mod devices;
mod editor;
mod everywhere;
mod imports;
mod page;
mod pupil;
mod scorm;
#[path = "../../../../game/tests/all/seven_kinds.rs"]
mod seven_kinds;
