//! Each screen as a list of elements with roles and names, for screen readers and for reading aloud.
//!
//! Nothing here knows any screen: it is all made from the record of what was drawn.

mod element;
mod formula;
mod json;
mod reflector;
mod spoken;
mod view;

#[cfg(test)]
pub(crate) use element::Role;
pub(crate) use reflector::Reflector;
pub use view::{Mirror, Request};
