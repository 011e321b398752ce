//! Tiled's files as trees that remember where each part stands in the text.
//!
//! XML and JSON give the same tree, under the names that TMX uses, so the rest of the crate is written once.

mod document;
mod element;
mod json;
mod xml;

pub(crate) use document::{Document, Format, ITEMS, XML_DECLARATION, quoted};
pub(crate) use element::{Attribute, Element, LAYERS, Span, escape};
