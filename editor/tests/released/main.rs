//! Every public item of release 0.1.0, used as a program written against it would. All this only has to
//! compile. If it does not, a promise is broken: mend the crate, and leave the line alone.
#![allow(
    deprecated,
    dead_code,
    reason = "outgrown items stay as deprecated views, and nothing here is called"
)]
#![allow(clippy::type_complexity, reason = "signatures are spelled out")]
#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "the ways to the disk were released too"
)]

#[macro_use]
mod macros;

mod editor;
#[rustfmt::skip]
mod pack;
#[rustfmt::skip]
mod pipeline;
#[rustfmt::skip]
mod rules;
mod scenes;
mod speaker;
